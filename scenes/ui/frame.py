"""One frame, as a list of sprites and controls. Scenes fill it in layout units.

A layout unit is at least one CSS pixel on any screen from 320 by 568 up, and grows with the
screen beyond a phone. Sprites are made at the real resolution.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from scenes.platform.audio import Sound
from scenes.platform.input.actions import Device
from scenes.platform.input.pad_labels import XBOX, PadLabels
from scenes.platform.interface import TextField, Viewport
from scenes.render import fonts, sprites
from scenes.render.area import Area, Point
from scenes.render.art import Art, Block, Glow, Lettering, Panel
from scenes.render.colour import BLACK, Colour, alpha_of, faded
from scenes.render.dice import RestingDie, Skin
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon, IconArt
from scenes.render.sprites import MIN_TEXT, Align, Sprite, TextLine, text_pixels
from scenes.render.still import Still
from scenes.ui.theme import DEFAULT, Theme
from scenes.words import catalogue

T = TypeVar("T")

LINE_HEIGHT = 1.32
GLOW_STEPS = 4
# A paragraph may run this far past its area. Else its lines take more words, and are condensed.
SPILL = 4
STRETCHES = (1, 1.1, 1.2, 1.3, 1.4)
WIDE_FROM = 1.15
# In layout units: the least that a layout needs, and the size past which it is magnified.
SMALLEST = {"tall": (320, 568), "wide": (568, 320)}
ROOMY = {"tall": (390, 780), "wide": (924, 520)}
# A hidden iframe has no size at all, so below this scale the picture is cut off, not shrunk.
LEAST_SCALE = 0.25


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
    # What a right click or a long press does.
    other: Callable[[], None] | None = None


def control_at(controls: Sequence[Control], point: Point) -> Control | None:
    """The one that a tap there would press."""
    return next((c for c in reversed(controls) if c.tappable and c.area.holds(point)), None)


class Highlights(NamedTuple):
    """The ids of the controls that are focused, under the mouse and held down."""

    focused: str | None = None
    hovered: str | None = None
    pressed: str | None = None

    def among(self, ids: set[str]) -> list[str | None]:
        return [key if key in ids else None for key in self]


class Memo(Generic[T]):
    """The sprites, controls and text of one part of a frame, kept until its inputs change."""

    key: object = None
    added: list[list[Any]]
    result: T
    # Its controls' ids, and which were highlighted. A highlight elsewhere does not redraw it.
    ids: set[str]
    highlights: list[str | None]


class Frame:
    def __init__(
        self,
        viewport: Viewport,
        device: Device,
        pad: PadLabels = XBOX,
        theme: Theme = DEFAULT,
    ) -> None:
        self.theme = theme
        self.viewport = viewport
        self.device, self.pad = device, pad
        self.tall = viewport.width < viewport.height * WIDE_FROM
        shape = "tall" if self.tall else "wide"
        self.scale = _scale(viewport, shape)
        w, h = SMALLEST[shape]
        self.area = Area(
            0, 0, max(w, viewport.width / self.scale), max(h, viewport.height / self.scale)
        )
        self.highlights = Highlights()
        self.sprites: list[Sprite] = []
        self.controls: list[Control] = []
        self.text_lines: list[TextLine] = []
        # Art to render in idle frames, before it is needed.
        self.to_preload: list[Iterable[Art]] = []
        # Assets that this frame would look better with, and that a browser may not have yet.
        self.wanted_files: list[Path] = []
        self.field: TextField | None = None
        self.field_area: Area | None = None

    def begin_layer(self, highlights: Highlights) -> None:
        """Start a scene. The controls of any scene beneath it can no longer be pressed."""
        self.highlights = highlights
        self.controls = []
        self.text_lines = []

    def part(self, memo: Memo[T], inputs: object, compose: Callable[[], T]) -> T:
        """Call `compose` only if `inputs`, the window, device, theme or language have changed.

        `inputs` must hold everything else that it reads, settings included.
        """
        key = (inputs, self.viewport, self.device, self.pad, self.theme, catalogue())
        lists: tuple[list[Any], ...] = (self.sprites, self.controls, self.text_lines)
        if key != memo.key or memo.highlights != self.highlights.among(memo.ids):
            starts = [len(items) for items in lists]
            memo.key, memo.result = key, compose()
            memo.added = [items[start:] for items, start in zip(lists, starts, strict=True)]
            memo.ids = {control.id for control in self.controls[starts[1] :]}
            memo.highlights = self.highlights.among(memo.ids)
        else:
            for items, added in zip(lists, memo.added, strict=True):
                items.extend(added)
        return memo.result

    def rehearse(self, inputs: object, compose: Callable[["Frame"], object]) -> None:
        """Preload the art of something that is not shown yet. `inputs` is as for `part`."""
        self.to_preload.append(Rehearsal((inputs, catalogue()), self.viewport, self.theme, compose))

    def offer_field(self, area: Area, label: str, text: str, longest: int) -> None:
        x, y, w, h = (round(self.px(value) / self.viewport.density) for value in area)
        self.field, self.field_area = TextField(label, text, longest, (x, y, w, h)), area

    def point_at(self, pixel: tuple[float, float]) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def fill(
        self, area: Area, kind: Callable[..., Art], *details: object, opacity: float = 1
    ) -> None:
        """Cover `area` with art of this `kind`, made from its size in pixels and the `details`."""
        self.sprites.append(sprites.covering(self.scale, area, opacity, kind, *details))

    def place(self, art: Art, centre: Point, opacity: float = 1) -> None:
        self.sprites.append(sprites.centred(self.scale, art, centre, opacity))

    def flatten(self) -> Still:
        """Make one sprite of all that has been drawn so far."""
        still = Still(tuple(self.sprites))
        self.sprites = [Sprite(still, 0, 0)]
        return still

    def panel(self, area: Area, radius: float, fill: Colour, below: Colour | None = None) -> None:
        # Black on a black backdrop needs an edge.
        outline = self.theme.outline if fill == BLACK else None
        edge = (outline, max(1, self.px(1.2))) if outline else ()
        self.fill(area, Panel, self.px(radius), fill, below, *edge)

    def outline(
        self, area: Area, radius: float, colour: Colour, width: float = 2, *, dashed: bool = False
    ) -> None:
        line = max(1, self.px(width))
        self.fill(area, Panel, self.px(radius), None, None, colour, line, dashed)

    def block(self, area: Area, colour: Colour, opacity: float = 1) -> None:
        self.fill(area, Block, colour, opacity=opacity)

    def glow(self, area: Area, colour: Colour, opacity: float = 1) -> None:
        # Fading as it is drawn is slow, so each step of opacity has a picture of its own.
        if not self.theme.outline and (steps := round(min(opacity, 1) * GLOW_STEPS)) > 0:
            self.fill(area, Glow, faded(colour, alpha_of(colour) * steps / GLOW_STEPS))

    def die(
        self, skin: Skin, face: int, centre: Point, width: float, tilt: int = 0, opacity: float = 1
    ) -> None:
        """A die at rest, from the theme's set."""
        self.place(
            RestingDie(skin, face, self.px(width), tilt, self.theme.dice_set), centre, opacity
        )

    def icon(self, icon: Icon, centre: Point, side: float, colour: Colour) -> None:
        self.place(IconArt(icon, self.px(side), colour), centre)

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
        sprite, line = sprites.line(self.scale, area, text, size, colour, typeface, align)
        if line.text:
            self.sprites.append(sprite)
            self.text_lines.append(line)
        return line.area

    def lettering(self, area: Area, text: str, size: float, opacity: float = 1) -> None:
        """One line of big golden letters, made to fit."""
        text = fonts.drawable(text)
        typeface, room = Typeface.DISPLAY, self.px(area.w - size / 4)
        least = text_pixels(self.scale, MIN_TEXT)
        text, pixels = fonts.fitted(text, typeface, self.px(size), least, room)
        self.place(
            Lettering(text, pixels, *self.theme.lettering, self.theme.night), area.centre, opacity
        )
        self.text_lines.append(TextLine(text, area.centred(0, 0), pixels / self.scale, False))

    def text_width(self, text: str, size: float, typeface: Typeface = Typeface.TEXT) -> float:
        return (
            fonts.width(fonts.drawable(text), typeface, text_pixels(self.scale, size)) / self.scale
        )

    def lines(self, text: str, size: float, room: float) -> tuple[str, ...]:
        pixels = text_pixels(self.scale, size)
        return fonts.wrapped(fonts.drawable(text), Typeface.TEXT, pixels, self.px(room))

    def paragraph_height(self, text: str, size: float, room: float) -> float:
        return len(self.lines(text, size, room)) * size * LINE_HEIGHT

    def paragraph(
        self, area: Area, text: str, size: float, colour: Colour, align: Align = Align.CENTRE
    ) -> None:
        """Wrapped text from the top of `area`, set smaller and then narrower until it fits."""
        while size > MIN_TEXT and self.paragraph_height(text, size, area.w) > area.h + 1:
            size = max(MIN_TEXT, size - 1)
        for stretch in STRETCHES:
            lines = self.lines(text, size, area.w * stretch)
            if fits := len(lines) * size * LINE_HEIGHT <= area.h + SPILL or len(lines) == 1:
                break
        for line in lines:
            row, area = area.cut_top(size * LINE_HEIGHT)
            self.text(row, line, size, colour, align=align)
        if lines and not fits:
            self.text_lines[-1] = self.text_lines[-1]._replace(shortened=True)


@dataclass
class Rehearsal:
    inputs: object
    viewport: Viewport
    theme: Theme
    compose: Callable[[Frame], object] = field(compare=False)

    def __iter__(self) -> Iterator[Art]:
        self.compose(frame := Frame(self.viewport, Device.TOUCH, theme=self.theme))
        return (sprite.art for sprite in frame.sprites)


def _scale(viewport: Viewport, shape: str) -> float:
    """Pixels to a layout unit."""

    def fit(size: tuple[int, int]) -> float:
        return min(viewport.width / size[0], viewport.height / size[1])

    return max(LEAST_SCALE, min(fit(SMALLEST[shape]), max(viewport.density, fit(ROOMY[shape]))))
