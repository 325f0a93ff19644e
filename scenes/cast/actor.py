"""A character on screen, who takes a mood with a short motion that suits it."""

import math
from collections.abc import Callable
from typing import NamedTuple

from scenes.cast.characters import Character
from scenes.cast.expressions import Mood
from scenes.cast.figure import HIGH, Figure, Hat
from scenes.render.area import Area, Point
from scenes.render.art import Art
from scenes.ui.frame import Frame
from scenes.ui.motion import Timeline, Tween

REACTION_SECONDS = 0.6


class Pose(NamedTuple):
    """How far the body and the hat are from their places, in widths of the die."""

    aside: float = 0
    lift: float = 0
    hat_lift: float = 0


def _arch(share: float) -> float:
    """Up and down again, as `share` goes from 0 to 1."""
    return 4 * share * (1 - share) if 0 < share < 1 else 0


def _hop(share: float) -> Pose:
    # The hat comes down a little late.
    lift = 0.13 * _arch(share / 0.6)
    return Pose(0, lift, max(lift, 0.15 * _arch(share / 0.75)))


def _two_hops(share: float) -> Pose:
    lift = 0.14 * _arch(share / 0.42) + 0.12 * _arch((share - 0.46) / 0.4)
    return Pose(0, lift, max(lift, 0.15 * _arch(share / 0.5), 0.15 * _arch((share - 0.5) / 0.5)))


def _nod(share: float) -> Pose:
    return Pose(0, 0.03 * _arch(share / 0.5), 0.04 * _arch(share / 0.6))


def _swagger(share: float) -> Pose:
    return Pose(0.03 * math.sin(2 * math.pi * share), 0, 0.1 * _arch(share))


def _shiver(share: float) -> Pose:
    return Pose(0.03 * (1 - share) * math.sin(10 * math.pi * share))


def _start(share: float) -> Pose:
    lift = 0.05 * _arch(share / 0.3)
    return Pose(0, lift, max(lift, 0.15 * _arch(share) ** 0.5))


def _droop(share: float) -> Pose:
    return Pose(0, -0.03 * _arch(share), -0.09 * _arch(share))


MOTIONS: dict[Mood, Callable[[float], Pose]] = {
    Mood.CALM: _nod,
    Mood.THINKING: _nod,
    Mood.HAPPY: _hop,
    Mood.THRILLED: _two_hops,
    Mood.SMUG: _swagger,
    Mood.WORRIED: _shiver,
    Mood.SHOCKED: _start,
    Mood.GLUM: _droop,
}


class Actor:
    def __init__(self, timeline: Timeline, character: Character, mood: Mood = Mood.CALM) -> None:
        self.character = character
        self.mood = mood
        self._reaction = Tween(timeline, 1)

    def react(self, mood: Mood, *, still: bool) -> None:
        self.mood = mood
        if still:
            self._reaction.jump(1)
        else:
            self._reaction.play(REACTION_SECONDS)

    def compose(
        self, frame: Frame, centre: Point, width: float, *, face: Mood | None = None,
        blinking: bool = False,
    ) -> None:  # fmt: skip
        """`width` is the die's. The figure is up to 1.25 of that across and 1.6 high.

        A `face` is shown in place of the mood's.
        """
        face = face or self.mood
        share = self._reaction.value
        pose = MOTIONS[self.mood](share) if share < 1 else Pose()
        x, y = centre[0] + pose.aside * width, centre[1]
        ground = (centre[0], y + width * (HIGH / 2 - 0.03))
        frame.glow(Area.around(ground, width * 1.25, width * 0.2), frame.theme.die_shadow)
        costume, pixels = self.character.costume, frame.px(width)
        frame.place(Figure(costume, face, pixels, blinking), (x, y - pose.lift * width))
        frame.place(Hat(costume, face, pixels), (x, y - pose.hat_lift * width))

    def pictures(self, frame: Frame, width: float) -> tuple[Art, ...]:
        """Every mood at this size, to preload."""
        costume, pixels = self.character.costume, frame.px(width)
        return tuple(
            art
            for mood in Mood
            for art in (Figure(costume, mood, pixels, False), Hat(costume, mood, pixels))
        )
