"""Real games that count towards crowns and trophies."""

from dataclasses import replace

from game.catalog import name_players
from game.match import HUMAN
from game.rules import AnyGame
from game.sitting import AnySitting, SeedKind
from tests.support.tour import played


def fair_game(
    game: AnyGame, seed: str, rival: str = "", level: str = "normal", name: str = ""
) -> AnySitting:
    """A finished game, as if `seed` had been fresh dice. Everyone plays as `level` does."""
    players = name_players([HUMAN, rival] if rival else [HUMAN])
    sitting = played(game, players, seed, lambda _: False, level)
    key = name or f"{sitting.stamp.id}{rival}{level}"
    return replace(sitting, stamp=replace(sitting.stamp, id=key, seed_kind=SeedKind.RANDOM))
