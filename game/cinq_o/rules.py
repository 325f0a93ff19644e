"""A game of Cinq-O from throw to throw."""

from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import NamedTuple

from game.cinq_o.moves import Move, Rack, Roll
from game.cinq_o.scoring import HiLo
from game.errors import IllegalMoveError
from game.faces import DICE, Faces, in_order, includes, subsets, without, write_faces
from game.rules import Thrower

GOAL = 100
MOST_THROWS = DICE
FINISH_ROUND = "finish_round"


class Feats(NamedTuple):
    """One seat's `parts`. They are stored in this order, so add only at the end."""

    total: int = 0
    turns: int = 0
    best_turn: int = 0
    worst_turn: int = 0
    perfect_racks: int = 0
    # The most that another seat was ahead by, when both had had as many turns.
    furthest_behind: int = 0


@dataclass(frozen=True)
class State:
    """The scores, and the six dice of the turn."""

    # What each seat has scored, turn by turn.
    scores: tuple[tuple[int, ...], ...]
    finish_round: bool = False
    seat: int = 0
    throws: int = 0
    rack: Faces = ()
    bank: Faces = ()
    # In the order thrown.
    table: Faces = ()
    hi_lo: HiLo = HiLo.LO1
    locked: bool = False
    # The seat that made each perfect Rack. Scores cannot tell: 10 may be 10 x 1 or 5 x 2.
    perfect: tuple[int, ...] = field(default=(), compare=False)

    @property
    def dice(self) -> Faces:
        return self.rack + self.bank + self.table

    @property
    def points(self) -> int:
        """What the dice would score as they lie."""
        return self.hi_lo.points(sum(self.dice))

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, self.scores))

    @property
    def turns(self) -> tuple[int, ...]:
        return tuple(map(len, self.scores))

    @property
    def finished(self) -> bool:
        return max(self.totals) >= GOAL and not (self.finish_round and self.seat)

    @property
    def thrown(self) -> Faces:
        return self.table

    def parts(self, seat: int) -> tuple[int, ...]:
        own = self.scores[seat]
        rounds = (zip(theirs, own, strict=False) for theirs in self.scores)
        gaps = (gap for pairs in rounds for gap in accumulate(a - b for a, b in pairs))
        best, worst = max(own, default=0), min(own, default=0)
        perfect = self.perfect.count(seat)
        return Feats(sum(own), len(own), best, worst, perfect, max(0, max(gaps, default=0)))

    def ends_turn(self, move: Rack) -> bool:
        """Whether the Rack is then full, or nothing is left to throw."""
        racked = len(self.rack) + len(move.faces)
        return racked == DICE or (racked + len(move.bank) == DICE and (self.locked or move.lock))

    def throws_to_come(self, move: Rack) -> int:
        """The most that can follow if at least `move` is made. Each needs another die racked."""
        if self.ends_turn(move):
            return 0
        return DICE - len(self.rack) - max(1, len(move.faces))


def start(seats: int, options: frozenset[str]) -> State:
    return State(((),) * seats, FINISH_ROUND in options)


def points_to_win(state: State) -> int:
    if state.finish_round and state.seat < len(state.scores) - 1:
        return 0
    return max(GOAL, max(state.totals) + 1) - state.totals[state.seat]


def legal_moves(state: State) -> list[Move]:
    if state.finished:
        return []
    if not state.throws:
        return [Roll()]
    moves: list[Move] = []
    free = state.bank + state.table
    for faces in filter(None, subsets(free)):
        still_banked = without(state.bank, faces)
        may_lock = not state.locked and len(faces) < len(free)
        for newly_banked in subsets(without(free, faces + still_banked)):
            bank = in_order(still_banked + newly_banked)
            moves += [Rack(faces, bank, lock) for lock in (False, True)[: 1 + may_lock]]
    return moves


def apply(state: State, move: Move, throw: Thrower) -> State:
    if state.finished:
        raise IllegalMoveError("the game is over", code="game_over")
    if isinstance(move, Roll):
        if state.throws:
            raise IllegalMoveError(
                "at least one die must be racked before the next throw", code="must_rack"
            )
        return _throw(state, throw)
    _check(state, move)
    if state.ends_turn(move):
        scores = list(state.scores)
        scores[state.seat] += (state.points,)
        perfect = state.perfect + (state.seat,) * (state.hi_lo.row(sum(state.dice)) == 0)
        seat = (state.seat + 1) % len(scores)
        return State(tuple(scores), state.finish_round, seat, perfect=perfect)
    rack = in_order(state.rack + move.faces)
    return _throw(
        replace(state, rack=rack, bank=move.bank, locked=state.locked or move.lock), throw
    )


def _throw(state: State, throw: Thrower) -> State:
    values = throw(state.seat, len(state.scores[state.seat]) + 1, state.throws + 1)
    loose = DICE - len(state.rack) - len(state.bank)
    hi_lo = state.hi_lo if state.locked else HiLo(values[DICE])
    return replace(state, throws=state.throws + 1, table=values[:loose], hi_lo=hi_lo)


def _check(state: State, move: Rack) -> None:
    free = state.bank + state.table
    if not state.throws:
        raise IllegalMoveError("a turn opens with a roll of all six dice", code="must_roll")
    if not move.faces and state.bank:
        raise IllegalMoveError(
            "rack at least one die first, from the table or the Bank", code="nothing_racked"
        )
    if not move.faces:
        raise IllegalMoveError("rack at least one die first, from the table", code="nothing_racked")
    if not includes(free, move.faces + move.bank):
        raise IllegalMoveError(
            "the table and the Bank hold {dice}", code="not_the_dice", dice=write_faces(free)
        )
    if not includes(move.faces + move.bank, state.bank):
        raise IllegalMoveError(
            "the Bank's {bank} must stay there or be racked",
            code="bank_is_final",
            bank=write_faces(state.bank),
        )
    if move.lock and state.locked:
        raise IllegalMoveError("the Hi/Lo die is already locked", code="already_locked")
    if move.lock and len(move.faces) == len(free):
        raise IllegalMoveError(
            "a full Rack ends the turn, so there is nothing to lock", code="nothing_to_lock"
        )
