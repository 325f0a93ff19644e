"""Presses a script's keys, and times the frames between them."""

import json
import os
import resource
import time

import pygame

from tools.benchmarks.probes.scripts import Script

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
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(json.dumps(figures | {"memory": memory}), flush=True)
    os._exit(0)
