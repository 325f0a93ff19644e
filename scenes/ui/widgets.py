"""Buttons, tabs, switches and the other controls that screens share."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from scenes.platform.audio import Sound
from scenes.render.area import Area, Point, clamp
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.ui import theme
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import Colour

TARGET = 44
RADIUS = 14
LIP = 4


class Style(NamedTuple):
    top: Colour
    bottom: Colour
    lip: Colour
    text: Colour
    note: Colour


PRIMARY = Style("#ff9a6b", theme.ACTION, "#b13a3a", "#2a0f14", "#4d1a1c")
PLAIN = Style(*theme.KEY, "#211a52", theme.CREAM, theme.LILAC_PALE)
ON_FELT = Style("#0e3f43", "#0b3538", "#062224", theme.CREAM, theme.MINT)
GOLD = Style("#ffe27a", theme.HELD, "#b8800a", theme.INK, theme.INK)
DORMANT = Style("#0f5554", "#0e5150", "#0b4444", "#9ccbc5", "#9ccbc5")


def add(frame: Frame, control: Control, radius: float, ring: Area | None = None) -> None:
    """Make `control` live, and ring it if it has the focus. Call this after drawing it."""
    frame.controls.append(control)
    if frame.highlights.focused == control.id:
        ring = ring or control.area
        # Light inside dark, so that it shows on the card as well as on the night.
        frame.outline(ring.inset(-4), radius + 4, theme.NIGHT, 5)
        frame.outline(
            ring.inset(-3), radius + 3, theme.HELD if frame.high_contrast else "#ffffff", 2.6
        )


def key_cap(frame: Frame, control: Control, style: Style) -> Area:
    """A chunky key that sinks when pressed. Returns its face, for the caller to letter."""
    area = control.area
    radius = min(RADIUS + 2, area.h * 0.3)
    face = area.cut_top(area.h - LIP)[0]
    frame.panel(face.moved(0, LIP), radius, style.lip)
    if frame.highlights.pressed == control.id:
        face = face.moved(0, LIP - 1)
    frame.panel(face, radius, style.top, style.bottom)
    if frame.high_contrast and style is ON_FELT:
        frame.outline(face, radius, "#ffffff", 1.5)
    if frame.highlights.hovered == control.id and style is not DORMANT:
        frame.panel(face, radius, theme.SHEEN)
    add(frame, control, radius)
    return face


def button(
    frame: Frame,
    area: Area,
    label: str,
    press: Callable[[], None],
    style: Style = PLAIN,
    *,
    note: str = "",
    key: str = "",
    size: float = 20,
    sound: Sound | None = Sound.PRESS,
) -> None:
    """Its id is `key`, or else its label in lower case."""
    spoken = f"{label}, {note}" if note else label
    face = key_cap(frame, Control(key or label.lower(), area, spoken, press, sound), style).inset(
        min(7, area.w / 16), 0
    )
    size = min(size, face.h * 0.46)
    if note and face.h >= 36:
        size = min(size, face.h - 21)
        face, below = face.centred(face.w, size + 19).cut_top(size + 3)
        frame.text(below, note, 12.5, style.note)
    frame.text(face, label, size, style.text, Typeface.DISPLAY)


def icon_button(frame: Frame, control: Control, icon: Icon, colour: Colour = theme.CREAM) -> None:
    area = control.area
    lit = control.id in (frame.highlights.hovered, frame.highlights.pressed)
    frame.panel(area, RADIUS, theme.GLASS_LIT if lit else theme.GLASS)
    frame.icon(icon, area.centre, min(area.w, area.h) * 0.48, colour)
    add(frame, control, RADIUS)


def tabs(
    frame: Frame,
    area: Area,
    choices: Mapping[str, Callable[[], None]],
    current: str,
    size: float = 16,
) -> None:
    frame.panel(area, RADIUS, theme.GLASS)
    for (title, press), tab in zip(choices.items(), area.columns(len(choices)), strict=True):
        key, chosen = f"tab:{title.lower()}", title == current
        if chosen or frame.highlights.hovered == key:
            frame.panel(tab.inset(3), RADIUS - 3, theme.HELD if chosen else theme.GLASS)
        frame.text(
            tab.inset(4, 0), title, size, theme.INK if chosen else theme.CREAM, Typeface.DISPLAY
        )
        label = f"{title}, chosen" if chosen else title
        add(frame, Control(key, tab, label, press), RADIUS - 3, tab.inset(3))


def pointer(frame: Frame, tip: Point) -> None:
    """A hint's marker, pointing down at `tip`."""
    badge = Area.around((tip[0], tip[1] - 5), 20, 20)
    frame.panel(badge.inset(-2), 12, theme.NIGHT)
    frame.panel(badge, 10, theme.YOU)
    frame.icon(Icon.DOWN, badge.moved(0, 0.5).centre, 14, theme.NIGHT)


