"""After a game: was it me or the dice?"""

from functools import partial

from pygame.math import clamp

from game.errors import GameError
from game.match import AnyMatch
from game.review import AnyAccount, perfect_total, review
from game.thought import Thought
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.job import Job
from scenes.platform.assets import TABLES
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.review.decisions import DecisionList
from scenes.ui import widgets
from scenes.ui.chart import Series, chart
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import N_, _, pgettext
from scenes.words.errors import as_sentence
from scenes.words.phrases import name_of

TABS = {"summary": N_("Summary"), "decisions": N_("Every move")}


class ReviewDialog(Dialog):
    default_focus = "tab:decisions"

    def __init__(self, context: Context, match: AnyMatch) -> None:
        super().__init__(context)
        self._match = match
        self._seat = next((seat for seat, p in enumerate(match.players) if p.is_human), 0)
        self._tab = "summary"
        self._accounts: list[AnyAccount] = []
        self._perfect: list[int] = []
        self._lists: list[DecisionList] = []
        self._job: Job[None] | None = Job(self._work())
        self._status = _("Going over every move…")

    @property
    def moving(self) -> bool:
        return super().moving or self._job is not None

    def update(self, elapsed: float, stretch: float) -> None:
        super().update(elapsed, stretch)
        try:
            if self._job and self._job.run():
                self._job = None
        except GameError as error:
            self._job, self._status = None, as_sentence(error)

    def _work(self) -> Thought[None]:
        match, seats = self._match, range(len(self._match.players))
        accounts = yield from review(match, TABLES, seats)
        for seat in seats:
            self._perfect.append((yield from perfect_total(match, seat, TABLES)))
        self._lists = [DecisionList(match, seat, accounts[seat]) for seat in seats]
        self._accounts = accounts
        self.focus.id = self.default_focus

    def compose(self, frame: Frame) -> None:
        body = self.reading_panel(frame, _("Review"))
        if not self._accounts:
            frame.paragraph(body.centred(body.w, 60), self._status, Text.BODY, frame.theme.text)
            return
        bar, several = widgets.bar_height(frame), len(self._accounts) > 1
        tabs, body = body.cut_top(bar, Space.L)
        if several:
            if frame.tall:
                who, body = body.cut_top(bar, Space.L)
            else:
                tabs, who = tabs.columns(2, Space.XL)
            name = name_of(self._match.players[self._seat])
            widgets.stepper(
                frame, who, "player", _("Player"), name, self._step_seat, value_share=0.72
            )
        choices = [
            widgets.Tab(key, _(title), partial(self._open, key)) for key, title in TABS.items()
        ]
        widgets.tabs(frame, tabs, choices, self._tab)
        if self._tab == "summary":
            self._summary(frame, body)
        else:
            self._lists[self._seat].compose(frame, body)

    def speech(self, frame: Frame) -> list[str] | None:
        if self.moving or self._tab == "summary" or not self._lists:
            return super().speech(frame)
        return self._lists[self._seat].speech()

    def _open(self, tab: str) -> None:
        self._tab = tab

    def _step_seat(self, by: int) -> None:
        self._seat = (self._seat + by) % len(self._accounts)

    def _summary(self, frame: Frame, area: Area) -> None:
        frame.panel(area, Radius.CARD, frame.theme.card)
        inner = area.inset(Space.XXL, clamp(area.h * 0.03, 6, 14))
        figures, plot = (
            inner.cut_top(min(inner.h * 0.52, 210), Space.L)
            if frame.tall
            else inner.columns(2, Space.GUTTER)
        )
        self._figures(frame, figures)
        heading, plot = plot.cut_top(20, Space.XS)
        frame.text(
            heading,
            _("Where the score was heading"),
            Text.BODY,
            frame.theme.accent,
            Typeface.DISPLAY,
            Align.LEFT,
        )
        colours = frame.theme.seat_colours(self._match.players)
        series = [
            Series(account.outlook, colours[seat].bar, seat == self._seat)
            for seat, account in enumerate(self._accounts)
        ]
        chart(
            frame,
            plot,
            series,
            (pgettext("of a chart", "Start"), _("Turn {turn}", turn=max(self._match.state.turns))),
        )

    def _figures(self, frame: Frame, area: Area) -> None:
        account, player = self._accounts[self._seat], self._match.players[self._seat]
        expected, luck, lost = account.rounded()
        deliberate = player.takes_risks
        tint = frame.theme.card_tint
        parts = (
            (_("expected"), f"{expected:.1f}", tint),
            (_("luck"), f"{luck:+z.1f}", tint),
            (_("risks") if deliberate else _("mistakes"), f"{-lost:z.1f}", tint),
            (_("total"), str(account.total), frame.theme.card_lit),
        )
        badge, sums, notes = area.rows(3, Space.S)
        ring, words = badge.cut_left(min(badge.h, 72), Space.XL)
        frame.panel(ring.centred(ring.w, ring.w), ring.w / 2, frame.theme.gold)
        frame.text(
            ring,
            pgettext("the grade of Master", "M") if deliberate else account.grade,
            ring.w * 0.52,
            frame.theme.ink,
            Typeface.DISPLAY,
        )
        first, second = words.centred(words.w, 42).cut_top(24)
        headline = (
            _("Takes risks to win")
            if deliberate
            else _("{percent}% accuracy", percent=int(account.accuracy * 100))
        )
        frame.text(first, headline, Text.HEADING, frame.theme.ink, Typeface.DISPLAY, Align.LEFT)
        frame.text(
            second,
            _cause(luck, lost, deliberate),
            Text.SMALL,
            frame.theme.ink_soft,
            align=Align.LEFT,
        )
        cells = sums.columns(len(parts), Space.S)
        for (name, figure, fill), cell in zip(parts, cells, strict=True):
            cell = cell.centred(cell.w, 62)
            frame.panel(cell, Radius.MEDIUM, fill)
            number, label = cell.centred(cell.w - 4, 40).cut_top(min(25, cell.h - 17))
            frame.text(number, figure, number.h - 3, frame.theme.ink, Typeface.DISPLAY)
            frame.text(label, name, Text.TINY, frame.theme.ink_soft)
        frame.paragraph(
            notes.cut_top(4)[1], self._notes(account), Text.BODY, frame.theme.ink, Align.LEFT
        )

    def _notes(self, account: AnyAccount) -> str:
        perfect = self._perfect[self._seat]
        if not self._match.game.is_race or not account.turns:
            return _("A perfect player would score {score} with these dice.", score=perfect)
        made, par = (
            f"{points / account.turns:.1f}" for points in (account.total, account.expected)
        )
        return _(
            "{made} points a turn. A perfect player averages {par}, "
            "and would score {score} in these turns.",
            made=made,
            par=par,
            score=perfect,
        )


def _cause(luck: float, lost: float, deliberate: bool) -> str:
    if abs(luck) < lost:
        return (
            _("Risks mattered more than luck.")
            if deliberate
            else _("Mistakes mattered more than luck.")
        )
    return _("The dice were lucky.") if luck > 0 else _("The dice were unlucky.")
