"""How to play: a row of topics, and pages to turn."""

from functools import partial

from game.rules import AnyGame
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.games.catalog import INFO
from scenes.games.shared_help import HelpItem
from scenes.help.pages import paginate
from scenes.render.area import Area
from scenes.ui import widgets
from scenes.ui.frame import Frame, Memo
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _

PRACTICE = 150


class HelpDialog(Dialog):
    default_focus = "next"

    def __init__(self, context: Context, game: AnyGame) -> None:
        super().__init__(context)
        self._game = game
        self._topics = INFO[game].help
        # Kept as a topic and an entry, not a page number, so that it survives a resize.
        self._at = (0, self._topics[0].entries[0])
        self._starts = Memo[list[tuple[int, HelpItem]]]()

    @property
    def pages(self) -> int:
        """How many there are, as last laid out."""
        return len(self._starts.result)

    def compose(self, frame: Frame) -> None:
        body, bar = self.reading_panel(frame, _("How to play")), widgets.bar_height(frame)
        if frame.tall:
            tabs, body = body.cut_top(bar, Space.L)
            strip, paper = body.cut_bottom(bar, Space.L)
            turner, practice = strip.cut_right(2 * widgets.TARGET + 72, Space.L)
        else:
            strip, paper = body.cut_bottom(bar, Space.L)
            turner, tabs = strip.cut_right(2 * widgets.TARGET + 64, Space.XXL)
            close = next(control.area for control in frame.controls if control.id == "close")
            practice = close._replace(x=close.x - PRACTICE - Space.XL, w=PRACTICE)
        frame.panel(paper, Radius.CARD, frame.theme.card)
        text, (topic, entry) = paper.inset(Space.XXL, Space.XL), self._at
        starts = frame.part(
            self._starts, (round(text.w), round(text.h)), partial(self._page_starts, frame, text)
        )
        pages = paginate(frame, self._topics[topic].entries, text)
        page = next(page for page in pages if entry in (block.entry for block, _area in page))
        for block, area in page:
            block.compose(area)
        here = starts.index((topic, page[0][0].entry))
        self._tabs(frame, tabs)
        if INFO[self._game].practice:
            start, label = partial(self.context.go.practice, self._game), _("Practice turn")
            widgets.button(
                frame, practice, "practice", label, start, frame.theme.gold_key, size=Text.BODY
            )
        widgets.pager(
            frame,
            turner,
            here,
            len(starts),
            lambda by: self._open(*starts[(here + by) % len(starts)]),
        )

    def _page_starts(self, frame: Frame, area: Area) -> list[tuple[int, HelpItem]]:
        """For each page of the whole help, its topic and its first entry."""
        return [
            (number, page[0][0].entry)
            for number, topic in enumerate(self._topics)
            for page in paginate(frame, topic.entries, area)
        ]

    def _tabs(self, frame: Frame, area: Area) -> None:
        tabs = [
            widgets.Tab(topic.id, _(topic.title), partial(self._open, number, topic.entries[0]))
            for number, topic in enumerate(self._topics)
        ]
        widgets.tabs(frame, area, tabs, self._topics[self._at[0]].id)

    def _open(self, topic: int, entry: HelpItem) -> None:
        self._at = (topic, entry)
