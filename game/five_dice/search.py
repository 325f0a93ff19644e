"""The exact value of every hold in one turn, given what each final roll is worth.

A hold of fewer than five dice is worth the mean of the six holds that add one die to it.
So 462 holds, largest first, stand in for all 7,776 outcomes of every possible reroll.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from operator import itemgetter

from game.faces import DICE, FACES, Faces, in_order
from game.five_dice.boxes import Box, points

HOLDS: tuple[Faces, ...] = tuple(
    hold for size in range(DICE, -1, -1) for hold in combinations_with_replacement(FACES, size)
)
INDEX = {hold: index for index, hold in enumerate(HOLDS)}
ROLLS = tuple(hold for hold in HOLDS if len(hold) == DICE)

_ONE_MORE = [
    itemgetter(*(INDEX[in_order((*hold, face))] for face in FACES)) for hold in HOLDS[len(ROLLS) :]
]
# Each includes the hold itself, and they run from the smallest hold to the largest.
_ONE_FEWER = [
    (index, itemgetter(index, *{INDEX[hold[:at] + hold[at + 1 :]] for at in range(len(hold))}))
    for index, hold in reversed(list(enumerate(HOLDS[:-1])))
]


@cache
def points_by_roll(box: Box) -> list[int]:
    """What each of ROLLS pays in `box`, jokers aside."""
    return [points(box, roll) for roll in ROLLS]


def hold_values(roll_values: Sequence[float]) -> list[float]:
    """Each hold's expected value, in the order of HOLDS, when the rest are thrown once."""
    values = list(roll_values)
    for one_more in _ONE_MORE:
        values.append(sum(one_more(values)) / 6)
    return values


def best_of_rolls(held: Sequence[float]) -> list[float]:
    """Each roll's value to a player who may keep any part of it, or stand on all five."""
    values = list(held)
    for index, one_fewer in _ONE_FEWER:
        values[index] = max(one_fewer(values))
    return values[: len(ROLLS)]


def solve_turn(final_values: Sequence[float]) -> tuple[list[float], list[float]]:
    """Each hold's value with one roll left, and with two."""
    one_left = hold_values(final_values)
    return one_left, hold_values(best_of_rolls(one_left))
