"""Celebrations in three sizes, drawn over the whole screen. The next press ends one."""

import math
import random
from dataclasses import dataclass
from enum import Enum

from pygame.math import Vector2, clamp

from scenes.platform.audio import Sound
from scenes.render.area import Area
from scenes.render.art import Block
from scenes.render.dice import Skin
from scenes.render.rays import Rays
from scenes.render.sprites import Sprite
from scenes.render.still import Still
from scenes.ui.frame import Frame, Memo
from scenes.ui.motion import Timeline, Tween, ease_out, overshoot

# The blow: the picture freezes and shakes, and sparks fly.
BLOW_SECONDS = 0.4
# How long the sunburst takes to open, and to close.
IRIS_SECONDS = 0.22
# The words go after this share of the time, and leave the confetti falling.
WORDS_SHARE = 0.75


class CheerSize(Enum):
    """Pieces of confetti, seconds, the lettering's height, the shake in units and the sound."""

    SMALL = (18, 1.1, 34, 0, Sound.RUN)
    MEDIUM = (44, 1.6, 64, 4, Sound.BONUS)
    GRAND = (72, 2.3, 84, 9, Sound.JACKPOT)

    def __init__(
        self, pieces: int, seconds: float, lettering: float, shake: float, sound: Sound
    ) -> None:
        self.pieces, self.seconds, self.lettering = pieces, seconds, lettering
        self.shake, self.sound = shake, sound


@dataclass(frozen=True)
class Cheer:
    size: CheerSize
    words: str = ""
    # The faces that earned it, which are shown large on the sunburst.
    dice: tuple[int, ...] = ()


