"""Arcade runs that have come to a moment that a test or a picture wants."""

from collections.abc import Callable
from itertools import count

from game.arcade import ARCADE
from game.arcade.state import State
from game.catalog import name_players
from game.match import HUMAN
from game.sitting import AnySitting
from tests.support.games import played

SOLO = name_players([HUMAN])


def run_at(wanted: Callable[[State], object], level: str = "hard") -> AnySitting:
    """The first such moment in the first run that has one, with a person playing as `level`."""
    for number in count(1):
        assert number < 200, "no run comes to that"
        run = played(ARCADE, SOLO, f"R{number}", lambda run: bool(wanted(run.match.state)), level)
        if wanted(run.match.state):
            break
    return run


def lost_late(state: State) -> bool:
    return state.finished and not state.cleared and state.floor > 0
