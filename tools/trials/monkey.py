"""Random input from every device, on every screen, until something breaks."""

import argparse
import ctypes
import gc
import os
import random
import tempfile
from collections import Counter
from pathlib import Path
from unittest.mock import patch
from weakref import WeakSet

import pygame

from game.arcade import ARCADE
from game.sitting import read_sitting
from scenes.platform.input.actions import Device
from scenes.platform.input.keys import KEYS
from scenes.play.scene import PlayScene
from scenes.results.run_over import RunOverScene
from scenes.results.scene import ResultsScene
from scenes.scene import Scene
from scenes.settings import Speed
from scenes.title.scene import TitleScene
from scenes.ui.frame import Control
from tests.support.rig import Rig

SIZES = ((320, 320), (320, 568), (568, 320), (390, 780), (640, 360), (700, 650), (1000, 330))
FIRST_SIZE = (640, 360)
TEXTS = ("a", "É", " ", "\0", "<b>", "李", "Жё", "DAILY-2999-01-01", "F1-200-13-A-XX", "x" * 500)
WINDOW_EVENTS = (
    *(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED),
    *(pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED),
)
PLAYING = (
    "roll",
    "cup",
    "box:",
    "die:",
    "tap:",
    "bank:",
    "rack all",
    "resume",
    "continue",
    "play again",
    "offer:",
    "drop:",
)
WAYS_OUT = ("main menu", "close", "pause")
INPUTS_PER_MOOD = 250
# Between the tenth game and the hundredth, the caches may still be filling.
MOST_GROWTH_MB = 10


class Monkey:
    """By turns it plays, so that games end, and pries, so that it meets every screen."""

    def __init__(self, rig: Rig, seed: int) -> None:
        # The inputs that each screen has taken, and the games that have reached their results.
        self.visits = Counter[str]()
        self.games = Counter[str]()
        self._rig, self._chance = rig, random.Random(seed)
        self._prying = False
        self._pressed = Counter[tuple[str, str]]()
        self._scenes = WeakSet[Scene]()
        vars(rig.context)["quit"] = lambda: None

    def poke(self) -> None:
        """One input. Raises at the first sign of trouble."""
        rig, inputs = self._rig, self.visits.total()
        if inputs % INPUTS_PER_MOOD == 0:
            self._change_mood()
        self.visits[type(rig.scene).__name__] += 1
        self._input()
        # Sometimes the next input arrives in the same frame.
        for _ in range(self._chance.choice((0, 1, 3))):
            rig.step(0.1)
        if isinstance(rig.scene, ResultsScene | RunOverScene) and rig.scene not in self._scenes:
            is_run = isinstance(rig.scene, RunOverScene)
            self.games[ARCADE.id if is_run else rig.context.settings.game] += 1
        self._scenes.update(rig.context.stack.scenes)
        # A demonstration and the race of the totals have no controls, as any press ends them.
        usable = any(control.focusable for control in rig.frame.controls)
        assert usable or rig.scene.moving, "nothing to press"
        if isinstance(rig.scene, PlayScene) and rig.scene.counts and inputs % 50 == 0:
            self._check_game()

    def _input(self) -> None:
        rig, chance = self._rig, self._chance
        kind = chance.random() * 100
        if kind < 60 and rig.frame.controls:
            rig.device = chance.choice((Device.MOUSE, Device.TOUCH))
            rig.tap(self._choose_control())
        elif kind < 78:
            rig.key(chance.choice([key for key in KEYS if key != pygame.K_F11]))
        elif kind < 89:
            rig.button(chance.randrange(15))
        elif kind < 92:
            pad, axis, value = (
                chance.randrange(2),
                chance.randrange(4),
                chance.choice((-1, 0, 0, 1)),
            )
            rig.post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value * 32767)
        elif kind < 96:
            event = chance.choice(
                (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
            )
            place = (chance.randrange(-9, 700), chance.randrange(-9, 700))
            rig.post(event, pos=place, button=chance.choice((1, 1, 3)))
        elif kind < 98:
            rig.post(pygame.TEXTINPUT, text=chance.choice(TEXTS))
        elif kind < 98.5:
            rig.resize(chance.choice(SIZES))
        else:
            pad = chance.randrange(2)
            rig.post(chance.choice(WINDOW_EVENTS), instance_id=pad, device_index=pad)

    def _choose_control(self) -> Control:
        screen = type(self._rig.scene).__name__
        controls = [control for control in self._rig.frame.controls if control.tappable]
        if not self._prying:
            weights = [30.0 if control.id.startswith(PLAYING) else 1 for control in controls]
            return self._chance.choices(controls, weights)[0]
        weights = [(1 + self._pressed[screen, control.id]) ** -3 for control in controls]
        (control,) = self._chance.choices(controls, weights)
        self._pressed[screen, control.id] += 1
        return control

    def _change_mood(self) -> None:
        self._prying = self._chance.random() < 0.4
        self._pressed.clear()
        speed = self._chance.choice((Speed.INSTANT, Speed.INSTANT, Speed.FAST))
        self._rig.context.override_settings(animation=speed, computer=speed, fullscreen=False)
        if self._prying:
            self._find_the_way_out()
            gc.collect()
            assert len(self._scenes) <= 3, f"screens that are over live on: {set(self._scenes)}"

    def _find_the_way_out(self) -> None:
        """From wherever it is to the title, with any one device."""
        rig = self._rig
        rig.device = self._chance.choice(list(Device))
        rig.post(pygame.WINDOWFOCUSLOST)
        for _ in range(30):
            rig.step(0.1)
            rig.look()
            if isinstance(rig.scene, TitleScene):
                return
            ids = [control.id for control in rig.frame.controls]
            if ids:
                rig.press(next(key for key in WAYS_OUT if key in ids))
        raise AssertionError(f"no way out by {rig.device.name}, from: {rig.text}")

    def _check_game(self) -> None:
        sitting = self._rig.sitting
        assert read_sitting(sitting.to_json()) == sitting, "an illegal state"
        saved = self._rig.context.saves.unfinished.everything()
        assert sitting in saved or not sitting.match.steps, "the game is not saved as it stands"


def _megabytes_held(rig: Rig) -> float:
    """Always in the same window, as the store of pictures is sized by it."""
    rig.context.override_settings(fullscreen=False)
    rig.resize(FIRST_SIZE)
    gc.collect()
    # Freed memory that the allocator has kept back is not the game's.
    ctypes.CDLL(None).malloc_trim(0)
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    memory_after_game: dict[int, float] = {}
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, HOME=home):
        rig = Rig(Path(home) / "saves", size=FIRST_SIZE)
        monkey = Monkey(rig, arguments.seed)
        for number in range(1, arguments.inputs + 1):
            monkey.poke()
            games = monkey.games.total()
            if games and games % 10 == 0 and games not in memory_after_game:
                memory_after_game[games] = held = _megabytes_held(rig)
                print(f"{number:,} inputs, {games} games, {held:.0f} MB", flush=True)
                for download in Path(home).glob("*.json"):
                    download.unlink()
    print(f"{arguments.inputs:,} inputs:", dict(monkey.visits.most_common()), dict(monkey.games))
    assert 100 in memory_after_game, "too few inputs to finish a hundred games and judge memory"
    assert memory_after_game[100] - memory_after_game[10] <= MOST_GROWTH_MB, "memory is not level"


if __name__ == "__main__":
    main()
