"""A bare window. It is filled and shown on every frame for a while, and then only listens."""

import os
import time

import pygame

from tools.benchmarks.probes.scripts import BARE_SECONDS
from tools.benchmarks.probes.stopwatch import ProcessorUse, for_seconds, report

os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
pygame.init()
window, clock = pygame.Window("Bare", (1280, 720)), pygame.Clock()
frames = []
for frame, _ in enumerate(for_seconds(BARE_SECONDS)):
    began = time.perf_counter()
    pygame.event.get()
    window.get_surface().fill((frame % 256, 20, 50))
    window.flip()
    frames.append((time.perf_counter() - began, True, "", ""))
    clock.tick(60)
use = ProcessorUse()
while not use.done:
    pygame.event.get()
    clock.tick(60)
# The first frame opens the window, and the game's is left out too.
report(frames=frames[1:], waiting=use.share)
