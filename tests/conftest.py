import os
import shutil

import pytest
from hypothesis import settings

from scenes.render.painter import Painter
from tests.support.x11 import virtual_screen

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real save folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("FIVE_DICE_HOME", str(folder))
    return folder


class NoPainter(Painter):
    def paint(self, screen, _sprites):
        return [screen.get_rect()]

    def ready(self, _screen, sprites, _until):
        return list(sprites)


@pytest.fixture(autouse=True)
def unpainted(request, monkeypatch):
    """Painting and preloading are slow, and many screen tests read no pixel."""
    if request.node.get_closest_marker("unpainted"):
        monkeypatch.setattr("scenes.display.Painter", NoPainter)
        monkeypatch.setattr("scenes.display.Display.use_idle_frame", lambda _: None)


@pytest.fixture
def screen():
    """For a program that needs a real window."""
    if not all(map(shutil.which, ("Xvfb", "xdotool", "xwininfo", "xclip", "import"))):
        pytest.skip("to enable this test, install xvfb, xdotool, x11-utils, xclip and imagemagick")
    with virtual_screen() as started:
        yield started


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every tool, so there a skipped test is a failed one."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr[2]}"
    return report
