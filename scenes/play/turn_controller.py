"""Makes the moves of a game in play, saves each one, and tells the listeners what happened.

The engine settles a move at once. This makes the computer's moves at a pace that can be followed.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from game.errors import IllegalMoveError
from game.events import Event, Held, Released, Undone
from game.rules import M, S, Tray
from game.sitting import Sitting
from game.tables import TableError
from scenes.context import Context
from scenes.job import Job
from scenes.platform.assets import TABLES, Download, LateTableError
from scenes.words import _
from scenes.words.errors import as_sentence
from scenes.words.names import name_of

# The computer's pauses, in seconds at normal speed.
SHAKING = 0.15
LOOKING = 0.15
BEFORE_THROW = 0.27
BEFORE_SCORING = 0.22
# With reduced motion there is no throw in which to take the dice in.
INSTEAD_OF_THROW = 0.5
# How long the computer waits for a table that is on its way.
PATIENCE = 5.0


class TurnController(Generic[S, M]):
    def __init__(self, context: Context, sitting: Sitting[S, M], *, saved: bool) -> None:
        self.sitting = sitting
        # The move that the computer is about to make, once its dice are ready for it.
        self.intent: M | None = None
        # Whether the rest of this computer's turn is being skipped.
        self.skipping = False
        # The only move that may be made, in a practice turn.
        self.required: M | None = None
        # In a puzzle, a legal move goes here and is not made.
        self.referee: Callable[[M], None] | None = None
        self._context, self._saved = context, saved
        # Each is called in turn with the events of one move, hold or undo.
        self.listeners: list[Callable[[Sequence[Event]], None]] = []
        self._plan: list[tuple[float, Callable[[], None]]] = []
        self._job: Job[M] | None = None
        self._stand_ins: dict[str, str] = {}
        self._paused_for = 0.0
        self._patience = PATIENCE
        # How the dice lay before the move that Undo would take back, to put them back just so.
        self._undo_to: Tray[S, M] | None = None

    @property
    def state(self) -> S:
        return self.sitting.match.state

    @property
    def persons_turn(self) -> bool:
        return not self.state.finished and self.sitting.match.player.is_human

    @property
    def computers_turn(self) -> bool:
        return not (self.state.finished or self.sitting.match.player.is_human)

    @property
    def stretch(self) -> float:
        """What durations are multiplied by during the computer's turn."""
        return 0 if self.skipping else self._context.settings.computer.stretch

    def arrange(self, tray: Tray[S, M]) -> None:
        event = Held if tray.set_aside > self.sitting.tray.set_aside else Released
        self._become(self.sitting.arranged(tray), [event(self.state.seat)])

    def play(self, move: M, tray: Tray[S, M] | None = None) -> None:
        """With a `tray`, that is how the dice are to lie for the move."""
        sitting = self.sitting.arranged(tray or self.sitting.tray).play(move)
        if self.required not in (None, move):
            raise IllegalMoveError("not yet: follow the green marks first")
        if self.referee:
            self.referee(move)
            return
        if sitting.match.can_undo:
            self._undo_to = self.sitting.tray if sitting.match.state.throws else sitting.tray
        self._become(sitting, sitting.match.events)

    def undo(self) -> None:
        sitting = self.sitting.take_back()
        sitting, self._undo_to = sitting.arranged(self._undo_to or sitting.tray), None
        self._become(sitting, [Undone(sitting.match.state.seat)])

    def is_persons(self, event: Event) -> bool:
        return self.sitting.match.players[event.seat].is_human

    def mark_assisted(self) -> None:
        if self._saved and not self.sitting.stamp.assisted and not self._overtaken():
            self.sitting = self._context.saves.unfinished.keep(self.sitting.assisted())

    def update(self, elapsed: float, *, may_move: bool) -> None:
        """The computer thinks all the while, but its pauses count only when it `may_move`."""
        if not self.computers_turn:
            return
        if may_move:
            self._paused_for += elapsed
        if (move := self._think()) is None or not may_move:
            return
        if not self.stretch:
            self.play(move)
            return
        self._plan = self._plan or self._plan_move(move)
        pause, step = self._plan[0]
        if self._paused_for >= pause * self.stretch:
            self._plan.pop(0)
            self._paused_for = 0
            step()

    def _think(self) -> M | None:
        match = self.sitting.match
        self._job = self._job or Job(match.think(TABLES, self._stand_ins.get(match.player.level)))
        try:
            return self._job.result if self._job.run() else None
        except LateTableError as error:
            self._wait_for_table(error)
            return None
        except TableError as error:
            self._context.notices.post(
                _("{fault} Until then, Hard plays instead.", fault=as_sentence(error))
            )
            self._job, self._stand_ins[match.player.level] = None, "hard"
            return None

    def _wait_for_table(self, error: LateTableError) -> None:
        """For a few seconds. After that Hard stands in, a move at a time, until it has come."""
        match, name = self.sitting.match, name_of(self.sitting.match.player)
        if error.code == Download.COMING and self._paused_for < self._patience:
            self._job = None
            return
        if self._patience:
            words = _("{name}'s strategy has not downloaded, so Baron advises for now.", name=name)
            self._context.notices.post(words)
        self._job, self._patience = Job(match.think(TABLES, "hard")), 0

    def _plan_move(self, move: M) -> list[tuple[float, Callable[[], None]]]:
        play = partial(self.play, move)
        if not self.state.throws:
            return [(SHAKING, play)]
        looking = LOOKING + INSTEAD_OF_THROW * self._context.settings.reduced_motion
        pause = BEFORE_THROW if self.sitting.match.play(move).state.throws else BEFORE_SCORING
        return [(looking, partial(self._get_ready, move)), (pause, play)]

    def _get_ready(self, move: M) -> None:
        self.intent = move
        if steps := self.sitting.tray.steps_to(move):
            self.arrange(steps[-1])

    def _become(self, sitting: Sitting[S, M], events: Sequence[Event]) -> None:
        if self._saved and self._overtaken():
            return
        before = self.sitting
        self.sitting = self._context.saves.unfinished.keep(sitting) if self._saved else sitting
        if sitting.match is not before.match:
            self.intent, self._job, self._plan, self._paused_for = None, None, [], 0
        for listener in self.listeners:
            listener(events)
        self.skipping &= self.computers_turn and bool(self.state.throws)

    def _overtaken(self) -> bool:
        """If another window has played this game on, say so, go to the title and return True."""
        context = self._context
        if not context.saves.unfinished.overtaken(self.sitting):
            return False
        context.notices.post(_("This game has moved on in another window."))
        context.go.title(self.sitting.match.game)
        return True
