"""The row of buttons on the felt: Roll, Undo and any of the board's own."""

from collections.abc import Callable, Sequence

from pygame.math import clamp

from scenes.play.board import ExtraButton, RollButton
from scenes.render.area import Area
from scenes.render.colour import faded
from scenes.render.fonts import Typeface
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import Space, Text
from scenes.words import ngettext


def compose_buttons(
    frame: Frame,
    area: Area,
    face: RollButton,
    roll: Callable[[], None],
    extra_buttons: Sequence[ExtraButton],
) -> None:
    """The last of the `extra_buttons` goes to the right of Roll, and the rest to the left."""
    side = clamp(area.w * (0.24 - 0.02 * len(extra_buttons)), 48, 84 if area.w < 500 else 110)
    gap = Space.M if area.w < 350 else Space.L
    for extra in extra_buttons:
        cut = area.cut_right if extra is extra_buttons[-1] else area.cut_left
        place, area = cut(side + (8 if len(extra.label) > 5 else 0), gap)
        style = frame.theme.plain_key if extra.ready else frame.theme.dormant_key
        widgets.button(
            frame, place, extra.id, extra.label, extra.press, style, size=Text.LABEL, sound=None
        )
    _roll_button(frame, area, face, roll)


def rehearse_buttons(frame: Frame, area: Area, extra_buttons: Sequence[ExtraButton]) -> None:
    """In each of their colours."""
    for ready, quiet in ((True, False), (False, False), (True, True)):
        extras = [extra._replace(ready=ready) for extra in extra_buttons]
        compose_buttons(frame, area, RollButton("", 0, 0, ready, quiet), lambda: None, extras)


def _roll_button(frame: Frame, area: Area, face: RollButton, roll: Callable[[], None]) -> None:
    style = frame.theme.primary_key if face.ready else frame.theme.dormant_key
    style, label = frame.theme.felt_key if face.quiet else style, face.label
    if face.out_of:
        label = ngettext(
            "Roll, {count} of {most} left",
            "Roll, {count} of {most} left",
            face.left,
            most=face.out_of,
        )
    top = widgets.key_cap(frame, Control("roll", area, label, roll, sound=None), style)
    size = min(28, top.h * 0.55)
    words = frame.text_width(face.label, size, Typeface.DISPLAY) + 2
    # The word gives way before the pips become specks.
    least = min(13, top.w * 0.4 / max(face.out_of, 1))
    step = clamp((top.w - words - 24) / max(face.out_of, 1), least, 19)
    pips_width = step * face.out_of + 6 if face.out_of else 0
    row = top.centred(min(words + pips_width, top.w - 12), top.h)
    pips, name = row.cut_right(step * face.out_of)
    name = name.inset(2 if face.out_of else 0, 0).moved(-2, 0)
    frame.text(name, face.label, size, style.text, Typeface.DISPLAY)
    for number in range(face.out_of):
        centre = (pips.x + (number + 0.5) * step, pips.centre[1] + 1)
        pip = Area.around(centre, step * 0.62, step * 0.62)
        if number >= face.out_of - face.left:
            frame.panel(pip, pip.w, style.text)
        else:
            frame.outline(pip, pip.w, faded(style.text, 0.55))
