"""Random input from every device, on every screen. The tests run a short bout of it."""

import argparse
import os
import random
import tempfile
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import pygame

from game.sitting import read_sitting
from scenes.host.devices import KEYS
from scenes.screens.table import Table
from scenes.settings import Speed
from tools.rig import Rig

SIZES = ((320, 320), (320, 568), (568, 320), (390, 780), (640, 360), (700, 650), (1000, 330))
TEXTS = ("a", "É", " ", "\0", "<b>", "李", "DAILY-2999-01-01", "F1-200-13-A-XX", "x" * 500)
# It would otherwise spend its time in the menus.
PLAYING = ("roll", "box:", "die:", "tap:", "bank:", "rack all", "resume", "continue", "play again")


def poke(rig: Rig, chance: random.Random) -> None:
    """One input."""
    kind, controls = chance.random(), [c for c in rig.page.controls if c.tappable]
    if kind < 0.6:
        keen = [control for control in controls if control.id.startswith(PLAYING)]
        rig.tap(chance.choice(keen if keen and chance.random() < 0.85 else controls))
    elif kind < 0.8:
        rig.key(chance.choice([key for key in KEYS if key != pygame.K_F11]))
    elif kind < 0.9:
        rig.button(chance.randrange(15))
    elif kind < 0.93:
        axis, value = chance.randrange(4), chance.choice((-32768, 0, 0, 32767))
        rig.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)
    elif kind < 0.97:
        event = chance.choice((pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        rig.post(event, pos=(chance.randrange(-9, 700), chance.randrange(-9, 700)), button=1)
    elif kind < 0.985:
        rig.post(pygame.TEXTINPUT, text=chance.choice(TEXTS))
    elif kind < 0.99:
        rig.resize(chance.choice(SIZES))
    else:
        rig.post(
            chance.choice((pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED)), instance_id=0
        )


def bout(rig: Rig, seed: int, inputs: int) -> Counter[str]:
    """Returns how many inputs each screen took. Raises at the first sign of trouble."""
    chance, visits = random.Random(seed), Counter[str]()
    vars(rig.stage)["quit"] = lambda: None
    for number in range(inputs):
        if number % 300 == 0:
            speed = chance.choice((Speed.INSTANT, Speed.INSTANT, Speed.FAST))
            rig.stage.override(animation=speed, computer=speed, fullscreen=False)
        poke(rig, chance)
        # Sometimes the next input arrives in the same frame.
        for _ in range(chance.choice((0, 1, 3))):
            rig.frame(0.1)
        visits[type(rig.scene).__name__] += 1
        assert any(control.focusable for control in rig.page.controls), "a screen with no way out"
        if isinstance(rig.scene, Table) and number % 50 == 0:
            assert read_sitting(rig.sitting.to_json()) == rig.sitting, "an illegal state"
    return visits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    import resource  # Not on Windows, where the tests still import this file.

    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, HOME=home):
        rig = Rig(Path(home), size=SIZES[4])
        for part in range(10):
            visits = bout(rig, arguments.seed * 10 + part, arguments.inputs // 10)
            memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
            games = len(rig.stage.saves.history.everything())
            print(f"{games} games kept, peak {memory} MB, {dict(visits)}", flush=True)


if __name__ == "__main__":
    main()
