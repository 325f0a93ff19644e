"""The table, for a solo game, one against the computer, or any other seating."""

from collections.abc import Callable
from functools import partial

from game.errors import IllegalMoveError, as_sentence
from game.sitting import AnySitting
from scenes.context import Context
from scenes.dialogs.pause import PauseDialog
from scenes.dialogs.question import Answer, Question
from scenes.games.catalog import BOARDS
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Action, Command, Phase, Pointer, Signal
from scenes.play import felt
from scenes.play.adviser import Adviser
from scenes.play.board import ExtraButton
from scenes.play.captions import Captions
from scenes.play.header import Header
from scenes.play.layout import play_layout
from scenes.play.turn_controller import TurnController
from scenes.render.area import Area
from scenes.screen import Screen
from scenes.ui import backdrops
from scenes.ui.celebration import Celebration, Cheer
from scenes.ui.frame import Frame, Memo
from scenes.ui.press_guard import ScreenChange
from scenes.ui.prompts import Prompt, prompts

NARROW_HEADER = 480
HINT = Prompt("Hint", "H", Command.HINT)
SHARED_PROMPTS = (Prompt("Undo", "U", Command.UNDO), Prompt("Pause", "Esc", Command.MENU))
TOO_SOON = "Not so fast! Take a look, and then press again."


