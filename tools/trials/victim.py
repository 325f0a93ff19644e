"""The computer plays game after game in the real loop, and reports each action, until killed."""

import json
import random
import sys
from enum import StrEnum, auto
from pathlib import Path

from game.catalog import GAMES, name_players
from game.sitting import AnySitting, Setup, sit_down
from scenes.screens.table import Table
from scenes.settings import Speed
from tools.rig import Rig


class Trouble(StrEnum):
    NONE = auto()
    FULL_DISK = auto()
    READ_ONLY = auto()
    TWO_WINDOWS = auto()


def _come_or_go(trouble: Trouble, home: Path, chance: random.Random) -> None:
    if trouble is Trouble.READ_ONLY:
        home.chmod(chance.choice((0o555, 0o755)))
    elif trouble is Trouble.FULL_DISK:
        import resource  # Not on Windows, where the tests still import this file.

        # The system cuts a write short at this size, as a full disk would.
        room = chance.choice((chance.randrange(1500), resource.RLIM_INFINITY))
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))


def _next_game(rig: Rig, setup: Setup, chance: random.Random) -> AnySitting:
    """It never replaces a game, so none may ever go missing."""
    waiting = rig.stage.saves.unfinished.of(setup.game)
    if len(waiting) > 1:
        return chance.choice(waiting)
    name = chance.randbytes(6).hex().upper()
    return sit_down(setup, name, name, "2026-01-01")


def play(home: Path, game_id: str, trouble: Trouble, seed: str) -> None:
    chance, setup = random.Random(seed), Setup(GAMES[game_id], name_players(["easy"]))
    rig, reported = Rig(home, setup, (568, 320)), None
    rig.stage.override(animation=Speed.INSTANT, computer=Speed.INSTANT, muted=True)
    while True:
        if not isinstance(rig.scene, Table):
            rig.stage.go.table(_next_game(rig, setup, chance))
        if rig.sitting is not reported:
            reported = rig.sitting
            report = {"sitting": reported.to_json(), "saving": rig.stage.saves.saving}
            print(json.dumps(report | {"notice": rig.stage.notices.showing}), flush=True)
        if chance.random() < 0.1:
            _come_or_go(trouble, home, chance)
        rig.frame(0.1)


if __name__ == "__main__":
    play(Path(sys.argv[1]), sys.argv[2], Trouble(sys.argv[3]), sys.argv[4])
