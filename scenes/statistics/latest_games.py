"""The latest games: charts of them, and a list that leads to each one's review."""

from functools import partial

from game.arcade import ARCADE
from game.errors import GameError
from game.record import read_record
from game.result import Result, own_seat
from game.review import review
from game.rules import AnyGame
from game.thought import Thought
from game.trophies.arcade import summary_of
from scenes.context import Context
from scenes.job import Job
from scenes.platform.assets import TABLES
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.saves.formats import PastGame
from scenes.statistics.score_tabs import nothing_yet
from scenes.ui import widgets
from scenes.ui.chart import Series, chart
from scenes.ui.frame import Control, Frame
from scenes.ui.paging import Paging
from scenes.ui.theme import Radius, Space, Text
from scenes.words import N_, _, ngettext
from scenes.words.errors import as_sentence, cause_of
from scenes.words.phrases import how_far, rival_name

AGAINST_RIVAL = {
    "win": N_("Beat {rival}"),
    "draw": N_("Drew with {rival}"),
    "loss": N_("Lost to {rival}"),
}


class LatestGames:
    def __init__(self, context: Context, game: AnyGame, games: list[PastGame]) -> None:
        self._context, self._game, self._games = context, game, games
        self._paging = Paging()
        self._job = Job(self._measure())

    @property
    def measuring(self) -> bool:
        return not self._job.done

    def measure(self) -> None:
        self._job.run()

    def _measure(self) -> Thought[None]:
        """Each game's accuracy is worked out the first time that it is charted, and then kept."""
        for index, game in enumerate(self._games if self._game.is_solved else ()):
            try:
                if game.accuracy is None:
                    self._games[index] = yield from self._with_accuracy(game)
            except GameError as error:
                self._context.notices.post(as_sentence(error))
            yield

    def _with_accuracy(self, game: PastGame) -> Thought[PastGame]:
        match = read_record(game.record)
        if (seat := own_seat(match)) is not None:
            (account,) = yield from review(match, TABLES, [seat])
            game = game._replace(accuracy=round(account.accuracy, 4))
            self._context.saves.finished.amend(game)
        return game

    def charts(self, frame: Frame, area: Area) -> None:
        games, goal = self._games[::-1], self._game.goal
        scores = [float(game.result.score) for game in games if game.result.score]
        accuracies = [100 * game.accuracy for game in games if game.accuracy is not None]
        charts = (
            (_("Turns to {goal}", goal=goal) if goal else _("Scores"), scores, ""),
            (_("Accuracy"), accuracies, "%"),
        )
        halves = area.rows(2, Space.L) if frame.tall else area.columns(2, Space.GUTTER)
        for (title, values, unit), half, colours in zip(
            charts, halves if self._game.is_solved else [area], frame.theme.seats, strict=False
        ):
            heading, plot = half.cut_top(22, Space.XS)
            frame.text(heading, title, Text.LABEL, frame.theme.accent, Typeface.DISPLAY, Align.LEFT)
            if values:
                chart(frame, plot, [Series(values, colours.bar)], (_("Earlier"), _("Latest")), unit)
            else:
                words = _("Working it out…") if self.measuring else _("No game to chart yet.")
                frame.text(plot, words, Text.BODY, frame.theme.ink_soft)

    def games(self, frame: Frame, area: Area) -> None:
        if not self._games:
            nothing_yet(
                frame, area, _("Your last hundred games are listed here. Pick one to review it.")
            )
            return
        height = widgets.bar_height(frame)
        strip, area = area.cut_bottom(height, Space.S)
        arrows = strip.cut_right(2 * widgets.TARGET + 70)[0]
        frame.panel(arrows, Radius.CONTROL, frame.theme.dialog[0])
        rows = self._paging.compose(frame, arrows, area, height, len(self._games))
        for place, (number, row) in enumerate(rows):
            self._row(frame, row, self._games[number], f"game:{place}")

    def _row(self, frame: Frame, area: Area, game: PastGame, key: str) -> None:
        totals, date = game.totals, game.result.day
        kind = _kind_of_game(game.result, len(totals))
        score = " - ".join(map(str, totals)) if len(totals) <= 2 else ""
        if frame.highlights.hovered == key:
            frame.panel(area, Radius.MEDIUM, frame.theme.card_lit)
        frame.block(area.cut_bottom(1)[0], frame.theme.card_rule)
        arrow, rest = area.cut_right(18)
        day, rest = rest.cut_left(76, Space.S)
        figure, words = rest.cut_right(70, Space.XS)
        frame.text(day, date, Text.SMALL, frame.theme.ink_soft, align=Align.LEFT)
        frame.text(words, kind, Text.BODY, frame.theme.ink, Typeface.BOLD, Align.LEFT)
        frame.text(figure, score, Text.LABEL, frame.theme.accent, Typeface.DISPLAY, Align.RIGHT)
        if not self._game.is_solved:
            return
        frame.icon(Icon.RIGHT, arrow.moved(3, 0).centre, 13, frame.theme.ink_soft)
        label = _("{day}, {kind}, {score}: review", day=date, kind=kind, score=score)
        widgets.add(
            frame, Control(key, area, label, partial(self._open, game)), 9, area.inset(0, 2)
        )

    def _open(self, game: PastGame) -> None:
        try:
            self._context.go.review(read_record(game.record))
        except GameError as error:
            self._context.notices.post(
                _("That game cannot be opened: {cause}.", cause=cause_of(error))
            )


def _kind_of_game(result: Result, players: int) -> str:
    if result.rival and result.verdict:
        return _(AGAINST_RIVAL[result.verdict], rival=rival_name(result.rival))
    if result.game == ARCADE.id:
        run = summary_of(result)
        return how_far(run.reached, cleared=bool(run.cleared))
    if result.daily:
        return _("Daily")
    return _("Solo") if players == 1 else ngettext("{count} player", "{count} players", players)
