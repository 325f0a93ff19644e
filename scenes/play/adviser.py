"""The hint and the coach. Both see the table as the player does, and mark a game as assisted."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from game.errors import as_sentence
from game.review import judge
from game.rules import NEGLIGIBLE, M, S
from game.tables import TableError
from game.thought import Thought
from scenes.job import Job
from scenes.platform.assets import TABLES
from scenes.play.board import Board, Caption
from scenes.words.phrases import capital, cost_in_words

RUNNERS_UP = 2


class Comment(NamedTuple):
    """What the coach has to say to the player in this seat."""

    seat: int
    words: str


class Adviser(Generic[S, M]):
    def __init__(self, board: Board[S, M], notify: Callable[[str], None]) -> None:
        self.hint: Caption | None = None
        self.comment: Comment | None = None
        self._board = board
        self._notify = notify
        self._job: Job[bool] | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def give_hint(self) -> None:
        self._board.controller.mark_assisted()
        self._job = Job(self._hint(self._board.state))

    def watch(self, state: S, move: M) -> None:
        """Coach a move that a person has just made."""
        self._board.controller.mark_assisted()
        self._job = Job(self._coach(state, move))

    def fall_silent(self) -> None:
        self.hint = self.comment = self._board.suggested = self._job = None

    def update(self) -> None:
        try:
            if self._job and self._job.step():
                self._job = None
        except TableError as error:
            self._job = None
            self._notify(as_sentence(error))

    def _hint(self, state: S) -> Thought[bool]:
        board = self._board
        (best, top), *others = yield from board.controller.sitting.match.game.values(state, TABLES)
        # Of moves that come to the same, the simplest is first.
        costs: list[str] = []
        previous = top
        for move, value in others:
            if previous - value > NEGLIGIBLE and len(costs) < RUNNERS_UP:
                costs.append(f"{board.say(state, move)} costs {cost_in_words(top - value)}")
            previous = value
        runners_up = f"{'. '.join(map(capital, costs))}." if costs else "Nothing else does better."
        self.hint = Caption(f"Best: {board.say(state, best)}", runners_up)
        board.suggested = best
        return True

    def _coach(self, state: S, move: M) -> Thought[bool]:
        board = self._board
        decision = yield from judge(board.controller.sitting.match, state, move, TABLES)
        if decision.lost >= board.costly:
            better = board.say(state, decision.best)
            words = f"that cost {cost_in_words(decision.lost)}. The best move was: {better}."
            self.comment = Comment(state.seat, words)
        return True
