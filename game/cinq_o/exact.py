"""Exact play: for points, and to win a race of two."""

from game.cinq_o.moves import Move, Rack, Roll
from game.cinq_o.rules import GOAL, State, legal_moves
from game.cinq_o.search import POSSIBLE_POINTS, Payoff, Turn, for_at_least, for_points, turn_for
from game.rules import best_first
from game.tables import Layout, Tables
from game.thought import Thought

TOTALS = GOAL + max(POSSIBLE_POINTS)
# The chance of the player about to throw, ties as half, by their own total and then their rival's.
FIRST_TO_100 = Layout("cinq-o-race", GOAL, GOAL, scale=65535)
ROUND_STARTER = Layout("cinq-o-round-starter", GOAL, GOAL, scale=65535)
ROUND_SECOND = Layout("cinq-o-round-second", GOAL, TOTALS, scale=65535)
# Small enough to count only between equal chances.
WORTH_OF_A_POINT = 1e-7


def values(state: State, tables: Tables) -> Thought[list[tuple[Move, float]]]:
    return (yield from _valued(state, (yield from for_points())))


def opening_value(state: State, tables: Tables) -> Thought[float]:
    return (yield from for_points()).opening


def master(state: State, tables: Tables) -> Thought[Move]:
    if not state.throws:
        return Roll()
    payoff = (
        POSSIBLE_POINTS if len(state.scores) == 1 else (yield from payoff_to_win(state, tables))
    )
    turn = yield from turn_for(payoff).solved()
    return (yield from _valued(state, turn))[0][0]


def going_for(state: State, points: int) -> Thought[tuple[Move, float]]:
    turn = yield from for_at_least(points)
    return (yield from _valued(state, turn))[0]


def payoff_to_win(state: State, tables: Tables) -> Thought[Payoff]:
    """The chance of beating the leading rival after each score, as if nobody else played."""
    totals, seat = state.totals, state.seat
    leader = max((other for other in range(len(totals)) if other != seat), key=totals.__getitem__)
    they_reply = state.finish_round and leader > seat
    layout = ROUND_SECOND if they_reply else ROUND_STARTER if state.finish_round else FIRST_TO_100
    their_chance, theirs = (yield from tables.get(layout)), totals[leader]

    def chance(mine: int) -> float:
        if max(mine, theirs) >= GOAL and not they_reply:
            return 0.5 if mine == theirs else float(mine > theirs)
        return 1 - their_chance.at(theirs, mine)

    return tuple(chance(totals[seat] + p) + WORTH_OF_A_POINT * p for p in POSSIBLE_POINTS)


def _valued(state: State, turn: Turn) -> Thought[list[tuple[Move, float]]]:
    """Of moves with equal values, the simplest is first."""
    yield
    racks = [move for move in legal_moves(state) if isinstance(move, Rack)]
    racks.sort(key=lambda move: (len(move.bank), move.lock))
    yield
    return best_first([(move, turn.value(state, move)) for move in racks])
