"""Playing a game that runs in another process, with the real mouse.

A rig plays the same game here, at the same size. It knows where the controls are, and each of its
taps is also a click on the other game, whose saves must then be the same as its own.
"""

import json
import math
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.catalog import GAMES
from game.sitting import AnySitting
from scenes.render.area import Point
from scenes.settings import Speed
from scenes.ui.frame import Control
from scenes.ui.press_guard import ScreenChange
from tests.support.playing import play_to_the_results, press
from tests.support.rig import Rig
from tests.support.x11 import XScreen, wait_for

INSTANT = {"animation": Speed.INSTANT, "computer": Speed.INSTANT}
# Longer than the game waits for a double click, or for drumming to stop, even on a busy machine.
PAUSE_SECONDS = 1.5


def documents_in(home: Path) -> list[Any]:
    """The saves of a game that may be writing them."""
    documents = []
    for path in home.glob("*.json"):
        with suppress(FileNotFoundError):
            documents.append(json.loads(path.read_bytes()))
    return documents


def prepare_home(home: Path) -> None:
    home.mkdir(parents=True)
    (home / "settings.json").write_text(json.dumps({"format": 1, **INSTANT, "taught": list(GAMES)}))


def _games(documents: Iterable[Any]) -> set[str]:
    """What two windows on the same dice have in common: no ids or times."""
    games = (document for document in documents if "record" in document)
    return {json.dumps([game["record"]["moves"], game.get("tray")]) for game in games}


class Remote(Rig):
    def __init__(
        self,
        home: Path,
        screen: XScreen,
        place: tuple[int, int, int, int],
        scale: float,
        their_saves: Callable[[], Iterable[Any]],
    ) -> None:
        """`place` is the other game's left, top, width and height, at `scale` pixels a point."""
        self._screen, self._corner, self._scale = screen, place[:2], scale
        self._home, self._their_saves = home, their_saves
        self._last_tapped: Control | None = None
        prepare_home(home)
        super().__init__(home, size=(round(place[2] / scale), round(place[3] / scale)))
        self.settle()

    def tap(self, control: Control) -> None:
        if self._last_tapped and self._is_near(self._last_tapped, control.area.centre):
            time.sleep(PAUSE_SECONDS)
        self._last_tapped = control
        (left, top), (x, y) = self._corner, map(self.frame.px, control.area.centre)
        self._screen.click(left + x * self._scale, top + y * self._scale)
        super().tap(control)

    def settle(self) -> None:
        super().settle()
        ours = _games(documents_in(self._home))
        wait_for(lambda: _games(self._their_saves()) == ours, f"the other game to save {ours}")
        if self.scene.arrival is ScreenChange.INTERRUPTION:
            time.sleep(PAUSE_SECONDS)

    @staticmethod
    def _is_near(control: Control, point: Point) -> bool:
        return control.area.holds(point) or math.dist(control.area.centre, point) < 40


def play_and_quit(remote: Remote) -> AnySitting:
    """From the title: spell a seed, play a whole game on it, and quit. Returns the game."""
    for key in ("friends", "enter a code", *(f"letter:{letter}" for letter in "dice"), "done"):
        press(remote, key)
    sitting = play_to_the_results(remote)
    for key in ("main menu", "quit"):
        remote.press(key)
        remote.look()
    return sitting
