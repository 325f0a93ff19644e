"""The trophies of Arcade."""

from collections.abc import Callable

from game.arcade import ARCADE
from game.arcade.summary import Summary
from game.result import Result
from game.trophies.trophy import Trophy, in_one_game

_FIGURES = len(Summary._fields)


def summary_of(run: Result) -> Summary:
    """Any figure that the result lacks is 0."""
    return Summary(*(run.parts + [0] * _FIGURES)[:_FIGURES])


def _trophy(key: str, figure: Callable[[Summary], int], need: int = 1) -> Trophy:
    return Trophy(key, in_one_game(ARCADE.id, lambda run: figure(summary_of(run))), need)


TROPHIES = (
    _trophy("first_floor", lambda run: run.reached, 4),
    _trophy("on_the_nose", lambda run: run.closest == 1),
    _trophy("every_family", lambda run: run.families, 4),
    _trophy("second_floor", lambda run: run.reached, 7),
    _trophy("specialist", lambda run: run.most_of_a_family, 4),
    _trophy("big_box", lambda run: run.best_box, 300),
    _trophy("cleared", lambda run: run.cleared),
    _trophy("last_heart", lambda run: run.cleared and run.hearts == 1),
    _trophy("flawless", lambda run: run.beaten, 9),
)
