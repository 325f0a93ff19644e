"""The latest games' accuracy, and charts of a figure from game to game."""

from collections.abc import Sequence

from game.errors import GameError
from game.record import read_record
from game.result import own_seat
from game.review import review
from game.rules import AnyGame
from game.tables import TableError
from game.thought import Thought
from scenes.context import Context
from scenes.job import Job
from scenes.platform.assets import TABLES
from scenes.render.area import Area
from scenes.render.colour import Colour
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.saves.formats import PastGame
from scenes.ui.chart import Series, chart
from scenes.ui.frame import Frame
from scenes.ui.theme import Space, Text
from scenes.words import _, pgettext
from scenes.words.errors import as_sentence

# How many games the bold line averages.
RUN = 5


class Accuracy:
    """Each game's is worked out the first time that it is charted, and then kept."""

    def __init__(self, context: Context, game: AnyGame, games: Sequence[PastGame]) -> None:
        """`games` are newest first."""
        self._context, self._games = context, list(games) if game.is_solved else []
        self._trouble = ""
        self.job = Job(self._measure())

    @property
    def percentages(self) -> list[float]:
        """Oldest first."""
        return [100 * game.accuracy for game in self._games[::-1] if game.accuracy is not None]

    def compose(self, frame: Frame, area: Area) -> None:
        waiting = self._trouble if self.job.done else _("Working it out…")
        colour = frame.theme.seats[3].bar
        trend(
            frame,
            area,
            _("Accuracy"),
            self.percentages,
            colour,
            pgettext("after a percentage", "%"),
            waiting,
        )

    def _measure(self) -> Thought[None]:
        for index, game in enumerate(self._games):
            try:
                if game.accuracy is None:
                    self._games[index] = yield from self._with_accuracy(game)
            except TableError as error:
                self._trouble = as_sentence(error)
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


def mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def trend(
    frame: Frame,
    area: Area,
    title: str,
    values: Sequence[float],
    colour: Colour,
    unit: str = "",
    waiting: str = "",
) -> None:
    """`waiting` is what to say while there are no values yet."""
    heading, plot = area.cut_top(22, Space.XS)
    frame.text(heading, title, Text.LABEL, frame.theme.accent, Typeface.DISPLAY, Align.LEFT)
    if not values:
        words = waiting or _("No game to chart yet.")
        place = plot.centred(plot.w, frame.paragraph_height(words, Text.BODY, plot.w))
        frame.paragraph(place, words, Text.BODY, frame.theme.ink_soft)
        return
    averages = [mean(values[max(0, n + 1 - RUN) : n + 1]) for n in range(len(values))]
    series = [
        Series(_("Each game"), values, frame.theme.ink_faint, bold=False),
        Series(_("Average of {count}", count=RUN), averages, colour),
    ]
    chart(frame, plot, series, (_("Earlier"), _("Latest")), unit)
