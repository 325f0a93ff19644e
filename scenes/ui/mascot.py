"""The yellow die with a face."""

import math

from scenes.render.area import Point
from scenes.render.dice import MascotFace, Skin
from scenes.ui.frame import Frame
from scenes.ui.motion import Timeline, Tween
from scenes.ui.throw import shadow

HOP_SECONDS = 0.42


class Mascot:
    def __init__(self, timeline: Timeline, mood: MascotFace) -> None:
        self.mood = mood
        self._hops = Tween(timeline)

    def hop(self, times: int) -> None:
        self._hops.to(self._hops.target + times, HOP_SECONDS * times, lambda share: share)

    def compose(self, frame: Frame, centre: Point, width: float) -> Point:
        """Returns where it has hopped to."""
        height = abs(math.sin(math.pi * self._hops.value))
        mood = MascotFace.THRILLED if height > 0.5 else self.mood
        shadow(frame, centre, width, 1 - height / 2)
        lifted = (centre[0], centre[1] - height * width * 0.28)
        frame.die(Skin.MASCOT, mood, lifted, width, -6 if self.mood is MascotFace.GLUM else 5)
        return lifted
