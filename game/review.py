"""Luck and skill, told apart: for every player, expected + luck - lost = total, exactly.

Each throw changes what the position is worth to perfect play. That is luck. Each decision gives up
the gap between the best move and the one made. That is lost.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from game.dice import throw_values
from game.faces import Faces
from game.match import Match
from game.rules import NEGLIGIBLE, M, S
from game.tables import Tables
from game.thought import Thought

# The least accuracy for each grade. Hard in Five Dice earns an A, Normal a C and Easy an E.
GRADES = ((0.99, "A+"), (0.96, "A"), (0.91, "B"), (0.84, "C"), (0.75, "D"), (0.0, "E"))


@dataclass(frozen=True)
class Decision(Generic[S, M]):
    state: S
    move: M
    best: M
    lost: float


class Sum(NamedTuple):
    """The parts of a total, to one decimal place, that still add up."""

    expected: float
    luck: float
    lost: float


@dataclass
class Account(Generic[S, M]):
    """One player's game."""

    total: int
    turns: int
    expected: float = 0.0
    luck: float = 0.0
    decisions: list[Decision[S, M]] = field(default_factory=list)
    # Luck less what was lost, at the start and after each turn.
    swings: list[float] = field(default_factory=lambda: [0.0])

    @property
    def lost(self) -> float:
        return sum(decision.lost for decision in self.decisions)

    @property
    def outlook(self) -> list[float]:
        """The expected final total, turn by turn."""
        return [self.expected + swing for swing in self.swings]

    @property
    def accuracy(self) -> float:
        """The share of perfect play's expected total that the choices kept."""
        return max(0, 1 - self.lost / self.expected) if self.expected > 0 else 1

    @property
    def grade(self) -> str:
        return next(grade for least, grade in GRADES if self.accuracy >= least)

    def rounded(self) -> Sum:
        expected, lost = round(self.expected, 1), round(self.lost, 1)
        return Sum(expected, round(self.total - expected + lost, 1), lost)


AnyAccount = Account[Any, Any]


def judge(match: Match[S, M], state: S, move: M, tables: Tables) -> Thought[Decision[S, M]]:
    values = dict((yield from match.game.values(state, tables)))
    return _decision(state, move, values)


def review(
    match: Match[S, M], tables: Tables, seats: Iterable[int]
) -> Thought[list[Account[S, M]]]:
    accounts = []
    for seat in seats:
        accounts.append((yield from _account(match, seat, tables)))
    return accounts


def perfect_total(match: Match[S, M], seat: int, tables: Tables) -> Thought[int]:
    """What perfect play scores with this seat's dice, in as many turns."""
    game, total = match.game, 0
    state = game.start(1, frozenset())
    for turn in range(1, match.state.turns[seat] + 1):

        def throw(_seat: int, _turn: int, number: int, turn: int = turn) -> Faces:
            return throw_values(game.id, match.seed, match.dice_seat + seat + 1, turn, number)

        # Perfect play may win a race in fewer turns. It then plays on.
        state = game.start(1, frozenset()) if state.finished else state
        before = state
        while state.turns == before.turns:
            state = game.apply(state, (yield from game.levels["perfect"](state, tables)), throw)
            yield
        total += state.totals[0] - before.totals[0]
    return total


def _decision(state: S, move: M, values: dict[M, float]) -> Decision[S, M]:
    best = next(iter(values))
    lost = values[best] - values[move]
    return (
        Decision(state, move, best, lost) if lost > NEGLIGIBLE else Decision(state, move, move, 0.0)
    )


def _account(match: Match[S, M], seat: int, tables: Tables) -> Thought[Account[S, M]]:
    account: Account[S, M] = Account(match.state.totals[seat], match.state.turns[seat])
    # What is still to come under perfect play, as last reckoned.
    worth = 0.0
    for step, after in zip(match.steps, match.states_after(), strict=True):
        state = step.before
        if state.seat != seat:
            continue
        if not state.throws:
            opening = yield from match.game.opening_value(state, tables)
            account.expected += opening - worth
            worth = opening
            continue
        values = dict((yield from match.game.values(state, tables)))
        decision = _decision(state, step.move, values)
        account.decisions.append(decision)
        account.luck += values[step.move] + decision.lost - worth
        worth = values[step.move] - (after.totals[seat] - state.totals[seat])
        if not after.throws:
            account.swings.append(account.luck - account.lost)
        yield
    # In a game that is not over, this much has yet to be played for.
    account.expected -= worth
    return account
