"""The events that only Five Dice has."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.events import Bonus, Event
from game.five_dice.boxes import Box, all_alike
from game.five_dice.card import EXTRA_FIVE_BONUS, UPPER_BONUS
from game.five_dice.moves import Move, Score
from game.five_dice.rules import State


@dataclass(frozen=True)
class FiveAlike(Event):
    """A throw has left all five dice showing one face."""


@dataclass(frozen=True)
class BoxFilled(Event):
    box: Box
    points: int


class UpperBonus(Bonus):
    """The upper boxes have reached their target."""


class ExtraFive(Bonus):
    """Five alike were scored with 50 already in Five of a kind."""


def events(before: State, move: Move, after: State) -> Iterator[Event]:
    seat = before.seat
    if not isinstance(move, Score):
        if all_alike(after.dice):
            yield FiveAlike(seat)
        return
    yield BoxFilled(seat, move.box, before.card.points(move.box, before.dice))
    if after.cards[seat].upper_bonus > before.card.upper_bonus:
        yield UpperBonus(seat, UPPER_BONUS)
    if before.card.earns_extra_five(before.dice):
        yield ExtraFive(seat, EXTRA_FIVE_BONUS)
