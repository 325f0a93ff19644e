"""The computer's levels. Each maps the table, as a player sees it, to a move."""

from collections.abc import Callable
from functools import lru_cache

from game.faces import DICE, FACES, Faces, in_order, parts
from game.five_dice.boxes import UPPER, Box
from game.five_dice.card import EXTRA_FIVE_BONUS, UPPER_BONUS, UPPER_TARGET, Card
from game.five_dice.moves import Move, Roll, Score
from game.five_dice.rules import State
from game.five_dice.search import INDEX, points_by_roll, solve_turn

# What a level thinks of writing these points in this box of this card.
Worth = Callable[[Card, Box, int], float]

EASY_SETTLES_FOR = 12
NORMAL_CHANCE_PENALTY = 10
# Between boxes of equal worth, the first of these is given up.
CHEAPEST_FIRST = (
    *(Box.ONES, Box.FIVE_OF_A_KIND, Box.TWOS, Box.FOUR_OF_A_KIND, Box.THREES, Box.FOURS),
    *(Box.FULL_HOUSE, Box.FIVES, Box.LARGE_STRAIGHT, Box.SIXES, Box.THREE_OF_A_KIND),
    *(Box.SMALL_STRAIGHT, Box.CHANCE),
)
# What each box usually brings, in card order.
PARS = (2, 5, 8, 11, 14, 17, 20, 11, 18, 26, 26, 12, 22)
HARD_PACE_WEIGHT = 1.5


def easy(state: State) -> Move:
    """Keeps its most common face and settles early."""
    if not state.throws:
        return Roll()
    card, dice = state.card, state.dice
    box = max(card.legal_boxes(dice), key=lambda box: card.points(box, dice))
    face = max(dice, key=lambda face: (dice.count(face), face))
    keep = (face,) * dice.count(face)
    if card.points(box, dice) >= EASY_SETTLES_FOR or not state.rolls_left or len(keep) == DICE:
        return Score(box)
    return Roll(keep)


def normal(state: State) -> Move:
    """Searches every hold, for this turn's points only."""
    return _search(state, _points_now)


def hard(state: State) -> Move:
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


def _search(state: State, worth: Worth) -> Move:
    if not state.throws:
        return Roll()
    dice = in_order(state.dice)
    if state.rolls_left:
        values = _hold_values(state.card, worth)[state.rolls_left - 1]
        # Largest hold first, so that of equal choices it stands rather than rolls.
        keep = max(reversed(list(parts(dice))), key=lambda hold: round(values[INDEX[hold]], 9))
        if keep != dice:
            return Roll(keep)
    return Score(_best_box(state.card, dice, worth))


def _best_box(card: Card, dice: Faces, worth: Worth) -> Box:
    legal = card.legal_boxes(dice)
    choices = (box for box in CHEAPEST_FIRST if box in legal)
    return max(choices, key=lambda box: worth(card, box, card.points(box, dice)))


@lru_cache(maxsize=8)
def _hold_values(card: Card, worth: Worth) -> tuple[list[float], list[float]]:
    by_box = []
    for box in card.open_boxes:
        worths = {scored: worth(card, box, scored) for scored in set(points_by_roll(box))}
        by_box.append([worths[scored] for scored in points_by_roll(box)])
    final = [max(choices) for choices in zip(*by_box, strict=True)]
    for face in FACES:
        dice = (face,) * DICE
        if card.is_joker(dice):
            box = _best_box(card, dice, worth)
            extra = EXTRA_FIVE_BONUS * card.earns_extra_five(dice)
            final[INDEX[dice]] = worth(card, box, card.points(box, dice)) + extra
    return solve_turn(final)
