"""The review, as a person would tell it: how each turn was played, and the moves that mattered."""

import math
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from typing import Any, Generic, NamedTuple

from game.challenge import Challenge
from game.finish_line import finish_line, winning_move
from game.match import Match
from game.review import Account, AnyAccount, Decision
from game.rules import NEGLIGIBLE, AnyGame, M, S
from game.tables import Tables
from game.thought import Thought

MOMENTS = 3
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


def turn_marks(
    game: AnyGame, account: Account[S, M], challenge: Challenge | None = None
) -> list[Mark]:
    """One for each turn, by its worst move and not by its score, so they give nothing away."""
    worst: dict[int, float] = defaultdict(float)
    for decision in account.decisions:
        turn = decision.state.turns[decision.state.seat]
        worst[turn] = max(worst[turn], blame(game, account, decision, challenge))
    return [mark_for(game, lost) for lost in worst.values()]


def blame(
    game: AnyGame, account: AnyAccount, decision: Decision[Any, Any], challenge: Challenge | None
) -> float:
    """What it lost. But at the end of a race it is the finish that counts, and not the points."""
    state, seat = decision.state, decision.state.seat
    if (line := finish_line(game, state, challenge)) is None:
        return decision.lost
    if not winning_move(game, state, challenge):
        return 0 if line.last_chance else decision.lost
    later = (d.state for d in account.decisions if d.state.turns[seat] > state.turns[seat])
    reached = next((after.totals[seat] for after in later), account.total)
    return 0 if reached - state.totals[seat] >= line.points else MISSED_WIN


def moments(
    match: Match[S, M], seat: int, tables: Tables, challenge: Challenge | None = None
) -> Thought[list[Moment[S, M]]]:
    """Those that mattered most, each from another turn. One is good and one bad, if any was."""
    found = yield from every_moment(match, seat, tables, challenge)
    every = sorted(found, key=lambda moment: -moment.weight)
    by_turn: dict[int, Moment[S, M]] = {}
    for kinds in ((False,), (True,), *[(False, True)] * (MOMENTS - 1)):
        fresh = (m for m in every if m.is_good in kinds and _turn(m) not in by_turn)
        if moment := next(fresh, None):
            by_turn[_turn(moment)] = moment
    return sorted([*by_turn.values()][:MOMENTS], key=lambda moment: -moment.weight)


def every_moment(
    match: Match[S, M], seat: int, tables: Tables, challenge: Challenge | None = None
) -> Thought[list[Moment[S, M]]]:
    """Each of the seat's decisions in which the moves differed."""
    found, game, solo = [], match.game, match.alone(seat)
    at_the_table = (s.before for s in match.steps if s.before.throws and s.before.seat == seat)
    for (position, move), state in zip(_decisions(solo), at_the_table, strict=True):
        # A moment is tried again alone, where a race would then have another right move.
        if finish_line(game, state, challenge) != finish_line(game, position.state):
            continue
        values = dict((yield from game.values(position.state, tables)))
        best = next(iter(values))
        lost = values[best] - values[move]
        worse = [other for other in values if values[best] - values[other] >= game.slight]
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
