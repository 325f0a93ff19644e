"""Runs the game, or a bare window, with a stopwatch on its loop. `frames` starts this.

It imports nothing that the bare window would not, so that launch times can be compared.
"""

import os
import sys
import time
from collections.abc import Sequence

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

from tools.benchmarks.scripts import BARE, ENDS_AT_REST, GAMES, Script

IDLE_SECONDS = 8
KEYS = {"Enter": pygame.K_RETURN, "Space": pygame.K_SPACE, "1": pygame.K_1, "a": pygame.K_a}


class Stopwatch:
    """A frame's work runs from its asking for events to its asking to wait."""

    def __init__(self, script: Script, idle_seconds: float) -> None:
        self.script, self._steps = script.copy(), len(script)
        self.shown = False
        self._idle_seconds = idle_seconds
        self._frames: list[float] = []
        self._late = 0
        self._began = self._due = self._idle_from = 0.0
        self._key = ""
        self._real_events = pygame.event.get

    def events(self) -> list[pygame.Event]:
        self._began, self._key, self.shown = time.perf_counter(), "", False
        self._due = self._due or self._began + self.script[0][0]
        if self._began >= self._due:
            if not self.script:
                idle = (time.process_time() - self._idle_from) / IDLE_SECONDS
                report(frames=self._frames, idle=idle, late=self._late)
            _, self._key = self.script.pop(0)
            self._due = self._began + (self.script[0][0] if self.script else self._idle_seconds)
            self._idle_from = time.process_time()
        kinds = (pygame.KEYDOWN, pygame.KEYUP) if self._key else ()
        return [*self._real_events(), *(pygame.Event(kind, key=KEYS[self._key]) for kind in kinds)]

    def end_frame(self) -> None:
        if self.shown and len(self.script) < self._steps:
            self._frames.append(time.perf_counter() - self._began)
        elif self._key:
            self._late += 1


def report(**figures: object) -> None:
    import json
    import resource

    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(json.dumps(figures | {"memory": memory}), flush=True)
    os._exit(0)


class LaunchWindow(pygame.Window):
    def flip(self) -> None:
        super().flip()
        print(flush=True)
        os._exit(0)


def bare() -> None:
    """Fills and shows the window on every frame of its script, then only listens."""
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    pygame.init()
    window, clock = pygame.Window("Bare", (1280, 720)), pygame.Clock()
    stopwatch = Stopwatch(BARE, IDLE_SECONDS)
    for frame in range(sys.maxsize):
        stopwatch.events()
        if stopwatch.script:
            window.get_surface().fill((frame % 256, 20, 50))
            window.flip()
            stopwatch.shown = True
        stopwatch.end_frame()
        clock.tick(60)


def game(options: dict[str, str]) -> None:
    from scenes.cli import main

    flags = [f"--{flag}={value}" for flag, value in options.items()]
    sys.argv[1:] = ["play", *flags] if flags else []
    main()


def timed_game(name: str) -> None:
    from scenes.platform.desktop import window as desktop

    options, script = GAMES[name]
    stopwatch = Stopwatch(script, IDLE_SECONDS * (name == ENDS_AT_REST))

    class TimedPlatform(desktop.DesktopPlatform):
        def show(self, changed: Sequence[pygame.Rect]) -> None:
            super().show(changed)
            stopwatch.shown = True

        async def next_frame(self, busy: bool) -> float:
            stopwatch.end_frame()
            return await super().next_frame(busy)

    vars(desktop)["DesktopPlatform"], vars(pygame.event)["get"] = TimedPlatform, stopwatch.events
    game(options)


def tour_every_screen() -> None:
    from pathlib import Path

    from tests.support.rig import Rig
    from tests.support.tour import tour

    os.environ["SDL_VIDEODRIVER"] = "x11"
    list(tour(Rig(Path(os.environ["FIVE_DICE_HOME"]))))
    report()


if __name__ == "__main__":
    program, task = sys.argv[1:]
    if task == "launch":
        vars(pygame)["Window"] = LaunchWindow
    if program == "bare":
        bare()
    elif task == "launch":
        game({})
    elif task == "tour":
        tour_every_screen()
    else:
        timed_game(task)
