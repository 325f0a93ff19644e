"""Sound effects. Any trouble with the mixer means silence, never an error."""

import random
from collections.abc import Iterator
from contextlib import suppress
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
    CUP = auto()
    BUMP = auto()
    SUSPENSE = auto()
    HAND = auto()
    POP = auto()
    LAND = auto()
    COUNT = auto()
    CHIRP = auto()
    JOIN = auto()


class Track(StrEnum):
    TITLE = auto()
    TABLE = auto()
    LAST_TURN = auto()


class Audio:
    def __init__(self, folder: Path) -> None:
        self._volume = 1.0
        self._folder = folder
        self._takes: dict[Sound, list[pygame.mixer.Sound]] = {}
        self._random = random.Random()
        self._broken = False

    def set_volume(self, volume: float) -> None:
        """Silence also cuts off whatever is playing."""
        self._volume = volume
        if not volume and self._takes:
            pygame.mixer.stop()

    def set_music(self, track: Track | None, volume: float) -> None:
        """Called every frame with what should be playing."""

    def load(self) -> Iterator[None]:
        """Decode every effect, one at a time."""
        for sound in Sound:
            self._takes_of(sound)
            yield

    def play(self, sound: Sound, step: int | None = None) -> None:
        if takes := self._takes_of(sound):
            take = (
                takes[min(step, len(takes) - 1)] if step is not None else self._random.choice(takes)
            )
            take.set_volume(self._volume)
            take.play()

    def _takes_of(self, sound: Sound) -> list[pygame.mixer.Sound]:
        if self._broken or not self._volume:
            return []
        try:
            # Opened on first use, so that the title comes sooner.
            if not pygame.mixer.get_init():
                pygame.mixer.init()
                pygame.mixer.set_num_channels(CHANNELS)
        except (pygame.error, NotImplementedError, OSError):
            self._broken = True
            return []
        if sound not in self._takes:
            self._takes[sound] = []
            for file in sorted(self._folder.glob(f"{sound}-*.ogg")) or [
                self._folder / f"{sound}.ogg"
            ]:
                with suppress(pygame.error, OSError):
                    self._takes[sound].append(pygame.mixer.Sound(str(file)))
        return self._takes.get(sound, [])
