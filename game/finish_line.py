"""The end of a race, where it is crossing the line that counts and not the most points."""

from typing import Any, NamedTuple

from game.challenge import Challenge
from game.dice import VALUES_PER_THROW
from game.rules import AnyGame

# The most that one turn of a race can score.
BEST_TURN = 30


class FinishLine(NamedTuple):
    # The least that this turn must score to win.
    points: int
    # Whether the race is lost if it does not.
    last_chance: bool


def finish_line(game: AnyGame, state: Any, challenge: Challenge | None = None) -> FinishLine | None:
    """If the race can be won in this turn. `challenge` is the one that a solo player has taken."""
    if game.goal is None:
        return None
    to_beat = last_total_to_beat(game, state, challenge)
    if to_beat is not None and (points := to_beat + 1 - state.totals[state.seat]) <= BEST_TURN:
        return FinishLine(points, last_chance=True)
    points = game.points_to_win(state)
    return FinishLine(points, last_chance=False) if 0 < points <= BEST_TURN else None


def last_total_to_beat(game: AnyGame, state: Any, challenge: Challenge | None = None) -> int | None:
    """If the race is lost or drawn unless this turn passes someone's total, however far off."""
    if game.goal is None:
        return None
    if challenge and state.turns == (challenge.turns - 1,) and challenge.total >= state.totals[0]:
        return challenge.total
    leader: int = max(state.totals)
    return leader if leader >= game.goal and game.points_to_win(state) else None


def winning_move(game: AnyGame, state: Any, challenge: Challenge | None = None) -> Any:
    """A move that crosses the line at once, or None."""
    if line := finish_line(game, state, challenge):
        return next((m for m in game.legal_moves(state) if crosses(game, state, m, line)), None)
    return None


def crosses(game: AnyGame, state: Any, move: Any, line: FinishLine) -> bool:
    # No move that throws can score, so any dice will do.
    after = game.apply(state, move, lambda seat, turn, throw: (1,) * VALUES_PER_THROW)
    return bool(after.totals[state.seat] - state.totals[state.seat] >= line.points)
