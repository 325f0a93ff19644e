"""Where the card's rows lie, and how names are fitted into them."""

from typing import NamedTuple

from pygame.math import clamp

from game.five_dice.boxes import Box
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.ui.frame import Frame
from scenes.ui.theme import Text


class Line(NamedTuple):
    area: Area
    text: str
    size: float
    is_note: bool = False


class Row(NamedTuple):
    """A row's place on the card, with its name and each seat's square."""

    area: Area
    name: list[Line]
    cells: dict[int, Area]


class Paper(NamedTuple):
    boxes: dict[Box, Row]
    bonus: Area
    upper_total: Row
    extra_fives: Row


def name_lines(frame: Frame, area: Area, title: str, note: str) -> list[Line]:
    """A row's name: over its note if there is room, and on two lines if it must be."""
    area = area.cut_left(2)[1]
    size = clamp(area.w * 0.135, Text.TINY, Text.BODY)
    if frame.text_width(title, Text.TINY, Typeface.BOLD) > area.w:
        first, _, rest = title.partition(" ")
        above, below = area.centred(area.w, 27).rows(2)
        return [Line(above, first, 12), Line(below, rest, 12)]
    if note and area.h >= 38:
        above, below = area.centred(area.w, size + 17).cut_top(size + 3)
        return [Line(below, note, 12, is_note=True), Line(above, title, size)]
    return [Line(area, title, size)]


def write_name(frame: Frame, lines: list[Line], colour: str) -> None:
    for area, text, size, is_note in lines:
        ink, typeface = (
            (frame.theme.ink_soft, Typeface.TEXT) if is_note else (colour, Typeface.BOLD)
        )
        frame.text(area, text, size, ink, typeface, Align.LEFT)


def short_name(frame: Frame, name: str, room: float) -> str:
    """As much of a name as heads a column. "Player 2" becomes "P2"."""
    if frame.text_width(name, Text.TINY, Typeface.BOLD) <= room:
        return name
    words = name.split()
    short = "".join(word[0] for word in words) if len(words) > 1 else name[:4]
    while frame.text_width(short, Text.TINY, Typeface.BOLD) > room:
        short = short[:-1]
    return short
