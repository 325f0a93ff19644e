"""The thirteen boxes, and what dice are worth in each."""

from enum import IntEnum
from functools import cached_property

from game.faces import DICE, Faces


class Box(IntEnum):
    """In card order."""

    ONES = 0
    TWOS = 1
    THREES = 2
    FOURS = 3
    FIVES = 4
    SIXES = 5
    THREE_OF_A_KIND = 6
    FOUR_OF_A_KIND = 7
    FULL_HOUSE = 8
    SMALL_STRAIGHT = 9
    LARGE_STRAIGHT = 10
    FIVE_OF_A_KIND = 11
    CHANCE = 12

    @cached_property
    def id(self) -> str:
        return self.name.lower()

    @cached_property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()

    @property
    def face(self) -> int:
        """The face that an upper box counts."""
        return self + 1


BOXES = tuple(Box)
UPPER = BOXES[:6]
LOWER = BOXES[6:]
STRAIGHTS = (Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT)
OF_A_KIND = (Box.THREE_OF_A_KIND, Box.FOUR_OF_A_KIND, Box.FIVE_OF_A_KIND)
FIXED_POINTS = {
    Box.FULL_HOUSE: 25,
    Box.SMALL_STRAIGHT: 30,
    Box.LARGE_STRAIGHT: 40,
    Box.FIVE_OF_A_KIND: 50,
}
_RUNS = {
    Box.SMALL_STRAIGHT: ({1, 2, 3, 4}, {2, 3, 4, 5}, {3, 4, 5, 6}),
    Box.LARGE_STRAIGHT: ({1, 2, 3, 4, 5}, {2, 3, 4, 5, 6}),
}


def all_alike(dice: Faces) -> bool:
    return len(dice) == DICE and len(set(dice)) == 1


def points(box: Box, dice: Faces, *, joker: bool = False) -> int:
    """What goes in `box`. A joker fits every lower box."""
    if box in UPPER:
        return box.face * dice.count(box.face)
    return FIXED_POINTS.get(box, sum(dice)) if joker or _fits(box, dice) else 0


def _fits(box: Box, dice: Faces) -> bool:
    match box:
        case Box.THREE_OF_A_KIND:
            return max(map(dice.count, dice)) >= 3
        case Box.FOUR_OF_A_KIND:
            return max(map(dice.count, dice)) >= 4
        case Box.FULL_HOUSE:
            return set(map(dice.count, dice)) == {2, 3}
        case Box.SMALL_STRAIGHT | Box.LARGE_STRAIGHT:
            return any(run.issubset(dice) for run in _RUNS[box])
        case Box.FIVE_OF_A_KIND:
            return all_alike(dice)
        case _:
            return True
