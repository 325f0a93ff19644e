"""The review, as a person would tell it: how each turn was played, and the moves that mattered."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from typing import Any, Generic, NamedTuple

from game.dice import VALUES_PER_THROW
from game.match import Match
from game.review import Account, Decision
from game.rules import NEGLIGIBLE, AnyGame, M, S
from game.tables import Tables
from game.thought import Thought

MOMENTS = 3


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
    # The points between the two.
    gap: float
    is_good: bool
    weight: float


def mark_for(game: AnyGame, lost: float) -> Mark:
    return Mark.GOOD if lost < game.slight else Mark.SLIP if lost < game.costly else Mark.COSTLY


def turn_marks(game: AnyGame, account: Account[S, M]) -> list[Mark]:
    """One for each turn, by its worst move. Luck plays no part, so they give nothing away."""
    worst: dict[int, float] = defaultdict(float)
    for decision in account.decisions:
        turn = decision.state.turns[decision.state.seat]
        worst[turn] = max(worst[turn], blame(game, decision))
    return [mark_for(game, lost) for lost in worst.values()]


def blame(game: AnyGame, decision: Decision[Any, Any]) -> float:
    """What it lost, unless it won a race: no more points were needed."""
    return 0 if wins_race(game, decision.state, decision.move) else decision.lost


def wins_race(game: AnyGame, state: Any, move: Any) -> bool:
    if not game.is_race:
        return False
    # No move that throws can end a game, so any dice will do.
    after = game.apply(state, move, lambda seat, turn, throw: (1,) * VALUES_PER_THROW)
    return after.finished and game.winners(after) == (state.seat,)


def moments(match: Match[S, M], seat: int, tables: Tables) -> Thought[list[Moment[S, M]]]:
    """Those that mattered most, each from another turn. One is good and one bad, if any was."""
    every = sorted((yield from every_moment(match, seat, tables)), key=lambda m: -m.weight)
    firsts = (next((m for m in every if m.is_good is good), None) for good in (False, True))
    by_turn: dict[int, Moment[S, M]] = {}
    for moment in (*filter(None, firsts), *every):
        by_turn.setdefault(moment.position.state.turns[0], moment)
    return sorted([*by_turn.values()][:MOMENTS], key=lambda moment: -moment.weight)


def every_moment(match: Match[S, M], seat: int, tables: Tables) -> Thought[list[Moment[S, M]]]:
    """Each of the seat's decisions in which the moves differed."""
    found, game = [], match.game
    for position, move in _decisions(match.alone(seat)):
        values = dict((yield from game.values(position.state, tables)))
        best = next(iter(values))
        lost = values[best] - values[move]
        worse = [other for other in values if values[best] - values[other] >= game.slight]
        if lost >= game.slight and not wins_race(game, position.state, move):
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


def _decisions(match: Match[S, M]) -> Iterator[tuple[Match[S, M], M]]:
    return ((match.up_to(n), s.move) for n, s in enumerate(match.steps) if s.before.throws)
