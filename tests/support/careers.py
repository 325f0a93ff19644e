"""Real games that count towards crowns and trophies."""

from dataclasses import replace

from game.arcade import ARCADE
from game.arcade.summary import Summary
from game.catalog import name_players
from game.match import HUMAN
from game.result import Result
from game.rules import AnyGame
from game.sitting import AnySitting, SeedKind
from tests.support.games import played


def fair_game(
    game: AnyGame, seed: str, rival: str = "", level: str = "normal", name: str = ""
) -> AnySitting:
    """A finished game, as if `seed` had been fresh dice. Everyone plays as `level` does."""
    players = name_players([HUMAN, rival] if rival else [HUMAN])
    sitting = played(game, players, seed, lambda _: False, level)
    key = name or f"{sitting.stamp.id}{rival}{level}"
    return replace(sitting, stamp=replace(sitting.stamp, id=key, seed_kind=SeedKind.RANDOM))


def run_result(name: str, score: int, **figures: int) -> Result:
    """An Arcade run's result with these figures, so that tuning the game does not change it."""
    summary = Summary(*[0] * len(Summary._fields))._replace(**{"reached": 1} | figures)
    return Result(
        name, ARCADE.id, "2026-01-01", "", score, True, "", "", list(summary), [0] * 6, [0] * 6
    )
