"""What a move has brought about, as values that sound, celebrations and the like can listen for.

`Match.events` lists those of the last move. A game adds its own through `Game.events`.
"""

from dataclasses import dataclass

from game.faces import Faces


@dataclass(frozen=True)
class Event:
    # Whose move it was, from 0.
    seat: int


@dataclass(frozen=True)
class Thrown(Event):
    # Which throw of the turn, from 1, and the dice that it threw.
    number: int
    faces: Faces


@dataclass(frozen=True)
class Held(Event):
    """Dice were set aside: held, banked, racked or locked."""


@dataclass(frozen=True)
class Released(Event):
    """Dice that had been set aside were put back."""


@dataclass(frozen=True)
class Scored(Event):
    """A turn has ended. `points` includes any bonus."""

    points: int


@dataclass(frozen=True)
class Bonus(Event):
    points: int


@dataclass(frozen=True)
class LeadChanged(Event):
    """This seat is now alone in front, and was not before."""


@dataclass(frozen=True)
class Finished(Event):
    winners: tuple[int, ...]


@dataclass(frozen=True)
class Undone(Event):
    """This seat's score was taken back."""
