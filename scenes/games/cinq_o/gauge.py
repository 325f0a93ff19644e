"""Cinq-O's scoring as a picture: the gauge from Lo to Hi, and the sum that it leads to."""

from typing import NamedTuple

from pygame.math import clamp, lerp

from game.cinq_o.scoring import HIGHEST_TOTAL, LOWEST_TOTAL, ROW_POINTS, HiLo
from scenes.render.area import Area, Point
from scenes.render.colour import WHITE, Colour, faded
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _

# Each side has this many bars. The totals between them share one, which is as wide as so many.
SIDE = len(ROW_POINTS) - 1
MIDDLE_WIDTH = 2.2


class Reading(NamedTuple):
    """What the dice show."""

    total: int
    hi_lo: HiLo

    @property
    def points(self) -> int:
        return ROW_POINTS[self.hi_lo.row(self.total)]


def compose_gauge(frame: Frame, area: Area, reading: Reading | None) -> None:
    """A bar for each total, as tall as its points. The side that the arrow shuns pays only 1."""
    totals, bars = area.cut_bottom(15, 1)
    step = area.w / (2 * SIDE + MIDDLE_WIDTH)
    low, high = LOWEST_TOTAL + SIDE, HIGHEST_TOTAL - SIDE
    middle = Area(bars.x + SIDE * step, bars.y, step * MIDDLE_WIDTH, bars.h)
    # Each is its totals, its row of the chart, whether it is on the Hi side, and its place.
    columns: list[tuple[range, int, bool | None, Area]] = [
        (range(low, high + 1), SIDE, None, middle)
    ]
    for row in range(SIDE):
        left = Area(bars.x + row * step, bars.y, step, bars.h)
        right = Area(bars.right - (row + 1) * step, bars.y, step, bars.h)
        columns.append((range(LOWEST_TOTAL + row, LOWEST_TOTAL + row + 1), row, False, left))
        columns.append((range(HIGHEST_TOTAL - row, HIGHEST_TOTAL - row + 1), row, True, right))
    for span, row, is_high, column in columns:
        counts = reading is not None and is_high in (None, reading.hi_lo.high)
        lit = counts and reading is not None and reading.hi_lo.row(reading.total) == row
        _bar(frame, column, ROW_POINTS[row], counts=counts, lit=lit)
        label = Area(column.x, totals.y, column.w, totals.h)
        here = reading is not None and reading.total in span
        if here:
            frame.panel(label.inset(0, -0.5), Radius.SMALL, frame.theme.gold)
        text = f"{span[0]}-{span[-1]}" if len(span) > 1 else str(span[0])
        text = str(reading.total) if reading and here else text
        colour = frame.theme.ink if here else frame.theme.felt_text
        # Where every total would run into the next, every other one is left out.
        if here or step > 22 or row % 2 == 0:
            frame.text(label, text, clamp(step * 0.4, Text.TINY, Text.SMALL), colour, Typeface.BOLD)
    _arrows(frame, middle.cut_top(min(20, bars.h * 0.4))[0].inset(-2 * step, 0), reading)


def rehearse_gauge(frame: Frame, area: Area) -> None:
    """With a total in the middle, for each side in turn."""
    for hi_lo in (HiLo.LO1, HiLo.HI1):
        compose_gauge(frame, area, Reading(LOWEST_TOTAL + SIDE, hi_lo))


def _bar(frame: Frame, column: Area, points: int, *, counts: bool, lit: bool) -> None:
    theme = frame.theme
    height = lerp(min(17, column.h), column.h, (points - 1) / (ROW_POINTS[0] - 1))
    bar = column.cut_bottom(height)[0].inset(clamp(column.w * 0.05, 0.6, 2), 0)
    if lit:
        frame.glow(bar.inset(-16, -14), faded(theme.gold, 0.55))
    fill = theme.gold if lit else theme.gauge if counts else faded(theme.gauge, 0.3)
    frame.panel(bar, min(Radius.SMALL, bar.w * 0.25), fill)
    size = clamp(bar.w * 0.5, Text.TINY, Text.LABEL)
    ink = theme.ink if lit else WHITE if counts else theme.felt_text
    frame.text(bar.cut_top(min(bar.h, size + 6))[0], str(points), size, ink, Typeface.DISPLAY)


def _arrows(frame: Frame, area: Area, reading: Reading | None) -> None:
    """LO and HI with the die's arrows, in the valley. The one that counts stands on a tag."""
    halves = area.centred(min(area.w, 132), area.h).columns(2, Space.S)
    for half, word, icon, is_high in zip(
        halves, (_("LO"), _("HI")), (Icon.POINTS_DOWN, Icon.POINTS_UP), (False, True), strict=True
    ):
        chosen = reading is not None and reading.hi_lo.high is is_high
        if chosen:
            frame.panel(half, Radius.MEDIUM, frame.theme.gauge)
        colour = WHITE if chosen else frame.theme.felt_text
        tag = half.centred(
            min(half.w - 10, frame.text_width(word, Text.SMALL, Typeface.DISPLAY) + 20), half.h
        )
        point, words = tag.cut_right(14) if is_high else tag.cut_left(14)
        frame.icon(icon, point.centre, 12, colour)
        frame.text(words, word, Text.SMALL, colour, Typeface.DISPLAY)


def compose_sum(frame: Frame, area: Area, reading: Reading | None, note: str) -> Point:
    """Points, times the Hi/Lo die. Returns where the answer is."""
    side = min(area.h - 16, area.w / 4.6, 64)
    row, below = area.centred(area.w, side + 16).cut_top(side, 2)
    row = row.centred(side * 4.6, side)
    points, row = row.cut_left(side * 1.2)
    sign, row = row.cut_left(side * 0.5)
    times, row = row.cut_left(side)
    equals, answer = row.cut_left(side * 0.6)
    _tile(frame, points, str(reading.points) if reading else "?", frame.theme.points_tile)
    _tile(frame, times, str(reading.hi_lo.times) if reading else "?", frame.theme.gauge)
    frame.icon(Icon.CLOSE, sign.centre, side * 0.5, frame.theme.text)
    frame.icon(Icon.EQUALS, equals.centre, side * 0.5, frame.theme.text)
    figure = str(reading.points * reading.hi_lo.times) if reading else "?"
    frame.lettering(answer.inset(-side * 0.1, 0), figure, side * 0.9)
    frame.text(below, note, Text.SMALL if side > 44 else Text.TINY, frame.theme.felt_text)
    return answer.centre


def _tile(frame: Frame, area: Area, figure: str, colour: Colour) -> None:
    face = area.cut_top(area.h * 0.93)[0]
    frame.panel(area, area.h * 0.22, frame.theme.night)
    frame.panel(face, area.h * 0.22, colour)
    frame.text(face, figure, face.h * 0.72, WHITE, Typeface.DISPLAY)
