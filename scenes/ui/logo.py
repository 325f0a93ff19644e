"""A game's name over an arc of dice, which tumble in."""

from typing import NamedTuple

from scenes.ui import theme
from scenes.ui.area import Area
from scenes.ui.art import Lettering
from scenes.ui.dice import Finish
from scenes.ui.page import Page
from scenes.ui.throw import Throw

GOLD, CORAL, VIOLET = ("#fff3b8", "#ffab1f"), ("#ffc0a0", "#ff4f55"), ("#eadcff", "#9a72ff")


class Design(NamedTuple):
    words: tuple[tuple[str, tuple[str, str]], ...]
    # The middle die has the special finish.
    faces: tuple[int, ...]
    special: Finish
    motto: str


DESIGNS = {
    "five-dice": Design(
        (("FIVE", GOLD), ("DICE", CORAL)),
        (1, 3, 5, 4, 6),
        Finish.HELD,
        "Three rolls. Thirteen boxes.",
    ),
    "cinq-o": Design(
        (("CINQ-O", VIOLET),), (6, 5, 6, 6, 6), Finish.HI_LO, "Go high or go low. Race to 100."
    ),
}


class Logo:
    def __init__(self, game_id: str, *, still: bool) -> None:
        self._design = DESIGNS[game_id]
        self._throw = Throw(len(self._design.faces))
        self.timeline = self._throw.timeline
        if not still:
            self._throw.start(range(len(self._design.faces)), lambda: None)

    def compose(self, page: Page, area: Area) -> None:
        words = self._design.words
        # The words go one above another where that lets them be larger.
        lines = len(words) if area.h > area.w * 0.72 else 1
        letters = sum(len(word) for word, _ in words) / lines
        size = min(area.w / (letters * 0.6 + 0.7), (area.h - 26) / (lines + 1.4))
        die = min(area.w / 6.4, size * 0.85)
        whole = area.centred(area.w, size * lines + die * 1.7 + 26)
        page.glow(whole, "#7dffe02c")
        name, rest = whole.cut_top(size * lines)
        side_by_side = name.centred(size * 0.6 * letters, name.h).columns(len(words))
        for (word, colours), place in zip(
            words, name.rows(lines) if lines > 1 else side_by_side, strict=True
        ):
            page.place(Lettering(word, page.px(size), *colours), place.centre)
        motto, row = rest.cut_bottom(18, 6)
        self._dice(page, row.centred(die * 6.1, row.h), die)
        page.text(motto, self._design.motto, 15, theme.MINT)

    def _dice(self, page: Page, area: Area, die: float) -> None:
        faces, special = self._design.faces, self._design.special
        for position, (face, slot) in enumerate(zip(faces, area.columns(len(faces)), strict=True)):
            centre = slot.moved(0, die * (0.12 - 0.06 * (position - 2) ** 2)).centre
            # A die turns yellow only once it has landed.
            shown = position == 2 and not (special is Finish.HELD and self._throw.in_the_air)
            finish = special if shown else Finish.WHITE
            self._throw.draw(page, position, centre, die, face, finish, askew=position != 2)
