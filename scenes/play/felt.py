"""What lies on the felt in either game, besides the dice: the caption, Roll and Undo."""

from collections.abc import Callable, Sequence
from typing import Any

from game.match import AnyMatch
from scenes.play.board import Board, Caption, ExtraButton, RollButton
from scenes.play.turn_controller import UNDO_SECONDS
from scenes.render.area import Area, clamp
from scenes.render.fonts import Typeface
from scenes.ui import backdrops, theme, widgets
from scenes.ui.frame import Control, Frame


def caption(frame: Frame, area: Area, words: Caption, remark: str) -> None:
    """A remark, such as a refusal, takes the place of the detail."""
    size = clamp(area.h * 0.34, 17, 25)
    headline, detail = area.cut_top(max(0, area.h - 66) * 0.5)[1].cut_top(size + 3, 1)
    frame.text(headline, words.headline, size, theme.CREAM, Typeface.DISPLAY)
    colour = theme.HELD_TEXT if remark else theme.MINT
    frame.paragraph(detail, remark or words.detail, 14 if area.w > 330 else 13, colour)


def whose_turn(frame: Frame, felt: Area, match: AnyMatch) -> bool:
    """When people take turns, the felt wears the name of the one who is up. Returns if it does."""
    if sum(player.is_human for player in match.players) < 2 or match.state.finished:
        return False
    colour = theme.seat_colours(match.players)[match.state.seat].bright
    frame.outline(felt, backdrops.PANEL_RADIUS, colour, 3)
    name = match.player.name
    tag = Area.around(
        (felt.centre[0], felt.y + 1), min(frame.text_width(name, 13, Typeface.BOLD) + 26, 200), 17
    )
    frame.panel(tag, 9, colour)
    frame.text(tag.inset(8, 0), name, 13, theme.NIGHT, Typeface.BOLD)
    return True


def buttons(
    frame: Frame,
    area: Area,
    board: Board[Any, Any],
    extra_buttons: Sequence[ExtraButton],
    roll: Callable[[], None],
    undo: Callable[[], None],
) -> None:
    controller, face = board.controller, board.roll_button()
    side, gap = clamp(area.w * (0.22 - 0.02 * len(extra_buttons)), 48, 84), 6 if area.w < 350 else 8
    corner, area = area.cut_right(side, gap)
    for extra in extra_buttons:
        place, area = area.cut_left(side + 8 * (len(extra.label) > 5), gap)
        style = widgets.ON_FELT if extra.ready else widgets.DORMANT
        widgets.button(
            frame, place, extra.label, extra.press, style, key=extra.id, size=17, sound=None
        )
    if not controller.persons_turn:
        label = "Results" if controller.state.finished else "Go on" if controller.wait else "Hurry"
        widgets.button(frame, area, label, roll, widgets.ON_FELT, key="roll", size=22, sound=None)
    else:
        _roll_button(frame, area, face, roll)
    can_undo = controller.sitting.match.can_undo
    lit = widgets.GOLD if controller.wait else widgets.ON_FELT
    style = lit if can_undo else widgets.DORMANT
    widgets.button(frame, corner, "Undo", undo, style, size=17, sound=None)
    if can_undo and controller.wait:
        bar = Area(corner.x + 12, corner.bottom - 12, corner.w - 24, 3)
        frame.block(bar.cut_left(bar.w * controller.wait / UNDO_SECONDS)[0], theme.INK)


def _roll_button(frame: Frame, area: Area, face: RollButton, roll: Callable[[], None]) -> None:
    style = widgets.PRIMARY if face.ready else widgets.DORMANT
    label = f"{face.label}, {face.left} of {face.out_of} left" if face.out_of else face.label
    top = widgets.key_cap(frame, Control("roll", area, label, roll, sound=None), style)
    size = min(28, top.h * 0.55)
    words = frame.text_width(face.label, size, Typeface.DISPLAY) + 2
    step = clamp((top.w - words - 24) / max(face.out_of, 1), 8, 19)
    row = top.centred(min(words + (step * face.out_of + 6) * bool(face.out_of), top.w - 12), top.h)
    pips, name = row.cut_right(step * face.out_of)
    name = name.inset(2 * bool(face.out_of), 0).moved(-2, 0)
    frame.text(name, face.label, size, style.text, Typeface.DISPLAY)
    for number in range(face.out_of):
        centre = (pips.x + (number + 0.5) * step, pips.centre[1] + 1)
        pip = Area.around(centre, step * 0.62, step * 0.62)
        if number >= face.out_of - face.left:
            frame.panel(pip, pip.w, style.text)
        else:
            frame.outline(pip, pip.w, theme.faded(style.text, 0.55))
