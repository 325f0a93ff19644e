"""The first game teaches itself, in a few prompts beside the felt. Play never waits for them."""

from typing import NamedTuple

from game.cinq_o.rules import State
from game.cinq_o.tray import HI_LO, Place, Tray
from scenes.stage import Stage
from scenes.ui import theme, widgets
from scenes.ui.area import Area, clamp
from scenes.ui.fonts import Typeface
from scenes.ui.page import Align, Page


class Step(NamedTuple):
    heading: str
    text: str
    place: int | None = None


STEPS = (
    Step(
        "Race to 100",
        "Make five dice add up very high or very low. The purple die says which. Roll to begin.",
    ),
    Step(
        "Fill the Rack",
        "After every throw, put at least one die in the Rack. Five racked dice end the turn.",
        Place.RACK,
    ),
    Step(
        "Use the Bank",
        "Another good die? Bank it. It is never thrown again, and you can rack it later.",
        Place.BANK,
    ),
    Step(
        "Lock Hi or Lo",
        "The purple die multiplies your points by 1, 2 or 3. Lock it once it suits your dice.",
        HI_LO,
    ),
    Step(
        "Score the turn",
        "30 Hi or 5 Lo is 10 points, and near misses pay less. The sum is always over the dice.",
    ),
)


class Lesson:
    def __init__(self, stage: Stage, state: State) -> None:
        self._stage = stage
        self._step = 1 if state.throws else 0

    @property
    def running(self) -> bool:
        return not self._stage.settings.cinq_o_taught

    @property
    def place(self) -> int | None:
        """What the prompt is about, on the felt."""
        return STEPS[self._step].place if self.running else None

    def follow(self, state: State, tray: Tray) -> None:
        """Move on when the player has done what the prompt asks, or played past it."""
        if not self.running:
            return
        done = (
            state.throws > 0,
            Place.RACK in tray.places[:HI_LO],
            Place.BANK in tray.places or state.throws != 1,
            tray.places[HI_LO] is Place.RACK or state.throws not in (1, 2),
            not state.throws,
        )
        if done[self._step]:
            self._next()

    def compose(self, page: Page, area: Area) -> None:
        step = STEPS[self._step]
        page.panel(area, widgets.PANEL_RADIUS, "#fff0b3", "#ffd968")
        inner = area.inset(14, clamp(area.h * 0.06, 8, 18))
        if area.w > area.h * 1.4:
            buttons, inner = inner.cut_right(76, 10)
            cells = buttons.centred(buttons.w, 100).rows(2, 6)
        else:
            inner = inner.centred(inner.w, 270)
            buttons, inner = inner.cut_bottom(46, 6)
            cells = buttons.columns(2, 8)[::-1]
        count, inner = inner.cut_top(16)
        heading, text = inner.cut_top(clamp(inner.h * 0.24, 22, 36), 2)
        page.text(
            count,
            f"HOW TO PLAY, {self._step + 1} OF {len(STEPS)}",
            12,
            "#6b4a00",
            Typeface.DISPLAY,
            Align.LEFT,
        )
        page.text(heading, step.heading, heading.h * 0.78, theme.INK, Typeface.DISPLAY, Align.LEFT)
        page.paragraph(text, step.text, 17, theme.INK, Align.LEFT)
        last = self._step == len(STEPS) - 1
        widgets.button(
            page, cells[0], "Got it" if last else "Next", self._next, key="next", size=17
        )
        if not last:
            widgets.button(page, cells[1], "Skip", self._end, size=17)

    def _next(self) -> None:
        if self._step == len(STEPS) - 1:
            self._end()
        else:
            self._step += 1

    def _end(self) -> None:
        self._stage.change(cinq_o_taught=True)
