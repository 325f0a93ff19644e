"""One turn on dice chosen to teach. It keeps to its script, and counts for nothing."""

from collections.abc import Callable, Sequence
from typing import cast

from game.catalog import name_players
from game.events import Event
from game.match import HUMAN
from game.rules import AnyGame
from game.sitting import Setup, sit_down
from scenes.context import Context
from scenes.games.catalog import INFO
from scenes.games.practice import Practice, Tip
from scenes.platform.input.actions import Action, Command, Device, Signal
from scenes.play.board import Caption, ExtraButton, RollButton
from scenes.play.captions import compose_lesson
from scenes.play.layout import PlayLayout
from scenes.play.scene import PlayScene
from scenes.render.area import Area
from scenes.ui import widgets
from scenes.ui.frame import Frame
from scenes.ui.key_prompts import Prompt
from scenes.words import N_, _

SKIP = Prompt(N_("Skip"), N_("Esc"), Command.BACK)
PLAY = Prompt(N_("Play"), N_("Space"), Command.ROLL)
PUT_IT_BACK = {
    Device.MOUSE: N_("Click it until it is back where it was."),
    Device.TOUCH: N_("Tap it until it is back where it was."),
    Device.KEYBOARD: N_("Press Enter until it is back where it was."),
    Device.GAMEPAD: N_("Press {press} until it is back where it was."),
}


class PracticeScene(PlayScene):
    counts = False

    def __init__(self, context: Context, game: AnyGame, then: Callable[[], None]) -> None:
        self._practice, self._then = cast(Practice, INFO[game].practice), then
        setup = Setup(game, name_players([HUMAN]))
        sitting = sit_down(setup, self._practice.seed, "practice", context.today().isoformat())
        super().__init__(context, sitting, INFO[game].board)
        self._point()

    def seats_in_view(self, room: int) -> list[int]:
        return [0]

    def title(self) -> str:
        return _("Practice")

    def roll_button(self) -> RollButton:
        return RollButton(_("Play"), 0, 0, ready=True) if self._done else super().roll_button()

    def extra_buttons(self) -> list[ExtraButton]:
        skip = ExtraButton("skip", _("Skip"), self._go_on, ready=True)
        return [] if self._done else [*self.board.extra_buttons(), skip]

    def key_prompts(self) -> tuple[Prompt, ...]:
        return (PLAY,) if self._done else (SKIP, *self.board.prompts)

    def pause(self) -> None:
        self._go_on()

    def roll(self) -> None:
        self._go_on() if self._done else super().roll()

    def handle(self, action: Action) -> bool:
        # It waits for the player anyway, and has nothing to take back or to explain further.
        if action is Signal.PAUSE or action in (Command.UNDO, Command.HELP):
            return False
        return super().handle(action)

    def on_events(self, events: Sequence[Event]) -> None:
        super().on_events(events)
        self.board.throw.when_settled(self._point)

    def compose_caption(self, frame: Frame, area: Area, layout: PlayLayout) -> None:
        if not self.board.throw.in_the_air:
            compose_lesson(frame, area, self._words(frame.device))

    def compose_buttons(self, frame: Frame, area: Area) -> None:
        super().compose_buttons(frame, area)
        if self._only_roll_is_left and not self.board.throw.in_the_air:
            roll = next(control.area for control in frame.controls if control.id == "roll")
            widgets.pointer(frame, (roll.right - 18, roll.y + 14))

    def speech(self, frame: Frame) -> list[str] | None:
        speech = super().speech(frame)
        return speech and [*speech, *self._words(frame.device)]

    @property
    def _done(self) -> bool:
        return bool(self.controller.state.turns[0])

    @property
    def _only_roll_is_left(self) -> bool:
        move = self.controller.required
        return not self._done and move is not None and self.board.focus_for(move) == "roll"

    @property
    def _strays(self) -> list[int]:
        move = self.controller.required
        return self.board.strays(move) if move and self.controller.state.throws else []

    @property
    def _tip(self) -> Tip:
        return self._practice.tips[len(self.match.steps)]

    def _words(self, device: Device) -> Caption:
        if self._done:
            return Caption(_("That's a turn!"), _(self._practice.goal))
        if self._strays:
            return Caption(_("Not that die"), _(PUT_IT_BACK[device], **self.context.pad.names()))
        tip = self._tip
        how = tip.how if isinstance(tip.how, str) else tip.how[list(Device).index(device)]
        return Caption(_(tip.heading), self.captions.refusal or _(how, **self.context.pad.names()))

    def _point(self) -> None:
        """Mark what the tip asks for, and move the ring to the next step of it."""
        if not self._done:
            move = self.match.game.parse_move(self._tip.move)
            self.controller.required = move
            strays = self._strays
            self.focus.id = f"die:{strays[0]}" if strays else self.board.focus_for(move)
            self.board.suggested = None if self._only_roll_is_left else move

    def _go_on(self) -> None:
        context = self.context
        context.change_settings(taught=context.settings.taught | {self.match.game.id})
        self._then()
