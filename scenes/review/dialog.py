"""After a game: was it me or the dice?"""

from functools import partial

from game.errors import as_sentence
from game.match import AnyMatch
from game.review import AnyAccount, perfect_total, review
from game.tables import TableError
from game.thought import Thought
from scenes.context import Context
from scenes.job import Job
from scenes.platform.assets import TABLES
from scenes.render.area import Area, clamp
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.review.decisions import DecisionList
from scenes.screen import Dialog
from scenes.ui import theme, widgets
from scenes.ui.chart import Series, chart
from scenes.ui.frame import Frame

SUMMARY, DECISIONS = "Summary", "Decisions"


class ReviewDialog(Dialog):
    default_focus = "tab:decisions"

    def __init__(self, context: Context, match: AnyMatch) -> None:
        super().__init__(context)
        self._match = match
        self._seat = next((seat for seat, p in enumerate(match.players) if p.is_human), 0)
        self._tab = SUMMARY
        self._accounts: list[AnyAccount] = []
        self._perfect: list[int] = []
        self._lists: list[DecisionList] = []
        self._job: Job[bool] | None = Job(self._work())
        self._status = "Going over every move..."

    @property
    def moving(self) -> bool:
        return super().moving or self._job is not None

    def update(self, elapsed: float, stretch: float) -> None:
        super().update(elapsed, stretch)
        try:
            if elapsed and self._job and self._job.step():
                self._job = None
        except TableError as error:
            self._job, self._status = None, as_sentence(error)

    def _work(self) -> Thought[bool]:
        match, seats = self._match, range(len(self._match.players))
        accounts = yield from review(match, TABLES, seats)
        for seat in seats:
            self._perfect.append((yield from perfect_total(match, seat, TABLES)))
        self._lists = [DecisionList(match, seat, accounts[seat]) for seat in seats]
        self._accounts = accounts
        self.focus.id = self.default_focus
        return True

    def compose(self, frame: Frame) -> None:
        body = self.reading_panel(frame, "Review")
        if not self._accounts:
            frame.paragraph(body.centred(body.w, 60), self._status, 16, theme.CREAM)
            return
        bar, several = widgets.bar_height(frame), len(self._accounts) > 1
        tabs, body = body.cut_top(bar, 8)
        if several:
            if frame.tall:
                who, body = body.cut_top(bar, 8)
            else:
                tabs, who = tabs.columns(2, 10)
            name = self._match.players[self._seat].name
            widgets.stepper(frame, who, "Player", name, self._step_seat, value_share=0.72)
        choices = {tab: partial(setattr, self, "_tab", tab) for tab in (SUMMARY, DECISIONS)}
        widgets.tabs(frame, tabs, choices, self._tab)
        if self._tab == SUMMARY:
            self._summary(frame, body)
        else:
            self._lists[self._seat].compose(frame, body)

    def speech(self, frame: Frame) -> list[str] | None:
        if self.moving or self._tab == SUMMARY or not self._lists:
            return super().speech(frame)
        return self._lists[self._seat].speech()

    def _step_seat(self, by: int) -> None:
        self._seat = (self._seat + by) % len(self._accounts)

    def _summary(self, frame: Frame, area: Area) -> None:
        frame.panel(area, 16, theme.CARD)
        inner = area.inset(14, clamp(area.h * 0.03, 6, 14))
        figures, plot = (
            inner.cut_top(min(inner.h * 0.52, 210), 8) if frame.tall else inner.columns(2, 20)
        )
        self._figures(frame, figures)
        heading, plot = plot.cut_top(20, 2)
        frame.text(heading, "Expected final score", 15, theme.TEAL, Typeface.DISPLAY, Align.LEFT)
        colours = theme.seat_colours(self._match.players)
        series = [
            Series(account.outlook, colours[seat].bar, seat == self._seat)
            for seat, account in enumerate(self._accounts)
        ]
        chart(frame, plot, series, ("Start", f"Turn {max(self._match.state.turns)}"))

    def _figures(self, frame: Frame, area: Area) -> None:
        account, player = self._accounts[self._seat], self._match.players[self._seat]
        expected, luck, lost = account.rounded()
        deliberate = player.takes_risks
        parts = {
            "expected": f"{expected:.1f}",
            "luck": f"{luck:+z.1f}",
            "risks" if deliberate else "mistakes": f"{-lost:z.1f}",
            "total": str(account.total),
        }
        badge, sums, notes = area.rows(3, 4)
        ring, words = badge.cut_left(min(badge.h, 72), 12)
        frame.panel(ring.centred(ring.w, ring.w), ring.w / 2, theme.HELD)
        frame.text(
            ring, "M" if deliberate else account.grade, ring.w * 0.52, theme.INK, Typeface.DISPLAY
        )
        first, second = words.centred(words.w, 42).cut_top(24)
        headline = "Plays to win" if deliberate else f"{int(account.accuracy * 100)}% accuracy"
        frame.text(first, headline, 21, theme.INK, Typeface.DISPLAY, Align.LEFT)
        frame.text(second, _cause(luck, lost, deliberate), 14, theme.INK_SOFT, align=Align.LEFT)
        for (name, figure), cell in zip(parts.items(), sums.columns(len(parts), 4), strict=True):
            cell = cell.centred(cell.w, 62)
            frame.panel(cell, 10, theme.MINT if name == "total" else theme.CARD_TINT)
            number, label = cell.centred(cell.w - 4, 40).cut_top(min(25, cell.h - 17))
            frame.text(number, figure, number.h - 3, theme.INK, Typeface.DISPLAY)
            frame.text(label, name, 12, theme.INK_SOFT)
        frame.paragraph(notes.cut_top(4)[1], self._notes(account), 15, theme.INK, Align.LEFT)

    def _notes(self, account: AnyAccount) -> str:
        perfect = f"Perfect play scores {self._perfect[self._seat]} on this seed"
        if not self._match.game.is_race or not account.turns:
            return f"{perfect}."
        made, par = (points / account.turns for points in (account.total, account.expected))
        return f"{made:.1f} points a turn, where {par:.1f} is expected. {perfect} in as many turns."


def _cause(luck: float, lost: float, deliberate: bool) -> str:
    if abs(luck) < lost:
        return "Its risks counted most." if deliberate else "Choices counted most."
    return "The dice were kind." if luck > 0 else "The dice were unkind."
