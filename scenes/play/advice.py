"""Advice on one position: the best move, the reason for it, and the figures behind it."""

from typing import Any, NamedTuple

from game.moments import MISSED_WIN, winning_move, wins_race
from game.rules import NEGLIGIBLE, AnyGame
from game.thought import Thought
from scenes.platform.assets import TABLES
from scenes.play.board import Board, Explanation
from scenes.words import _

MOVES_LISTED = 4


class Option(NamedTuple):
    words: str
    # The game's final total, or in a race the turn's points, with perfect play from there.
    average: float
    is_played: bool


class Advice(NamedTuple):
    best: Any
    words: str
    why: Explanation
    # Best first. A move that was played is among them. There are none if one move wins at once.
    options: list[Option]
    # What that move gave up, or MISSED_WIN.
    lost: float


def advise(
    game: AnyGame, board: type[Board[Any, Any]], state: Any, played: object = None
) -> Thought[Advice]:
    if winning := winning_move(game, state):
        lost = 0 if not played or wins_race(game, state, played) else MISSED_WIN
        best = played if played and not lost else winning
        why = Explanation(_("That reaches {goal}, and ends the game.", goal=game.goal))
        return Advice(best, board.say(state, best), why, [], lost)
    values = dict((yield from game.values(state, TABLES)))
    best = next(iter(values))
    lost = values[best] - values.get(played, values[best])
    if played and lost < NEGLIGIBLE:
        best = played
    why = yield from board.explain(state, best)
    # Of moves that come to the same, one is listed: the one that was made, or else the simplest.
    by_value: dict[float, Any] = {}
    for move in filter(None, (played, best, *values)):
        by_value.setdefault(round(values[move], 6), move)
    shown = sorted([*by_value.values()][:MOVES_LISTED], key=lambda move: -values[move])
    so_far = 0 if game.is_race else state.totals[state.seat]
    options = [Option(board.say(state, m), so_far + values[m], m == played) for m in shown]
    lost = 0 if played and wins_race(game, state, played) else lost
    return Advice(best, board.say(state, best), why, options, lost)