class PlayScene(Screen):
    default_focus = "roll"

    def __init__(self, context: Context, sitting: AnySitting) -> None:
        super().__init__(context)
        self.controller = TurnController(context, sitting, self._changed)
        self.board = BOARDS[sitting.match.game](self)
        self.adviser = Adviser(self.board, context.notices.post)
        self._header = Header(self.board, self._pause, self._help)
        self._captions = Captions(self.board, self.adviser)
        self._celebration = Celebration(self.timeline)
        # Before a turn's first throw, Roll is the only move.
        if self.controller.persons_turn and not self.controller.state.throws:
            self.arrival = ScreenChange.HARMLESS
        self._buttons, self._footer = Memo[None](), Memo[None]()

    @property
    def moving(self) -> bool:
        thinking = self.adviser.busy or not (self.controller.persons_turn or self._waits_for_reader)
        return super().moving or self.board.throw.in_the_air or thinking

    @property
    def _waits_for_reader(self) -> bool:
        """The game does not run on by itself over what the coach has said of a turn's last move."""
        spoken = self.adviser.busy or self.adviser.comment is not None
        return spoken and not self.controller.persons_turn

    def update(self, elapsed: float, stretch: float) -> None:
        super().update(elapsed, stretch)
        if elapsed:
            self.adviser.update()
        throw = self.board.throw
        if throw.in_the_air:
            if not self.controller.persons_turn:
                stretch = min(stretch, self.controller.stretch)
            throw.timeline.advance(elapsed, 0 if self.context.settings.reduced_motion else stretch)
        elif elapsed and not self._waits_for_reader:
            self.controller.update(elapsed)

    def missed_presses(self, count: int) -> None:
        self.controller.hurry()
        # One is only a double tap. After more, the player should know why nothing happens.
        if count > 1 and self.controller.persons_turn and self.adviser.comment is None:
            self._captions.refusal = TOO_SOON

    def handle(self, action: Action) -> bool:
        if isinstance(action, Pointer) and action.phase is Phase.DOWN:
            self.controller.hurry()
        if action is Command.ROLL:
            self._roll()
        elif action is Command.UNDO:
            self._undo()
        elif action in (Command.BACK, Command.MENU, Signal.PAUSE):
            self._pause()
        elif action is Command.HINT and self.context.launch.hints:
            self.attempt(self._hint)
        elif action is Command.HELP:
            self._help()
        else:
            return self.board.handle(action)
        return True

    def compose_screen(self, frame: Frame) -> None:
        board, header, captions = self.board, self._header, self._captions
        layout = play_layout(frame, board.shape, header.scoreboard.chips)
        backdrops.felt(frame, layout.felt)
        scored_at = board.compose_side(frame, layout.side, header.seats_shown())
        # The coach's word on one player's turn does not go under the next one's name.
        coaching = self.adviser.comment is not None and not self.controller.state.throws
        if not coaching and felt.whose_turn(frame, layout.felt, self.controller.sitting.match):
            layout = layout._replace(caption=layout.caption.moved(0, 3))
        if not self._celebration.speaking:
            words = captions.caption(frame.device, with_progress=layout.header.w < NARROW_HEADER)
            felt.caption(frame, layout.caption, words, captions.remark)
        self._compose_buttons(frame, layout.buttons)
        board.compose_dice(frame, layout.dice)
        chips = header.compose(frame, layout)
        keys = (*board.prompts, *[HINT] * self.context.launch.hints, *SHARED_PROMPTS)
        frame.part(self._footer, keys, partial(prompts, frame, layout.footer, keys))
        self._celebration.compose(frame, layout.caption, layout.felt)
        header.scoreboard.compose_flight(frame, scored_at, chips)

    def speech(self, frame: Frame) -> list[str] | None:
        return self._captions.speech(frame.device)

    def attempt(self, action: Callable[[], None]) -> None:
        if not self.controller.persons_turn:
            self.controller.hurry()
            return
        self._captions.refusal = ""
        try:
            action()
        except IllegalMoveError as error:
            self._refuse(error)

    def settle_dice(self) -> None:
        self.board.throw.timeline.skip()
        self.context.stack.changed()

    def prompt(self) -> None:
        self._celebration.hush()
        self.context.play_sound(Sound.PRESS)

    def _compose_buttons(self, frame: Frame, area: Area) -> None:
        inputs = (area, self.controller.sitting, self.controller.wait, self.board.throw.in_the_air)
        frame.part(
            self._buttons,
            inputs,
            lambda: felt.buttons(frame, area, self.board, self._extras(), self._roll, self._undo),
        )

    def _extras(self) -> list[ExtraButton]:
        ready = self.controller.persons_turn and bool(self.controller.state.throws)
        hint = ExtraButton("hint", "Hint", self.board.attempt(self._hint), ready)
        return [*[hint] * self.context.launch.hints, *self.board.extra_buttons()]

    def _refuse(self, error: IllegalMoveError) -> None:
        self._captions.refusal = as_sentence(error)
        self._celebration.stop()
        self.context.play_sound(Sound.REFUSE)

    def _roll(self) -> None:
        controller = self.controller
        if controller.wait:
            self.adviser.fall_silent()
            self.context.stack.changed()
            controller.cut_wait()
        elif controller.persons_turn and self.board.throw.in_the_air:
            self.settle_dice()
        else:
            self.attempt(lambda: controller.play(self.board.roll_move()))

    def _undo(self) -> None:
        try:
            self.controller.undo()
        except IllegalMoveError as error:
            self._refuse(error)

    def _hint(self) -> None:
        self.board.require_dice()
        self.board.throw.timeline.skip()
        self.adviser.comment = None
        if self.controller.sitting.stamp.assisted:
            self.adviser.give_hint()
            return
        words = "This game will be marked as assisted, and will set no best score."
        answers = [Answer("Not now"), Answer("Show hint", self.adviser.give_hint)]
        self.context.stack.push(Question(self.context, "Take a hint?", words, answers))

    def _pause(self) -> None:
        self.context.stack.push(PauseDialog(self.context, self.controller.sitting))

    def _help(self) -> None:
        self.context.go.how_to_play(self.controller.sitting.match.game)

    def _changed(self, before: AnySitting) -> None:
        self._captions.refusal = ""
        self.board.changed(before)
        state = self.controller.state
        moves = len(self.controller.sitting.match.steps) - len(before.match.steps)
        self._header.scoreboard.show(state.totals, fly=not self.context.settings.reduced_motion)
        self._advise(before, moves)
        if moves < 0 or (moves and before.match.player.is_human):
            self.context.stack.changed()
        if moves < 0:
            self._celebration.stop()
            self.context.play_sound(Sound.UNDO)
            self._refocus()
        elif moves and state.throws:
            self._thrown()
        elif moves:
            self._scored(before)

    def _advise(self, before: AnySitting, moves: int) -> None:
        """The coach's word stands until anything more is done; a hint, until the next move."""
        self.adviser.comment = None
        if moves:
            self.adviser.fall_silent()
        coaching = self.context.settings.coach and self.context.launch.hints
        if coaching and moves > 0 and before.match.player.is_human and before.match.state.throws:
            self.adviser.watch(before.match.state, self.controller.sitting.match.steps[-1].move)

    def _thrown(self) -> None:
        throw = self.board.throw
        self.context.play_sound(Sound.RATTLE, rumble=0.25 * self.controller.persons_turn)
        throw.start(self.board.loose_dice(), partial(self.context.play_sound, Sound.CLACK))
        throw.when_settled(self._settled)

    def _settled(self) -> None:
        if self.controller.persons_turn:
            self._refocus()
        if self.controller.persons_turn and (cheer := self.board.cheer_for_dice()):
            self._cheer(cheer)
        else:
            self._celebration.hush()

    def _scored(self, before: AnySitting) -> None:
        self._header.viewed = None
        was = before.match.state
        if before.match.player.is_human:
            self.focus.id = "roll"
        cheer = self.board.cheer_for_turn(was)
        if cheer and before.match.player.is_human:
            self._cheer(cheer)
        else:
            self._celebration.hush()
            gained = self.controller.state.totals != was.totals
            self.context.play_sound(Sound.SCORE if gained else Sound.ZERO)

    def _cheer(self, cheer: Cheer) -> None:
        self._celebration.start(cheer, confetti=not self.context.settings.reduced_motion)
        self.context.play_sound(cheer.size.sound, rumble=0.6)

    def _refocus(self) -> None:
        if key := self.board.focus_after_throw():
            self.focus.id = key
