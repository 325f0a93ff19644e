"""The play scene. Every kind of table extends it."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar

from game.errors import IllegalMoveError
from game.events import Event, Held, Released, Scored, Thrown, Undone
from game.match import AnyMatch
from game.sitting import AnySitting
from scenes.cast.characters import character_for
from scenes.context import Context
from scenes.dialogs.pause import PauseDialog
from scenes.platform.audio import Sound, Track
from scenes.platform.input.actions import (
    Action,
    Command,
    Signal,
)
from scenes.play.adviser import Adviser
from scenes.play.board import Board, ExtraButton, RollButton
from scenes.play.buttons import compose_buttons, rehearse_buttons
from scenes.play.captions import Captions
from scenes.play.effects import Effects
from scenes.play.header import Header
from scenes.play.layout import PlayLayout, play_layout
from scenes.play.presses import Presses
from scenes.play.rival import Opponent, Rival
from scenes.play.scoreboard import Scoreboard, Target
from scenes.play.turn_controller import TurnController
from scenes.render.area import Area
from scenes.screen import Screen
from scenes.ui import backdrops
from scenes.ui.frame import Frame, Memo
from scenes.ui.key_prompts import Prompt, prompts
from scenes.ui.motion import Timeline
from scenes.ui.press_guard import ScreenChange
from scenes.words import N_, _
from scenes.words.errors import as_sentence

# A header narrower than this has no room to say which turn it is.
NARROW_HEADER = 480
# A rival who leaves a hint less room than this steps away until it has been read.
HINT_WIDTH = 250
# How long the table stays in view after a game that cannot be taken back.
LAST_LOOK = 1.8
HINT = Prompt(N_("Hint"), "H", Command.HINT)
SKIP = Prompt(N_("Skip"), N_("Space"), Command.ROLL)
RESULTS = SKIP._replace(does=N_("Results"))
SHARED_PROMPTS = (
    Prompt(N_("Undo"), "U", Command.UNDO),
    Prompt(N_("Pause"), N_("Esc"), Command.MENU),
)


class PlayScene(Screen):
    default_focus = "roll"
    # Whether the game is saved and counted, and the embedding page told of it.
    counts: ClassVar[bool] = True

    def __init__(self, context: Context, sitting: AnySitting, board: type[Board[Any, Any]]) -> None:
        super().__init__(context)
        self.controller = TurnController(context, sitting, saved=self.counts)
        self.show = Timeline()
        self.board = board(self)
        self.adviser = Adviser(self.board, offered=self.counts)
        self.captions = Captions(self.board, self.adviser)
        self.scoreboard = Scoreboard(self.show, self.shown_match, self.score_to_beat())
        self._header = self.make_header(self.scoreboard, self._help if self.counts else None)
        self.effects = Effects(self.board, self.scoreboard, self.show)
        self.rival = self.make_rival()
        listeners = (self.captions, self.board, self.adviser, self.effects, self.rival, self)
        self.controller.listeners += [listener.on_events for listener in listeners if listener]
        # Before a turn's first throw, Roll is the only move.
        if self.at_the_cup:
            self.arrival = ScreenChange.HARMLESS
        self._presses = Presses(self)
        self._over_for = 0.0
        self._buttons, self._footer = Memo[None](), Memo[None]()

    # What the scenes that extend it change

    @abstractmethod
    def seats_in_view(self, room: int) -> list[int]:
        """The seats that have a column on the card, which has `room` for so many."""

    def make_header(self, scoreboard: Scoreboard, explain: Callable[[], None] | None) -> Header:
        return Header(self.board, scoreboard, self.pause, explain)

    def make_rival(self) -> Opponent | None:
        seats = enumerate(self.match.players)
        cast = {seat: character_for(player.level) for seat, player in seats if not player.is_human}
        return Rival(self.board, self.timeline, cast) if cast else None

    @property
    def shown_match(self) -> AnyMatch:
        return self.match

    def title(self) -> str:
        """For the header."""
        return self.board.progress()

    def score_to_beat(self) -> Target | None:
        if (challenge := self.controller.sitting.stamp.challenge) is None:
            return None
        if self.match.game.is_race:
            return Target(_("By turn {turn}", turn=challenge.turns), challenge.total)
        return Target(_("To beat"), challenge.total)

    def turn_headline(self) -> str:
        """The caption between turns, when the header is too narrow to show the turn number."""
        return ""

    def seat_chooser(self, room: int) -> Callable[[int], None] | None:
        """What pressing a player's total does, if anything."""
        return None

    def decorate_felt(self, frame: Frame, layout: PlayLayout) -> None:
        """Draw on the felt's edge."""

    def compose_caption(self, frame: Frame, area: Area, layout: PlayLayout) -> None:
        narrow = layout.header.w < NARROW_HEADER
        self.captions.compose(frame, area, self.turn_headline() if narrow else "")

    def compose_buttons(self, frame: Frame, area: Area) -> None:
        face, extras = self.roll_button(), self.extra_buttons()
        inputs = (area, face, [(extra.label, extra.ready) for extra in extras])
        compose = partial(compose_buttons, frame, area, face, self.roll, extras)
        frame.part(self._buttons, inputs, compose)
        frame.rehearse(area, partial(rehearse_buttons, area=area, extra_buttons=extras))

    def roll_button(self) -> RollButton:
        if self.controller.state.finished:
            return RollButton(_("Results"), 0, 0, ready=True)
        if self.watching:
            return RollButton(
                _("Go on") if self._held_by_coach else _("Skip"), 0, 0, ready=True, quiet=True
            )
        return self.board.roll_button()

    def extra_buttons(self) -> list[ExtraButton]:
        ready = self.controller.persons_turn and bool(self.controller.state.throws)
        hint = ExtraButton("hint", _("Hint"), self.board.attempt(self.adviser.ask_for_hint), ready)
        if self.adviser.advice:
            hint = ExtraButton("hint", _("Why?"), self.adviser.explain, ready=True)
        undo = ExtraButton("undo", _("Undo"), self.undo, self.match.can_take_back)
        return [*([hint] if self.adviser.available else []), *self.board.extra_buttons(), undo]

    def key_prompts(self) -> tuple[Prompt, ...]:
        if self.controller.state.finished or self.controller.computers_turn:
            return (RESULTS if self.controller.state.finished else SKIP, *SHARED_PROMPTS)
        return (*self.board.prompts, *([HINT] if self.adviser.available else []), *SHARED_PROMPTS)

    def undo(self) -> None:
        try:
            self.controller.undo()
        except IllegalMoveError as error:
            self.refuse(error)

    def pause(self) -> None:
        self.context.stack.push(PauseDialog(self.context, self.controller.sitting))

    def roll(self) -> None:
        controller = self.controller
        if self._held_by_coach:
            self.adviser.clear()
            self.context.stack.changed()
        elif controller.state.finished:
            self.context.go.results(controller.sitting)
        elif controller.persons_turn and self.board.throw.in_the_air:
            self.settle_dice()
        else:
            self.attempt(lambda: controller.play(self.board.roll_move()))

    # The scene

    @property
    def match(self) -> AnyMatch:
        return self.controller.sitting.match

    @property
    def music(self) -> Track | None:
        return Track.LAST_TURN if self.board.is_ending else Track.TABLE

    @property
    def moving(self) -> bool:
        going_on = (self.controller.computers_turn or self._over) and not self._held_by_coach
        showing = self.show.moving or self.board.throw.in_the_air or self.board.dice.rattling
        return super().moving or showing or going_on or self.adviser.busy

    @property
    def in_play(self) -> bool:
        return any(player.is_human for player in self.match.players) and not self._over

    @property
    def watching(self) -> bool:
        """Skip outlasts the computer's score by a moment, so that a late press does not roll."""
        count_up = self.board.dice.count_up
        lingering = count_up.just_begun and not self.match.players[count_up.score.seat].is_human
        return self.controller.computers_turn or lingering

    @property
    def at_the_cup(self) -> bool:
        return self.controller.persons_turn and self.board.cup_is_full

    @property
    def _over(self) -> bool:
        """Whether the game has ended for good. If it can be taken back, it waits for a press."""
        return self.controller.state.finished and not self.match.can_take_back

    @property
    def _held_by_coach(self) -> bool:
        """The computer waits while the coach's comment on a turn's last move is showing."""
        commenting = self.adviser.busy or self.adviser.comment is not None
        return commenting and self.controller.computers_turn

    def enter(self) -> None:
        super().enter()
        context, match = self.context, self.match
        if self.rival and not match.steps:
            self.rival.greet()
        if not self.counts:
            return
        context.couch.sit(match.players)
        if context.settings.game != match.game.id and not match.game.is_run:
            context.change_settings(game=match.game.id)
        levels = [player.level for player in match.players]
        context.tell_page("start", game=match.game.id, players=levels, resumed=bool(match.steps))

    def leave(self) -> None:
        """A finished game becomes final wherever the player goes next."""
        saves, sitting = self.context.saves, self.controller.sitting
        if self.counts and self.match.state.finished and not saves.unfinished.overtaken(sitting):
            self.context.finish_game(sitting)

    def update(self, elapsed: float, stretch: float) -> None:
        super().update(elapsed, stretch)
        self.adviser.update()
        self.effects.update(elapsed, stretch)
        if self.rival:
            self.rival.update(elapsed)
        may_move = not (self.effects.holds_stage or self._held_by_coach)
        shakes = may_move and self.controller.computers_turn and bool(self.controller.stretch)
        self._presses.update(elapsed, computer_shakes=shakes)
        if self._over:
            self._over_for += elapsed
            if self._over_for >= LAST_LOOK * stretch:
                self.context.go.results(self.controller.sitting)
                self.context.stack.changed(ScreenChange.INTERRUPTION)
        else:
            self.controller.update(elapsed, may_move=may_move)

    def on_events(self, events: Sequence[Event]) -> None:
        event = events[0]
        if isinstance(event, Held | Released):
            return
        if self.controller.is_persons(event):
            # A repeated press would then only skip, which Undo can put right.
            harmless = self.controller.computers_turn and self.controller.stretch
            self.context.stack.changed(ScreenChange.HARMLESS if harmless else ScreenChange.ORDINARY)
            match event:
                case Thrown():
                    self.board.throw.when_settled(self._refocus)
                case Scored():
                    self.focus.id = "roll"
                case Undone():
                    self._refocus()
        elif isinstance(event, Scored) and self.controller.skipping:
            # The press that skipped must not go on to roll, which would close Undo.
            self.context.stack.changed(ScreenChange.HURRIED)

    def on_download(self) -> None:
        self.adviser.on_download()

    def on_language(self) -> None:
        self.captions.on_language()
        self.adviser.on_language()
        self.scoreboard.target = self.score_to_beat()
        self.effects.celebration.stop()

    def missed_presses(self, count: int) -> None:
        # One is only a double tap. After more, the player should know why nothing happens.
        if count > 1 and self.controller.persons_turn and self.adviser.comment is None:
            self.captions.refusal = _("Not so fast! Take a look, and then press again.")
        elif count > 1 and not self._held_by_coach:
            self.skip()

    def handle(self, action: Action) -> bool:
        if self._presses.take(action):
            return True
        if action is Command.UNDO:
            self.undo()
        elif action in (Command.BACK, Command.MENU, Signal.PAUSE):
            self.pause()
        elif action is Command.HINT and self.adviser.advice:
            self.adviser.explain()
        elif action is Command.HINT and self.adviser.available:
            self.attempt(self.adviser.ask_for_hint)
        elif action is Command.HELP:
            self._help()
        else:
            return self.board.handle(action)
        return True

    def compose_screen(self, frame: Frame) -> None:
        board, celebration = self.board, self.effects.celebration
        layout = play_layout(frame, board.shape(frame), self.scoreboard.chips)
        rival, room = self.rival, board.columns(layout)
        talk = board.talk(layout, rival=bool(rival))
        if self.adviser.hint and talk.caption.w < HINT_WIDTH:
            rival, talk = None, board.talk(layout, rival=False)
        backdrops.table(frame, layout.felt, layout.side)
        box = board.compose_scoring(frame, layout, self.seats_in_view(room))
        self.decorate_felt(frame, layout)
        if not celebration.shows_words:
            self.compose_caption(frame, talk.caption, layout)
        self.compose_buttons(frame, layout.buttons)
        chips = self._header.compose(frame, layout, self.title(), self.seat_chooser(room))
        if rival:
            rival.compose(frame, talk.face)
        board.compose_dice(frame, layout, talk.face if rival else None)
        if rival:
            rival.compose_line(frame, talk.face, talk.bubble)
        keys = self.key_prompts()
        frame.part(self._footer, keys, partial(prompts, frame, layout.footer, keys))
        seat = board.dice.count_up.score.seat
        colour = frame.theme.seat_colours(self.match.players)[seat].bright
        board.dice.count_up.compose(frame, board.throw.stage, box, chips[seat].centre, colour)
        celebration.compose(frame, talk.caption, layout.felt)

    def speech(self, frame: Frame) -> list[str] | None:
        return self.captions.speech(frame.device, self.turn_headline())

    # What the board may ask for: see BoardOwner

    def play_sound(self, sound: Sound, step: int | None = None) -> None:
        self.context.play_sound(sound, step)

    def attempt(self, action: Callable[[], None]) -> None:
        if not self.controller.persons_turn:
            self.skip()
            return
        self.captions.refusal = ""
        try:
            action()
        except IllegalMoveError as error:
            self.refuse(error)

    def settle_dice(self) -> None:
        self.board.throw.settle()
        self.context.stack.changed()

    def refuse(self, error: IllegalMoveError) -> None:
        self.captions.refusal = as_sentence(error)
        self.effects.celebration.stop()
        self.play_sound(Sound.REFUSE)

    def skip(self) -> None:
        if self.controller.computers_turn:
            self.adviser.clear()
            self.controller.skipping = True
            self.board.throw.abandon()

    def _help(self) -> None:
        self.context.go.how_to_play(self.match.game)

    def _refocus(self) -> None:
        if key := self.board.focus_after_throw():
            self.focus.id = key
