"""Games that have been played up to a moment."""

from collections.abc import Callable, Sequence
from functools import cache

from game.catalog import GAMES
from game.match import Player
from game.rules import AnyGame
from game.sitting import AnySitting, Setup, sit_down
from scenes.platform.assets import TABLES

# The games that seat several players, and are solved.
CLASSICS = {key: game for key, game in GAMES.items() if not game.is_run}


def played(
    game: AnyGame,
    players: Sequence[Player],
    seed: str,
    until: Callable[[AnySitting], bool],
    level: str = "hard",
) -> AnySitting:
    """A game on `seed` in which everyone has played as `level` does, up to `until` or the end."""
    so_far = _played_so_far(game, tuple(players), seed, level)
    for sitting in so_far:
        if sitting.match.state.finished or until(sitting):
            break
        if sitting is so_far[-1]:
            so_far.append(sitting.play(sitting.match.computer_move(TABLES, level)))
    return sitting


@cache
def _played_so_far(
    game: AnyGame, players: tuple[Player, ...], seed: str, level: str
) -> list[AnySitting]:
    """Many tests want the same games, so each move is worked out once and added to this list."""
    key = f"{game.id[0]}{len(players)}{seed}"
    return [sit_down(Setup(game, players), seed, key, "2026-01-01")]


def at_turn(turn: int, throws: int) -> Callable[[AnySitting], bool]:
    """When the first seat has made so many throws in that turn."""

    def reached(sitting: AnySitting) -> bool:
        state = sitting.match.state
        return bool((state.seat, state.throws) == (0, throws) and state.turns[0] + 1 >= turn)

    return reached
