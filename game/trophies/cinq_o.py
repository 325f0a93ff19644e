"""The trophies of Cinq-O."""

from collections.abc import Callable

from game.cinq_o import CINQ_O
from game.cinq_o.rules import GOAL, Feats
from game.result import Result, Verdict
from game.trophies.trophy import Trophy, in_one_game

_FEATS = len(Feats._fields)


def _feats(game: Result) -> Feats:
    """A result from an earlier release has no parts: only a verdict, or a solo race's turns."""
    if game.parts:
        return Feats(*game.parts[:_FEATS])
    return Feats(GOAL if game.score or game.verdict == Verdict.WIN else 0, game.score)


def _trophy(key: str, figure: Callable[[Feats], int], need: int = 1) -> Trophy:
    return Trophy(key, in_one_game(CINQ_O.id, lambda game: figure(_feats(game))), need)


def _within(turns: int) -> Callable[[Feats], int]:
    return lambda feats: feats.total >= GOAL and 0 < feats.turns <= turns


def _comeback(game: Result) -> int:
    return _feats(game).furthest_behind if game.verdict == Verdict.WIN else 0


TROPHIES = (
    _trophy("hundred", lambda feats: feats.total, GOAL),
    _trophy("big_turn", lambda feats: feats.best_turn, 21),
    _trophy("perfect_rack", lambda feats: feats.perfect_racks),
    _trophy("perfect_thirty", lambda feats: feats.best_turn, 30),
    _trophy("eight_turns", _within(8)),
    _trophy("steady", lambda feats: feats.worst_turn if feats.total >= GOAL else 0, 5),
    Trophy("comeback", in_one_game(CINQ_O.id, _comeback), 25),
    _trophy("three_perfect", lambda feats: feats.perfect_racks, 3),
    _trophy("six_turns", _within(6)),
)
