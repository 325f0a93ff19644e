"""Solves a Cinq-O race of two backwards, many pairs of totals at a time."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.cinq_o.exact import TOTALS
from game.cinq_o.rules import GOAL
from game.cinq_o.scoring import HIGHEST_TOTAL, LOWEST_TOTAL, HiLo
from game.cinq_o.search import POSSIBLE_POINTS, STRIDE, throws_of
from game.faces import DICE

Array = NDArray[Any]
# From what each of POSSIBLE_POINTS is worth, in a column for each case, to what the turn is worth.
Style = Callable[[Array], Array]


def best_turns(payoffs: Array) -> Array:
    """The same search as `game.cinq_o.search.Turn`, for many payoffs at once."""
    shape = (STRIDE * (DICE + 1), len(HiLo) + 1, payoffs.shape[1])
    following = np.full(shape, -np.inf)
    for face in HiLo:
        for total in range(LOWEST_TOTAL, HIGHEST_TOTAL + 1):
            following[STRIDE * DICE + total, face] = payoffs[
                POSSIBLE_POINTS.index(face.points(total))
            ]
    for racked in reversed(range(DICE)):
        values = np.zeros(shape)
        for aside in range(racked, DICE + 1) if racked else (0,):
            low, high = STRIDE * aside + aside, STRIDE * aside + 6 * aside + 1
            for chance, (first, *others) in throws_of(DICE - aside, aside == racked):
                best = following[low + first : high + first].copy()
                for way in others:
                    np.maximum(best, following[low + way : high + way], out=best)
                best[:, 0] = np.maximum(best[:, 1:], best[:, :1]).mean(axis=1)
                values[low:high] += chance * best
        following = values
    return np.asarray(following[0, 0])


def race(finish_round: bool, styles: tuple[Style, Style] = (best_turns, best_turns)) -> list[Array]:
    """For each seat: its chance as it throws, by its own total and then its rival's."""
    totals = np.arange(TOTALS)
    ahead = (np.sign(totals[:, None] - totals) + 1) / 2
    # Where the game is over, the totals decide. The rest is filled in from the highest down.
    chances = [ahead.copy(), ahead.copy()]
    points = np.array(POSSIBLE_POINTS)[:, None]
    for both in reversed(range(GOAL + TOTALS - 1)):
        for seat, style in enumerate(styles):
            rival_limit = TOTALS if finish_round and seat else GOAL
            mine = np.arange(max(0, both - rival_limit + 1), min(both + 1, GOAL))
            if len(mine):
                theirs = both - mine
                chances[seat][mine, theirs] = style(1 - chances[1 - seat][theirs, mine + points])
    return chances
