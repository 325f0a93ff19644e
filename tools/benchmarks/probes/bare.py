"""A bare window. It is filled and shown on every frame of its script, and then only listens."""

import os
from itertools import count

import pygame

from tools.benchmarks.probes.scripts import BARE
from tools.benchmarks.probes.stopwatch import IDLE_SECONDS, Stopwatch

os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
pygame.init()
window, clock = pygame.Window("Bare", (1280, 720)), pygame.Clock()
stopwatch = Stopwatch(BARE, IDLE_SECONDS)
for frame in count():
    stopwatch.events()
    if stopwatch.script:
        window.get_surface().fill((frame % 256, 20, 50))
        window.flip()
        stopwatch.shown = True
    stopwatch.end_frame()
    clock.tick(60)
