"""The events that only Cinq-O has."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.cinq_o.moves import Move
from game.cinq_o.rules import State
from game.events import Event


@dataclass(frozen=True)
class PerfectRack(Event):
    """A turn has ended on 30 Hi or 5 Lo."""

    total: int
    times: int


def events(before: State, move: Move, after: State) -> Iterator[Event]:
    total = sum(before.dice)
    if not after.throws and before.hi_lo.row(total) == 0:
        yield PerfectRack(before.seat, total, before.hi_lo.times)
