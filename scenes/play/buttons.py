"""The row of buttons on the felt: Roll, Undo and any of the board's own."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame.math import clamp

from scenes.play.board import Board, ExtraButton, RollButton
from scenes.play.turn_controller import UNDO_SECONDS
from scenes.render.area import Area
from scenes.render.colour import faded
from scenes.render.fonts import Typeface
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import Space, Text
from scenes.words import _, ngettext


def compose_buttons(
    frame: Frame,
    area: Area,
    board: Board[Any, Any],
    extra_buttons: Sequence[ExtraButton],
    roll: Callable[[], None],
    undo: Callable[[], None],
) -> None:
    controller, face = board.controller, board.roll_button()
    side, gap = (
        clamp(area.w * (0.22 - 0.02 * len(extra_buttons)), 48, 84),
        Space.M if area.w < 350 else Space.L,
    )
    corner, area = area.cut_right(side, gap)
    for extra in extra_buttons:
        place, area = area.cut_left(side + (8 if len(extra.label) > 5 else 0), gap)
        style = frame.theme.felt_key if extra.ready else frame.theme.dormant_key
        widgets.button(
            frame, place, extra.id, extra.label, extra.press, style, size=Text.LABEL, sound=None
        )
    if not controller.persons_turn:
        label = _("Go on") if controller.wait else _("Hurry")
        label = _("Results") if controller.state.finished else label
        widgets.button(
            frame, area, "roll", label, roll, frame.theme.felt_key, size=Text.HEADING, sound=None
        )
    else:
        _roll_button(frame, area, face, roll)
    can_undo = controller.sitting.match.can_undo
    lit = frame.theme.gold_key if controller.wait else frame.theme.felt_key
    style = lit if can_undo else frame.theme.dormant_key
    widgets.button(frame, corner, "undo", _("Undo"), undo, style, size=Text.LABEL, sound=None)
    if can_undo and controller.wait:
        bar = Area(corner.x + 12, corner.bottom - 12, corner.w - 24, 3)
        frame.block(bar.cut_left(bar.w * controller.wait / UNDO_SECONDS)[0], frame.theme.ink)


def _roll_button(frame: Frame, area: Area, face: RollButton, roll: Callable[[], None]) -> None:
    style = frame.theme.primary_key if face.ready else frame.theme.dormant_key
    label = face.label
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
    step = clamp((top.w - words - 24) / max(face.out_of, 1), 8, 19)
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
