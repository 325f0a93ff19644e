import gc
import os
import shutil
from functools import lru_cache

import pytest
from hypothesis import settings

from game.cinq_o.rules import legal_moves
from game.five_dice.exact import turn_for_points
from scenes.platform.surfaces import load_picture
from scenes.render.painter import Painter
from tests.support.x11 import virtual_screen

os.environ["SDL_VIDEODRIVER"] = "dummy"
# A game that a test starts is in English on any machine.
os.environ["SDL_PREFERRED_LOCALES"] = "en"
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


@pytest.fixture(autouse=True, scope="session")
def long_memory():
    """Tests come back to the same positions and pictures far more often than a player does."""
    remembered = lru_cache(2000)
    picture = remembered(load_picture)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.cinq_o.exact.legal_moves", remembered(legal_moves))
        patch.setattr("game.five_dice.exact.turn_for_points", remembered(turn_for_points))
        patch.setattr("scenes.render.art.load_picture", lambda *file: picture(*file).copy())
        yield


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
def pytest_xdist_auto_num_workers():
    """Tests wait for the disk, windows and frames, which leaves room for one more than cores."""
    return (yield) + 1


def pytest_collection_finish():
    """Collecting garbage at the usual rate takes a twentieth of the tests' time."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every tool, so there a skipped test is a failed one."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr[2]}"
    return report
