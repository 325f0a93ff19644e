"""The computer's face at the table. It reacts to everyone's luck, once that has been shown."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Protocol

from game.events import Event, LeadChanged, Scored, Thrown, Undone
from scenes.cast import banter
from scenes.cast.actor import Actor
from scenes.cast.characters import Character
from scenes.cast.cues import Cue
from scenes.cast.expressions import Mood
from scenes.platform.audio import Sound
from scenes.play.board import Board, Grade
from scenes.render.area import Area
from scenes.ui.bubble import speech_bubble
from scenes.ui.frame import Frame
from scenes.ui.motion import Timeline
from scenes.words import _

# A line stays at least this long, and then until something happens.
READING_SECONDS = 2.5
# A face lasts at least this long, even if dice are thrown meanwhile.
FEELING_SECONDS = 1.5
# After a line, ordinary luck gets only a face for this long, so that lines seldom come round again.
QUIET_SECONDS = 14
# The first turns change the lead too often for it to be news.
LEAD_COUNTS_FROM = 3
# By the grade: the cue for the rival's own luck, and for someone else's.
CUES = {
    Grade.ZERO: (Cue.OWN_ZERO, Cue.PLAYER_ZERO),
    Grade.POOR: (Cue.OWN_POOR, Cue.PLAYER_POOR),
    Grade.GOOD: (Cue.OWN_GOOD, Cue.PLAYER_GOOD),
    Grade.GREAT: (Cue.OWN_GREAT, Cue.PLAYER_GREAT),
}
ORDINARY = {*CUES[Grade.POOR], *CUES[Grade.GOOD], Cue.UNDONE}


class Opponent(Protocol):
    """Whoever sits at the table: a Rival, or a friend's ghost."""

    @property
    def line(self) -> str:
        """What they are saying, if anything."""

    def greet(self) -> None: ...

    def update(self, elapsed: float) -> None: ...

    def on_events(self, events: Sequence[Event]) -> None: ...

    def compose(self, frame: Frame, face: Area) -> None: ...

    def compose_line(self, frame: Frame, face: Area, bubble: Area) -> None: ...


class Rival:
    """With several computers, the one in view is the last to have played."""

    def __init__(
        self, board: Board[Any, Any], timeline: Timeline, cast: Mapping[int, Character]
    ) -> None:
        """The `cast` is by seat."""
        match = board.controller.sitting.match
        self._board = board
        self._actors = {seat: Actor(timeline, character) for seat, character in cast.items()}
        self._seat = match.state.seat if match.state.seat in self._actors else min(self._actors)
        self._line = ""
        self._said_for = self._felt_for = math.inf
        self._ending = board.is_ending

    @property
    def line(self) -> str:
        return _(self._line) if self._board.context.settings.banter else ""

    def greet(self) -> None:
        self._react(Cue.GREETING)

    def update(self, elapsed: float) -> None:
        self._said_for += elapsed
        self._felt_for += elapsed

    def on_events(self, events: Sequence[Event]) -> None:
        event = events[0]
        if event.seat in self._actors and event.seat != self._seat:
            self._seat, self._line = event.seat, ""
        if self._said_for > READING_SECONDS:
            self._line = ""
        if isinstance(event, Thrown):
            if self._felt_for > FEELING_SECONDS and not self.line:
                own = event.seat == self._seat
                self._actors[self._seat].mood = Mood.THINKING if own else Mood.CALM
            self._board.throw.when_settled(partial(self._see_roll, event))
        elif isinstance(event, Undone):
            self._line = ""
            self._react(Cue.UNDONE)
        elif isinstance(event, Scored) and (cue := self._cue_for_score(events)):
            self._react(cue)

    def compose(self, frame: Frame, face: Area) -> None:
        actor, width = self._actors[self._seat], min(face.w / 1.2, face.h / 1.55)
        actor.compose(frame, face.centre, width)
        frame.to_preload.append(actor.pictures(frame, width))

    def compose_line(self, frame: Frame, face: Area, bubble: Area) -> None:
        if self.line:
            speech_bubble(frame, bubble, face.centre, self.line)

    def _see_roll(self, event: Thrown) -> None:
        if hand := self._board.new_hand():
            grade = Grade.GREAT if hand.hops > 1 else Grade.GOOD
            self._react(CUES[grade][event.seat != self._seat], aloud=grade is Grade.GREAT)

    def _cue_for_score(self, events: Sequence[Event]) -> Cue | None:
        board, own = self._board, events[0].seat == self._seat
        match = board.controller.sitting.match
        step, was_ending, self._ending = match.steps[-1], self._ending, board.is_ending
        grade, totals = board.grade(step.before, step.move), step.before.totals
        if self._ending and not was_ending and not match.state.finished:
            return Cue.LAST_TURN
        # In a round that is only half played, the lead means little.
        fair = match.game.is_race or len(set(match.state.turns)) == 1
        overtook = any(isinstance(event, LeadChanged) for event in events)
        news = min(match.state.turns) >= LEAD_COUNTS_FROM and self._said_for > QUIET_SECONDS
        if overtook and fair and news and (own or totals[self._seat] == max(totals)):
            return Cue.TAKES_LEAD if own else Cue.LOSES_LEAD
        return CUES[grade][not own] if grade in CUES else None

    def _react(self, cue: Cue, *, aloud: bool = True) -> None:
        actor, settings = self._actors[self._seat], self._board.context.settings
        mood = banter.mood_for(actor.character, cue)
        # A line and its face go together, and ordinary luck does not cut them short.
        if self.line and mood is not actor.mood:
            if cue in ORDINARY and self._said_for <= READING_SECONDS:
                return
            self._line = ""
        actor.react(mood, still=settings.reduced_motion)
        self._felt_for = 0
        quiet_for = QUIET_SECONDS if cue in ORDINARY else READING_SECONDS
        if aloud and settings.banter and self._said_for > quiet_for:
            self._line, self._said_for = banter.line(actor.character, cue), 0
            self._board.scene.play_sound(Sound.CHIRP, actor.character.voice)
