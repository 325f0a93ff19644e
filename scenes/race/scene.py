"""Playing a friend's dice, with their column filling beside the player's own."""

from typing import Any, cast

from game.errors import IllegalMoveError
from game.ghost import Ghost
from game.match import AnyMatch
from game.sitting import AnySitting
from scenes.context import Context
from scenes.games.ghosts import beside_ghost
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Command
from scenes.play.board import Board, ExtraButton
from scenes.play.layout import PlayLayout
from scenes.play.scene import PlayScene
from scenes.play.scoreboard import Target
from scenes.race.ghost import GhostRival
from scenes.render.area import Area
from scenes.ui.frame import Frame
from scenes.ui.key_prompts import Prompt
from scenes.words import N_, _
from scenes.words.names import friend_name

# By whether the player is behind, level or ahead when the ghost's turns are over.
DECIDED = (
    N_("Race lost. Now get {goal}"),
    N_("Race drawn. Now get {goal}"),
    N_("Race won! Now get {goal}"),
)


class RaceScene(PlayScene):
    def __init__(self, context: Context, sitting: AnySitting, board: type[Board[Any, Any]]) -> None:
        self._ghost = cast(Ghost, sitting.stamp.ghost)
        self._ghost_rival = GhostRival(board, self._ghost)
        # How many of the ghost's turns are in view.
        self._revealed: int = sitting.match.state.turns[0]
        self._shown: tuple[AnyMatch, int, AnyMatch] | None = None
        super().__init__(context, sitting, board)

    @property
    def shown_match(self) -> AnyMatch:
        # The same object each frame, so that the card sees at once that nothing has changed.
        match, shown = self.match, self._shown
        if not (shown and shown[0] is match and shown[1] == self._revealed):
            shown = match, self._revealed, beside_ghost(match, self._ghost, self._revealed)
            self._shown = shown
        return shown[2]

    @property
    def moving(self) -> bool:
        return super().moving or self._revealed < self.match.state.turns[0]

    def seats_in_view(self, room: int) -> list[int]:
        return [0, 1]

    def make_rival(self) -> GhostRival:
        return self._ghost_rival

    def score_to_beat(self) -> Target | None:
        """The ghost has a chip of its own."""
        return None

    def title(self) -> str:
        match, challenge = self.match, self._ghost.challenge
        turn = match.state.turns[0] + (not match.state.finished)
        if turn <= challenge.turns:
            return _("Turn {turn} of {turns}", turn=turn, turns=challenge.turns)
        return self.board.progress()

    def turn_headline(self) -> str:
        match, challenge = self.match, self._ghost.challenge
        if (turn := match.state.turns[0] + 1) <= challenge.turns:
            fields = {"turn": turn, "turns": challenge.turns, "total": challenge.total}
            return _("Turn {turn} of {turns}: beat {total}", **fields)
        return _(
            DECIDED[challenge.compare(*challenge.standing(match, 0)) + 1], goal=match.game.goal
        )

    def compose_caption(self, frame: Frame, area: Area, layout: PlayLayout) -> None:
        self.captions.compose(frame, area, self.turn_headline())

    def extra_buttons(self) -> list[ExtraButton]:
        *others, undo = super().extra_buttons()
        return [*others, undo._replace(ready=False)]

    def key_prompts(self) -> tuple[Prompt, ...]:
        return tuple(p for p in super().key_prompts() if p.button is not Command.UNDO)

    def undo(self) -> None:
        self.refuse(IllegalMoveError("a race has no Undo, as each score shows you the ghost's"))

    def update(self, elapsed: float, stretch: float) -> None:
        super().update(elapsed, stretch)
        count_up = self.board.dice.count_up
        if not (count_up.counting or count_up.landed):
            self._reveal()

    def speech(self, frame: Frame) -> list[str] | None:
        speech, line = super().speech(frame), self._ghost_rival.line
        if speech is None or not line:
            return speech
        return [*speech, _("{name} says: {line}", name=friend_name(self._ghost.name), line=line)]

    def _reveal(self) -> None:
        if self._revealed < (turns := self.match.state.turns[0]):
            self._revealed = turns
            self._ghost_rival.tell(self.match.alone(0, turns))
            self.scoreboard.show(self.shown_match.state.totals)
            self.play_sound(Sound.POP)
