"""A line chart on the card."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame.math import lerp

from scenes.render.area import Area
from scenes.render.art import Art, paint, svg
from scenes.render.colour import Colour
from scenes.render.sprites import Align
from scenes.ui.frame import Frame
from scenes.ui.theme import Space, Text
from scenes.words import numeral

DOTS_UP_TO = 30
LABEL_GAP = 20
# The length of a line in the key.
SAMPLE = 16


class Series(NamedTuple):
    # For the key, which lists each name once.
    name: str
    values: Sequence[float]
    colour: Colour
    bold: bool = True


@dataclass(eq=False, repr=False)
class _Line(Art):
    """One series, through `points`."""

    w: int
    h: int
    points: tuple[tuple[int, int], ...]
    colour: Colour
    width: int
    dotted: bool

    def render(self) -> pygame.Surface:
        path = " ".join(f"{x},{y}" for x, y in self.points)
        # Round joins are slow to draw, and would not show under dots or among many points.
        pen = f'stroke-width="{self.width}" stroke-linejoin="bevel" stroke-linecap="round"'
        body = f'<polyline points="{path}" fill="none" {paint("stroke", self.colour)} {pen}/>'
        for x, y in self.points if self.dotted else ():
            body += (
                f'<circle cx="{x}" cy="{y}" r="{self.width * 1.4}" {paint("fill", self.colour)}/>'
            )
        return svg(self.w, self.h, body)


def chart(
    frame: Frame, area: Area, series: Sequence[Series], ends: tuple[str, str], unit: str = ""
) -> None:
    """`ends` names the two ends of the horizontal axis. Bold lines are drawn last."""
    key, area = area.cut_top(16, Space.XS)
    _key(frame, key, series)
    axis, area = area.cut_bottom(14, Space.XS)
    labels, plot = area.cut_left(38 if unit else 30, Space.XS)
    inner = plot.inset(Space.M, Space.M)
    ticks = _ticks(
        [v for line in series for v in line.values], max(2, int(inner.h / LABEL_GAP / 1.6))
    )

    def height(value: float) -> float:
        return lerp(inner.bottom, inner.y, (value - ticks[0]) / (ticks[-1] - ticks[0]))

    for tick in ticks:
        frame.block(Area(plot.x, height(tick), plot.w, 1), frame.theme.card_rule)
        label = Area(labels.x, height(tick), labels.w, 0)
        frame.text(label, numeral(tick) + unit, Text.TINY, frame.theme.ink_soft, align=Align.RIGHT)
    for words, side in zip(ends, (Align.LEFT, Align.RIGHT), strict=True):
        frame.text(axis.cut_right(plot.w)[0], words, Text.TINY, frame.theme.ink_soft, align=side)
    steps = max(len(line.values) for line in series) - 1
    for _name, values, colour, bold in sorted(series, key=lambda line: line.bold):
        across = (inner.x + inner.w * (n / steps if steps else 0.5) for n in range(len(values)))
        points = tuple(
            (frame.px(x - plot.x), frame.px(height(value) - plot.y))
            for x, value in zip(across, values, strict=True)
        )
        width, dotted = max(1, frame.px(2.6 if bold else 1.4)), bold and steps < DOTS_UP_TO
        art = _Line(frame.px(plot.w), frame.px(plot.h), points, colour, width, dotted)
        frame.place(art, plot.centre)


def _key(frame: Frame, area: Area, series: Sequence[Series]) -> None:
    named = sorted({line.name: line for line in series}.values(), key=lambda line: not line.bold)
    needs = [frame.text_width(line.name, Text.TINY) + 2 * SAMPLE for line in named]
    squeeze = min(1, area.w / sum(needs))
    for line, need in zip(named, needs, strict=True):
        entry, area = area.cut_left(need * squeeze)
        sample, words = entry.cut_left(SAMPLE, Space.S)
        frame.block(sample.centred(SAMPLE, 4 if line.bold else 1.6), line.colour)
        frame.text(words, line.name, Text.TINY, frame.theme.ink_soft, align=Align.LEFT)


def _ticks(values: Sequence[float], most: int) -> range:
    """Round numbers that span `values`, in at most `most` steps."""
    # A level line goes at the top, as nothing is above 100%.
    high = max(*values, 1)
    low = min(*values, high - 1)
    for step in (m * 10**power for power in range(6) for m in (1, 2, 5)):
        first, last = math.floor(low / step), math.ceil(high / step)
        if last - first <= most:
            break
    return range(first * step, last * step + 1, step)
