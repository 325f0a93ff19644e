"""Daily games, ghosts and races that have been played."""

from dataclasses import replace
from datetime import date, datetime
from itertools import count

from game.catalog import name_players
from game.cinq_o import CINQ_O
from game.daily import seed_for
from game.finish_line import winning_move
from game.ghost import Ghost
from game.match import HUMAN
from game.rules import AnyGame
from game.sitting import AnySitting, SeedKind, Stamp, race_against, sit_down
from scenes.platform.assets import TABLES
from tests.support.games import at_turn, played
from tests.support.rig import Rig


def set_clock(rig: Rig, local_time: str) -> None:
    rig.context.now = lambda: datetime.fromisoformat(local_time).astimezone()  # type: ignore[method-assign]


def solo(game: AnyGame, seed: str, level: str = "hard", turn: int = 99) -> AnySitting:
    """Played as that level would, to the end or until that turn opens."""
    return played(game, name_players([HUMAN]), seed, at_turn(turn, 0), level)


def missed_finish() -> AnySitting:
    """A game of Cinq-O that could have been won a turn sooner, by stopping."""
    games = (solo(CINQ_O, f"S{number}", "normal") for number in count())
    return next(
        sitting
        for sitting in games
        for step in sitting.match.steps
        if step.before.turns[0] + 1 < sitting.match.state.turns[0]
        and winning_move(CINQ_O, step.before)
    )


def daily(game: AnyGame, day: str, level: str = "hard", turn: int = 99) -> AnySitting:
    sitting = solo(game, seed_for(date.fromisoformat(day)), level, turn)
    return replace(
        sitting, stamp=Stamp(f"{game.letter}{day.replace('-', '')}", day, SeedKind.DAILY)
    )


def ghost_of(game: AnyGame, seed: str, name: str = "Ada", level: str = "normal") -> Ghost:
    return Ghost.of(solo(game, seed, level).match, 0, name)


def raced(ghost: Ghost, level: str = "hard", turn: int = 99) -> AnySitting:
    """Against the ghost, to the end or until that turn opens."""
    setup = race_against(ghost.challenge, ghost)
    sitting = sit_down(setup, "", f"race{setup.game.letter}{setup.seed}", "2026-01-01")
    while not (sitting.match.state.finished or at_turn(turn, 0)(sitting)):
        sitting = sitting.play(sitting.match.computer_move(TABLES, level))
    return sitting
