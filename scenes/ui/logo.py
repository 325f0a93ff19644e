"""The game's name over an arc of dice, which tumble in."""

from scenes.ui import theme
from scenes.ui.area import Area
from scenes.ui.art import Lettering
from scenes.ui.dice import Finish
from scenes.ui.page import Page
from scenes.ui.throw import Throw

FACES = (1, 3, 5, 4, 6)


class Logo:
    def __init__(self, *, still: bool) -> None:
        self._throw = Throw(len(FACES))
        self.timeline = self._throw.timeline
        if not still:
            self._throw.start(range(len(FACES)), lambda: None)

    def compose(self, page: Page, area: Area, motto: str) -> None:
        # The name goes on two lines where that lets it be larger.
        stacked = area.h > area.w * 0.72
        lines = ("FIVE", "DICE") if stacked else ("FIVE DICE",)
        size = min(area.w / (3.3 if stacked else 5.3), (area.h - 30) / (len(lines) + 1.4))
        die = min(area.w / 6.4, size * 0.85)
        rest = area.centred(area.w, size * len(lines) + die * 1.7 + 30)
        page.glow(rest.centred(area.w, rest.h), "#7dffe02c")
        for line, colours in zip(
            lines, (("#fff3b8", "#ffab1f"), ("#ffc0a0", "#ff4f55")), strict=False
        ):
            row, rest = rest.cut_top(size)
            page.place(Lettering(line, page.px(size), *colours), row.centre)
        words, row = rest.cut_bottom(20, 6)
        slots = row.centred(die * 6.1, row.h).columns(len(FACES))
        for position, (face, slot) in enumerate(zip(FACES, slots, strict=True)):
            centre = slot.moved(0, die * (0.12 - 0.06 * (position - 2) ** 2)).centre
            golden = position == 2 and not self._throw.in_the_air
            finish = Finish.HELD if golden else Finish.WHITE
            self._throw.draw(page, position, centre, die, face, finish, askew=not golden)
        page.text(words, motto, 15, theme.MINT)
