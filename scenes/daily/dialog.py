"""Today's daily game, with what its medals take, beside the calendar."""

import math
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from functools import partial

from game.daily import day_of, streak
from game.medals import MEDALS, Medal
from game.rules import AnyGame
from game.thought import conclude
from scenes.context import Context
from scenes.daily.calendar import Calendar
from scenes.dialogs.dialog import Dialog
from scenes.job import IDLE_SECONDS
from scenes.progress.medals import NAMES, mark_in_words, marks_on, medal_row
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.setup.new_game import daily_setup
from scenes.ui import widgets
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.ui.widgets import Link
from scenes.words import _
from scenes.words.dates import day_in_words
from scenes.words.phrases import listed, streak_in_words, turns_in_words


class DailyDialog(Dialog):
    def __init__(self, context: Context, game: AnyGame) -> None:
        super().__init__(context)
        self._game = game
        self._read()

    def _read(self) -> None:
        context, game = self.context, self._game
        self._today, history = context.today(), context.saves.history()
        # Latest first, so that if two windows each made an attempt, the earlier one stands.
        latest_first = sorted(history.results.values(), key=lambda r: r.when, reverse=True)
        dailies = (r for r in latest_first if r.daily and r.game == game.id)
        self._results = {date.fromisoformat(result.daily): result for result in dailies}
        whole = history.whole
        self._kept = {day: whole[r.id] for day, r in self._results.items() if r.id in whole}
        saved = (s for s in context.saves.unfinished.of(game) if s.setup.daily)
        self._begun = {day_of(s.match.seed): s for s in saved if not s.match.state.finished}
        self._marks = conclude(marks_on(game, self._today))
        self._calendar = Calendar(game, self._today, self._results, self._kept, self._share)
        self.default_focus = self._links()[0].id

    @property
    def moving(self) -> bool:
        return super().moving or not self._calendar.job.done

    def update(self, elapsed: float, stretch: float) -> None:
        super().update(elapsed, stretch)
        if self.context.today() != self._today:
            self._read()
            self.context.stack.changed()
        if not self.entering:
            self._calendar.job.run(IDLE_SECONDS)

    def compose(self, frame: Frame) -> None:
        body = self.reading_panel(frame, _("{game} daily", game=_(self._game.title)))
        today, month = (
            body.cut_bottom(body.h * 0.42, Space.L) if frame.tall else body.columns(2, Space.XXL)
        )
        self._calendar.compose(frame, month)
        buttons, card = today.cut_bottom(min(58, today.h * 0.22), Space.L)
        frame.panel(card, Radius.CARD, frame.theme.glass)
        self._card(frame, card.inset(Space.XL, Space.S).centred(card.w, 260))
        widgets.button_row(frame, buttons, self._links(), primary=True)

    def speech(self, frame: Frame) -> list[str] | None:
        if self.moving:
            return None
        marks = (f"{_(NAMES[medal])} {mark_in_words(self._marks, medal)}" for medal in MEDALS)
        today = [self._headline(), self._note(), listed(marks), self._streak(), self._countdown()]
        return [*today, *self._calendar.speech()]

    def _card(self, frame: Frame, area: Area) -> None:
        theme, result = frame.theme, self._results.get(self._today)
        headline, rest = area.cut_top(area.h * 0.2)
        note, rest = rest.cut_top(area.h * 0.24)
        medals, rest = rest.cut_top(area.h * 0.26)
        run, countdown = rest.cut_top(rest.h * 0.56)
        frame.text(headline, self._headline(), headline.h * 0.7, theme.gold, Typeface.DISPLAY)
        frame.paragraph(note, self._note(), Text.SMALL, theme.text)
        won = self._marks.won_by(result) if result else Medal.NONE
        medal_row(frame, medals, self._marks, won, theme.text)
        frame.text(run, self._streak(), min(Text.BUTTON, run.h * 0.7), theme.text, Typeface.DISPLAY)
        frame.text(countdown, self._countdown(), Text.SMALL, theme.text_soft)

    def _headline(self) -> str:
        result = self._results.get(self._today)
        if not (result and result.score):
            return _("Today, {day}", day=day_in_words(self._today))
        score = turns_in_words(result.score) if self._game.is_race else result.score
        if medal := self._marks.won_by(result):
            return _("{medal} today, with {score}", medal=_(NAMES[medal]), score=score)
        return _("Today: {score}", score=score)

    def _note(self) -> str:
        result, marks = self._results.get(self._today), set(map(self._marks.of, MEDALS))
        if not result and len(marks) < len(MEDALS):
            return _(
                "One try, on the same dice as everyone. Where two medals tie, you win the better."
            )
        if not result:
            return _("One try, on the same dice as everyone. Match Pip, Dot and Baron for a medal.")
        if not result.fair_daily:
            return _("A game with hints wins no medal. A replay is just for fun.")
        return _("You have had today's try. A replay is just for fun.")

    def _streak(self) -> str:
        days = streak({day.isoformat() for day in self._results}, self._today)
        return streak_in_words(days)

    def _countdown(self) -> str:
        # By way of the time zone, as a day may have 23 hours or 25.
        midnight = datetime.combine(self._today + timedelta(1), time()).astimezone()
        left = math.ceil((midnight - self.context.now()).total_seconds() / 60)
        if left < 60:
            return _("New dice in {minutes} min", minutes=left)
        return _("New dice in {hours} h {minutes} min", hours=left // 60, minutes=left % 60)

    def _links(self) -> list[Link]:
        go, today = self.context.go, self._today
        play = partial(self._leave_for, partial(go.new_game, daily_setup(self._game, today)))
        links = [Link("play", _("Continue") if today in self._begun else _("Play"), play)]
        if today in self._results:
            links = [Link("replay", _("Replay"), play)]
        if today in self._kept:
            links.insert(0, Link("share", _("Share"), partial(self._share, today)))
        if earlier := next((day for day in self._begun if day and day != today), None):
            label = _("Finish {day}", day=day_in_words(earlier))
            links.append(Link("finish", label, partial(go.play, self._begun[earlier])))
        return links

    def _leave_for(self, route: Callable[[], None]) -> None:
        self.close()
        route()

    def _share(self, day: date) -> None:
        self.context.go.open_past(self._kept[day], self.context.go.share)
