"""Statistics: a row of tabs, and a file here for each kind of page."""

from collections.abc import Callable
from functools import partial

from game.rules import AnyGame
from scenes.screens.base import Overlay
from scenes.screens.statistics import data, fair_dice, figures
from scenes.screens.statistics.history import HistoryPages
from scenes.stage import Stage
from scenes.table.boards import BOARDS
from scenes.ui import theme, widgets
from scenes.ui.area import Area, clamp
from scenes.ui.page import Page


class Statistics(Overlay):
    home = "tab:totals"

    def __init__(self, stage: Stage, game: AnyGame) -> None:
        super().__init__(stage)
        profile, today = stage.saves.profile(game), stage.today()
        self._history = HistoryPages(stage, game)
        self._title, self._tab = f"{game.title} statistics", "Totals"
        self._played = profile.played
        self._pages: dict[str, Callable[[Page, Area], None]] = {
            "Totals": partial(figures.totals, profile, today),
            "Top ten": partial(figures.top_ten, profile),
            "Charts": self._history.charts,
            **({"Boxes": partial(figures.boxes, profile)} if BOARDS[game].averages else {}),
            "Fair dice": partial(fair_dice.compose, profile),
            "History": self._history.games,
            "Your data": partial(data.compose, stage),
        }

    @property
    def moving(self) -> bool:
        return super().moving or (self._tab == "Charts" and self._history.measuring)

    def update(self, elapsed: float, stretch: float) -> None:
        super().update(elapsed, stretch)
        if elapsed and self._tab == "Charts":
            self._history.measure()

    def compose(self, page: Page) -> None:
        body, names = self.full_sheet(page, self._title), list(self._pages)
        for row in (names[:-3], names[-3:]) if page.tall else (names,):
            bar, body = body.cut_top(widgets.bar_height(page), 5)
            widgets.tabs(
                page, bar, {tab: partial(setattr, self, "_tab", tab) for tab in row}, self._tab
            )
        paper = body.cut_top(3)[1]
        page.panel(paper, 16, theme.CARD)
        inner = paper.inset(clamp(paper.w * 0.035, 10, 18), clamp(paper.h * 0.035, 6, 14))
        if self._played or self._tab == "Your data":
            self._pages[self._tab](page, inner)
        else:
            figures.nothing_yet(
                page, inner, "Finish a game, and your scores, charts and dice appear here."
            )
