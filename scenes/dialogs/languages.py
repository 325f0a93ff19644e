"""The language picker, and the globe that opens it. Neither needs to be read."""

import math
from functools import partial

from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.platform.languages import NAMES
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _
from scenes.words.phrases import labelled

ROW, GAP, ACROSS = 52, Space.L, 2


class LanguageDialog(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.default_focus = f"language:{context.language.wanted}"

    def compose(self, frame: Frame) -> None:
        down = math.ceil(len(NAMES) / ACROSS)
        body = self.panel(frame, _("Language"), 340, down * (ROW + GAP) - GAP)
        for (code, name), cell in zip(NAMES.items(), body.grid(down, ACROSS, GAP), strict=False):
            chosen = code == self.context.language.wanted
            label = _("{tab}, chosen", tab=name) if chosen else name
            control = Control(f"language:{code}", cell, label, partial(self._pick, code))
            style = frame.theme.primary_key if chosen else frame.theme.plain_key
            face = widgets.key_cap(frame, control, style).inset(Space.M, 0)
            if chosen:
                tick, face = face.cut_left(22)
                frame.icon(Icon.TICK, tick.centre, 18, style.text)
            frame.text(face, name, Text.LABEL, style.text, Typeface.DISPLAY)

    def _pick(self, code: str) -> None:
        self.close()
        self.context.change_settings(language=code)


def globe(frame: Frame, area: Area, context: Context) -> None:
    widgets.icon_button(frame, _opener(area, context), Icon.GLOBE)


def language_row(frame: Frame, area: Area, context: Context) -> None:
    """For the settings."""
    theme, control = frame.theme, _opener(area, context)
    lit = control.id in (frame.highlights.hovered, frame.highlights.pressed)
    frame.panel(area, Radius.CONTROL, theme.glass_lit if lit else theme.glass)
    picture, words = area.inset(Space.XXL, 0).cut_left(22, Space.M)
    frame.icon(Icon.GLOBE, picture.centre, 22, theme.text)
    label, name = words.columns(2)
    frame.text(label, _("Language"), Text.BODY, theme.text, Typeface.BOLD, Align.LEFT)
    chosen = NAMES[context.language.wanted]
    frame.text(name, chosen, Text.LABEL, theme.gold, Typeface.DISPLAY, Align.RIGHT)
    widgets.add(frame, control, Radius.CONTROL)


def _opener(area: Area, context: Context) -> Control:
    label = labelled(_("Language"), NAMES[context.language.wanted])
    return Control("language", area, label, lambda: context.stack.push(LanguageDialog(context)))
