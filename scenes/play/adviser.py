"""The hint and the coach. Both see only what the player does, and mark the game as assisted."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from game.events import Event, Held, Released, Undone
from game.review import judge
from game.rules import NEGLIGIBLE, M, S
from game.tables import TableError
from game.thought import Thought
from scenes.job import Job
from scenes.platform.assets import TABLES
from scenes.play.board import Board, Caption
from scenes.words import _
from scenes.words.errors import as_sentence
from scenes.words.phrases import cost_in_words


class Comment(NamedTuple):
    """What the coach has to say to the player in this seat."""

    seat: int
    words: str


class Adviser(Generic[S, M]):
    def __init__(self, board: Board[S, M], *, offered: bool) -> None:
        solved = board.controller.sitting.match.game.is_solved
        self.available = offered and solved and board.context.launch.hints
        self.hint: Caption | None = None
        self.comment: Comment | None = None
        self._board = board
        self._job: Job[None] | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def give_hint(self) -> None:
        self._board.controller.mark_assisted()
        self._job = Job(self._hint(self._board.state))

    def on_events(self, events: Sequence[Event]) -> None:
        """The coach's comment stays until anything more is done, and a hint until the next move."""
        self.comment, event, controller = None, events[0], self._board.controller
        if isinstance(event, Held | Released):
            return
        self.clear()
        coaching = self.available and self._board.context.settings.coach
        if coaching and not isinstance(event, Undone) and controller.is_persons(event):
            step = controller.sitting.match.steps[-1]
            # A turn's first roll is no decision.
            if step.before.throws:
                controller.mark_assisted()
                self._job = Job(self._coach(step.before, step.move))

    def clear(self) -> None:
        self.hint = self.comment = self._board.suggested = self._job = None

    def update(self) -> None:
        try:
            if self._job and self._job.run():
                self._job = None
        except TableError as error:
            self._job = None
            self._board.context.notices.post(as_sentence(error))

    def _hint(self, state: S) -> Thought[None]:
        board = self._board
        (best, top), *others = yield from board.controller.sitting.match.game.values(state, TABLES)
        # Of moves with equal values only the first, which is the simplest, is named.
        worse = (
            _(
                "Next best: {move} ({points} points worse).",
                move=board.say(state, move),
                points=cost_in_words(top - value),
            )
            for move, value in others
            if top - value > NEGLIGIBLE
        )
        headline = _("Best: {move}", move=board.say(state, best))
        self.hint = Caption(headline, next(worse, _("Nothing else does better.")))
        board.suggested = best

    def _coach(self, state: S, move: M) -> Thought[None]:
        board = self._board
        decision = yield from judge(board.controller.sitting.match, state, move, TABLES)
        if decision.lost >= board.costly:
            words = _(
                "Coach: that gave up {points} points. The best move was: {move}.",
                points=cost_in_words(decision.lost),
                move=board.say(state, decision.best),
            )
            self.comment = Comment(state.seat, words)
