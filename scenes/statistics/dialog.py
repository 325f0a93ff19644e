"""Statistics: a row of tabs over a card. The other files here draw the tabs."""

from collections.abc import Callable
from functools import partial

from pygame.math import clamp

from game.arcade import ARCADE
from game.rules import AnyGame
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.games.catalog import INFO
from scenes.render.area import Area
from scenes.statistics import fair_dice, score_tabs, your_data
from scenes.statistics.latest_games import LatestGames
from scenes.ui import widgets
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space
from scenes.words import _


class StatisticsDialog(Dialog):
    default_focus = "tab:totals"

    def __init__(self, context: Context, game: AnyGame) -> None:
        super().__init__(context)
        history, missing = context.saves.history(), context.saves.missing()
        profile = history.profile(game)
        self._latest = LatestGames(context, game, history.latest(game))
        self._title, self._tab = _("{game} statistics", game=_(game.title)), "totals"
        self._played = profile.played
        # Arcade has no tab on the title, so this is the way to its figures.
        self._link = None
        if not game.is_run and ARCADE in context.launch.games:
            self._link = widgets.Link("arcade", _("Arcade"), partial(context.go.statistics, ARCADE))
        # By id: each tab's title, and what draws it.
        self._tabs: dict[str, tuple[str, Callable[[Frame, Area], None]]] = {
            "totals": (_("Totals"), partial(score_tabs.totals, profile, context.today())),
            "top ten": (_("Top ten"), partial(score_tabs.top_ten, profile)),
            "charts": (_("Charts"), self._latest.charts),
            **(
                {"boxes": (_("Boxes"), score_tabs.boxes_tab(profile))}
                if INFO[game].averages
                else {}
            ),
            "fair dice": (_("Fair dice"), partial(fair_dice.compose, profile)),
            "history": (_("History"), self._latest.games),
            "your data": (_("Your data"), partial(your_data.compose, context, missing)),
        }

    @property
    def moving(self) -> bool:
        return super().moving or (self._tab == "charts" and not self._latest.accuracy.job.done)

    def update(self, elapsed: float, stretch: float) -> None:
        super().update(elapsed, stretch)
        if self._tab == "charts":
            self._latest.accuracy.job.run()

    def compose(self, frame: Frame) -> None:
        body = self.reading_panel(frame, self._title, self._link)
        tabs = [
            widgets.Tab(key, title, partial(self._open, key))
            for key, (title, _compose) in self._tabs.items()
        ]
        for row in (tabs[:-3], tabs[-3:]) if frame.tall else (tabs,):
            bar, body = body.cut_top(widgets.bar_height(frame), Space.S)
            widgets.tabs(frame, bar, row, self._tab)
        paper = body.cut_top(3)[1]
        frame.panel(paper, Radius.CARD, frame.theme.card)
        inner = paper.inset(clamp(paper.w * 0.035, 10, 18), clamp(paper.h * 0.035, 6, 14))
        if self._played or self._tab == "your data":
            self._tabs[self._tab][1](frame, inner)
        else:
            score_tabs.nothing_yet(
                frame, inner, _("Finish a game, and your scores, charts and dice appear here.")
            )

    def _open(self, tab: str) -> None:
        self._tab = tab
