"""The dice on the felt, whatever they are doing: in the cup, thrown, hopping or being counted."""

import math
from collections.abc import Callable, Collection
from typing import NamedTuple

from pygame.math import Vector2

from scenes.platform.audio import Sound
from scenes.play.count_up import CountUp
from scenes.render.area import Area
from scenes.render.colour import faded
from scenes.render.cup import CupArt
from scenes.render.dice import Skin, TurnedDie
from scenes.ui.frame import Frame
from scenes.ui.motion import Timeline, Tween, ease_out
from scenes.ui.throw import GATHERED, SPENT_OPACITY, Throw, resting_die, shadow, tilt_of

HOP_SECONDS = 0.3
# A rattle's sound lasts this long.
RATTLE_SECONDS = 0.2
# The angles that the cup goes through as it is shaken, and as it is tipped out.
SHAKE = (-12, -6, 6, 12, 6, -6)
TIPPED = (35, 75)
POURING_SECONDS = 0.32


class Die(NamedTuple):
    face: int
    skin: Skin
    askew: bool


class DiceView:
    def __init__(
        self,
        dice: int,
        timeline: Timeline,
        play: Callable[[Sound, int | None], None],
        count_up: type[CountUp],
    ) -> None:
        self.throw = Throw(dice)
        self.count_up = count_up(timeline, play)
        self._play = play
        self._hop = Tween(timeline)
        self._hopping: Collection[int] = ()
        # How long the cup has been shaken for.
        self._shaken: float | None = None

    @property
    def rattling(self) -> bool:
        return self._shaken is not None

    def hop(self, positions: Collection[int], times: int) -> None:
        self._hopping = positions
        self._hop.jump(0)
        self._hop.to(times, HOP_SECONDS * times, lambda share: share)

    def rattle(self, elapsed: float, *, held: bool) -> None:
        before = self._shaken
        self._shaken = (0 if before is None else before + elapsed) if held else None
        if self._shaken is not None and (
            before is None or before // RATTLE_SECONDS != self._shaken // RATTLE_SECONDS
        ):
            self._play(Sound.CUP, None)

    def compose_die(self, frame: Frame, position: int, die: Die) -> None:
        """A die of the turn in play."""
        if position in self.throw.flying():
            self.throw.draw(frame, position, die.face, die.skin)
            return
        (x, y), width = self.throw.stage.homes[position], self.throw.stage.width
        rise = abs(math.sin(math.pi * self._hop.value)) * 0.3 * (position in self._hopping)
        tilt = tilt_of(position, die.face) * die.askew
        resting_die(frame, (x, y - rise * width), width, die.face, die.skin, tilt=tilt)

    def compose_scored_die(self, frame: Frame, position: int, die: Die, *, stays: bool) -> None:
        """A die of the turn just scored. Unless it `stays`, it then goes back into the cup."""
        stage, count_up = self.throw.stage, self.count_up
        swept, popped = count_up.swept, count_up.popped(position)
        if swept == 1 and not stays:
            return
        width, tilt = stage.width, tilt_of(position, die.face) * die.askew
        x, y = Vector2(stage.homes[position]).lerp(stage.cup, 0 if stays else swept)
        y += count_up.jolt * width * 0.14
        opacity = SPENT_OPACITY if popped is None or swept == 1 else 1
        if not stays:
            opacity *= min(1, (1 - swept) * 3)
        swell = math.sin(math.pi * popped) if popped and popped < 1 else 0
        if popped and swept < 1:
            glow = Area.around((x, y), width * 1.9, width * 1.9)
            frame.glow(glow, faded(frame.theme.gold, 0.7), (0.4 + 0.6 * swell) * (1 - swept))
        if not swell:
            resting_die(frame, (x, y), width, die.face, die.skin, tilt=tilt, opacity=opacity)
            return
        shadow(frame, (x, y), width, 1)
        zoom, dice_set = 1.25 if swell > 0.6 else 1.12, frame.theme.dice_set
        art = TurnedDie(die.skin, die.face, frame.px(width), tilt, zoom, dice_set)
        frame.place(art, (x, y - swell * width * 0.2))

    def compose_cup(self, frame: Frame, height: float, *, full: bool, still: bool) -> None:
        """A `full` cup stands waiting. An empty one is seen only as it pours."""
        throw, (x, y), pixels = self.throw, self.throw.stage.cup, frame.px(height)
        if full:
            tilt, opacity = 0, self.count_up.swept * 2
            if self._shaken is not None and not still:
                tilt = SHAKE[int(self._shaken * 30) % len(SHAKE)]
            if still and self.rattling:
                tilt = SHAKE[0]
            foot = Area.around((x, y + height * 0.45), height * 0.95, height * 0.3)
            frame.glow(foot, frame.theme.die_shadow, opacity)
            lift = height * 0.06 * bool(tilt)
            frame.place(CupArt(pixels, tilt, True), (x + tilt * height / 200, y - lift), opacity)
        elif throw.in_the_air and throw.toss.from_cup and throw.seconds < POURING_SECONDS:
            swung = min(1, throw.seconds / GATHERED)
            x, y = Vector2(x, y).lerp(throw.hand, ease_out(swung))
            tilt = TIPPED[swung > 0.6] * (1 if throw.toss.from_left else -1)
            frame.place(CupArt(pixels, tilt, False), (x, y), (POURING_SECONDS - throw.seconds) * 7)
        poses = [(tilt, True) for tilt in (0, *SHAKE)]
        poses += [(tilt * way, False) for tilt in TIPPED for way in (-1, 1)]
        frame.to_preload.append(tuple(CupArt(pixels, *pose) for pose in poses))
