"""Why a best move is best, as facts about the position. The scenes put them into words.

Each chance is exact, for a player who spends the rest of the turn on reaching that score.
"""

import math
from enum import Enum, auto
from typing import NamedTuple

from game.cinq_o.exact import values
from game.cinq_o.moves import Rack
from game.cinq_o.rules import State, points_to_win
from game.cinq_o.scoring import ROW_POINTS
from game.cinq_o.search import POSSIBLE_POINTS, for_at_least
from game.faces import DICE, includes, without
from game.rules import NEGLIGIBLE
from game.tables import Tables
from game.thought import Thought

MIDDLE_FACE = 3.5


class Why(Enum):
    # The move ends the turn. For STOP, the figure is the most that rolling on would average.
    NO_CHOICE = auto()
    STOP = auto()
    # The figure is the chance of `points` or more.
    LOCK = auto()
    FOLLOW_ARROW = auto()
    SAVE_BANK = auto()
    SPEND_BANK = auto()
    ANY_MOVE = auto()
    BANK = auto()
    LEAN = auto()
    EITHER_WAY = auto()
    HI_LO_ALONE = auto()


class Reason(NamedTuple):
    why: Why
    figure: float = 0
    points: int = 0
    # Whether the move goes for Hi.
    high: bool = False


def reason_for(state: State, move: Rack, tables: Tables) -> Thought[Reason]:
    """`move` must be a best move."""
    valued = [(m, value) for m, value in (yield from values(state, tables)) if isinstance(m, Rack)]
    if state.ends_turn(move):
        rolling_on = [value for other, value in valued if not state.ends_turn(other)]
        return Reason(Why.STOP, rolling_on[0]) if rolling_on else Reason(Why.NO_CHOICE)
    # The aim is the least score that is as good as the move's average, or that wins.
    locked = move.lock or state.locked
    possible = sorted(row * state.hi_lo.times for row in ROW_POINTS) if locked else POSSIBLE_POINTS
    wanted = min(dict(valued)[move] - NEGLIGIBLE, points_to_win(state) or math.inf)
    aim = next(points for points in possible if points >= wanted)
    turn = yield from for_at_least(aim)
    aside, chance = state.rack + move.faces + move.bank, turn.value(state, move)
    if locked:
        why = Why.LOCK if move.lock else _once_locked(state, move, valued[0][1] - valued[-1][1])
        return Reason(why, chance, aim, state.hi_lo.high)
    if len(aside) == DICE:
        return Reason(Why.HI_LO_ALONE, chance, aim)
    lean = sum(aside) / len(aside) - MIDDLE_FACE
    why = Why.BANK if len(move.bank) > len(without(state.bank, move.faces)) else Why.LEAN
    return Reason(why if abs(lean) >= 1 else Why.EITHER_WAY, chance, aim, lean > 0)


def _once_locked(state: State, move: Rack, best_less_worst: float) -> Why:
    if best_less_worst < NEGLIGIBLE:
        return Why.ANY_MOVE
    if len(move.faces + move.bank) == len(state.bank):
        return Why.SPEND_BANK
    if state.bank and includes(move.bank, state.bank):
        return Why.SAVE_BANK
    return Why.FOLLOW_ARROW
