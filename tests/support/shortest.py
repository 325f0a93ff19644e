"""The fewest presses of a gamepad that make a move."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from game.cinq_o.tray import Place
from game.cinq_o.tray import Tray as CinqOTray
from game.errors import IllegalMoveError
from game.five_dice.moves import Score
from game.five_dice.tray import Tray as FiveDiceTray
from scenes.games.cinq_o.shortcuts import with_face_taken
from scenes.games.five_dice.shortcuts import commonest, richest_box, with_face_toggled
from scenes.platform.input.actions import Command, Direction
from scenes.ui.focus import Focus
from tests.support.rig import Rig

Press = Command | Direction


def presses_for(rig: Rig, move: Any) -> tuple[Press, ...]:
    """A search over where the focus and the dice can be. The dice must be lying still."""
    state, controls = rig.sitting.match.state, rig.frame.controls
    if not state.throws:
        return (Command.ROLL,)

    @cache
    def beside(key: str, direction: Direction) -> str:
        focus = Focus()
        focus.id = key
        focus.move(controls, direction)
        return focus.id

    def after(key: str, tray: Any) -> Iterator[tuple[Press, str, Any]]:
        yield from ((way, beside(key, way), tray) for way in Direction)
        at = int(key[4:]) if key.startswith("die:") else None
        if isinstance(tray, FiveDiceTray):
            yield from _five_dice(state, key, at, tray)
        else:
            yield from _cinq_o(key, at, tray)

    start = (rig.scene.focus.id or "roll", rig.sitting.tray)
    routes: dict[tuple[str, Any], tuple[Press, ...]] = {start: ()}
    waiting = deque(routes)
    while True:
        key, tray = here = waiting.popleft()
        if isinstance(move, Score):
            if key == f"box:{move.box.id}":
                return (*routes[here], Command.PRESS)
        elif move == (tray.roll if isinstance(tray, FiveDiceTray) else tray.move):
            return (*routes[here], Command.ROLL)
        for press, next_key, next_tray in after(key, tray):
            if (next_key, next_tray) not in routes:
                routes[next_key, next_tray] = (*routes[here], press)
                waiting.append((next_key, next_tray))


def _five_dice(
    state: Any, key: str, at: int | None, tray: FiveDiceTray
) -> Iterator[tuple[Press, str, Any]]:
    if not key.startswith("box:"):
        yield Command.JUMP, f"box:{richest_box(state).id}", tray
    if state.rolls_left:
        die = commonest(tray) if at is None else at
        yield Command.FACE, f"die:{die}", with_face_toggled(tray, die)
    if at is not None:
        yield Command.PRESS, key, tray.toggled(at)


def _cinq_o(key: str, at: int | None, tray: CinqOTray) -> Iterator[tuple[Press, str, Any]]:
    if tray != tray.all_racked():
        yield Command.JUMP, "roll", tray.all_racked()
    if at is None:
        return
    yield Command.FACE, key, with_face_taken(tray, at)
    for press, place in ((Command.PRESS, Place.RACK), (Command.BANK, Place.BANK)):
        with suppress(IllegalMoveError):
            there = tray.places[at] is place
            yield press, key, tray.moved(at, tray.settled[at] if there else place)
