"""A run in play: the table, or in its place the choice of charms."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, cast

from game.arcade.events import CharmsOffered, RivalMet, TargetMissed
from game.arcade.state import RIVALS_A_FLOOR, State
from game.events import Event
from game.sitting import AnySitting
from scenes.arcade.choice import Choice
from scenes.arcade.floors import FloorsDialog
from scenes.arcade.header import RunHeader
from scenes.arcade.host import Host
from scenes.arcade.lessons import lesson
from scenes.cast.characters import CAST
from scenes.context import Context
from scenes.games.arcade import words
from scenes.games.arcade.board import ArcadeBoard
from scenes.games.arcade.layout import felt_layout
from scenes.games.arcade.target_bar import compose_bar
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Action, Command, Device, Signal
from scenes.play.board import Board, Caption
from scenes.play.captions import compose_lesson
from scenes.play.header import Header
from scenes.play.layout import PlayLayout
from scenes.play.rival import Rival
from scenes.play.scene import PlayScene
from scenes.play.scoreboard import Scoreboard
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.ui import backdrops, widgets
from scenes.ui.frame import Frame, Memo
from scenes.ui.key_prompts import CHOOSE, MOVE, prompts
from scenes.ui.looks import PLUM
from scenes.ui.margins import screen_area
from scenes.ui.theme import Space, Text
from scenes.words import _


class ArcadeScene(PlayScene):
    house_felt = PLUM
    board: ArcadeBoard

    def __init__(self, context: Context, sitting: AnySitting, board: type[Board[Any, Any]]) -> None:
        super().__init__(context, sitting, board)
        game = self.match.game
        new = game.id not in context.settings.taught and not context.saves.profile(game).played
        self._teaching = new and self.match.player.is_human
        self._choice: Choice | None = None
        self._target = Memo[None]()
        self._offer_choice()

    @property
    def state(self) -> State:
        return self.board.state

    @property
    def entering(self) -> bool:
        return self._choice is not None and self._choice.dealing

    def seats_in_view(self, room: int) -> list[int]:
        return [0]

    def make_header(self, scoreboard: Scoreboard, explain: Callable[[], None] | None) -> Header:
        return RunHeader(self.board, scoreboard, self.pause, explain, self._show_floors)

    def make_rival(self) -> Rival:
        return Host(self.board, self.timeline)

    def enter(self) -> None:
        super().enter()
        # A link or a command goes straight to the table, and so does another go.
        if self._teaching and not self.match.steps and self.context.launch.setup is None:
            self._show_floors()

    def handle(self, action: Action) -> bool:
        if action is Command.BACK and (
            self._choice.put_back() if self._choice else self.board.put_down()
        ):
            return True
        at_any_time = action in (Command.BACK, Command.MENU, Command.HELP, Signal.PAUSE)
        if self._choice and self.controller.persons_turn and not at_any_time:
            return False
        return super().handle(action)

    def on_events(self, events: Sequence[Event]) -> None:
        super().on_events(events)
        self._offer_choice()
        if isinstance(events[0], CharmsOffered) and self._choice:
            self.effects.end_show()
            self._choice.deal()
        elif isinstance(events[0], RivalMet):
            self._meet_rival()
        elif TargetMissed in map(type, events) and self.board.dice.count_up.counting:
            self.board.lost_heart.start(self.board.dice.count_up.to_box)

    def speech(self, frame: Frame) -> list[str] | None:
        if self._choice:
            return self._choice.speech()
        if (speech := super().speech(frame)) is None:
            return None
        taught = self._lesson(frame.device) or ()
        return [*speech, words.standing(self.state), words.hearts(self.state), *taught]

    def compose_screen(self, frame: Frame) -> None:
        if self._choice is None:
            super().compose_screen(frame)
            return
        backdrops.rays(frame)
        area, footer = screen_area(frame)
        header, area = area.cut_top(widgets.bar_height(frame), Space.S)
        self._choice.compose(frame, area)
        cast(RunHeader, self._header).compose_strip(frame, header)
        prompts(frame, footer, (MOVE, CHOOSE))

    def compose_caption(self, frame: Frame, area: Area, layout: PlayLayout) -> None:
        busy = self.board.throw.in_the_air or self.board.dice.count_up.counting
        if not busy and (taught := self._lesson(frame.device)):
            compose_lesson(frame, area, taught)
        else:
            super().compose_caption(frame, area, layout)

    def decorate_felt(self, frame: Frame, layout: PlayLayout) -> None:
        state, box = self.state, self.board.pointed_box(frame.device)
        # The bar fills as the total does.
        made = state.made - max(0, sum(state.paid) - self.scoreboard.shown[0])
        silent = not (self.rival and self.rival.line)
        inputs = (made, 0 if box is None else state.pays(box), words.turn(self.board.shown), silent)
        compose = partial(self._compose_target, frame, layout.stage, *inputs)
        frame.part(self._target, (layout.stage, state.rival, inputs), compose)

    def _compose_target(
        self, frame: Frame, stage: Area, made: int, offered: int, turn: str, silent: bool
    ) -> None:
        state, felt, theme = self.state, felt_layout(stage), frame.theme
        compose_bar(frame, felt.bar, made, state.target, offered)
        name, note = felt.note.cut_left(felt.note.w * 0.4)
        rival = words.rival_name(state.rival)
        frame.text(name.moved(4, 0), rival, Text.SMALL, theme.text, Typeface.DISPLAY, Align.LEFT)
        frame.text(note, turn, Text.SMALL, theme.felt_text, Typeface.BOLD, Align.RIGHT)
        if silent and felt.bubble.y >= stage.y:
            about = words.twist(state, state.rival) if state.twist else ""
            text, colour = (
                about or _(CAST[state.rival].about),
                theme.gold_pale if about else theme.felt_text,
            )
            high = frame.paragraph_height(text, Text.SMALL, felt.bubble.w)
            frame.paragraph(
                felt.bubble.centred(felt.bubble.w, high), text, Text.SMALL, colour, Align.LEFT
            )

    def _lesson(self, device: Device) -> Caption | None:
        board = self.board
        other_words = self.captions.remark or board.is_asking or board.explanation(device)
        return lesson(self.state) if self._teaching and not other_words else None

    def _offer_choice(self) -> None:
        self._choice = Choice(self, self.state) if self.state.offer else None
        self.default_focus = self._choice.first_control if self._choice else "roll"

    def _meet_rival(self) -> None:
        context, state = self.context, self.state
        self.focus.id = "roll"
        self.play_sound(Sound.JOIN)
        cast(Rival, self.rival).greet()
        if state.rival % RIVALS_A_FLOOR or not self.match.player.is_human:
            return
        if self._teaching:
            context.change_settings(taught=context.settings.taught | {self.match.game.id})
        self._show_floors(climbing=True)

    def _show_floors(self, *, climbing: bool = False) -> None:
        self.context.stack.push(FloorsDialog(self.context, self.state, climbing=climbing))
