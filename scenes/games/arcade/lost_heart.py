"""The hearts, large, over the dice that missed a target. Any that is lost shakes and breaks."""

import math

from game.arcade.state import HEARTS
from scenes.games.arcade.pictures import Heart
from scenes.games.arcade.track import HEART, compose_heart
from scenes.render.area import Area
from scenes.ui.frame import Frame
from scenes.ui.motion import Timeline, Tween, ease_out
from scenes.ui.theme import Radius, Space

SECONDS = 0.9
# It trembles for this share of the time.
WHOLE = 0.5


class LostHeart:
    def __init__(self, timeline: Timeline) -> None:
        self._progress = Tween(timeline, 1)

    def start(self, delay: float) -> None:
        self._progress.play(SECONDS, delay=delay)

    def compose(self, frame: Frame, plate: Area, had: int, left: int) -> None:
        theme, progress = frame.theme, self._progress.value
        side = min(plate.h - 2 * Space.M, plate.w / 4)
        frame.panel(plate, Radius.PANEL, theme.night)
        frame.outline(plate, Radius.PANEL, HEART, 2)
        for number, cell in enumerate(plate.centred(side * HEARTS * 1.2, side).columns(HEARTS)):
            if not left <= number < had:
                compose_heart(frame, cell.centre, side * 0.7, lost=number >= had)
            elif progress < WHOLE:
                shaken = cell.moved(math.sin(progress * 70) * progress * 10, 0)
                compose_heart(frame, shaken.centre, side, lost=False)
            else:
                fall = ease_out((progress - WHOLE) / (1 - WHOLE))
                fallen = cell.moved(0, fall * side * 0.06)
                frame.place(Heart(frame.px(side), HEART, True), fallen.centre, 1 - fall * 0.3)
