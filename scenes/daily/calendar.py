"""A month of daily games, with the medal that each won."""

from collections.abc import Callable, Collection, Mapping
from datetime import date, timedelta
from functools import partial

from game.medals import Medal
from game.result import Result
from game.rules import AnyGame
from game.thought import Thought
from scenes.job import Job
from scenes.progress.medals import NAMES, MedalArt, marks_on
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import N_, _
from scenes.words.dates import day_in_words, first_weekday, month_in_words

WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))
MOST_WEEKS = 6


class Calendar:
    def __init__(
        self,
        game: AnyGame,
        today: date,
        results: Mapping[date, Result],
        kept: Collection[date],
        share: Callable[[date], None],
    ) -> None:
        """The days whose moves are `kept` can be pressed, to `share` them."""
        self._game, self._today, self._results = game, today, results
        self._kept, self._share = kept, share
        self._medals: dict[date, Medal] = {}
        self._month = today.replace(day=1)
        self.job = Job(self._award())

    def compose(self, frame: Frame, area: Area) -> None:
        theme = frame.theme
        bar, paper = area.cut_top(widgets.bar_height(frame), Space.S)
        before, rest = bar.cut_left(widgets.TARGET)
        after, name = rest.cut_right(widgets.TARGET)
        frame.text(name, month_in_words(self._month), Text.LABEL, theme.text, Typeface.DISPLAY)
        # There is nothing to see before the first game, or after today.
        if self._month > min(self._results, default=self._today):
            control = Control("previous", before, _("Previous month"), partial(self._turn, -1))
            widgets.icon_button(frame, control, Icon.LEFT)
        if self._month < self._today.replace(day=1):
            control = Control("next", after, _("Next month"), partial(self._turn, 31))
            widgets.icon_button(frame, control, Icon.RIGHT)
        frame.panel(paper, Radius.CARD, theme.card)
        heading, weeks = paper.inset(Space.S).cut_top(18)
        first = first_weekday()
        for weekday, cell in zip(
            WEEKDAYS[first:] + WEEKDAYS[:first], heading.columns(len(WEEKDAYS)), strict=True
        ):
            frame.text(cell, _(weekday), Text.TINY, theme.ink_soft, Typeface.BOLD)
        cells = weeks.grid(MOST_WEEKS, len(WEEKDAYS))[(self._month.weekday() - first) % 7 :]
        for day, cell in zip(self._days(), cells, strict=False):
            self._day(frame, cell, day)

    def speech(self) -> list[str]:
        return [month_in_words(self._month), *map(self._spoken, sorted(self._played()))]

    def _days(self) -> list[date]:
        days = (self._month + timedelta(n) for n in range(31))
        return [day for day in days if day.month == self._month.month]

    def _played(self) -> list[date]:
        return [day for day in reversed(self._days()) if day in self._results]

    def _turn(self, days: int) -> None:
        self._month = (self._month + timedelta(days)).replace(day=1)
        self.job = Job(self._award())

    def _award(self) -> Thought[None]:
        for day in self._played():
            self._medals[day] = (yield from marks_on(self._game, day)).won_by(self._results[day])

    def _day(self, frame: Frame, cell: Area, day: date) -> None:
        theme, side = frame.theme, min(cell.w, cell.h) - 2
        place = cell.centred(side, side)
        if day == self._today:
            frame.panel(cell.inset(0.5), Radius.MEDIUM, theme.card_lit)
            frame.outline(cell.inset(0.5), Radius.MEDIUM, theme.accent, 2)
        if medal := self._medals.get(day):
            frame.place(MedalArt(medal, frame.px(side)), place.centre)
        elif day in self._results:
            frame.outline(place.inset(side * 0.1), side, theme.ink_soft, 2)
        colour = theme.ink_soft if day > self._today else theme.ink
        typeface = Typeface.DISPLAY if day in self._results else Typeface.TEXT
        frame.text(place, str(day.day), min(Text.BODY, side * 0.42), colour, typeface)
        if day in self._kept:
            label = _("{result} Share it", result=self._spoken(day))
            widgets.add(frame, Control(f"day:{day}", cell, label, partial(self._share, day)), side)

    def _spoken(self, day: date) -> str:
        medal = _(NAMES[self._medals.get(day, Medal.NONE)])
        return _("{day}: {medal}.", day=day_in_words(day), medal=medal)
