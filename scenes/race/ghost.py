"""The ghost at the table. It tells what it made of each turn, once the player has made theirs."""

from collections.abc import Callable, Sequence
from typing import Any

from game.events import Event, Thrown
from game.ghost import Ghost
from game.match import AnyMatch
from scenes.cast.expressions import Mood
from scenes.cast.ghost import GhostFigure
from scenes.play.board import Board
from scenes.render.area import Area
from scenes.ui.bubble import speech_bubble
from scenes.ui.frame import Frame
from scenes.words import _, ngettext
from scenes.words.phrases import challenge_score


class GhostRival:
    def __init__(self, board: type[Board[Any, Any]], ghost: Ghost) -> None:
        self._board, self._ghost = board, ghost
        self._figure = GhostFigure()
        # It is put into words as it is shown, since the language may change.
        self._say: Callable[[], str] | None = None

    @property
    def line(self) -> str:
        return self._say() if self._say else ""

    def greet(self) -> None:
        challenge = self._ghost.challenge
        self._say = lambda: _("Boo! I scored {score}.", score=challenge_score(challenge))

    def tell(self, match: AnyMatch) -> None:
        """Of the turn that the player has just scored in `match`."""
        turn, theirs = match.state.turns[0], self._ghost.after(match.state.turns[0])
        if theirs.state.turns[0] < turn:
            self._figure.mood, self._say = Mood.CALM, lambda: _("That was all my turns.")
            return
        last = theirs.steps[-1]
        gain = theirs.state.totals[0] - last.before.totals[0]
        lead = gain - (match.state.totals[0] - match.steps[-1].before.totals[0])
        self._figure.mood = Mood.HAPPY if lead > 0 else Mood.GLUM if lead else Mood.CALM
        self._say = lambda: _("I took {move}.", move=self._board.say(last.before, last.move))
        if match.game.is_race:
            self._say = lambda: ngettext(
                "I scored {count} point.", "I scored {count} points.", gain
            )

    def update(self, elapsed: float) -> None:
        """It keeps no time of its own."""

    def on_events(self, events: Sequence[Event]) -> None:
        # A quick player has rolled before reading it, so it stays through that first roll.
        first_roll = isinstance(events[0], Thrown) and events[0].number == 1
        if not first_roll:
            self._figure.mood, self._say = Mood.CALM, None

    def compose(self, frame: Frame, face: Area) -> None:
        self._figure.compose(frame, face.centre, min(face.w / 1.35, face.h / 1.3))

    def compose_line(self, frame: Frame, face: Area, bubble: Area) -> None:
        if self.line:
            speech_bubble(frame, bubble, face.centre, self.line)
