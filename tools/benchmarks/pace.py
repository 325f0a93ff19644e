"""Count how long a player watches, and how often they press, in games against Hard.

The player chooses as Hard would, takes the shortest route on a gamepad, and never skips.
"""

import argparse
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import pygame

from game.catalog import name_players
from game.match import HUMAN
from game.rules import AnyGame
from game.sitting import Setup
from scenes.platform.assets import TABLES
from scenes.platform.input.actions import Device
from tests.support.games import CLASSICS
from tests.support.rig import FRAME, Rig
from tests.support.shortest import presses_for

MOST_WATCHING = 60
MOST_PRESSES = {"five-dice": 150, "cinq-o": 200}


class Pace(NamedTuple):
    # Seconds from each of the player's scores until they can play on.
    watching: float
    # Seconds in which their own dice are rolling.
    rolling: float
    presses: int


def pace_of(game: AnyGame, seed: str) -> Pace:
    with tempfile.TemporaryDirectory() as home:
        setup = Setup(game, name_players([HUMAN, "hard"]), seed=seed)
        rig = Rig(Path(home), setup, device=Device.GAMEPAD)
        scene, watching, rolling, presses = rig.play_scene, 0.0, 0.0, 0
        controller = scene.controller

        def seconds_while(waiting: Callable[[], bool]) -> float:
            """Frame by frame, but without the drawing, which takes none of the game's time."""
            frames = 0
            while waiting():
                scene.update(FRAME, rig.context.settings.animation.stretch)
                frames += 1
            return frames * FRAME

        while not controller.state.finished:
            rig.post(pygame.WINDOWEXPOSED)
            rig.settle()
            match = scene.match
            move = match.computer_move(TABLES, "hard")
            for press in presses_for(rig, move):
                rig.send(press)
                presses += 1
            if scene.match.steps[-1].move != move or len(scene.match.steps) == len(match.steps):
                raise RuntimeError(f"the presses did not make the move {move}")
            rolling += seconds_while(lambda: scene.board.throw.in_the_air)
            watching += seconds_while(lambda: scene.watching)
        if scene.match.can_take_back:
            presses += 1
        else:
            watching += seconds_while(lambda: rig.scene is scene)
        rig.close()
    return Pace(watching, rolling, presses)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="of each game")
    count, missed = parser.parse_args().games, False
    for game in CLASSICS.values():
        games = [pace_of(game, f"PACE{number}") for number in range(count)]
        watching, rolling, presses = zip(*games, strict=True)
        most = MOST_PRESSES[game.id]
        print(
            f"{game.title}, mean of {count}: "
            f"watching {mean(watching):.1f} s "
            f"(limit {MOST_WATCHING}, longest {max(watching):.1f}); "
            f"presses {mean(presses):.0f} (limit {most}, most {max(presses)}); "
            f"own dice rolling {mean(rolling):.1f} s"
        )
        missed |= mean(watching) > MOST_WATCHING or mean(presses) > most
    return missed


if __name__ == "__main__":
    sys.exit(main())