def meter(frame: Frame, area: Area, share: float, colour: Colour, track: Colour) -> None:
    frame.panel(area, area.h / 2, track)
    if share > 0:
        frame.panel(area.cut_left(clamp(area.w * share, area.h, area.w))[0], area.h / 2, colour)


def stepper(
    frame: Frame,
    area: Area,
    label: str,
    value: str,
    step: Callable[[int], None],
    value_share: float = 0.5,
) -> None:
    """A row whose value is changed by its arrows, by left and right, or by pressing it."""
    key = label.lower()
    frame.panel(area, RADIUS, theme.GLASS)
    arrows, name = area.cut_right(max(area.w * value_share, 2 * TARGET + 56))
    frame.text(name.inset(7, 0).moved(6, 0), label, 16, theme.CREAM, Typeface.BOLD, Align.LEFT)
    less, rest = arrows.cut_left(TARGET)
    more, middle = rest.cut_right(TARGET)
    frame.text(middle, value, 17, theme.HELD, Typeface.DISPLAY)
    _arrow(
        frame, Control(f"{key}:less", less, "Less", lambda: step(-1), focusable=False), Icon.LEFT
    )
    _arrow(
        frame, Control(f"{key}:more", more, "More", lambda: step(1), focusable=False), Icon.RIGHT
    )
    row = Control(key, area, f"{label}: {value}", lambda: step(1), tappable=False, adjust=step)
    add(frame, row, RADIUS)


def bar_height(frame: Frame) -> float:
    """For a row of tabs or buttons: a full target, unless the page is short."""
    return TARGET if frame.area.h >= (640 if frame.tall else 440) else 34


def pager(frame: Frame, area: Area, here: int, pages: int, turn: Callable[[int], None]) -> None:
    left, rest = area.cut_left(TARGET)
    right, middle = rest.cut_right(TARGET)
    icon_button(frame, Control("previous", left, "Previous page", lambda: turn(-1)), Icon.LEFT)
    icon_button(frame, Control("next", right, "Next page", lambda: turn(1)), Icon.RIGHT)
    frame.text(middle, f"{here + 1} of {pages}", 14, theme.LILAC)


def _arrow(frame: Frame, control: Control, icon: Icon) -> None:
    lit = control.id in (frame.highlights.hovered, frame.highlights.pressed)
    frame.icon(icon, control.area.centre, 18, theme.HELD if lit else theme.CREAM)
    frame.controls.append(control)


def switch(
    frame: Frame, area: Area, label: str, on: bool, toggle: Callable[[], None], note: str = ""
) -> None:
    key, state = label.lower(), "On" if on else "Off"
    frame.panel(area, RADIUS, theme.GLASS_LIT if frame.highlights.hovered == key else theme.GLASS)
    slot, name = area.inset(13, 0).cut_right(58, 4)
    if note and area.h >= 32:
        name, below = name.centred(name.w, 31).cut_top(17)
        frame.text(below, note, 12, PLAIN.note, align=Align.LEFT)
    frame.text(name, label, 16, theme.CREAM, Typeface.BOLD, Align.LEFT)
    track = slot.centred(58, 26)
    frame.panel(track, 13, theme.YOU if on else theme.NIGHT)
    knob, word = track.inset(3).cut_right(20) if on else track.inset(3).cut_left(20)
    frame.panel(knob, 10, theme.NIGHT if on else theme.LILAC)
    frame.text(word, state, 13, theme.NIGHT if on else theme.LILAC, Typeface.DISPLAY)
    add(frame, Control(key, area, f"{label}: {state}", toggle), RADIUS)
