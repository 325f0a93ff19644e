"""Lays a help topic out in pages, in the largest type that needs no extra page."""

import math
import re
from dataclasses import dataclass
from functools import cached_property

from pygame.math import clamp

from scenes.games.shared_help import HelpItem
from scenes.render.area import Area
from scenes.render.dice import Skin
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.ui.frame import Frame
from scenes.ui.theme import Space
from scenes.words import _

GAP = Space.XL
# The size of the text and of the dice, largest first.
TYPE_SIZES = ((16, 36), (16, 28), (15, 23), (14, 20))


@dataclass(frozen=True)
class ItemBox:
    """A help item, measured for the width of a column."""

    frame: Frame
    entry: HelpItem
    width: float
    size: float
    die: float

    @cached_property
    def height(self) -> float:
        text = self.frame.paragraph_height(self._text, self.size, self.width)
        return self._heading_height + (self._dice_height if self._dice_below else 0) + text

    @property
    def is_too_wide(self) -> bool:
        return self._dice_width > self.width

    def compose(self, area: Area) -> None:
        frame = self.frame
        heading, text = area.cut_top(self._heading_height)
        if self._dice_below:
            strip, text = text.cut_top(self._dice_height)
            self._compose_dice(strip.cut_left(self._dice_width)[0])
        elif self._dice:
            strip, heading = heading.cut_right(self._dice_width, Space.S)
            self._compose_dice(strip)
        frame.text(
            heading,
            _(self.entry.heading),
            self.size + 3,
            frame.theme.accent,
            Typeface.DISPLAY,
            Align.LEFT,
        )
        frame.paragraph(text, self._text, self.size, frame.theme.ink, Align.LEFT)

    @cached_property
    def _text(self) -> str:
        text = self.entry.text
        messages = [text] if isinstance(text, str) else text
        return " ".join(_(message, **self.frame.pad.names()) for message in messages)

    @cached_property
    def _dice(self) -> list[tuple[Skin, int]]:
        return [
            (Skin.HI_LO if hi_lo else Skin.HELD if held else Skin.WHITE, int(face))
            for hi_lo, face, held in re.findall(r"(/?)(\d)(\*?)", self.entry.dice)
        ]

    @property
    def _dice_width(self) -> float:
        return self.die * (1.16 * len(self._dice) + 0.3)

    @property
    def _dice_height(self) -> float:
        return self.die * 1.44 + 4

    @cached_property
    def _dice_below(self) -> bool:
        """The dice stand beside the heading, or under it where there is no room."""
        words = self.frame.text_width(_(self.entry.heading), self.size + 1, Typeface.DISPLAY)
        return bool(self._dice) and words + self._dice_width + 6 > self.width

    @property
    def _heading_height(self) -> float:
        return self._dice_height if self._dice and not self._dice_below else self.size + 10

    def _compose_dice(self, strip: Area) -> None:
        self.frame.panel(strip.inset(0, 2), self.die * 0.36, self.frame.theme.felt.lit)
        slots = strip.inset(self.die * 0.15, 0).columns(len(self._dice))
        for (skin, face), slot in zip(self._dice, slots, strict=True):
            self.frame.die(skin, face, slot.centre, self.die)


Page = list[tuple[ItemBox, Area]]


def paginate(frame: Frame, entries: tuple[HelpItem, ...], paper: Area) -> list[Page]:
    columns = paper.columns(1 if frame.tall else 2, Space.GUTTER)

    def pages_needed(blocks: list[ItemBox], height: float = paper.h) -> float:
        if any(block.height > height or block.is_too_wide for block in blocks):
            return math.inf
        return math.ceil(len(_stacks(blocks, height)) / len(columns))

    settings = [[ItemBox(frame, e, columns[0].w, *sizes) for e in entries] for sizes in TYPE_SIZES]
    blocks = min(settings, key=pages_needed)
    # The least height that needs no more pages evens out the columns.
    heights = range(40, int(paper.h), 12)
    fewest = pages_needed(blocks)
    even = next((h for h in heights if pages_needed(blocks, h) == fewest), paper.h)
    pages: list[Page] = []
    for number, stack in enumerate(_stacks(blocks, even)):
        if number % len(columns) == 0:
            pages.append([])
        rest = columns[number % len(columns)]
        gap = clamp((paper.h - sum(block.height for block in stack)) / len(stack), GAP, 26)
        for block in stack:
            area, rest = rest.cut_top(block.height, gap)
            pages[-1].append((block, area))
    return pages


def _stacks(blocks: list[ItemBox], height: float) -> list[list[ItemBox]]:
    stacks: list[list[ItemBox]] = []
    for block in blocks:
        if not stacks or sum(above.height + GAP for above in stacks[-1]) + block.height > height:
            stacks.append([])
        stacks[-1].append(block)
    return stacks
