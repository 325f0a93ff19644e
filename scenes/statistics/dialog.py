"""Statistics: a row of tabs, and a file here for each kind of page."""

from collections.abc import Callable
from functools import partial

from game.rules import AnyGame
from scenes.context import Context
from scenes.games.catalog import BOARDS
from scenes.render.area import Area, clamp
from scenes.screen import Dialog
from scenes.statistics import fair_dice, figures
from scenes.statistics import your_data as data
from scenes.statistics.latest_games import LatestGames
from scenes.ui import theme, widgets
from scenes.ui.frame import Frame


class StatisticsDialog(Dialog):
    default_focus = "tab:totals"

    def __init__(self, context: Context, game: AnyGame) -> None:
        super().__init__(context)
        profile, today = context.saves.profile(game), context.today()
        self._history = LatestGames(context, game)
        self._title, self._tab = f"{game.title} statistics", "Totals"
        self._played = profile.played
        self._pages: dict[str, Callable[[Frame, Area], None]] = {
            "Totals": partial(figures.totals, profile, today),
            "Top ten": partial(figures.top_ten, profile),
            "Charts": self._history.charts,
            **({"Boxes": partial(figures.boxes, profile)} if BOARDS[game].averages else {}),
            "Fair dice": partial(fair_dice.compose, profile),
            "History": self._history.games,
            "Your data": partial(data.compose, context),
        }

    @property
    def moving(self) -> bool:
        return super().moving or (self._tab == "Charts" and self._history.measuring)

    def update(self, elapsed: float, stretch: float) -> None:
        super().update(elapsed, stretch)
        if elapsed and self._tab == "Charts":
            self._history.measure()

    def compose(self, frame: Frame) -> None:
        body, names = self.reading_panel(frame, self._title), list(self._pages)
        for row in (names[:-3], names[-3:]) if frame.tall else (names,):
            bar, body = body.cut_top(widgets.bar_height(frame), 5)
            widgets.tabs(
                frame, bar, {tab: partial(setattr, self, "_tab", tab) for tab in row}, self._tab
            )
        paper = body.cut_top(3)[1]
        frame.panel(paper, 16, theme.CARD)
        inner = paper.inset(clamp(paper.w * 0.035, 10, 18), clamp(paper.h * 0.035, 6, 14))
        if self._played or self._tab == "Your data":
            self._pages[self._tab](frame, inner)
        else:
            figures.nothing_yet(
                frame, inner, "Finish a game, and your scores, charts and dice appear here."
            )
