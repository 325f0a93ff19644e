"""The real game, playing the script that is named on the command line."""

import sys
import time
from collections.abc import Iterator, Sequence

import pygame

from scenes.cli import window
from scenes.launch import Launch
from scenes.platform.desktop.platform import DesktopPlatform
from tools.benchmarks.probes.scripts import SCRIPTS, SETTLING_SECONDS, WAIT, Script
from tools.benchmarks.probes.stopwatch import ProcessorUse, for_seconds, report
from tools.benchmarks.probes.watched import WatchedApp

# From a browser's names to SDL's.
KEY_NAMES = {"Enter": "Return", "ArrowDown": "Down", "ArrowLeft": "Left"}


class TimedPlatform(DesktopPlatform):
    """A frame's work runs from the end of one wait to the start of the next."""

    app: "PlayedApp"
    _began, _drawn, _doing = 0.0, False, ""

    def show(self, changed: Sequence[pygame.Rect]) -> None:
        super().show(changed)
        self._drawn = True

    async def next_frame(self, busy: bool, lively: bool) -> float:
        if self._began:
            seconds = time.perf_counter() - self._began
            self.app.frames.append((seconds, self._drawn, self._doing, self.app.screen))
        self._doing = next(self.app.player)
        elapsed = await super().next_frame(busy, lively)
        self._began, self._drawn = time.perf_counter(), False
        return elapsed


class PlayedApp(WatchedApp):
    async def run(self) -> None:
        TimedPlatform.app = self
        self.frames: list[tuple[float, bool, str, str]] = []
        self.player = self._play(SCRIPTS[sys.argv[1]])
        await super().run()

    def _play(self, script: Script) -> Iterator[str]:
        """Yields once a frame, with what is going on."""
        sights, waiting = set(), None
        for key, what, pause in script.steps:
            if key == WAIT:
                self.turn_music(False)
                yield from (what for _ in for_seconds(SETTLING_SECONDS))
                use = ProcessorUse()
                while not use.done:
                    yield what
                waiting = use.share
                self.turn_music(True)
            elif key:
                code = pygame.key.key_code(KEY_NAMES.get(key, key))
                for kind in (pygame.KEYDOWN, pygame.KEYUP):
                    pygame.event.post(pygame.Event(kind, key=code))
            yield what
            sights.add(self.last_move)
            while self.busy:
                yield what
            yield from (what for _ in for_seconds(pause))
            sights.add(self.screen)
        report(frames=self.frames, waiting=waiting, sights=list(sights))


vars(window).update(DesktopPlatform=TimedPlatform, App=PlayedApp)
window.open_window(Launch(), (1280, 720))
