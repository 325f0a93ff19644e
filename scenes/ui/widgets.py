"""Buttons, tabs, switches and the other controls that screens share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame.math import clamp

from scenes.platform.audio import Sound
from scenes.render.area import Area, Point
from scenes.render.colour import Colour
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import KeyColours, Radius, Space, Text
from scenes.words import _
from scenes.words.phrases import labelled

# The smallest that a finger can reliably press.
TARGET = 44
LIP = 4


def add(frame: Frame, control: Control, radius: float, ring: Area | None = None) -> None:
    """Make `control` live, and ring it if it has the focus. Call this after drawing it."""
    frame.controls.append(control)
    if frame.highlights.focused == control.id:
        ring = ring or control.area
        # Light inside dark, so that it shows on the card and on the dark backdrop.
        frame.outline(ring.inset(-4), radius + 4, frame.theme.night, 5)
        frame.outline(ring.inset(-3), radius + 3, frame.theme.focus_ring, 2.6)


def key_cap(frame: Frame, control: Control, style: KeyColours) -> Area:
    """A chunky key that sinks when pressed. Returns its face, for the caller to letter."""
    area = control.area
    radius = min(Radius.CONTROL + 2, area.h * 0.3)
    face = area.cut_top(area.h - LIP)[0]
    frame.panel(face.moved(0, LIP), radius, style.lip)
    if frame.highlights.pressed == control.id:
        face = face.moved(0, LIP - 1)
    frame.panel(face, radius, style.top, style.bottom)
    if style.outline:
        frame.outline(face, radius, style.outline, 1.5)
    if frame.highlights.hovered == control.id and style is not frame.theme.dormant_key:
        frame.panel(face, radius, frame.theme.sheen)
    add(frame, control, radius)
    return face


def button(
    frame: Frame,
    area: Area,
    key: str,
    label: str,
    press: Callable[[], None],
    style: KeyColours | None = None,
    *,
    note: str = "",
    size: float = Text.BUTTON,
    sound: Sound | None = Sound.PRESS,
) -> None:
    """`key` is the control's id, by which the focus and the tests know it."""
    style = style or frame.theme.plain_key
    spoken = f"{label}, {note}" if note else label
    face = key_cap(frame, Control(key, area, spoken, press, sound), style).inset(
        min(7, area.w / 16), 0
    )
    size = min(size, face.h * 0.46)
    if note and face.h >= 36:
        size = min(size, face.h - 21)
        face, below = face.centred(face.w, size + 19).cut_top(size + 3)
        frame.text(below, note, Text.TINY, style.note)
    frame.text(face, label, size, style.text, Typeface.DISPLAY)


class Link(NamedTuple):
    """A button that has yet to be given its place."""

    id: str
    label: str
    press: Callable[[], None]


def button_row(frame: Frame, area: Area, links: Sequence[Link], *, primary: bool = False) -> None:
    """With `primary`, the first stands out."""
    for link, cell in zip(links, area.columns(len(links), Space.L), strict=True):
        style = frame.theme.primary_key if primary and link is links[0] else None
        button(frame, cell, *link, style, size=Text.BUTTON if style else Text.LABEL)


def icon_button(frame: Frame, control: Control, icon: Icon, colour: Colour | None = None) -> None:
    area = control.area
    lit = control.id in (frame.highlights.hovered, frame.highlights.pressed)
    frame.panel(area, Radius.CONTROL, frame.theme.glass_lit if lit else frame.theme.glass)
    frame.icon(icon, area.centre, min(area.w, area.h) * 0.48, colour or frame.theme.text)
    add(frame, control, Radius.CONTROL)


class Tab(NamedTuple):
    id: str
    title: str
    press: Callable[[], None]


