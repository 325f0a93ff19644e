"""Where the card's rows lie, and how each one's name and picture are fitted in."""

from typing import NamedTuple

from pygame.math import clamp

from game.five_dice.boxes import FIXED_POINTS, UPPER, Box
from scenes.render.area import Area
from scenes.render.colour import WHITE, Colour
from scenes.render.fonts import Typeface
from scenes.render.pips import PITCH, FlatDice
from scenes.render.sprites import Align
from scenes.ui.frame import Frame
from scenes.ui.theme import Space, Text
from scenes.words import _

# Dice that fit each lower box. A 0 is any die.
EXAMPLES = {
    Box.THREE_OF_A_KIND: (4, 4, 4, 0, 0),
    Box.FOUR_OF_A_KIND: (4, 4, 4, 4, 0),
    Box.FULL_HOUSE: (3, 3, 3, 2, 2),
    Box.SMALL_STRAIGHT: (1, 2, 3, 4, 0),
    Box.LARGE_STRAIGHT: (1, 2, 3, 4, 5),
    Box.FIVE_OF_A_KIND: (4, 4, 4, 4, 4),
    Box.CHANCE: (0, 0, 0, 0, 0),
}
# An upper box with less room than this for its name shows its die alone.
LEAST_FOR_NAME = 30


class Row(NamedTuple):
    """A row's place on the card, with the place for its name and each seat's square."""

    area: Area
    name: Area
    cells: dict[int, Area]


class Paper(NamedTuple):
    boxes: dict[Box, Row]
    bonus: Area
    upper_total: Row
    extra_fives: Row


def write_box(frame: Frame, area: Area, box: Box, title: str, ink: Colour) -> None:
    """A box's name and its picture."""
    area = area.inset(2, 0)
    if box in UPPER:
        side = clamp(min(area.h * 0.62, area.w * 0.3), 20, 30)
        die, words = area.cut_left(side, Space.M if area.w > 80 else Space.S)
        frame.fill(die.centred(side, side), FlatDice, ((box.face, WHITE),), ink)
        if words.w >= LEAST_FOR_NAME:
            size = clamp(words.w * 0.24, Text.TINY, Text.BODY)
            frame.text(words, title, size, ink, Typeface.BOLD, Align.LEFT)
        return
    size = clamp(min(area.w * 0.135, area.h * 0.34), Text.TINY, Text.BODY)
    # The picture leaves room for what the box is worth, unless that would make it too small.
    side = min(area.h - size - 9, max((area.w - 18) / 5.6, min(12, area.w / 5.6)), 20)
    words, picture = area.centred(area.w, size + 4 + side).cut_top(size + 2, 2)
    frame.text(words, title, size, ink, Typeface.BOLD, Align.LEFT)
    # In a full house the pair is tinted, to set it apart from the three.
    dice = tuple(
        (
            face,
            frame.theme.gold_pale
            if (box, face) == (Box.FULL_HOUSE, 2)
            else (face and WHITE) or None,
        )
        for face in EXAMPLES[box]
    )
    picture, rest = picture.cut_left(side * 5 * PITCH / 100, Space.XS)
    frame.fill(picture, FlatDice, dice, ink)
    worth = str(FIXED_POINTS[box]) if box in FIXED_POINTS else _("sum")
    if frame.text_width(worth, Text.TINY) <= rest.w:
        frame.text(rest, worth, Text.TINY, frame.theme.ink_soft, align=Align.LEFT)


def write_sum(frame: Frame, area: Area, title: str, note: str = "") -> None:
    """The name of a row that is not a box. Without a `note` it may take two lines."""
    area = area.cut_left(2)[1]
    size, ink = clamp(area.w * 0.135, Text.TINY, Text.SMALL), frame.theme.ink
    if not note and frame.text_width(title, Text.TINY, Typeface.BOLD) > area.w:
        title, _space, rest = title.partition(" ")
        above, below = area.centred(area.w, 27).rows(2)
        frame.text(above, title, Text.TINY, ink, Typeface.BOLD, Align.LEFT)
        frame.text(below, rest, Text.TINY, ink, Typeface.BOLD, Align.LEFT)
        return
    if note:
        area, below = area.centred(area.w, size + 15).cut_top(size + 2)
        frame.text(below, note, Text.TINY, frame.theme.ink_soft, align=Align.LEFT)
    frame.text(area, title, size, ink, Typeface.BOLD, Align.LEFT)


def short_name(frame: Frame, name: str, room: float) -> str:
    """As much of a name as heads a column. "Player 2" becomes "P2"."""
    words = name.split()
    # One word may be condensed a little, as initials would not do for it.
    if frame.text_width(name, Text.TINY, Typeface.BOLD) <= (
        room * 1.3 if len(words) == 1 else room - 4
    ):
        return name
    short = "".join(word[0] for word in words) if len(words) > 1 else name[:4]
    while frame.text_width(short, Text.TINY, Typeface.BOLD) > room:
        short = short[:-1]
    return short
