"""How to play: a row of topics, and pages to turn."""

from functools import partial

from game.rules import AnyGame
from scenes.context import Context
from scenes.games.catalog import BOARDS
from scenes.games.help import HelpItem
from scenes.help.pages import pour
from scenes.render.area import Area
from scenes.screen import Dialog
from scenes.ui import theme, widgets
from scenes.ui.frame import Frame


class HelpDialog(Dialog):
    default_focus = "next"

    def __init__(self, context: Context, game: AnyGame) -> None:
        super().__init__(context)
        self._topics = BOARDS[game].guide
        # Kept as a topic and an entry, not a page number, so that it survives a resize.
        self._at = (0, self._topics[0].entries[0])

    def compose(self, frame: Frame) -> None:
        body, bar = self.reading_panel(frame, "How to play"), widgets.bar_height(frame)
        if frame.tall:
            tabs, body = body.cut_top(bar, 8)
            turner, paper = body.cut_bottom(bar, 8)
        else:
            strip, paper = body.cut_bottom(bar, 8)
            turner, tabs = strip.cut_right(2 * widgets.TARGET + 64, 14)
        frame.panel(paper, 16, theme.CARD)
        leaves = [
            (number, leaf)
            for number, topic in enumerate(self._topics)
            for leaf in pour(frame, topic.entries, paper.inset(14, 10))
        ]
        starts = [(number, leaf[0][0].entry) for number, leaf in leaves]
        here = next(
            index
            for index, (number, leaf) in enumerate(leaves)
            if number == self._at[0] and self._at[1] in (block.entry for block, _ in leaf)
        )
        for block, area in leaves[here][1]:
            block.compose(area)
        self._tabs(frame, tabs)
        widgets.pager(
            frame,
            turner,
            here,
            len(leaves),
            lambda by: self._open(*starts[(here + by) % len(starts)]),
        )

    def _tabs(self, frame: Frame, area: Area) -> None:
        titles = [topic.title for topic in self._topics]
        opens = [partial(self._open, n, topic.entries[0]) for n, topic in enumerate(self._topics)]
        widgets.tabs(frame, area, dict(zip(titles, opens, strict=True)), titles[self._at[0]])

    def _open(self, topic: int, entry: HelpItem) -> None:
        self._at = (topic, entry)
