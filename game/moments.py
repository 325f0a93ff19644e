"""The review, as a person would tell it: how each turn was played, and the moves that mattered."""

import math
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from typing import Any, Generic, NamedTuple

from game.dice import VALUES_PER_THROW
from game.match import Match
from game.review import Account, AnyAccount, Decision
from game.rules import NEGLIGIBLE, AnyGame, M, S
from game.tables import Tables
from game.thought import Thought

MOMENTS = 3
# The most that one turn of a race can score.
BEST_TURN = 30
# What passing up a win is said to lose: more than any points.
MISSED_WIN = math.inf


class Mark(Enum):
    GOOD = auto()
    SLIP = auto()
    COSTLY = auto()


class Moment(NamedTuple, Generic[S, M]):
    # The game as it stood, as a solo one.
    position: Match[S, M]
    move: M
    # After a mistake, the best move. After a good one, the most tempting of the worse moves.
    other: M
    # The points between the two, or MISSED_WIN.
    gap: float
    is_good: bool
    weight: float


def mark_for(game: AnyGame, lost: float) -> Mark:
    return Mark.GOOD if lost < game.slight else Mark.SLIP if lost < game.costly else Mark.COSTLY


def turn_marks(game: AnyGame, account: Account[S, M]) -> list[Mark]:
    """One for each turn, by its worst move and not by its score, so they give nothing away."""
    worst: dict[int, float] = defaultdict(float)
    for decision in account.decisions:
        turn = decision.state.turns[decision.state.seat]
        worst[turn] = max(worst[turn], blame(game, account, decision))
    return [mark_for(game, lost) for lost in worst.values()]


def blame(game: AnyGame, account: AnyAccount, decision: Decision[Any, Any]) -> float:
    """What it lost. But at the end of a race it is the finish that counts, and not the points."""
    state = decision.state
    if winning_move(game, state):
        in_time = state.turns[state.seat] + 1 == account.turns and account.total >= (game.goal or 0)
        return 0 if in_time else MISSED_WIN
    return 0 if wins_race(game, state, decision.move) else decision.lost


def winning_move(game: AnyGame, state: Any) -> Any:
    """A move that wins a race at once, where playing on might not. Any turn scores a point."""
    if game.goal is None or not 1 < game.goal - state.totals[state.seat] <= BEST_TURN:
        return None
    return next((move for move in game.legal_moves(state) if wins_race(game, state, move)), None)


def wins_race(game: AnyGame, state: Any, move: Any) -> bool:
    if not game.is_race:
        return False
    # No move that throws can end a game, so any dice will do.
    after = game.apply(state, move, lambda seat, turn, throw: (1,) * VALUES_PER_THROW)
    return after.finished and game.winners(after) == (state.seat,)


def moments(match: Match[S, M], seat: int, tables: Tables) -> Thought[list[Moment[S, M]]]:
    """Those that mattered most, each from another turn. One is good and one bad, if any was."""
    every = sorted((yield from every_moment(match, seat, tables)), key=lambda m: -m.weight)
    by_turn: dict[int, Moment[S, M]] = {}
    for kinds in ((False,), (True,), *[(False, True)] * (MOMENTS - 1)):
        fresh = (m for m in every if m.is_good in kinds and _turn(m) not in by_turn)
        if moment := next(fresh, None):
            by_turn[_turn(moment)] = moment
    return sorted([*by_turn.values()][:MOMENTS], key=lambda moment: -moment.weight)


def every_moment(match: Match[S, M], seat: int, tables: Tables) -> Thought[list[Moment[S, M]]]:
    """Each of the seat's decisions in which the moves differed."""
    found, game, solo = [], match.game, match.alone(seat)
    for position, move in _decisions(solo):
        values = dict((yield from game.values(position.state, tables)))
        best = next(iter(values))
        lost = values[best] - values[move]
        worse = [other for other in values if values[best] - values[other] >= game.slight]
        if wins_race(game, position.state, move):
            continue
        if winning := winning_move(game, position.state):
            if not (solo.state.finished and position.state.turns[0] + 1 == solo.state.turns[0]):
                found.append(Moment(position, move, winning, MISSED_WIN, False, MISSED_WIN))
        elif lost >= game.slight:
            found.append(Moment(position, move, best, lost, False, lost))
        elif lost <= NEGLIGIBLE and worse:
            obvious = yield from position.think(tables, "normal")
            other = obvious if obvious in worse else worse[0]
            gap = values[move] - values[other]
            # Where Normal does as well there is less to be proud of, and least if it was not close.
            weight = gap if other == obvious else game.slight / (1 + abs(gap - game.costly))
            found.append(Moment(position, move, other, gap, True, weight))
        yield
    return found


def _turn(moment: Moment[S, M]) -> int:
    return moment.position.state.turns[0]


def _decisions(match: Match[S, M]) -> Iterator[tuple[Match[S, M], M]]:
    return ((match.up_to(n), s.move) for n, s in enumerate(match.steps) if s.before.throws)
