"""A floor's card: Five Dice's boxes, with no joker, as the charms and the twist leave them."""

from collections.abc import Callable
from dataclasses import dataclass

from game.faces import Faces
from game.five_dice import card as five_dice
from game.five_dice.boxes import Box, points


@dataclass(frozen=True)
class Card(five_dice.Card):
    """A filled box holds what it paid. `points` are the usual ones, before any charm adds."""

    locked: tuple[Box, ...] = ()
    # See `Charm.fits`.
    fits: tuple[Callable[[Box, Faces], bool], ...] = ()

    @property
    def upper_bonus(self) -> int:
        return 0

    def is_open(self, box: Box) -> bool:
        return super().is_open(box) and box not in self.locked

    @property
    def open_boxes(self) -> tuple[Box, ...]:
        return tuple(box for box in super().open_boxes if box not in self.locked)

    def is_joker(self, dice: Faces) -> bool:
        return False

    def earns_extra_five(self, dice: Faces) -> bool:
        return False

    def points(self, box: Box, dice: Faces) -> int:
        return points(box, dice, joker=any(fits(box, dice) for fits in self.fits))
