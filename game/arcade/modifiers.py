"""What a charm or a twist is, and what a box pays under them."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from game.faces import Faces
from game.five_dice.boxes import Box


class Moment(NamedTuple):
    """When a box is scored."""

    # Against this rival, from 1.
    turn: int
    throws: int
    rolls_left: int


class Outcome(NamedTuple):
    """How a turn has ended, for the charms that grow."""

    points: int
    rolls_left: int
    reached_target: bool


class Family(Enum):
    ADDS = auto()
    MULTIPLIES = auto()
    CHANGES = auto()
    GROWS = auto()


@dataclass(frozen=True)
class Modifier:
    """It `adds` once for each hit, or multiplies by `times` if it hits at all."""

    id: str
    adds: int = 0
    # In quarters, which floats multiply exactly.
    times: float = 1
    when: Callable[[Box, Faces], bool] = lambda box, dice: True
    # Whether the die at this position is a hit. Without it, the whole hand is one.
    each: Callable[[Faces, int], bool] | None = None
    # What the hits are multiplied by at this moment.
    per: Callable[[Moment], int] = lambda moment: 1
    # More rolls a turn, or fewer.
    rolls: int = 0

    def hits(self, box: Box, dice: Faces) -> int:
        if not self.when(box, dice):
            return 0
        return sum(self.each(dice, at) for at in range(len(dice))) if self.each else 1


@dataclass(frozen=True)
class Charm(Modifier):
    # What it turns a face into, once a turn.
    change: Callable[[int], int] | None = None
    # Whether it lets these dice into a box that they do not usually fit.
    fits: Callable[[Box, Faces], bool] | None = None
    # How many steps it grows by after a turn, and what one step is.
    grows: Callable[[Outcome], int] | None = None
    adds_step: int = 0
    times_step: float = 0

    @property
    def family(self) -> Family:
        if self.grows:
            return Family.GROWS
        if self.rolls or self.change or self.fits:
            return Family.CHANGES
        return Family.ADDS if self.adds else Family.MULTIPLIES

    def grown(self, steps: int) -> "Charm":
        adds, times = self.adds + steps * self.adds_step, self.times + steps * self.times_step
        return replace(self, adds=adds, times=times)

    def after(self, outcome: Outcome) -> "Charm":
        return self.grown(self.grows(outcome)) if self.grows else self


@dataclass(frozen=True)
class Twist(Modifier):
    # At most four, so that a floor's last turn still has a box.
    locks: tuple[Box, ...] = ()
    may_hold: Callable[[Faces], bool] = lambda keep: True
    # How many charms do nothing, from the left.
    sleeps: int = 0


class Effect(NamedTuple):
    """What one charm or twist does to a score."""

    source: Modifier
    adds: int
    times: float


class Payout(NamedTuple):
    """The sum behind a score. Its effects are in the order in which they are shown: adds first."""

    usual: int
    effects: tuple[Effect, ...]

    @classmethod
    def of(cls, usual: int, hits: Iterable[tuple[Modifier, int]]) -> "Payout":
        """No charm can rescue usual points of 0."""
        effects = (
            Effect(source, source.adds * count, source.times)
            for source, count in hits
            if usual and count and (source.adds or source.times != 1)
        )
        return cls(usual, tuple(sorted(effects, key=lambda effect: not effect.adds)))

    @property
    def base(self) -> int:
        return self.usual + sum(effect.adds for effect in self.effects)

    @property
    def times(self) -> float:
        return math.prod(effect.times for effect in self.effects)

    @property
    def points(self) -> int:
        return math.floor(self.base * self.times)
