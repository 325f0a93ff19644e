"""Celebrations in three sizes. They are drawn over the game, which does not wait for them."""

import math
import random
from dataclasses import dataclass
from enum import Enum

from pygame.math import clamp

from scenes.platform.audio import Sound
from scenes.render.area import Area
from scenes.render.art import Block
from scenes.ui.frame import Frame
from scenes.ui.motion import Timeline, Tween, overshoot


class CheerSize(Enum):
    """Pieces of confetti, seconds, the lettering's height and the sound."""

    SMALL = (16, 1.1, 32, Sound.RUN)
    MEDIUM = (40, 1.6, 38, Sound.BONUS)
    GRAND = (84, 2.2, 48, Sound.JACKPOT)

    def __init__(self, pieces: int, seconds: float, lettering: float, sound: Sound) -> None:
        self.pieces, self.seconds, self.lettering, self.sound = pieces, seconds, lettering, sound


@dataclass(frozen=True)
class Cheer:
    size: CheerSize
    words: str = ""


class Celebration:
    def __init__(self, timeline: Timeline) -> None:
        self._progress = Tween(timeline, 1)
        self._cheer = Cheer(CheerSize.SMALL)
        self._pieces: list[tuple[float, float, float]] = []
        self._random = random.Random()

    @property
    def shows_words(self) -> bool:
        """Whether its words are showing. They replace the caption."""
        return bool(self._cheer.words) and self._progress.value < 0.8

    def start(self, cheer: Cheer, *, confetti: bool) -> None:
        self._cheer = cheer
        self._progress.play(cheer.size.seconds)
        draw = self._random.uniform
        count = cheer.size.pieces if confetti else 0
        self._pieces = [(draw(-1, 1), draw(-1, 0.35), draw(0, math.tau)) for _ in range(count)]

    def hide_words(self) -> None:
        """Bring the caption back, and leave the confetti falling."""
        self._cheer = Cheer(self._cheer.size)

    def stop(self) -> None:
        self._progress.jump(1)

    def compose(self, frame: Frame, words: Area, within: Area) -> None:
        """The confetti bursts from `words` and keeps roughly `within` its area."""
        progress = self._progress.value
        if progress >= 1:
            return
        self._confetti(frame, progress, words, within)
        if self.shows_words:
            rise = (1 - overshoot(min(1, progress * 6))) * 26 if self._pieces else 0
            opacity = min(progress * 16, (0.8 - progress) * 12)
            frame.lettering(
                words.moved(0, rise), self._cheer.words, self._cheer.size.lettering, opacity
            )

    def _confetti(self, frame: Frame, progress: float, origin: Area, within: Area) -> None:
        colours = (
            frame.theme.gold,
            frame.theme.action,
            frame.theme.text,
            *(seat.bright for seat in frame.theme.seats),
        )
        spread, (x, y) = 1 - math.exp(-5 * progress), origin.centre
        for number, (across, up, phase) in enumerate(self._pieces):
            flutter = math.sin(phase + progress * 20)
            fall = progress**2 * within.h * (0.55 + phase / 18)
            centre = (
                x + across * spread * within.w * 0.48 + flutter * 4,
                y + up * spread * min(110, y - within.y + 20) + fall,
            )
            # A piece turns over by changing its height, in few enough steps to cache.
            h = 2 + 2 * round(3 * abs(flutter))
            piece = Block(frame.px(5 + number % 2 * 2), frame.px(h), colours[number % len(colours)])
            frame.place(piece, centre, clamp((1 - progress) * 4, 0, 1))
