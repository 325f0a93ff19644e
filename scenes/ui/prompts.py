"""The line at the foot of a screen that says what the keys or buttons do."""

from collections.abc import Sequence
from typing import NamedTuple

from scenes.host.actions import Device
from scenes.ui import theme
from scenes.ui.area import Area
from scenes.ui.fonts import Typeface
from scenes.ui.page import Page
from scenes.ui.sprites import Align


class Prompt(NamedTuple):
    does: str
    key: str
    button: str


MOVE = Prompt("Move", "Arrows", "D-pad")
CHOOSE = Prompt("Choose", "Enter", "A")


def prompts(page: Page, area: Area, wanted: Sequence[Prompt]) -> None:
    """For the device used last. Those that do not fit are left out."""
    if page.device is Device.TOUCH or area.h < 16:
        return
    named = [(p.button if page.device is Device.GAMEPAD else p.key, p.does) for p in wanted]
    spans = [
        (name, does, page.text_width(name, 12, Typeface.BOLD) + 14, page.text_width(does, 12) + 22)
        for name, does in named
        if name
    ]
    while (wide := sum(cap + words for _, _, cap, words in spans) - 16) > area.w:
        spans.pop()
    rest = area.centred(wide, 19)
    for name, does, cap_width, words_width in spans:
        cap, rest = rest.cut_left(cap_width, 5)
        words, rest = rest.cut_left(words_width - 5)
        page.panel(cap, 6, theme.GLASS_LIT)
        page.text(cap, name, 12, theme.CREAM, Typeface.BOLD)
        page.text(words, does, 12, theme.LILAC, align=Align.LEFT)
