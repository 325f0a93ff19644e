"""Playing to win: each way to score a turn is worth the chance of then finishing ahead.

A card's future is taken to be what perfect play makes of it. With one box left that is worked out
exactly. Before then it is a mix of bell curves around the exact mean, one for each outcome of the
two big swings: the upper bonus and five of a kind.
"""

import math
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from game.five_dice.boxes import BOXES, FIXED_POINTS, Box
from game.five_dice.card import EXTRA_FIVE_BONUS, UPPER_BONUS, UPPER_TARGET, Card, Entry
from game.five_dice.exact import MASKS, VALUES, Position, turn_for_points
from game.five_dice.moves import Move, Roll
from game.five_dice.rules import State
from game.five_dice.search import Turn, entries, prepared
from game.tables import Layout, SolvedTable, Tables
from game.thought import Thought

# The chance of the upper bonus, by filled boxes and upper total.
BONUS_CHANCE = Layout("five-dice-bonus", MASKS, UPPER_TARGET + 1, scale=100)
# By a Position's row, with no bonus to play for: the chance of scoring the 50, the number of extra
# fives to expect, and a hundredth of the standard deviation of the points to come.
SPREAD = Layout("five-dice-spread", 2 * MASKS, 3, scale=1000)
# A card that makes the bonus has also had better upper boxes than one that misses it.
BONUS_SWING = UPPER_BONUS + 7
LEAST_VARIANCE_A_TURN = 6
# Small enough to count only between equal chances.
WORTH_OF_A_POINT = 1e-7
_ENTRIES_PER_SLICE = 24


class Bell(NamedTuple):
    """With no variance it is one exact total."""

    weight: float
    mean: float
    variance: float


class Master:
    def __init__(self, values: SolvedTable, bonus_chance: SolvedTable, spread: SolvedTable) -> None:
        self._values, self._bonus_chance, self._spread = values, bonus_chance, spread
        self._last_turns: dict[Position, list[Bell]] = {}
        self._latest: tuple[tuple[Card, Card], Turn] | None = None

    def turn(self, card: Card, rivals: list[Card]) -> Thought[Turn]:
        leader = max(rivals, key=lambda rival: rival.total + self._to_come(Position.of(rival)))
        if self._latest is None or self._latest[0] != (card, leader):
            self._latest = (card, leader), Turn(card, (yield from self._worth(card, leader)))
        return self._latest[1]

    def _worth(self, card: Card, leader: Card) -> Thought[dict[Entry, float]]:
        theirs = yield from self._future(Position.of(leader))
        position, lead = Position.of(card), card.total - leader.total
        futures: dict[Position, list[Bell]] = {}
        chances: dict[tuple[float, float], float] = {}
        worth = {}
        for count, entry in enumerate(entries(card), 1):
            gain, after = position.after(entry)
            if after not in futures:
                futures[after] = yield from self._future(after)
            worth[entry] = WORTH_OF_A_POINT * (gain + self._to_come(after))
            for weight, mean, variance in futures[after]:
                ahead = (lead + gain + mean, variance)
                if ahead not in chances:
                    chances[ahead] = _chance_to_beat(theirs, *ahead)
                worth[entry] += weight * chances[ahead]
            if count % _ENTRIES_PER_SLICE == 0:
                yield
        return worth

    def _to_come(self, position: Position) -> float:
        return self._values.at(position.row, position.upper)

    def _future(self, position: Position) -> Thought[list[Bell]]:
        if position.turns_left != 1:
            return self._estimate(position) if position.turns_left else [Bell(1, 0, 0)]
        if position not in self._last_turns:
            yield
            self._last_turns[position] = yield from self._last_turn(position)
            yield
        return self._last_turns[position]

    def _last_turn(self, position: Position) -> Thought[list[Bell]]:
        boxes: list[int | None] = [0 if position.filled >> box & 1 else None for box in BOXES]
        boxes[boxes.index(0)] = position.upper
        if position.holds_fifty:
            boxes[Box.FIVE_OF_A_KIND] = FIXED_POINTS[Box.FIVE_OF_A_KIND]
        chances: dict[int, float] = defaultdict(float)
        endings = yield from turn_for_points(Card(tuple(boxes)), self._values).endings()
        for entry, chance in endings.items():
            chances[position.after(entry)[0]] += chance
        return [Bell(chance, gain, 0) for gain, chance in chances.items() if chance]

    def _estimate(self, position: Position) -> list[Bell]:
        fifty, extras, hundredth = (self._spread.at(position.row, column) for column in range(3))
        if position.holds_fifty:
            fives = [(1 - extras, 0), (extras, EXTRA_FIVE_BONUS)]
        else:
            paid = FIXED_POINTS[Box.FIVE_OF_A_KIND]
            fives = [(1 - fifty, 0), (fifty - extras, paid), (extras, paid + EXTRA_FIVE_BONUS)]
        from_fives = sum(chance * points for chance, points in fives)
        of_fives = sum(chance * (points - from_fives) ** 2 for chance, points in fives)
        variance = max(
            (100 * hundredth) ** 2 - of_fives, LEAST_VARIANCE_A_TURN * position.turns_left
        )
        bonus = self._bonus_chance.at(position.filled, position.upper)
        base = self._to_come(position) - from_fives - bonus * BONUS_SWING
        return [
            Bell(chance * other, base + points + swing, variance)
            for chance, points in fives
            for other, swing in ((1 - bonus, 0), (bonus, BONUS_SWING))
            if chance * other > 0
        ]


def _chance_to_beat(theirs: list[Bell], ahead: float, variance: float) -> float:
    """With a tie as half."""
    chance = 0.0
    for weight, mean, their_variance in theirs:
        spread = math.sqrt(2 * (variance + their_variance))
        margin = ahead - mean
        chance += weight * (math.erf(margin / spread) if spread else (margin > 0) - (margin < 0))
    return (1 + chance) / 2


_master_with = lru_cache(maxsize=2)(Master)


def master(state: State, tables: Tables) -> Thought[Move]:
    if not state.throws:
        return Roll()
    yield from prepared()
    values = yield from tables.get(VALUES)
    rivals = [card for seat, card in enumerate(state.cards) if seat != state.seat]
    if not rivals:
        return turn_for_points(state.card, values).values(state)[0][0]
    thinker = _master_with(
        values, (yield from tables.get(BONUS_CHANCE)), (yield from tables.get(SPREAD))
    )
    return (yield from thinker.turn(state.card, rivals)).values(state)[0][0]
