"""Buttons, tabs, switches and the other controls that screens share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame.math import clamp

from scenes.platform.audio import Sound
from scenes.render.area import Area, Point
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.ui import theme
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import Colour
from scenes.words import _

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
    key: str,
    label: str,
    press: Callable[[], None],
    style: Style = PLAIN,
    *,
    note: str = "",
    size: float = 20,
    sound: Sound | None = Sound.PRESS,
) -> None:
    """`key` is the control's id, by which the focus and the tests know it."""
    spoken = f"{label}, {note}" if note else label
    face = key_cap(frame, Control(key, area, spoken, press, sound), style).inset(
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


class Tab(NamedTuple):
    id: str
    title: str
    press: Callable[[], None]


def tabs(frame: Frame, area: Area, choices: Sequence[Tab], current: str, size: float = 16) -> None:
    """`current` is the chosen tab's id."""
    frame.panel(area, RADIUS, theme.GLASS)
    for tab, cell in zip(choices, area.columns(len(choices)), strict=True):
        key, chosen = f"tab:{tab.id}", tab.id == current
        if chosen or frame.highlights.hovered == key:
            frame.panel(cell.inset(3), RADIUS - 3, theme.HELD if chosen else theme.GLASS)
        colour = theme.INK if chosen else theme.CREAM
        frame.text(cell.inset(4, 0), tab.title, size, colour, Typeface.DISPLAY)
        label = _("{tab}, chosen", tab=tab.title) if chosen else tab.title
        add(frame, Control(key, cell, label, tab.press), RADIUS - 3, cell.inset(3))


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
    key: str,
    label: str,
    value: str,
    step: Callable[[int], None],
    value_share: float = 0.5,
) -> None:
    """A row whose value is changed by its arrows, by left and right, or by pressing it."""
    frame.panel(area, RADIUS, theme.GLASS)
    arrows, name = area.cut_right(max(area.w * value_share, 2 * TARGET + 56))
    frame.text(name.inset(7, 0).moved(6, 0), label, 16, theme.CREAM, Typeface.BOLD, Align.LEFT)
    less, rest = arrows.cut_left(TARGET)
    more, middle = rest.cut_right(TARGET)
    frame.text(middle, value, 17, theme.HELD, Typeface.DISPLAY)
    _arrow(
        frame, Control(f"{key}:less", less, _("Less"), lambda: step(-1), focusable=False), Icon.LEFT
    )
    _arrow(
        frame, Control(f"{key}:more", more, _("More"), lambda: step(1), focusable=False), Icon.RIGHT
    )
    row = Control(key, area, f"{label}: {value}", lambda: step(1), tappable=False, adjust=step)
    add(frame, row, RADIUS)


def bar_height(frame: Frame) -> float:
    """For a row of tabs or buttons: a full target, unless the window is short."""
    return TARGET if frame.area.h >= (640 if frame.tall else 440) else 34


def pager(frame: Frame, area: Area, here: int, pages: int, turn: Callable[[int], None]) -> None:
    left, rest = area.cut_left(TARGET)
    right, middle = rest.cut_right(TARGET)
    icon_button(frame, Control("previous", left, _("Previous page"), lambda: turn(-1)), Icon.LEFT)
    icon_button(frame, Control("next", right, _("Next page"), lambda: turn(1)), Icon.RIGHT)
    frame.text(middle, _("{page} of {pages}", page=here + 1, pages=pages), 14, theme.LILAC)


def _arrow(frame: Frame, control: Control, icon: Icon) -> None:
    lit = control.id in (frame.highlights.hovered, frame.highlights.pressed)
    frame.icon(icon, control.area.centre, 18, theme.HELD if lit else theme.CREAM)
    frame.controls.append(control)


def switch(
    frame: Frame,
    area: Area,
    key: str,
    label: str,
    on: bool,
    toggle: Callable[[], None],
    note: str = "",
) -> None:
    state = _("On") if on else _("Off")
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
