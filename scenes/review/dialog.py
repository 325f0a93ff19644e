"""After a game: the moments that mattered, a summary, and every move."""

from collections.abc import Callable
from functools import partial

from game.challenge import Challenge
from game.errors import GameError
from game.match import AnyMatch
from game.review import AnyAccount, review
from game.thought import Thought
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.job import Job
from scenes.platform.assets import TABLES
from scenes.review.decisions import DecisionList
from scenes.review.moments import MomentPages
from scenes.review.summary import compose_summary
from scenes.ui import widgets
from scenes.ui.frame import Frame
from scenes.ui.theme import Space, Text
from scenes.words import N_, _
from scenes.words.errors import as_sentence
from scenes.words.names import name_of

TABS = {"moments": N_("Key moves"), "summary": N_("Summary"), "decisions": N_("Every move")}


class ReviewDialog(Dialog):
    default_focus = "try again"

    def __init__(
        self,
        context: Context,
        match: AnyMatch,
        challenge: Challenge | None,
        share: Callable[[], None],
    ) -> None:
        super().__init__(context)
        self._match, self._share = match, widgets.Link("share", _("Share"), share)
        self._challenge = challenge
        self._seat = next((seat for seat, p in enumerate(match.players) if p.is_human), 0)
        self._tab = "moments"
        self._accounts: list[AnyAccount] = []
        self._moments: list[MomentPages] = []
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

    def on_download(self) -> None:
        if not (self._job or self._accounts):
            self._job = Job(self._work())

    def _work(self) -> Thought[None]:
        match, seats, self._moments = self._match, range(len(self._match.players)), []
        accounts = yield from review(match, TABLES, seats)
        for seat in seats:
            self._moments.append(MomentPages(match, seat, self.context.go.try_again))
            yield from self._moments[-1].load(self._challenge)
        self._lists = [DecisionList(match, seat, accounts[seat], self._challenge) for seat in seats]
        self._accounts = accounts
        self.focus.id = self.default_focus

    def compose(self, frame: Frame) -> None:
        body = self.reading_panel(frame, _("Review"), self._share)
        if not self._accounts:
            frame.paragraph(body.centred(body.w, 60), self._status, Text.BODY, frame.theme.text)
            return
        bar, several = widgets.bar_height(frame), len(self._accounts) > 1
        tabs, body = body.cut_top(bar, Space.L)
        if several:
            if frame.tall:
                who, body = body.cut_top(bar, Space.L)
            else:
                tabs, who = tabs.cut_left(tabs.w * 0.54, Space.L)
            name = name_of(self._match.players[self._seat])
            widgets.stepper(
                frame, who, "player", _("Player"), name, self._step_seat, value_share=0.72
            )
        choices = [
            widgets.Tab(key, _(title), partial(self._open, key)) for key, title in TABS.items()
        ]
        widgets.tabs(frame, tabs, choices, self._tab)
        if self._tab == "summary":
            missed = self._lists[self._seat].missed_a_win
            compose_summary(frame, body, self._match, self._accounts, self._seat, missed_win=missed)
        else:
            self._pages.compose(frame, body)

    def speech(self, frame: Frame) -> list[str] | None:
        if self.moving or self._tab == "summary" or not self._lists:
            return super().speech(frame)
        return self._pages.speech()

    @property
    def _pages(self) -> MomentPages | DecisionList:
        return (self._moments if self._tab == "moments" else self._lists)[self._seat]

    def _open(self, tab: str) -> None:
        self._tab = tab

    def _step_seat(self, by: int) -> None:
        self._seat = (self._seat + by) % len(self._accounts)
