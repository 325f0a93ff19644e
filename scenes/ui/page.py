"""One frame, as a list of sprites and controls. Scenes fill it in layout units.

A layout unit is at least one CSS pixel on any screen from 320 by 568 up, and grows with the
screen beyond a phone. Sprites are made at the real resolution.
"""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any, Generic, NamedTuple, TypeVar

from scenes.host.actions import Device
from scenes.host.audio import Sound
from scenes.host.base import TextField, Viewport
from scenes.ui import fonts, theme
from scenes.ui.area import Area, Point
from scenes.ui.art import Art, Block, Glow, Label, Lettering, Panel
from scenes.ui.fonts import Typeface
from scenes.ui.icons import Icon, IconArt
from scenes.ui.theme import Colour

T = TypeVar("T")

MIN_TEXT = 12
LINE_HEIGHT = 1.32
WIDE_FROM = 1.15
# In layout units: the least that a layout needs, and the size past which it is magnified.
SMALLEST = {"tall": (320, 568), "wide": (568, 320)}
ROOMY = {"tall": (390, 780), "wide": (924, 520)}
# A hidden frame has no room at all, so below this the picture is cut off rather than shrunk.
LEAST_SCALE = 0.25


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Sprite(NamedTuple):
    """`x` and `y` are the top left corner in pixels, or the centre if `centred`."""

    art: Art
    x: int
    y: int
    centred: bool = False
    alpha: int = 255


class Control(NamedTuple):
    """Something to press. `adjust` takes left and right, as -1 and 1, instead of the focus."""

    id: str
    area: Area
    label: str
    press: Callable[[], None]
    sound: Sound | None = Sound.PRESS
    focusable: bool = True
    tappable: bool = True
    adjust: Callable[[int], None] | None = None
    # A drag from one control to another in the same lane presses the second.
    lane: int | None = None


class Written(NamedTuple):
    """A line of text as it came out."""

    text: str
    area: Area
    size: float
    shortened: bool
    colour: Colour | None = None


class Attention(NamedTuple):
    """The ids of the controls that are focused, under the mouse and held down."""

    focused: str | None = None
    hovered: str | None = None
    pressed: str | None = None


class Memo(Generic[T]):
    """What one part of a page came to, the last time that it was composed."""

    key: object = None
    added: list[list[Any]]
    result: T


