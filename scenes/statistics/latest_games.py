"""The latest games: charts of them, and a list that leads to each one's review."""

from functools import cached_property, partial

from game.errors import GameError, UnreadableError, as_sentence
from game.record import read_record
from game.result import own_seat
from game.review import review
from game.rules import AnyGame
from game.thought import Thought
from scenes.context import Context
from scenes.job import Job
from scenes.platform.assets import TABLES
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.saves.listing import Listed
from scenes.statistics.figures import nothing_yet
from scenes.ui import theme, widgets
from scenes.ui.chart import Series, chart
from scenes.ui.frame import Control, Frame
from scenes.ui.paging import Paging


class LatestGames:
    def __init__(self, context: Context, game: AnyGame) -> None:
        self._context, self._game = context, game
        self._paging = Paging()
        self._job: Job[bool] | None = Job(self._measure())

    @cached_property
    def _games(self) -> list[Listed]:
        return [line for line in self._context.saves.history.latest() if line.game == self._game.id]

    @property
    def measuring(self) -> bool:
        return self._job is not None

    def measure(self) -> None:
        if self._job and self._job.step():
            self._job = None

    def _measure(self) -> Thought[bool]:
        """Each game's accuracy is worked out the first time that it is charted, and then kept."""
        for index, line in enumerate(self._games):
            try:
                if line.accuracy is None:
                    self._games[index] = line._replace(accuracy=(yield from self._accuracy(line)))
            except GameError as error:
                self._context.notices.post(as_sentence(error))
            yield
        return True

    def _accuracy(self, line: Listed) -> Thought[float | None]:
        history = self._context.saves.history
        if (game := history.game(line.id)) is None:
            return None
        match = read_record(game.record)
        if (seat := own_seat(match)) is None:
            return None
        (account,) = yield from review(match, TABLES, [seat])
        history.amend(game._replace(accuracy=(accuracy := round(account.accuracy, 4))))
        return accuracy

    def charts(self, frame: Frame, area: Area) -> None:
        games = self._games[::-1]
        scores = [float(game.score) for game in games if game.score]
        accuracies = [100 * game.accuracy for game in games if game.accuracy is not None]
        charts = (
            (f"Turns to {self._game.goal}" if self._game.is_race else "Scores", scores, ""),
            ("Accuracy", accuracies, "%"),
        )
        halves = area.rows(2, 8) if frame.tall else area.columns(2, 24)
        for (title, values, unit), half, colours in zip(charts, halves, theme.SEATS, strict=False):
            heading, plot = half.cut_top(22, 2)
            frame.text(heading, title, 17, theme.TEAL, Typeface.DISPLAY, Align.LEFT)
            if values:
                chart(frame, plot, [Series(values, colours.bar)], ("Earlier", "Latest"), unit)
            else:
                words = "Working it out..." if self.measuring else "No game to chart yet."
                frame.text(plot, words, 15, theme.INK_SOFT)

    def games(self, frame: Frame, area: Area) -> None:
        if not self._games:
            nothing_yet(frame, area, "Your last hundred games open here for review.")
            return
        height = widgets.bar_height(frame)
        strip, area = area.cut_bottom(height, 4)
        arrows = strip.cut_right(2 * widgets.TARGET + 70)[0]
        frame.panel(arrows, widgets.RADIUS, theme.SHEET[0])
        rows = self._paging.compose(frame, arrows, area, height, len(self._games))
        for place, (number, row) in enumerate(rows):
            self._row(frame, row, self._games[number], f"game:{place}")

    def _row(self, frame: Frame, area: Area, game: Listed, key: str) -> None:
        totals = game.totals
        kind = "Daily" if game.daily else "Solo" if len(totals) == 1 else f"{len(totals)} players"
        kind = f"{game.verdict.title()}, {game.rival.title()}" if game.rival else kind
        score = " - ".join(map(str, totals)) if len(totals) <= 2 else ""
        if frame.highlights.hovered == key:
            frame.panel(area, 9, theme.MINT)
        frame.block(area.cut_bottom(1)[0], theme.CARD_RULE)
        arrow, rest = area.cut_right(18)
        day, rest = rest.cut_left(76, 4)
        figure, words = rest.cut_right(70, 2)
        frame.text(day, game.day, 13, theme.INK_SOFT, align=Align.LEFT)
        frame.text(words, kind, 15, theme.INK, Typeface.BOLD, Align.LEFT)
        frame.text(figure, score, 17, theme.TEAL, Typeface.DISPLAY, Align.RIGHT)
        frame.icon(Icon.RIGHT, arrow.moved(3, 0).centre, 13, theme.INK_SOFT)
        label = f"{game.day}, {kind}, {score}: review"
        widgets.add(
            frame, Control(key, area, label, partial(self._open, game)), 9, area.inset(0, 2)
        )

    def _open(self, line: Listed) -> None:
        try:
            if (game := self._context.saves.history.game(line.id)) is None:
                raise UnreadableError("it is no longer among your saves")
            self._context.go.review(read_record(game.record))
        except GameError as error:
            self._context.notices.post(f"That game cannot be opened: {error}.")
