"""The real game, playing the script that is named on the command line."""

import sys
from collections.abc import Sequence

import pygame

from scenes.cli import run, window
from scenes.platform.desktop.platform import DesktopPlatform
from tools.benchmarks.probes.scripts import ENDS_AT_REST, GAMES
from tools.benchmarks.probes.stopwatch import IDLE_SECONDS, Stopwatch

options, script = GAMES[sys.argv[1]]
stopwatch = Stopwatch(script, IDLE_SECONDS if sys.argv[1] == ENDS_AT_REST else 0)


class TimedPlatform(DesktopPlatform):
    def show(self, changed: Sequence[pygame.Rect]) -> None:
        super().show(changed)
        stopwatch.shown = True

    async def next_frame(self, busy: bool, lively: bool) -> float:
        stopwatch.end_frame()
        return await super().next_frame(busy, lively)


vars(window)["DesktopPlatform"], vars(pygame.event)["get"] = TimedPlatform, stopwatch.events
run(["play", *(f"--{flag}={value}" for flag, value in options.items())])
