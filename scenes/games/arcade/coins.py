"""Draws a charm as a coin with its figure on a tag, and the row of places for them."""

from game.arcade.modifiers import Charm, Family
from scenes.games.arcade import names
from scenes.games.arcade.pictures import Coin
from scenes.render.area import Area, Point
from scenes.render.colour import WHITE, faded
from scenes.render.fonts import Typeface
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import Text

# White text reads on each.
COLOURS = {
    Family.ADDS: "#2468e0",
    Family.MULTIPLIES: "#d42a50",
    Family.CHANGES: "#0d8050",
    Family.GROWS: "#7048e8",
}


def coin(frame: Frame, charm: Charm, centre: Point, side: float, opacity: float = 1) -> None:
    frame.place(Coin(charm.id, COLOURS[charm.family], frame.px(side)), centre, opacity)


def tag(frame: Frame, centre: Point, side: float, words: str) -> None:
    """On the foot of a coin of that `side`."""
    if not words:
        return
    size = max(Text.TINY, side * 0.22)
    wide = frame.text_width(words, size, Typeface.DISPLAY) + size * 0.7
    place = Area.around((centre[0], centre[1] + side * 0.44), wide, size * 1.2)
    frame.panel(place, place.h / 2, frame.theme.night)
    frame.text(place, words, size, WHITE, Typeface.DISPLAY)


def tagged(frame: Frame, charm: Charm, centre: Point, side: float) -> None:
    coin(frame, charm, centre, side)
    tag(frame, centre, side, names.tag(charm))


def readable(frame: Frame, charm: Charm, control: Control, side: float) -> None:
    """A coin that can be pressed. Its tag lies over the focus ring, which would cut the figure."""
    centre = control.area.moved(0, -2).centre
    coin(frame, charm, centre, side * 0.92)
    widgets.add(frame, control, side / 2, control.area.centred(side, side))
    tag(frame, centre, side * 0.92, names.tag(charm))


def empty_slot(frame: Frame, centre: Point, side: float) -> None:
    ring = Area.around(centre, side * 0.86, side * 0.86)
    frame.outline(ring, side, faded(frame.theme.text, 0.3), 1.6, dashed=True)
