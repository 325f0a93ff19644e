"""Advice on one position: the best move, the reason for it, and the figures behind it."""

from typing import Any, NamedTuple

from game.challenge import Challenge
from game.finish_line import FinishLine, crosses, finish_line, last_total_to_beat, winning_move
from game.moments import MISSED_WIN
from game.rules import NEGLIGIBLE, AnyGame
from game.thought import Thought
from scenes.platform.assets import TABLES
from scenes.play.board import Board, Explanation
from scenes.words import _, ngettext
from scenes.words.phrases import how_often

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
    # Best first. A move that was played is among them. There are none where points do not count.
    options: list[Option]
    # What that move gave up, or MISSED_WIN.
    lost: float


def advise(
    game: AnyGame,
    board: type[Board[Any, Any]],
    state: Any,
    played: object = None,
    challenge: Challenge | None = None,
) -> Thought[Advice]:
    line, to_beat = finish_line(game, state, challenge), last_total_to_beat(game, state, challenge)
    if line and (best := winning_move(game, state, challenge)):
        best = played if played and crosses(game, state, played, line) else best
        # Any turn scores a point.
        lost = MISSED_WIN if played and played != best and line.points > 1 else 0
        return Advice(best, board.say(state, best), _it_finishes(game, line, to_beat), [], lost)
    if line and line.last_chance:
        best, chance = yield from game.going_for(state, line.points)
        if chance:
            return Advice(best, board.say(state, best), _last_chance(line, chance), [], 0)
    values = dict((yield from game.values(state, TABLES)))
    best = next(iter(values))
    lost = values[best] - values.get(played, values[best])
    if played and lost < NEGLIGIBLE:
        best = played
    if to_beat is None:
        why = yield from board.explain(state, best)
    else:
        why = Explanation(_("You can't beat {total} now, so play for points.", total=to_beat))
    # Of moves that come to the same, one is listed: the one that was made, or else the simplest.
    by_value: dict[float, Any] = {}
    for move in filter(None, (played, best, *values)):
        by_value.setdefault(round(values[move], 6), move)
    shown = sorted([*by_value.values()][:MOVES_LISTED], key=lambda move: -values[move])
    so_far = 0 if game.is_race else state.totals[state.seat]
    options = [Option(board.say(state, m), so_far + values[m], m == played) for m in shown]
    lost = 0 if line and line.last_chance else lost
    return Advice(best, board.say(state, best), why, options, lost)


def _it_finishes(game: AnyGame, line: FinishLine, to_beat: int | None) -> Explanation:
    if line.last_chance:
        return Explanation(_("That beats {total}, so you win.", total=to_beat))
    if to_beat is not None:
        return Explanation(_("You can't beat {total} now. That ends the game.", total=to_beat))
    return Explanation(_("That reaches {goal}, and ends the game.", goal=game.goal))


def _last_chance(line: FinishLine, chance: float) -> Explanation:
    sentence = ngettext(
        "Last chance! You need {count} point to win, and get it {often}.",
        "Last chance! You need {count} points to win, and get them {often}.",
        line.points,
        often=how_often(chance),
    )
    return Explanation(sentence, chance)
