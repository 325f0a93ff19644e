"""The rival whose target it is. It never rolls: it watches, and takes each score as it lands."""

import math
from collections.abc import Sequence
from functools import partial

from game.arcade.events import TargetMissed, TargetReached
from game.events import Event, Scored
from game.match import AnyMatch
from scenes.cast.actor import Actor
from scenes.cast.characters import CAST
from scenes.cast.cues import Cue
from scenes.games.arcade.board import ArcadeBoard
from scenes.platform.audio import Sound
from scenes.play.rival import CUES, Rival
from scenes.ui.motion import Timeline

# It has no seat.
WATCHING = -1


class Host(Rival):
    _board: ArcadeBoard

    def __init__(self, board: ArcadeBoard, timeline: Timeline) -> None:
        super().__init__(board, timeline, {WATCHING: CAST[board.state.rival]})
        self._timeline = timeline

    def greet(self) -> None:
        self._announce(Cue.CHALLENGE)

    def on_events(self, events: Sequence[Event]) -> None:
        board, character = self._board, CAST[self._board.state.rival]
        if self._actors[WATCHING].character is not character:
            self._actors[WATCHING], self._line = Actor(self._timeline, character), ""
        elif isinstance(events[0], Scored):
            count_up, match = board.dice.count_up, board.controller.sitting.match
            see = partial(self._see_score, events, match)
            self._line = ""
            self._timeline.after(count_up.to_box if count_up.counting else 0, see)
        else:
            super().on_events(events)

    def _see_score(self, events: Sequence[Event], match: AnyMatch) -> None:
        board, kinds = self._board, set(map(type, events))
        steps, state = match.steps, match.state
        if match is not board.controller.sitting.match:
            # The player has undone it, or has played on.
            return
        grade = board.grade(steps[-1].before, steps[-1].move)
        if TargetMissed in kinds:
            board.scene.play_sound(Sound.LOSE)
            self._announce(Cue.TARGET_MISSED)
        elif TargetReached in kinds or not state.turns_left:
            self._announce(Cue.TARGET_BEATEN)
        elif state.made < state.target and grade in CUES:
            self._react(CUES[grade][True])

    def _announce(self, cue: Cue) -> None:
        """However lately it has spoken."""
        self._line, self._said_for = "", math.inf
        self._react(cue)
