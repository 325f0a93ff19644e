import pytest

from scenes.platform.input.actions import Device
from tests.support.rig import Rig


@pytest.fixture
def launch(home):
    """Starts the game. Starting it again kills the one before."""
    running = []

    def start(setup=None, size=(640, 360), device=Device.MOUSE, **settings):
        if running:
            running.pop().close()
        rig = Rig(home, setup, size, device)
        running.append(rig)
        rig.context.override_settings(**settings)
        return rig

    yield start
    for rig in running:
        rig.close()


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "Downloads").mkdir()
    return tmp_path / "Downloads"
