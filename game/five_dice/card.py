"""One player's card: its boxes, its bonuses and the joker."""

from dataclasses import dataclass
from typing import NamedTuple

from game.faces import Faces
from game.five_dice.boxes import BOXES, LOWER, UPPER, Box, all_alike, points

UPPER_TARGET = 63
UPPER_BONUS = 35
EXTRA_FIVE_BONUS = 100


class Entry(NamedTuple):
    """One way to score a turn: what goes in which box, and whether it earns an extra five."""

    box: Box
    points: int
    extra: bool


@dataclass(frozen=True)
class Card:
    """An open box holds None."""

    boxes: tuple[int | None, ...] = (None,) * len(BOXES)
    extra_fives: int = 0

    def is_open(self, box: Box) -> bool:
        return self.boxes[box] is None

    @property
    def open_boxes(self) -> tuple[Box, ...]:
        return tuple(box for box in BOXES if self.boxes[box] is None)

    @property
    def filled(self) -> int:
        return len(BOXES) - self.boxes.count(None)

    @property
    def upper_total(self) -> int:
        return sum(filter(None, self.boxes[: len(UPPER)]))

    @property
    def lower_total(self) -> int:
        return sum(filter(None, self.boxes[len(UPPER) :]))

    @property
    def upper_bonus(self) -> int:
        return UPPER_BONUS if self.upper_total >= UPPER_TARGET else 0

    @property
    def extra_bonus(self) -> int:
        return EXTRA_FIVE_BONUS * self.extra_fives

    @property
    def total(self) -> int:
        return self.upper_total + self.upper_bonus + self.lower_total + self.extra_bonus

    @property
    def pace(self) -> int:
        """How far the filled upper boxes are ahead of three of each face."""
        return self.upper_total - sum(3 * box.face for box in UPPER if not self.is_open(box))

    @property
    def bonus_in_reach(self) -> bool:
        most = sum(5 * box.face for box in UPPER if self.is_open(box))
        return self.upper_total + most >= UPPER_TARGET

    def is_joker(self, dice: Faces) -> bool:
        return not self.is_open(Box.FIVE_OF_A_KIND) and all_alike(dice)

    def earns_extra_five(self, dice: Faces) -> bool:
        return bool(self.boxes[Box.FIVE_OF_A_KIND]) and all_alike(dice)

    def legal_boxes(self, dice: Faces) -> tuple[Box, ...]:
        if not self.is_joker(dice):
            return self.open_boxes
        own = UPPER[dice[0] - 1]
        if self.is_open(own):
            return (own,)
        return tuple(box for box in LOWER if self.is_open(box)) or self.open_boxes

    def points(self, box: Box, dice: Faces) -> int:
        return points(box, dice, joker=self.is_joker(dice))

    def entry(self, box: Box, dice: Faces) -> Entry:
        return Entry(box, self.points(box, dice), self.earns_extra_five(dice))

    def scored(self, box: Box, dice: Faces) -> "Card":
        boxes = (*self.boxes[:box], self.points(box, dice), *self.boxes[box + 1 :])
        return Card(boxes, self.extra_fives + self.earns_extra_five(dice))
