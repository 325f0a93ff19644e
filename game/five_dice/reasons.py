"""Why a best move is best, as facts about the position. The scenes put them into words.

Each chance and average is exact, for a player who spends the turn's rolls on that one thing.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from game.faces import DICE, Faces
from game.five_dice.boxes import UPPER, Box, all_alike, points
from game.five_dice.card import UPPER_TARGET, Card
from game.five_dice.exact import VALUES, turn_for_points
from game.five_dice.moves import Move, Score
from game.five_dice.rules import ROLLS as ROLLS_A_TURN
from game.five_dice.rules import State
from game.five_dice.search import INDEX, ROLLS, best_of_rolls, hold_values, prepared
from game.rules import NEGLIGIBLE
from game.tables import Tables
from game.thought import Thought

# Three of each face make the bonus exactly.
PAR = 3
SUMS = (Box.THREE_OF_A_KIND, Box.FOUR_OF_A_KIND, Box.CHANCE)


class Why(Enum):
    # For a hold. The figure is the chance of the hand, or of so many `dice` of the box's face.
    HAND = auto()
    HAND_WITH_SAFETY = auto()
    FACES = auto()
    FACES_FOR_BONUS = auto()
    FACES_TO_WIN_BONUS = auto()
    # For a hold. The figure is the average total of the dice.
    HIGH_TOTAL = auto()
    # For a score. It needs no figure.
    ONLY_BOX = auto()
    OWN_BOX_FIRST = auto()
    JOKER = auto()
    WINS_BONUS = auto()
    HELPS_BONUS = auto()
    SAVES_BONUS = auto()
    TAKES_ANYTHING = auto()
    # For a score. The figure is the chance of making the hand in a whole turn.
    HAND_MADE = auto()
    HAND_GIVEN_UP = auto()
    # For a score. The figure is the average that a whole turn brings to that upper box.
    ABOVE_AVERAGE = auto()
    NEAR_AVERAGE = auto()
    FACES_GIVEN_UP = auto()


class Reason(NamedTuple):
    why: Why
    box: Box
    figure: float = 0
    dice: int = 0


def reason_for(state: State, move: Move, tables: Tables) -> Thought[Reason]:
    """`move` must be a best move."""
    yield from prepared()
    if isinstance(move, Score):
        return _for_score(state.card, state.dice, move.box)
    turn = turn_for_points(state.card, (yield from tables.get(VALUES)))
    endings = yield from turn.endings(move.keep, state.rolls_left)
    # How often perfect play from this hold ends in each box, with the hold having paid off.
    paid_off: dict[Box, float] = defaultdict(float)
    for (box, scored, extra), chance in endings.items():
        box = Box.FIVE_OF_A_KIND if extra else box
        wanted = _wanted(state.card, move.keep, box) * box.face if box in UPPER else 1
        paid_off[box] += chance * (extra or scored >= wanted)
    reasons, helped = [], []
    for box in sorted(paid_off, key=lambda box: (-round(paid_off[box], 9), box)):
        reason, helps = _for_hold(state, move.keep, box)
        reasons.append(reason)
        if helps:
            helped.append(reason)
        yield
    return _pick(helped or reasons, paid_off)


def _pick(reasons: list[Reason], paid_off: dict[Box, float]) -> Reason:
    """The likeliest aim that the hold has not met already."""
    safe = [r.box for r in reasons if r.why is Why.HAND and r.figure > 1 - NEGLIGIBLE]
    aims = [r for r in reasons if r.box not in safe and r.why is not Why.HIGH_TOTAL]
    totals = [r for r in reasons if r.why is Why.HIGH_TOTAL]
    # Chance catches many a failed try, so it is the aim only if little else comes off.
    if totals and (not aims or paid_off[totals[0].box] > 3 * paid_off[aims[0].box]):
        return totals[0]
    aim = (aims or reasons)[0]
    if aim.box is Box.LARGE_STRAIGHT and Box.SMALL_STRAIGHT in safe:
        return aim._replace(why=Why.HAND_WITH_SAFETY)
    return aim


def _for_hold(state: State, keep: Faces, box: Box) -> tuple[Reason, bool]:
    """With whether the hold does as much for that aim as rolling all five would."""
    card, count = state.card, _wanted(state.card, keep, box) if box in UPPER else 0
    chances = _by_hold(
        state.rolls_left,
        lambda dice: dice.count(box.face) >= count if count else _makes(card, box, dice),
    )
    chance = chances[INDEX[keep]]
    helps = chance > chances[INDEX[()]] - NEGLIGIBLE
    if count:
        return Reason(_for_bonus(card, box, count), box, chance, count), helps
    if box in SUMS and chance > 1 - NEGLIGIBLE:
        total = _by_hold(state.rolls_left, partial(points, box))[INDEX[keep]]
        return Reason(Why.HIGH_TOTAL, box, total), helps
    return Reason(Why.HAND, box, chance), helps


def _wanted(card: Card, keep: Faces, box: Box) -> int:
    """How many of its face to aim for: more than are held, and par or enough for the bonus."""
    held, for_bonus = keep.count(box.face), -((card.upper_total - UPPER_TARGET) // box.face)
    last_hope = not any(card.is_open(other) for other in UPPER if other is not box)
    if held < for_bonus <= (DICE if last_hope else max(PAR, held + 1)):
        return for_bonus
    return max(PAR, held + 1)


def _for_bonus(card: Card, box: Box, count: int) -> Why:
    after = card.scored(box, (box.face,) * count + (7 - box.face,) * (DICE - count))
    if after.upper_bonus > card.upper_bonus:
        return Why.FACES_TO_WIN_BONUS
    return Why.FACES_FOR_BONUS if count >= PAR and _on_course(after) else Why.FACES


def _on_course(card: Card) -> bool:
    """Whether the bonus is still to be won, and takes at most one die more than par."""
    spare = max((box.face for box in UPPER if card.is_open(box)), default=0)
    return not card.upper_bonus and card.pace + spare >= 0


def _for_score(card: Card, dice: Faces, box: Box) -> Reason:
    count = dice.count(box.face) if box in UPPER else 0
    bonus = _for_bonus(card, box, count) if box in UPPER else None
    if bonus is Why.FACES_TO_WIN_BONUS:
        return Reason(Why.WINS_BONUS, box)
    if len(card.legal_boxes(dice)) == 1:
        by_rule = count == DICE and len(card.open_boxes) > 1
        return Reason(Why.OWN_BOX_FIRST if by_rule else Why.ONLY_BOX, box)
    if card.is_joker(dice) and box not in UPPER:
        return Reason(Why.JOKER, box)
    if bonus is Why.FACES_FOR_BONUS:
        return Reason(Why.HELPS_BONUS, box, dice=count)
    if box in UPPER:
        # A whole turn brings 2.1 dice of a face, on average.
        below_par = Why.NEAR_AVERAGE if count == PAR - 1 else Why.FACES_GIVEN_UP
        why = Why.ABOVE_AVERAGE if count >= PAR else below_par
        return Reason(why, box, _in_a_turn(partial(points, box)), count)
    if box is Box.CHANCE:
        return Reason(Why.TAKES_ANYTHING, box)
    above = [card.scored(upper, dice) for upper in card.legal_boxes(dice) if upper in UPPER]
    dashes_hopes = all(not (after.upper_bonus or _on_course(after)) for after in above)
    if not points(box, dice) and above and _on_course(card) and dashes_hopes:
        return Reason(Why.SAVES_BONUS, box)
    why = Why.HAND_MADE if points(box, dice) else Why.HAND_GIVEN_UP
    return Reason(why, box, _in_a_turn(partial(_makes, card, box)))


def _makes(card: Card, box: Box, dice: Faces) -> bool:
    """Whether the dice pay in that lower box, as they are or as a joker."""
    if box is Box.FIVE_OF_A_KIND:
        return all_alike(dice)
    return bool(points(box, dice) or (card.is_joker(dice) and box in card.legal_boxes(dice)))


def _in_a_turn(worth: Callable[[Faces], float]) -> float:
    return _by_hold(ROLLS_A_TURN, worth)[INDEX[()]]


def _by_hold(rolls_left: int, worth: Callable[[Faces], float]) -> Sequence[float]:
    """The most `worth` that can be had on average, by the INDEX of each hold."""
    values = hold_values([float(worth(roll)) for roll in ROLLS])
    for _ in range(rolls_left - 1):
        values = hold_values(best_of_rolls(values))
    return values
