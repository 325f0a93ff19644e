"""The line at the foot of a screen that says what the keys or buttons do."""

from collections.abc import Sequence
from typing import NamedTuple

from scenes.platform.input.actions import Command, Device, Direction
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import N_, _


class Prompt(NamedTuple):
    """Its words are marked with N_."""

    does: str
    key: str
    # What the gamepad's button gives, if it has one for this.
    button: Command | Direction | None = None


MOVE = Prompt(N_("Move"), N_("Arrows"), Direction.UP)
CHOOSE = Prompt(N_("Choose"), N_("Enter"), Command.PRESS)
# The buttons that are known by a shape.
SHAPES = {
    "Cross": Icon.CLOSE,
    "Circle": Icon.CIRCLE,
    "Square": Icon.SQUARE,
    "Triangle": Icon.TRIANGLE,
}


def prompts(frame: Frame, area: Area, wanted: Sequence[Prompt]) -> None:
    """For the device used last. Those that do not fit are left out."""
    if frame.device is Device.TOUCH or area.h < 16:
        return
    if frame.device is Device.GAMEPAD:
        named = [(frame.pad.of(p.button), _(p.does)) for p in wanted if p.button]
    else:
        named = [(p.key, _(p.does)) for p in wanted]
    spans = [
        (name, does, _cap_width(frame, name), frame.text_width(does, Text.TINY) + 22)
        for name, does in named
    ]
    while (wide := sum(cap + words for *_text, cap, words in spans) - 16) > area.w:
        spans.pop()
    rest = area.centred(wide, 19)
    for name, does, cap_width, words_width in spans:
        cap, rest = rest.cut_left(cap_width, Space.S)
        words, rest = rest.cut_left(words_width - 5)
        frame.panel(cap, Radius.SMALL, frame.theme.glass_lit)
        if name in SHAPES:
            frame.icon(SHAPES[name], cap.centre, 15, frame.theme.text)
        else:
            frame.text(cap, _(name), Text.TINY, frame.theme.text, Typeface.BOLD)
        frame.text(words, does, Text.TINY, frame.theme.text_soft, align=Align.LEFT)


def _cap_width(frame: Frame, name: str) -> float:
    return 23 if name in SHAPES else frame.text_width(_(name), Text.TINY, Typeface.BOLD) + 14
