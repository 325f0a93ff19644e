"""The yellow die with a face."""

import math

from scenes.ui.area import Point
from scenes.ui.dice import Finish, Mood, RestingDie
from scenes.ui.motion import Timeline, Tween
from scenes.ui.page import Page
from scenes.ui.throw import shadow

HOP_SECONDS = 0.42


class Mascot:
    def __init__(self, timeline: Timeline, mood: Mood) -> None:
        self._mood = mood
        self._hops = Tween(timeline)

    def hop(self, times: int) -> None:
        self._hops.to(self._hops.target + times, HOP_SECONDS * times, lambda share: share)

    def compose(self, page: Page, centre: Point, width: float) -> None:
        height = abs(math.sin(math.pi * self._hops.value))
        mood = Mood.THRILLED if height > 0.5 else self._mood
        shadow(page, centre, width, 1 - height / 2)
        art = RestingDie(Finish.MASCOT, mood, page.px(width), -6 if self._mood is Mood.GLUM else 5)
        page.place(art, (centre[0], centre[1] - height * width * 0.28))
