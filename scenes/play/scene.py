"""The play scene. SoloScene, VersusScene and PartyScene extend it with what differs."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.errors import IllegalMoveError
from game.events import Event, Held, Released, Scored, Thrown, Undone
from game.match import AnyMatch
from game.sitting import AnySitting
from scenes.context import Context
from scenes.dialogs.pause import PauseDialog
from scenes.dialogs.question import Answer, Question
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Action, Command, Phase, Pointer, Signal
from scenes.play.adviser import Adviser
from scenes.play.board import Board, ExtraButton
from scenes.play.buttons import compose_buttons
from scenes.play.captions import Captions
from scenes.play.effects import Effects
from scenes.play.header import Header
from scenes.play.layout import PlayLayout, play_layout
from scenes.play.scoreboard import Scoreboard, Target
from scenes.play.turn_controller import TurnController
from scenes.render.area import Area
from scenes.screen import Screen
from scenes.ui import backdrops
from scenes.ui.celebration import Celebration
from scenes.ui.frame import Frame, Memo
from scenes.ui.key_prompts import Prompt, prompts
from scenes.ui.press_guard import ScreenChange
from scenes.words import N_, _
from scenes.words.errors import as_sentence

# A header narrower than this has no room to say which turn it is.
NARROW_HEADER = 480
HINT = Prompt(N_("Hint"), "H", Command.HINT)
SHARED_PROMPTS = (
    Prompt(N_("Undo"), "U", Command.UNDO),
    Prompt(N_("Pause"), N_("Esc"), Command.MENU),
)


class PlayScene(Screen):
    default_focus = "roll"

    def __init__(self, context: Context, sitting: AnySitting, board: type[Board[Any, Any]]) -> None:
        super().__init__(context)
        self.controller = TurnController(context, sitting)
        self.board = board(self)
        self.adviser = Adviser(self.board)
        self._captions = Captions(self.board, self.adviser)
        self._celebration = Celebration(self.timeline)
        self._scoreboard = Scoreboard(self.timeline, sitting.match, self.score_to_beat())
        self._header = Header(self.board, self._scoreboard, self._pause, self._help)
        effects = Effects(self.board, self._celebration)
        listeners = (self._captions, self.board, self.adviser, effects, self)
        self.controller.listeners += [listener.on_events for listener in listeners]
        # Before a turn's first throw, Roll is the only move.
        if self.controller.persons_turn and not self.controller.state.throws:
            self.arrival = ScreenChange.HARMLESS
        self._buttons, self._footer = Memo[None](), Memo[None]()

    # What solo, versus and party change

    @abstractmethod
    def seats_in_view(self) -> list[int]:
        """The one or two seats that have a column on the card."""

    def score_to_beat(self) -> Target | None:
        if (challenge := self.controller.sitting.stamp.challenge) is None:
            return None
        if self.match.game.is_race:
            return Target(_("Beat, in {turns}", turns=challenge.turns), challenge.total)
        return Target(_("To beat"), challenge.total)

    def turn_headline(self) -> str:
        """The caption between turns, when the header is too narrow to show the turn number."""
        return ""

    def seat_chooser(self) -> Callable[[int], None] | None:
        """What pressing a player's total does, if anything."""
        return None

    def decorate_felt(self, frame: Frame, layout: PlayLayout) -> PlayLayout:
        """Draw on the felt's edge. Returns the layout, with the caption moved if need be."""
        return layout

    # The scene

    @property
    def match(self) -> AnyMatch:
        return self.controller.sitting.match

    @property
    def moving(self) -> bool:
        computing = self.adviser.busy or not (self.controller.persons_turn or self._held_by_coach)
        return super().moving or self.board.throw.in_the_air or computing

    @property
    def _held_by_coach(self) -> bool:
        """The game waits while the coach's comment on a turn's last move is showing."""
        commenting = self.adviser.busy or self.adviser.comment is not None
        return commenting and not self.controller.persons_turn

    def enter(self) -> None:
        super().enter()
        context, match = self.context, self.match
        if context.settings.game != match.game.id:
            context.change_settings(game=match.game.id)
        levels = [player.level for player in match.players]
        context.tell_page("start", game=match.game.id, players=levels, resumed=bool(match.steps))

    def leave(self) -> None:
        """A finished game becomes final wherever the player goes next."""
        saves, sitting = self.context.saves, self.controller.sitting
        if self.match.state.finished and not saves.unfinished.overtaken(sitting):
            self.context.finish_game(sitting)

    def update(self, elapsed: float, stretch: float) -> None:
        super().update(elapsed, stretch)
        self.adviser.update()
        if self.board.throw.in_the_air:
            self.board.throw.timeline.advance(elapsed, self._throw_stretch)
        elif not self._held_by_coach:
            self.controller.update(elapsed)

    def on_events(self, events: Sequence[Event]) -> None:
        event, settings = events[0], self.context.settings
        if isinstance(event, Held | Released):
            return
        self._scoreboard.show(self.match.state.totals, fly=not settings.reduced_motion)
        if self.controller.is_persons(event):
            self.context.stack.changed()
            match event:
                case Thrown():
                    self.board.throw.when_settled(self._refocus)
                case Scored():
                    self.focus.id = "roll"
                case Undone():
                    self._refocus()
        if not self._throw_stretch:
            self.board.throw.timeline.skip()

    def missed_presses(self, count: int) -> None:
        self.controller.hurry()
        # One is only a double tap. After more, the player should know why nothing happens.
        if count > 1 and self.controller.persons_turn and self.adviser.comment is None:
            self._captions.refusal = _("Not so fast! Take a look, and then press again.")

    def handle(self, action: Action) -> bool:
        if isinstance(action, Pointer) and action.phase is Phase.DOWN:
            self.controller.hurry()
        if action is Command.ROLL:
            self._roll()
        elif action is Command.UNDO:
            self._undo()
        elif action in (Command.BACK, Command.MENU, Signal.PAUSE):
            self._pause()
        elif action is Command.HINT and self.adviser.available:
            self.attempt(self._hint)
        elif action is Command.HELP:
            self._help()
        else:
            return self.board.handle(action)
        return True

    def compose_screen(self, frame: Frame) -> None:
        board, captions = self.board, self._captions
        layout = play_layout(frame, board.shape, self._scoreboard.chips)
        backdrops.felt(frame, layout.felt)
        scored_at = board.compose_side(frame, layout.side, self.seats_in_view())
        layout = self.decorate_felt(frame, layout)
        if not self._celebration.shows_words:
            headline = self.turn_headline() if layout.header.w < NARROW_HEADER else ""
            captions.compose(frame, layout.caption, headline)
        self._compose_buttons(frame, layout.buttons)
        board.compose_dice(frame, layout.dice)
        chips = self._header.compose(frame, layout, self.seat_chooser())
        keys = (*board.prompts, *([HINT] if self.adviser.available else []), *SHARED_PROMPTS)
        frame.part(self._footer, keys, partial(prompts, frame, layout.footer, keys))
        self._celebration.compose(frame, layout.caption, layout.felt)
        self._scoreboard.compose_flight(frame, scored_at, chips)

    def speech(self, frame: Frame) -> list[str] | None:
        return self._captions.speech(frame.device, self.turn_headline())

    # What the board may ask for: see BoardOwner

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

    def show_question(self) -> None:
        self._celebration.hide_words()
        self.context.play_sound(Sound.PRESS)

    @property
    def _throw_stretch(self) -> float:
        settings, controller = self.context.settings, self.controller
        stretch = 0 if settings.reduced_motion else settings.animation.stretch
        return stretch if controller.persons_turn else min(stretch, controller.stretch)

    def _compose_buttons(self, frame: Frame, area: Area) -> None:
        board, controller = self.board, self.controller
        frame.part(
            self._buttons,
            (area, controller.sitting, controller.wait, board.throw.in_the_air),
            lambda: compose_buttons(
                frame, area, board, self._extra_buttons(), self._roll, self._undo
            ),
        )

    def _extra_buttons(self) -> list[ExtraButton]:
        ready = self.controller.persons_turn and bool(self.controller.state.throws)
        hint = ExtraButton("hint", _("Hint"), self.board.attempt(self._hint), ready)
        return [*([hint] if self.adviser.available else []), *self.board.extra_buttons()]

    def _refuse(self, error: IllegalMoveError) -> None:
        self._captions.refusal = as_sentence(error)
        self._celebration.stop()
        self.context.play_sound(Sound.REFUSE)

    def _roll(self) -> None:
        controller = self.controller
        if controller.wait:
            self.adviser.clear()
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
        words = _("This game will be marked as assisted, and will set no best score.")
        answers = [
            Answer("not now", _("Not now")),
            Answer("show hint", _("Show hint"), self.adviser.give_hint),
        ]
        self.context.stack.push(Question(self.context, _("Take a hint?"), words, answers))

    def _pause(self) -> None:
        self.context.stack.push(PauseDialog(self.context, self.controller.sitting))

    def _help(self) -> None:
        self.context.go.how_to_play(self.match.game)

    def _refocus(self) -> None:
        if key := self.board.focus_after_throw():
            self.focus.id = key