class Celebration:
    def __init__(self, timeline: Timeline) -> None:
        self._progress = Tween(timeline, 1)
        self._cheer = Cheer(CheerSize.SMALL)
        self._pieces: list[tuple[float, float, float]] = []
        self._random = random.Random()
        self._frozen = Memo[Still]()
        self._started = 0

    @property
    def shows_words(self) -> bool:
        """Whether its words are showing. They replace the caption."""
        return bool(self._cheer.words) and self._progress.value < WORDS_SHARE

    @property
    def covers_screen(self) -> bool:
        """Whether its words stand on a sunburst that hides the game."""
        return self.shows_words and bool(self._pieces) and self._cheer.size is not CheerSize.SMALL

    def start(self, cheer: Cheer, *, confetti: bool, delay: float = 0) -> None:
        """Without `confetti` nothing moves: there are only the words."""
        self._cheer = cheer
        self._started += 1
        self._progress.play(cheer.size.seconds, delay=delay)
        draw = self._random.uniform
        count = cheer.size.pieces if confetti else 0
        self._pieces = [(draw(-1, 1), draw(-1, 0.5), draw(0, math.tau)) for _ in range(count)]

    def stop(self) -> None:
        self._progress.jump(1)

    def compose(self, frame: Frame, words: Area, within: Area) -> None:
        """Call it last. The smallest keeps roughly `within` its area, and bursts from `words`."""
        progress, size = self._progress.value, self._cheer.size
        if not 0 < progress < 1:
            return
        seconds, origin = progress * size.seconds, words
        if self._pieces and size is not CheerSize.SMALL:
            within = frame.area
            origin = frame.area if self._cheer.words else words
            if seconds < BLOW_SECONDS:
                self._shake(frame, seconds)
            if self.covers_screen:
                self._sunburst(frame, seconds)
            self._sparks(frame, seconds, origin)
        self._confetti(frame, progress, origin, within)
        if self.covers_screen:
            self._headline(frame, seconds)
        elif self.shows_words:
            rise = (1 - overshoot(min(1, progress * 6))) * 26 if self._pieces else 0
            opacity = min(progress * 16, (WORDS_SHARE - progress) * 12)
            height = min(size.lettering, 40)
            frame.lettering(words.moved(0, rise), self._cheer.words, height, opacity)

    def _jolt(self, seconds: float) -> Vector2:
        reach = self._cheer.size.shake * max(0, 1 - seconds / BLOW_SECONDS)
        return Vector2(math.sin(seconds * 75), math.cos(seconds * 58) * 0.7) * reach

    def _shake(self, frame: Frame, seconds: float) -> None:
        sprites, (x, y) = tuple(frame.sprites), self._jolt(seconds)
        still = frame.part(self._frozen, self._started, lambda: Still(sprites))
        # The one that stays put fills the edge that the other leaves bare.
        frame.sprites = [Sprite(still, 0, 0), Sprite(still, frame.px(x), frame.px(y))]

    def _opened(self, seconds: float) -> float:
        left = self._cheer.size.seconds * WORDS_SHARE - seconds
        return clamp(min(seconds, left) / IRIS_SECONDS, 0, 1)

    def _sunburst(self, frame: Frame, seconds: float) -> None:
        area, opened = frame.area.moved(*self._jolt(seconds)), self._opened(seconds)
        # Nothing beneath can be seen, so it need not be drawn.
        if opened == 1:
            frame.sprites.clear()
        elif seconds > BLOW_SECONDS:
            frame.flatten()
        waist = frame.px(math.hypot(area.w, area.h) * 0.53 * ease_out(opened))
        rays = Rays(14, 0, waist, round(waist * 1.2), 0.5, seconds * 14, *frame.theme.sunburst)
        frame.place(rays, area.centre)

    def _sparks(self, frame: Frame, seconds: float, origin: Area) -> None:
        """Thin golden rays that shoot out to the screen's edges."""
        if (share := seconds / BLOW_SECONDS) >= 1:
            return
        reach = math.hypot(frame.area.w, frame.area.h) * 0.6
        inner, outer = frame.px(reach * share**1.5), frame.px(reach * ease_out(share))
        count = self._cheer.size.pieces // 4
        rays = Rays(count, inner, (inner + 3 * outer) // 4, outer, 0.1, 9, frame.theme.gold)
        frame.place(rays, origin.centre)

    def _headline(self, frame: Frame, seconds: float) -> None:
        area, cheer = frame.area.moved(*self._jolt(seconds)), self._cheer
        opened = self._opened(seconds)
        drop = (1 - overshoot(min(1, seconds / 0.3))) * 60
        dice = cheer.dice
        width = min(area.w / (1.16 * len(dice) + 0.4), cheer.size.lettering * 1.24)
        words = area.inset(12, 0).moved(0, -width * 0.75 - drop)
        frame.lettering(words, cheer.words, cheer.size.lettering, opened * 2)
        for place, face in enumerate(dice):
            aside = place - (len(dice) - 1) / 2
            hop = abs(math.sin(seconds * 7 - place * 0.5)) * width * 0.22
            centre = Vector2(aside * 1.16, 0.85 + aside**2 * 0.04) * width * ease_out(opened)
            x, y = centre + area.centre
            frame.die(Skin.HELD, face, (x, y - hop), width, 0, opened * 2)

    def _confetti(self, frame: Frame, progress: float, origin: Area, within: Area) -> None:
        theme = frame.theme
        colours = (theme.gold, theme.action, theme.text, *(seat.bright for seat in theme.seats))
        spread, (x, y) = 1 - math.exp(-6 * progress), origin.centre
        large = self._cheer.size is not CheerSize.SMALL
        for number, (across, up, phase) in enumerate(self._pieces):
            flutter = math.sin(phase + progress * 20)
            fall = progress**2 * within.h * (0.55 + phase / 18)
            side = within.right - x if across > 0 else x - within.x
            centre = (
                x + across * spread * side + flutter * 4,
                y + up * spread * (y - within.y + 20) + fall,
            )
            # A piece turns over by changing its height, in few enough steps to cache.
            w, h = 5 + number % 2 * 2 + 3 * large, 2 + (2 + large) * round(3 * abs(flutter))
            piece = Block(frame.px(w), frame.px(h), colours[number % len(colours)])
            frame.place(piece, centre, clamp((1 - progress) * 4, 0, 1))
