"""The levels that play by rules of thumb. Each takes a state and returns a move."""

from collections.abc import Callable
from functools import lru_cache

from game.faces import DICE
from game.five_dice.boxes import UPPER, Box
from game.five_dice.card import EXTRA_FIVE_BONUS, UPPER_BONUS, UPPER_TARGET, Card
from game.five_dice.moves import Move, Roll, Score
from game.five_dice.rules import State
from game.five_dice.search import Turn, entries, prepared
from game.tables import Tables
from game.thought import Thought

# What a level thinks of an entry on a card, leaving aside any extra five.
Worth = Callable[[Card, Box, int], float]

EASY_SETTLES_FOR = 12
NORMAL_CHANCE_PENALTY = 10
# What each box usually brings, in card order.
PARS = (2, 5, 8, 11, 14, 17, 20, 11, 18, 26, 26, 12, 22)
HARD_PACE_WEIGHT = 1.5


def easy(state: State) -> Move:
    """Keeps its most common face and settles early."""
    if not state.throws:
        return Roll()
    card, dice = state.card, state.dice
    box = max(card.legal_boxes(dice), key=state.pays)
    face = max(dice, key=lambda face: (dice.count(face), face))
    keep = (face,) * dice.count(face)
    if card.points(box, dice) >= EASY_SETTLES_FOR or not state.rolls_left or len(keep) == DICE:
        return Score(box)
    return Roll(keep)


def normal(state: State, tables: Tables) -> Thought[Move]:
    """Searches every hold, for this turn's points only."""
    return _search(state, _points_now)


def hard(state: State, tables: Tables) -> Thought[Move]:
    """The same search, weighing the upper bonus and what each box is usually worth."""
    return _search(state, _points_over_par)


def _points_now(card: Card, box: Box, scored: int) -> float:
    if box is Box.CHANCE:
        return scored - NORMAL_CHANCE_PENALTY
    earns_bonus = box in UPPER and 0 < UPPER_TARGET - card.upper_total <= scored
    return scored + UPPER_BONUS * earns_bonus


def _points_over_par(card: Card, box: Box, scored: int) -> float:
    chasing_bonus = box in UPPER and card.upper_total < UPPER_TARGET
    pace = scored - 3 * box.face if chasing_bonus else 0
    return scored - PARS[box] + HARD_PACE_WEIGHT * pace


def _search(state: State, worth: Worth) -> Thought[Move]:
    if not state.throws:
        return Roll()
    yield from prepared()
    return _turn(state.card, worth).values(state)[0][0]


@lru_cache(maxsize=8)
def _turn(card: Card, worth: Worth) -> Turn:
    return Turn(
        card, {e: worth(card, e.box, e.points) + EXTRA_FIVE_BONUS * e.extra for e in entries(card)}
    )
