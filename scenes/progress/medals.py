"""The daily game's medals: their marks, names and pictures."""

import math
from dataclasses import dataclass
from datetime import date

import pygame

from game.medals import MEDALS, Marks, Medal, marks_for
from game.rules import AnyGame
from game.thought import Thought
from scenes.platform.assets import TABLES
from scenes.render.area import Area
from scenes.render.art import Art, svg
from scenes.render.colour import Colour
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.ui.frame import Frame
from scenes.ui.theme import Space, Text
from scenes.words import N_, _
from scenes.words.phrases import turns_in_words

NAMES = {
    Medal.NONE: N_("No medal"),
    Medal.BRONZE: N_("Bronze"),
    Medal.SILVER: N_("Silver"),
    Medal.GOLD: N_("Gold"),
}
# The face, the rim, and how many corners it has: each is told by its shape as well.
_LOOKS = {
    Medal.BRONZE: ("#f0b283", "#a85a28", 48),
    Medal.SILVER: ("#e9eef7", "#7d8aa5", 6),
    Medal.GOLD: ("#ffe27a", "#d68f00", 24),
}
_marks: dict[tuple[AnyGame, date], Marks] = {}


def marks_on(game: AnyGame, day: date) -> Thought[Marks]:
    """It takes three whole games, so each day's are worked out only once."""
    if (game, day) not in _marks:
        _marks[game, day] = yield from marks_for(game, day, TABLES)
    return _marks[game, day]


def mark_in_words(marks: Marks, medal: Medal) -> str:
    return turns_in_words(marks.of(medal)) if marks.game.is_race else str(marks.of(medal))


@dataclass(eq=False, repr=False)
class MedalArt(Art):
    medal: Medal
    side: int

    def render(self) -> pygame.Surface:
        face, rim, corners = _LOOKS[self.medal]
        points = []
        for corner in range(corners):
            reach = 39 if self.medal is Medal.GOLD and corner % 2 else 47
            angle, reach = (
                corner * math.tau / corners,
                reach - 4 if self.medal is Medal.BRONZE else reach,
            )
            points.append(f"{50 + reach * math.sin(angle):.1f},{50 - reach * math.cos(angle):.1f}")
        pen = f'stroke="{rim}" stroke-width="5" stroke-linejoin="round"'
        body = f'<polygon points="{" ".join(points)}" fill="{rim}" {pen}/>'
        body += f'<circle cx="50" cy="50" r="35" fill="{face}"/>'
        shine = 'stroke="#ffffff" stroke-opacity="0.8" stroke-width="4" stroke-linecap="round"'
        body += f'<path d="M23 42A29 29 0 0 1 42 23" fill="none" {shine}/>'
        return svg(self.side, self.side, f'<g transform="scale({self.side / 100})">{body}</g>')


def medal_row(frame: Frame, area: Area, marks: Marks, won: Medal, ink: Colour) -> None:
    """Each medal beside what it takes. Those that have been reached are ticked."""
    for medal, cell in zip(MEDALS, area.columns(len(MEDALS), Space.S), strict=True):
        side = min(cell.h, cell.w * 0.42)
        picture, words = cell.cut_left(side, Space.S)
        frame.place(MedalArt(medal, frame.px(side)), picture.centre)
        if medal <= won:
            frame.icon(Icon.TICK, picture.centre, side * 0.52, frame.theme.ink)
        name, figure = words.centred(words.w, 34).cut_top(13)
        frame.text(name, _(NAMES[medal]), Text.TINY, ink, align=Align.LEFT)
        size = min(Text.LABEL, figure.h - 2)
        frame.text(figure, mark_in_words(marks, medal), size, ink, Typeface.DISPLAY, Align.LEFT)