def tabs(
    frame: Frame, area: Area, choices: Sequence[Tab], current: str, size: float = Text.BODY
) -> None:
    """`current` is the chosen tab's id."""
    frame.panel(area, Radius.CONTROL, frame.theme.glass)
    for tab, cell in zip(choices, area.columns(len(choices)), strict=True):
        key, chosen = f"tab:{tab.id}", tab.id == current
        if chosen or frame.highlights.hovered == key:
            frame.panel(
                cell.inset(3), Radius.CONTROL - 3, frame.theme.gold if chosen else frame.theme.glass
            )
        colour = frame.theme.ink if chosen else frame.theme.text
        frame.text(cell.inset(Space.S, 0), tab.title, size, colour, Typeface.DISPLAY)
        label = _("{tab}, chosen", tab=tab.title) if chosen else tab.title
        add(frame, Control(key, cell, label, tab.press), Radius.CONTROL - 3, cell.inset(3))


def pointer(frame: Frame, tip: Point) -> None:
    """A hint's marker, pointing down at `tip`."""
    badge = Area.around((tip[0], tip[1] - 5), 20, 20)
    frame.panel(badge.inset(-2), badge.h / 2 + 2, frame.theme.night)
    frame.panel(badge, badge.h / 2, frame.theme.positive)
    frame.icon(Icon.DOWN, badge.moved(0, 0.5).centre, 14, frame.theme.night)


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
    frame.panel(area, Radius.CONTROL, frame.theme.glass)
    arrows, name = area.cut_right(max(area.w * value_share, 2 * TARGET + 56))
    frame.text(
        name.inset(Space.M, 0).moved(6, 0),
        label,
        Text.BODY,
        frame.theme.text,
        Typeface.BOLD,
        Align.LEFT,
    )
    less, rest = arrows.cut_left(TARGET)
    more, middle = rest.cut_right(TARGET)
    frame.text(middle, value, Text.LABEL, frame.theme.gold, Typeface.DISPLAY)
    _arrow(
        frame, Control(f"{key}:less", less, _("Less"), lambda: step(-1), focusable=False), Icon.LEFT
    )
    _arrow(
        frame, Control(f"{key}:more", more, _("More"), lambda: step(1), focusable=False), Icon.RIGHT
    )
    row = Control(key, area, labelled(label, value), lambda: step(1), tappable=False, adjust=step)
    add(frame, row, Radius.CONTROL)


def bar_height(frame: Frame) -> float:
    """For a row of tabs or buttons: a full target, unless the window is short."""
    return TARGET if frame.area.h >= (640 if frame.tall else 440) else 34


def pager(frame: Frame, area: Area, here: int, pages: int, turn: Callable[[int], None]) -> None:
    left, rest = area.cut_left(TARGET)
    right, middle = rest.cut_right(TARGET)
    icon_button(frame, Control("previous", left, _("Previous page"), lambda: turn(-1)), Icon.LEFT)
    icon_button(frame, Control("next", right, _("Next page"), lambda: turn(1)), Icon.RIGHT)
    frame.text(
        middle,
        _("{page} of {pages}", page=here + 1, pages=pages),
        Text.SMALL,
        frame.theme.text_soft,
    )


def _arrow(frame: Frame, control: Control, icon: Icon) -> None:
    lit = control.id in (frame.highlights.hovered, frame.highlights.pressed)
    frame.icon(icon, control.area.centre, 18, frame.theme.gold if lit else frame.theme.text)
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
    frame.panel(
        area,
        Radius.CONTROL,
        frame.theme.glass_lit if frame.highlights.hovered == key else frame.theme.glass,
    )
    slot, name = area.inset(Space.XXL, 0).cut_right(58, Space.S)
    if note and area.h >= 32:
        name, below = name.centred(name.w, 31).cut_top(17)
        frame.text(below, note, Text.TINY, frame.theme.plain_key.note, align=Align.LEFT)
    frame.text(name, label, Text.BODY, frame.theme.text, Typeface.BOLD, Align.LEFT)
    track = slot.centred(58, 26)
    frame.panel(track, track.h / 2, frame.theme.positive if on else frame.theme.night)
    knob, word = track.inset(3).cut_right(20) if on else track.inset(3).cut_left(20)
    frame.panel(knob, knob.h / 2, frame.theme.night if on else frame.theme.text_soft)
    frame.text(
        word,
        state,
        Text.SMALL,
        frame.theme.night if on else frame.theme.text_soft,
        Typeface.DISPLAY,
    )
    add(frame, Control(key, area, labelled(label, state), toggle), Radius.CONTROL)
