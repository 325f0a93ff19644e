"""How to play: a row of topics, and pages to turn."""

from functools import partial

from game.rules import AnyGame
from scenes.screens.base import Overlay
from scenes.screens.guide_pages import pour
from scenes.stage import Stage
from scenes.table.boards import BOARDS
from scenes.table.guide import Entry
from scenes.ui import theme, widgets
from scenes.ui.area import Area
from scenes.ui.page import Page


class HowToPlay(Overlay):
    home = "next"

    def __init__(self, stage: Stage, game: AnyGame) -> None:
        super().__init__(stage)
        self._topics = BOARDS[game].guide
        # Kept as a topic and an entry, not a page number, so that it survives a resize.
        self._at = (0, self._topics[0].entries[0])

    def compose(self, page: Page) -> None:
        body, bar = self.full_sheet(page, "How to play"), widgets.bar_height(page)
        if page.tall:
            tabs, body = body.cut_top(bar, 8)
            turner, paper = body.cut_bottom(bar, 8)
        else:
            strip, paper = body.cut_bottom(bar, 8)
            turner, tabs = strip.cut_right(2 * widgets.TARGET + 64, 14)
        page.panel(paper, 16, theme.CARD)
        leaves = [
            (number, leaf)
            for number, topic in enumerate(self._topics)
            for leaf in pour(page, topic.entries, paper.inset(14, 10))
        ]
        starts = [(number, leaf[0][0].entry) for number, leaf in leaves]
        here = next(
            index
            for index, (number, leaf) in enumerate(leaves)
            if number == self._at[0] and self._at[1] in (block.entry for block, _ in leaf)
        )
        for block, area in leaves[here][1]:
            block.compose(area)
        self._tabs(page, tabs)
        widgets.pager(
            page,
            turner,
            here,
            len(leaves),
            lambda by: self._open(*starts[(here + by) % len(starts)]),
        )

    def _tabs(self, page: Page, area: Area) -> None:
        titles = [topic.title for topic in self._topics]
        opens = [partial(self._open, n, topic.entries[0]) for n, topic in enumerate(self._topics)]
        widgets.tabs(page, area, dict(zip(titles, opens, strict=True)), titles[self._at[0]])

    def _open(self, topic: int, entry: Entry) -> None:
        self._at = (topic, entry)