class Page:
    def __init__(self, viewport: Viewport, device: Device, *, stark: bool = False) -> None:
        """`stark` is the high-contrast theme."""
        self.stark = stark
        self._inks, self._fills = (theme.STARK_INK, theme.STARK_FILL) if stark else ({}, {})
        self.viewport = viewport
        self.device = device
        self.tall = viewport.width < viewport.height * WIDE_FROM
        shape = "tall" if self.tall else "wide"
        self.scale = _scale(viewport, shape)
        w, h = SMALLEST[shape]
        self.area = Area(
            0, 0, max(w, viewport.width / self.scale), max(h, viewport.height / self.scale)
        )
        self.attention = Attention()
        self.sprites: list[Sprite] = []
        self.controls: list[Control] = []
        self.written: list[Written] = []
        # Pictures that will soon be wanted.
        self.foreseen: list[Sequence[Art]] = []
        self.field: TextField | None = None

    def begin_layer(self, attention: Attention) -> None:
        """What has been drawn so far becomes mere background."""
        self.attention = attention
        self.controls = []
        self.written = []

    def part(self, memo: Memo[T], inputs: object, compose: Callable[[], T]) -> T:
        """Compose a busy part of the page only if its `inputs`, or the page, have changed."""
        key = (inputs, self.viewport, self.device, self.stark, self.attention)
        lists: tuple[list[Any], ...] = (self.sprites, self.controls, self.written)
        if key != memo.key:
            starts = [len(items) for items in lists]
            memo.key, memo.result = key, compose()
            memo.added = [items[start:] for items, start in zip(lists, starts, strict=True)]
        else:
            for items, added in zip(lists, memo.added, strict=True):
                items.extend(added)
        return memo.result

    def offer_field(self, area: Area, label: str, text: str, longest: int) -> None:
        x, y, w, h = (round(self.px(value) / self.viewport.density) for value in area)
        self.field = TextField(label, text, longest, (x, y, w, h))

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def fill(self, area: Area, art: Callable[[int, int], Art], opacity: float = 1) -> None:
        """Cover `area` with `art`, made for its size in pixels."""
        sized = art(self.px(area.w), self.px(area.h))
        self.sprites.append(Sprite(sized, self.px(area.x), self.px(area.y), False, _alpha(opacity)))

    def place(self, art: Art, centre: Point, opacity: float = 1) -> None:
        self.sprites.append(
            Sprite(art, self.px(centre[0]), self.px(centre[1]), True, _alpha(opacity))
        )

    def panel(self, area: Area, radius: float, fill: Colour, below: Colour | None = None) -> None:
        top, bottom = self._fills.get(fill, fill), below and self._fills.get(below, below)
        # A fill that has turned black on black needs an edge.
        edge = ("#ffffff", max(1, self.px(1.2))) if top != fill and top == "#000000" else (None, 0)
        self.fill(area, lambda w, h: Panel(w, h, self.px(radius), top, bottom, *edge))

    def outline(
        self, area: Area, radius: float, colour: Colour, width: float = 2, *, dashed: bool = False
    ) -> None:
        line, colour = max(1, self.px(width)), self._inks.get(colour, colour)
        self.fill(area, lambda w, h: Panel(w, h, self.px(radius), None, None, colour, line, dashed))

    def block(self, area: Area, colour: Colour, opacity: float = 1) -> None:
        self.fill(area, lambda w, h: Block(w, h, self._inks.get(colour, colour)), opacity)

    def glow(self, area: Area, colour: Colour, opacity: float = 1) -> None:
        if not self.stark:
            self.fill(area, lambda w, h: Glow(w, h, colour), opacity)

    def icon(self, icon: Icon, centre: Point, side: float, colour: Colour) -> None:
        self.place(IconArt(icon, self.px(side), self._inks.get(colour, colour)), centre)

    def text(
        self,
        area: Area,
        text: str,
        size: float,
        colour: Colour,
        typeface: Typeface = Typeface.TEXT,
        align: Align = Align.CENTRE,
    ) -> Area:
        """One line, made to fit. Returns where it came out."""
        whole = fonts.drawable(text)
        typeface, colour = typeface.able_to_set(whole), self._inks.get(colour, colour)
        least, wanted = self._text_pixels(MIN_TEXT), self._text_pixels(size)
        shown, pixels = fonts.fitted(whole, typeface, wanted, least, self.px(area.w))
        wide = min(fonts.width(shown, typeface, pixels), max(1, self.px(area.w)))
        w = wide / self.scale
        place = Area(area.x + (area.w - w) * align.value, area.centre[1], w, 0)
        place = place.inset(0, -pixels / self.scale / 2)
        if shown:
            self.place(Label(shown, typeface, pixels, colour, wide), place.centre)
            self.written.append(Written(shown, place, pixels / self.scale, shown != whole, colour))
        return place

    def lettering(self, area: Area, text: str, size: float, opacity: float = 1) -> None:
        """One line of big golden letters, made to fit."""
        text = fonts.drawable(text)
        typeface, room = Typeface.DISPLAY.able_to_set(text), self.px(area.w - size / 4)
        least = self._text_pixels(MIN_TEXT)
        text, pixels = fonts.fitted(text, typeface, self.px(size), least, room)
        self.place(Lettering(text, pixels, "#fff3b8", "#ff9d2e"), area.centre, opacity)
        self.written.append(Written(text, area.centred(0, 0), pixels / self.scale, False))

    def text_width(self, text: str, size: float, typeface: Typeface = Typeface.TEXT) -> float:
        return fonts.width(fonts.drawable(text), typeface, self._text_pixels(size)) / self.scale

    def lines(self, text: str, size: float, room: float) -> tuple[str, ...]:
        pixels = self._text_pixels(size)
        return fonts.wrapped(fonts.drawable(text), Typeface.TEXT, pixels, self.px(room))

    def paragraph_height(self, text: str, size: float, room: float) -> float:
        return len(self.lines(text, size, room)) * size * LINE_HEIGHT

    def paragraph(
        self, area: Area, text: str, size: float, colour: Colour, align: Align = Align.CENTRE
    ) -> None:
        """Wrapped text from the top of `area`, set smaller if it would not fit."""
        while size > MIN_TEXT and self.paragraph_height(text, size, area.w) > area.h + 1:
            size = max(MIN_TEXT, size - 1)
        for line in self.lines(text, size, area.w):
            row, area = area.cut_top(size * LINE_HEIGHT)
            self.text(row, line, size, colour, align=align)

    def _text_pixels(self, size: float) -> int:
        return max(self.px(size), int(MIN_TEXT * self.scale + 0.999))


def _scale(viewport: Viewport, shape: str) -> float:
    """Pixels to a layout unit."""

    def fit(size: tuple[int, int]) -> float:
        return min(viewport.width / size[0], viewport.height / size[1])

    return max(LEAST_SCALE, min(fit(SMALLEST[shape]), max(viewport.density, fit(ROOMY[shape]))))


def _alpha(opacity: float) -> int:
    return 255 if opacity >= 1 else max(0, round(opacity * 255))
