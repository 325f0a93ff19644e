"""The latest games: charts of them, and a list that leads to each one's review."""

from functools import cached_property, partial

from game.errors import GameError, UnreadableError, as_sentence
from game.record import read_record
from game.result import own_seat
from game.review import review
from game.rules import AnyGame
from game.thought import Thought
from scenes.host.tables import TABLES
from scenes.saves.listing import Listed
from scenes.screens.statistics.figures import nothing_yet
from scenes.stage import Stage
from scenes.ui import theme, widgets
from scenes.ui.area import Area
from scenes.ui.chart import Series, chart
from scenes.ui.fonts import Typeface
from scenes.ui.icons import Icon
from scenes.ui.page import Control, Page
from scenes.ui.paging import Paging
from scenes.ui.sprites import Align
from scenes.ui.thinking import Thinking


class HistoryPages:
    def __init__(self, stage: Stage, game: AnyGame) -> None:
        self._stage, self._game = stage, game
        self._paging = Paging()
        self._thinking: Thinking[bool] | None = Thinking(self._measure())

    @cached_property
    def _games(self) -> list[Listed]:
        return [line for line in self._stage.saves.history.latest() if line.game == self._game.id]

    @property
    def measuring(self) -> bool:
        return self._thinking is not None

    def measure(self) -> None:
        if self._thinking and self._thinking.step():
            self._thinking = None

    def _measure(self) -> Thought[bool]:
        """Each game's accuracy is worked out the first time that it is charted, and then kept."""
        for index, line in enumerate(self._games):
            try:
                if line.accuracy is None:
                    self._games[index] = line._replace(accuracy=(yield from self._accuracy(line)))
            except GameError as error:
                self._stage.notices.post(as_sentence(error))
            yield
        return True

    def _accuracy(self, line: Listed) -> Thought[float | None]:
        history = self._stage.saves.history
        if (game := history.game(line.id)) is None:
            return None
        match = read_record(game.record)
        if (seat := own_seat(match)) is None:
            return None
        (account,) = yield from review(match, TABLES, [seat])
        history.amend(game._replace(accuracy=(accuracy := round(account.accuracy, 4))))
        return accuracy

    def charts(self, page: Page, area: Area) -> None:
        games = self._games[::-1]
        scores = [float(game.score) for game in games if game.score]
        accuracies = [100 * game.accuracy for game in games if game.accuracy is not None]
        charts = (
            (f"Turns to {self._game.goal}" if self._game.is_race else "Scores", scores, ""),
            ("Accuracy", accuracies, "%"),
        )
        halves = area.rows(2, 8) if page.tall else area.columns(2, 24)
        for (title, values, unit), half, colours in zip(charts, halves, theme.SEATS, strict=False):
            heading, plot = half.cut_top(22, 2)
            page.text(heading, title, 17, theme.TEAL, Typeface.DISPLAY, Align.LEFT)
            if values:
                chart(page, plot, [Series(values, colours.bar)], ("Earlier", "Latest"), unit)
            else:
                words = "Working it out..." if self.measuring else "No game to chart yet."
                page.text(plot, words, 15, theme.INK_SOFT)

    def games(self, page: Page, area: Area) -> None:
        if not self._games:
            nothing_yet(page, area, "Your last hundred games open here for review.")
            return
        height = widgets.bar_height(page)
        strip, area = area.cut_bottom(height, 4)
        arrows = strip.cut_right(2 * widgets.TARGET + 70)[0]
        page.panel(arrows, widgets.RADIUS, theme.SHEET[0])
        rows = self._paging.compose(page, arrows, area, height, len(self._games))
        for place, (number, row) in enumerate(rows):
            self._row(page, row, self._games[number], f"game:{place}")

    def _row(self, page: Page, area: Area, game: Listed, key: str) -> None:
        totals = game.totals
        kind = "Daily" if game.daily else "Solo" if len(totals) == 1 else f"{len(totals)} players"
        kind = f"{game.verdict.title()}, {game.rival.title()}" if game.rival else kind
        score = " - ".join(map(str, totals)) if len(totals) <= 2 else ""
        if page.attention.hovered == key:
            page.panel(area, 9, theme.MINT)
        page.block(area.cut_bottom(1)[0], theme.CARD_RULE)
        arrow, rest = area.cut_right(18)
        day, rest = rest.cut_left(76, 4)
        figure, words = rest.cut_right(70, 2)
        page.text(day, game.day, 13, theme.INK_SOFT, align=Align.LEFT)
        page.text(words, kind, 15, theme.INK, Typeface.BOLD, Align.LEFT)
        page.text(figure, score, 17, theme.TEAL, Typeface.DISPLAY, Align.RIGHT)
        page.icon(Icon.RIGHT, arrow.moved(3, 0).centre, 13, theme.INK_SOFT)
        label = f"{game.day}, {kind}, {score}: review"
        widgets.add(page, Control(key, area, label, partial(self._open, game)), 9, area.inset(0, 2))

    def _open(self, line: Listed) -> None:
        try:
            if (game := self._stage.saves.history.game(line.id)) is None:
                raise UnreadableError("it is no longer among your saves")
            self._stage.go.review(read_record(game.record))
        except GameError as error:
            self._stage.notices.post(f"That game cannot be opened: {error}.")
