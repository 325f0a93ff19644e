"""The exact value of every move in one turn, given what each way of scoring it is worth.

A hold of fewer than five dice is worth the mean of the six holds that add one die to it.
So 462 holds, largest first, stand in for all 7,776 outcomes of every possible reroll.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from itertools import combinations_with_replacement
from operator import itemgetter

from game.faces import DICE, FACES, Faces, chance_of, in_order, subsets
from game.five_dice.boxes import Box, points
from game.five_dice.card import Card, Entry
from game.five_dice.moves import Move, Roll, Score
from game.five_dice.rules import State
from game.rules import best_first
from game.thought import Thought

HOLDS: tuple[Faces, ...] = tuple(
    hold for size in range(DICE, -1, -1) for hold in combinations_with_replacement(FACES, size)
)
INDEX = {hold: index for index, hold in enumerate(HOLDS)}
ROLLS = tuple(hold for hold in HOLDS if len(hold) == DICE)
# Between boxes of equal worth, the first of these is given up.
CHEAPEST_FIRST = (
    *(Box.ONES, Box.FIVE_OF_A_KIND, Box.TWOS, Box.FOUR_OF_A_KIND, Box.THREES, Box.FOURS),
    *(Box.FULL_HOUSE, Box.FIVES, Box.LARGE_STRAIGHT, Box.SIXES, Box.THREE_OF_A_KIND),
    *(Box.SMALL_STRAIGHT, Box.CHANCE),
)
_ROLLS_PER_SLICE = 28

Getter = Callable[[list[float]], tuple[float, ...]]


@cache
def one_more() -> dict[int, list[int]]:
    """For each hold of under five dice, largest first: the six holds with one die more."""
    smaller = HOLDS[len(ROLLS) :]
    return {INDEX[hold]: [INDEX[in_order((*hold, face))] for face in FACES] for hold in smaller}


@cache
def one_fewer() -> dict[int, list[int]]:
    """For each hold of some dice, smallest first: itself, and the holds with one die fewer."""
    fewer = {index: [index] for index in reversed(range(len(HOLDS) - 1))}
    for index, larger in one_more().items():
        for hold in larger:
            fewer[hold].append(index)
    return fewer


@cache
def _getters() -> tuple[list[Getter], list[tuple[int, Getter]]]:
    more: list[Getter] = [itemgetter(*holds) for holds in one_more().values()]
    return more, [(index, itemgetter(*holds)) for index, holds in one_fewer().items()]


@cache
def points_by_roll(box: Box) -> list[int]:
    """What each of ROLLS pays in `box`, jokers aside."""
    return [points(box, roll) for roll in ROLLS]


def prepared() -> Thought[None]:
    """Builds the look-up tables, which all at once would hold up the first decision's frame."""
    if points_by_roll.cache_info().currsize < len(Box):
        one_more()
        yield
        _getters()
        for box in Box:
            yield
            points_by_roll(box)
        yield


def hold_values(roll_values: Sequence[float]) -> list[float]:
    """Each hold's expected value, in the order of HOLDS, when the rest are thrown once."""
    values = list(roll_values)
    for larger in _getters()[0]:
        values.append(sum(larger(values)) / 6)
    return values


def best_of_rolls(held: Sequence[float]) -> list[float]:
    """Each roll's value to a player who may keep any part of it, or stand on all five."""
    values = list(held)
    for index, smaller in _getters()[1]:
        values[index] = max(smaller(values))
    return values[: len(ROLLS)]


def solve_turn(final_values: Sequence[float]) -> tuple[list[float], list[float]]:
    """Each hold's value with one roll left, and with two."""
    one_left = hold_values(final_values)
    return one_left, hold_values(best_of_rolls(one_left))


def entries(card: Card) -> list[Entry]:
    """Every way in which a turn on this card can be scored."""
    plain = [Entry(box, p, False) for box in card.open_boxes for p in set(points_by_roll(box))]
    fives = [(face,) * DICE for face in FACES]
    jokers = [card.entry(box, d) for d in fives if card.is_joker(d) for box in card.legal_boxes(d)]
    return list(dict.fromkeys(plain + jokers))


class Turn:
    """One turn on one card. `worth` has a value for each of its `entries`."""

    def __init__(self, card: Card, worth: dict[Entry, float]) -> None:
        self._card, self._worth = card, worth

    def values(self, state: State) -> list[tuple[Move, float]]:
        """Every legal move, best first. Of equal moves, scoring comes first, then larger holds."""
        dice = in_order(state.dice)
        moves: list[tuple[Move, float]] = [(Score(box), v) for box, v in self._scores(dice)]
        if state.rolls_left:
            values = self._holds[state.rolls_left - 1]
            moves += [(Roll(hold), values[INDEX[hold]]) for hold in reversed([*subsets(dice)][:-1])]
        return best_first(moves)

    def endings(self, keep: Faces = (), rolls_left: int = 3) -> Thought[dict[Entry, float]]:
        """The chance of each way that the turn ends, played by these values from `keep` on."""
        throws = combinations_with_replacement(FACES, DICE - len(keep))
        chances = {in_order(keep + throw): chance_of(throw) for throw in throws}
        yield
        for values in reversed(self._holds[: rolls_left - 1]):
            yield
            best = dict(enumerate(range(len(HOLDS))))
            for index, smaller in one_fewer().items():
                best[index] = max((best[hold] for hold in smaller), key=values.__getitem__)
            held = [0.0] * len(HOLDS)
            for roll, chance in chances.items():
                held[best[INDEX[roll]]] += chance
            for index, larger in reversed(one_more().items()):
                for hold in larger:
                    held[hold] += held[index] / 6
            chances = dict(zip(ROLLS, held, strict=False))
        endings: dict[Entry, float] = defaultdict(float)
        for count, (roll, chance) in enumerate(chances.items()):
            if count % _ROLLS_PER_SLICE == 0:
                yield
            box, _ = max(self._scores(roll), key=itemgetter(1))
            endings[self._card.entry(box, roll)] += chance
        return endings

    def _scores(self, dice: Faces) -> list[tuple[Box, float]]:
        card, legal = self._card, self._card.legal_boxes(dice)
        return [(box, self._worth[card.entry(box, dice)]) for box in CHEAPEST_FIRST if box in legal]

    @cached_property
    def _holds(self) -> tuple[list[float], list[float]]:
        by_points: dict[Box, dict[int, float]] = defaultdict(dict)
        for (box, scored, extra), worth in self._worth.items():
            if not extra:
                by_points[box][scored] = worth
        by_box = [map(by_points[box].__getitem__, points_by_roll(box)) for box in by_points]
        final = list(map(max, zip(*by_box, strict=True)))
        for dice in ((face,) * DICE for face in FACES):
            if self._card.is_joker(dice):
                final[INDEX[dice]] = max(worth for _, worth in self._scores(dice))
        return solve_turn(final)
