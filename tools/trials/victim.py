"""The computer plays game after game in the real loop, and reports each action, until killed."""

import json
import random
import sys
from enum import StrEnum, auto
from pathlib import Path
from unittest.mock import patch

from game.catalog import GAMES, name_players
from game.sitting import AnySitting, Setup, sit_down
from scenes.play.scene import PlayScene
from scenes.settings import Speed
from tests.support.rig import Rig
from tools.trials.chores import Chores
from tools.trials.disk import Disk


class Trouble(StrEnum):
    NONE = auto()
    FULL_DISK = auto()
    READ_ONLY = auto()
    TWO_WINDOWS = auto()


def _come_or_go(trouble: Trouble, disk: Disk, chance: random.Random) -> None:
    if trouble is Trouble.READ_ONLY:
        disk.read_only = chance.choice((True, False))
    elif trouble is Trouble.FULL_DISK:
        disk.room = chance.choice((chance.randrange(1500), None))


def _next_game(rig: Rig, setup: Setup, chance: random.Random) -> AnySitting:
    """It never replaces a game, so none may ever go missing."""
    waiting = rig.context.saves.unfinished.of(setup.game)
    if len(waiting) > 1:
        return chance.choice(waiting)
    name = chance.randbytes(6).hex().upper()
    return sit_down(setup, name, name, "2026-01-01")


def play(home: Path, game_id: str, trouble: Trouble, seed: str) -> None:
    chance, setup = random.Random(seed), Setup(GAMES[game_id], name_players(["easy"]))
    rig, reported = Rig(home, setup, (568, 320)), None
    rig.context.override_settings(animation=Speed.INSTANT, computer=Speed.INSTANT, muted=True)
    disk, chores = Disk(home), Chores(rig.context.saves, home, chance)
    busyness = chance.choice((0, 0.1, 1))
    # So that many kills fall while games are being packed.
    patch.multiple("scenes.saves.finished", KEPT_WHOLE=3, VOLUME_SIZE=4).start()
    while True:
        if not isinstance(rig.scene, PlayScene):
            rig.context.go.play(_next_game(rig, setup, chance))
        if rig.sitting is not reported:
            reported = rig.sitting
            report = {"sitting": reported.to_json(), "saving": rig.context.saves.saving}
            print(json.dumps(report | {"notice": rig.context.notices.showing}), flush=True)
        if chance.random() < 0.1:
            _come_or_go(trouble, disk, chance)
        if chance.random() < busyness and (facts := chores.do_one()) and rig.context.saves.saving:
            print(json.dumps({"stored": facts}), flush=True)
        rig.step(0.1)


if __name__ == "__main__":
    play(Path(sys.argv[1]), sys.argv[2], Trouble(sys.argv[3]), sys.argv[4])
