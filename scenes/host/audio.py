"""Sound effects. Any trouble with the mixer means silence, never an error."""

import random
from enum import StrEnum, auto
from pathlib import Path

import pygame

CHANNELS = 16


class Sound(StrEnum):
    """Each is NAME.ogg, or several takes named NAME-1.ogg and so on."""

    RATTLE = auto()
    CLACK = auto()
    TICK = auto()
    PRESS = auto()
    HOLD = auto()
    RELEASE = auto()
    REFUSE = auto()
    UNDO = auto()
    SCORE = auto()
    ZERO = auto()
    RUN = auto()
    BONUS = auto()
    JACKPOT = auto()
    WIN = auto()
    LOSE = auto()


class Audio:
    def __init__(self, folder: Path) -> None:
        self.volume = 1.0
        self._folder = folder
        self._takes: dict[Sound, list[pygame.mixer.Sound]] = {}
        self._random = random.Random()
        self._broken = False

    def play(self, sound: Sound) -> None:
        if self._broken or not self.volume:
            return
        try:
            takes = self._takes.get(sound) or self._load(sound)
            # The take just played goes to the back, and is not picked twice running.
            takes.append(takes.pop(self._random.randrange(max(1, len(takes) - 1))))
            takes[-1].set_volume(self.volume)
            takes[-1].play()
        except (pygame.error, NotImplementedError, OSError, IndexError):
            self._broken = True

    def _load(self, sound: Sound) -> list[pygame.mixer.Sound]:
        # Opened on first use: the title comes sooner, and a browser has had its gesture.
        if not pygame.mixer.get_init():
            pygame.mixer.init()
            pygame.mixer.set_num_channels(CHANNELS)
        files = sorted(self._folder.glob(f"{sound}*.ogg"))
        self._takes[sound] = [pygame.mixer.Sound(str(file)) for file in files]
        return self._takes[sound]
