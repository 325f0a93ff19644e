"""The hint and the coach. Both see only what the player does, and mark the game as assisted."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from game.events import Event, Held, Released, Undone
from game.finish_line import winning_move
from game.review import judge
from game.rules import M, S
from game.sitting import SeedKind
from game.tables import TableError
from game.thought import Thought
from scenes.dialogs.question import Answer, Question
from scenes.job import Job
from scenes.platform.assets import TABLES
from scenes.play.advice import Advice, advise
from scenes.play.board import Board, Caption
from scenes.play.why import WhyDialog
from scenes.words import _
from scenes.words.errors import as_sentence
from scenes.words.phrases import about_points


class Comment(NamedTuple):
    """What the coach has to say to the player in this seat."""

    seat: int
    words: str


class Adviser(Generic[S, M]):
    def __init__(self, board: Board[S, M], *, offered: bool) -> None:
        self._game = board.controller.sitting.match.game
        self._challenge = board.controller.sitting.stamp.challenge
        self.available = offered and self._game.is_solved and board.context.launch.hints
        self.hint: Caption | None = None
        self.comment: Comment | None = None
        # What lies behind either, until it has been asked for.
        self.advice: Advice | None = None
        self._board = board
        self._job: Job[None] | None = None
        # Whether a hint has been asked for, and is yet to be given.
        self._owed = False
        self._has_failed = False

    @property
    def busy(self) -> bool:
        return self._job is not None

    def ask_for_hint(self) -> None:
        """The first of a game asks first, and says what it will cost."""
        board, stamp = self._board, self._board.controller.sitting.stamp
        board.require_dice()
        board.throw.settle()
        self.comment = None
        if stamp.assisted:
            self.give_hint()
            return
        words = _("With a hint, this game cannot become your best score.")
        if stamp.seed_kind is SeedKind.DAILY:
            words = _("With a hint, this game wins no medal. It still counts for your streak.")
        elif stamp.challenge:
            words = _("If you take a hint, your reply will say so.")
        answers = [
            Answer("not now", _("Not now")),
            Answer("show hint", _("Show hint"), self.give_hint),
        ]
        board.context.stack.push(Question(board.context, _("Take a hint?"), words, answers))

    def give_hint(self) -> None:
        self._owed, self._job = True, Job(self._hint(self._board.state))

    def on_download(self) -> None:
        if self._owed and not self.busy:
            self.give_hint()

    def on_language(self) -> None:
        """Advice is worked out again, as its words come with it."""
        if self.hint:
            self.give_hint()
        elif self.comment:
            step = self._board.controller.sitting.match.steps[-1]
            self._job = Job(self._coach(step.before, step.move))
        self.hint = self.comment = self.advice = None

    def on_events(self, events: Sequence[Event]) -> None:
        """The coach's comment stays until anything more is done, and a hint until the next move."""
        self.comment, event, controller = None, events[0], self._board.controller
        if isinstance(event, Held | Released):
            self.advice = self.advice if self.hint else None
            return
        self.clear()
        stamp = controller.sitting.stamp
        # Unasked, it would cost the player the day's medal.
        welcome = stamp.assisted or stamp.seed_kind is not SeedKind.DAILY
        coaching = self.available and self._board.context.settings.coach and welcome
        if coaching and not isinstance(event, Undone) and controller.is_persons(event):
            step = controller.sitting.match.steps[-1]
            # A turn's first roll is no decision.
            if step.before.throws:
                self._job = Job(self._coach(step.before, step.move))

    def clear(self) -> None:
        self.hint = self.comment = self.advice = self._board.suggested = self._job = None
        self._owed = False

    def update(self) -> None:
        try:
            if self._job and self._job.run():
                self._job = None
        except TableError as error:
            # The coach would otherwise say it after every move.
            if self._owed or not self._has_failed:
                self._board.context.notices.post(as_sentence(error))
            self._job, self._has_failed = None, True

    def explain(self) -> None:
        """Open the figures behind the hint or the comment."""
        if advice := self.advice:
            context, game = self._board.context, self._game
            context.stack.push(WhyDialog(context, game, advice, _("Why?")))
            # A comment is about the last move, so the button must be free for a hint on this one.
            self.advice = advice if self.hint else None

    def _advise(self, state: S, played: M | None = None) -> Thought[Advice]:
        return advise(self._game, type(self._board), state, played, self._challenge)

    def _hint(self, state: S) -> Thought[None]:
        self.advice = advice = yield from self._advise(state)
        # Only now, so that a hint that never comes costs nothing.
        self._owed = False
        self._board.controller.mark_assisted()
        self.hint = Caption(_("Best: {move}", move=advice.words), advice.why.sentence)
        self._board.suggested = advice.best
        # Hint has become Why.
        self._board.context.stack.changed()

    def _coach(self, state: S, move: M) -> Thought[None]:
        decision = yield from judge(self._board.controller.sitting.match, state, move, TABLES)
        # From here on, even its silence is advice.
        self._board.controller.mark_assisted()
        # Most moves get no comment, and a reason takes far longer to find than a value.
        if decision.lost < self._game.costly and not winning_move(
            self._game, state, self._challenge
        ):
            return
        advice = yield from self._advise(state, move)
        if advice.lost >= self._game.costly:
            words = _(
                "Coach: that gave up {points}. Better was: {move}.",
                points=about_points(advice.lost),
                move=advice.words,
            )
            self.comment, self.advice = Comment(state.seat, words), advice
