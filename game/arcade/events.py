"""The events that only Arcade has. It shares Five Dice's `FiveAlike` and `BoxFilled`."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.arcade.moves import Draw, Move, Take, Use
from game.arcade.state import State
from game.events import Event
from game.five_dice.boxes import all_alike
from game.five_dice.events import BoxFilled, FiveAlike
from game.five_dice.moves import Score


@dataclass(frozen=True)
class DieChanged(Event):
    charm: str


@dataclass(frozen=True)
class TargetReached(Event):
    """This score is the one that reaches the target."""


@dataclass(frozen=True)
class TargetMissed(Event):
    short_by: int


@dataclass(frozen=True)
class CharmsOffered(Event):
    """The charms have been turned over."""


@dataclass(frozen=True)
class RivalMet(Event):
    """A charm has been taken or passed, and the run goes on to this rival, from 0."""

    rival: int


def events(before: State, move: Move, after: State) -> Iterator[Event]:
    seat = before.seat
    match move:
        case Draw():
            yield CharmsOffered(seat)
        case Take():
            yield RivalMet(seat, after.rival)
        case Use(charm=charm):
            yield DieChanged(seat, charm)
        case Score(box=box):
            yield BoxFilled(seat, box, after.paid[-1])
            if before.made < after.target <= after.made:
                yield TargetReached(seat)
            elif after.hearts < before.hearts:
                yield TargetMissed(seat, after.target - after.made)
    if all_alike(after.dice):
        yield FiveAlike(seat)
