"""Makes the moves of a game in play, saves each one, and tells the listeners what happened.

The engine settles a move at once. This decides when the next may come: it pauses after a score so
that it can be undone, and makes the computer's moves at a pace that can be followed.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from game.events import Event, Held, Released, Undone
from game.rules import M, S, Tray
from game.sitting import Sitting
from game.tables import TableError
from scenes.context import Context
from scenes.job import Job
from scenes.platform.assets import TABLES
from scenes.words import _
from scenes.words.errors import as_sentence

UNDO_SECONDS = 1.5
HURRY_FACTOR = 5
# The computer's pauses, in seconds at normal speed.
BEFORE_TURN = 0.7
LOOKING = 0.55
BETWEEN_DICE = 0.24
BEFORE_THROW = 0.35
BEFORE_SCORING = 0.8


class TurnController(Generic[S, M]):
    def __init__(self, context: Context, sitting: Sitting[S, M]) -> None:
        self.sitting = sitting
        # The move that the computer is about to make, once its dice are ready for it.
        self.intent: M | None = None
        self.hurried = False
        self._context = context
        # Each is called in turn with the events of one move, hold or undo.
        self.listeners: list[Callable[[Sequence[Event]], None]] = []
        self._plan: list[tuple[float, Callable[[], None]]] = []
        self._job: Job[M] | None = None
        self._stand_ins: dict[str, str] = {}
        self._paused_for = 0.0
        # The seconds left in which a score can be undone before the game goes on.
        self.wait = self._wait_due()

    @property
    def state(self) -> S:
        return self.sitting.match.state

    @property
    def persons_turn(self) -> bool:
        return not self.state.finished and self.sitting.match.player.is_human

    @property
    def stretch(self) -> float:
        """What durations are multiplied by during the computer's turn."""
        return self._context.settings.computer.stretch / (HURRY_FACTOR if self.hurried else 1)

    def arrange(self, tray: Tray[S, M]) -> None:
        event = Held if tray.set_aside > self.sitting.tray.set_aside else Released
        self._become(self.sitting.arranged(tray), [event(self.state.seat)])

    def play(self, move: M) -> None:
        sitting = self.sitting.play(move)
        self._become(sitting, sitting.match.events)

    def undo(self) -> None:
        sitting = self.sitting.undo()
        self._become(sitting, [Undone(sitting.match.state.seat)])

    def is_persons(self, event: Event) -> bool:
        return self.sitting.match.players[event.seat].is_human

    def mark_assisted(self) -> None:
        if not self.sitting.stamp.assisted and not self._overtaken():
            self.sitting = self._context.saves.unfinished.keep(self.sitting.assisted())

    def hurry(self) -> None:
        if not self.persons_turn and not self.wait:
            self.hurried = True

    def cut_wait(self) -> None:
        self.wait = 0
        self._go_on()

    def update(self, elapsed: float) -> None:
        """Call only while the dice lie still."""
        self.wait = max(0, self.wait - elapsed)
        if not (self.wait or self.persons_turn):
            self._paused_for += elapsed
            self._go_on()

    def _go_on(self) -> None:
        """Open the results if the game is over, or else take the computer's next step when due."""
        if self.state.finished:
            self._context.go.results(self.sitting)
            return
        if not self._plan:
            if (move := self._think()) is None:
                return
            self._job, self._plan = None, self._plan_move(move)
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
        except TableError as error:
            self._context.notices.post(
                _("{fault} Until then, Hard plays instead.", fault=as_sentence(error))
            )
            self._job, self._stand_ins[match.player.level] = None, "hard"
            return None

    def _plan_move(self, move: M) -> list[tuple[float, Callable[[], None]]]:
        match = self.sitting.match
        play = partial(self.play, move)
        if not self.state.throws:
            return [(0 if match.can_undo else BEFORE_TURN, play)]
        steps = [partial(self.arrange, tray) for tray in self.sitting.tray.steps_to(move)]
        pauses = [LOOKING, *[BETWEEN_DICE] * len(steps)]
        last_pause = BEFORE_THROW if match.play(move).state.throws else BEFORE_SCORING
        readying = zip(pauses, [*steps, partial(self._intend, move)], strict=True)
        return [*readying, (last_pause, play)]

    def _intend(self, move: M) -> None:
        self.intent = move

    def _become(self, sitting: Sitting[S, M], events: Sequence[Event]) -> None:
        if self._overtaken():
            return
        before, self.sitting = self.sitting, self._context.saves.unfinished.keep(sitting)
        if sitting.match is not before.match:
            self.intent, self._job, self._plan = None, None, []
            self.wait = self._wait_due()
            self.hurried &= bool(self.state.throws)
        for listener in self.listeners:
            listener(events)

    def _overtaken(self) -> bool:
        """If another window has played this game on, say so, go to the title and return True."""
        context = self._context
        if not context.saves.unfinished.overtaken(self.sitting):
            return False
        context.notices.post(_("This game has moved on in another window."))
        context.go.title(self.sitting.match.game)
        return True

    def _wait_due(self) -> float:
        """It waits after a person's score that a computer follows, and after the last move."""
        due = self.state.finished or (self.sitting.match.can_undo and not self.persons_turn)
        return UNDO_SECONDS if due else 0
