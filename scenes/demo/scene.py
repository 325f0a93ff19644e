"""Two of the cast play a little, in silence. It is never saved, and any press ends it."""

import random
import secrets

from game.catalog import name_players
from game.dice import fresh_seed
from game.rules import AnyGame
from game.sitting import Setup, sit_down
from scenes.context import Context
from scenes.games.catalog import INFO
from scenes.platform.audio import Sound, Track
from scenes.platform.input.actions import Action, Device, Direction, Signal, is_press
from scenes.play.scene import PlayScene
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.ui.frame import Frame
from scenes.ui.key_prompts import Prompt
from scenes.ui.theme import Radius, Space, Text
from scenes.words import N_, _

SECONDS = 25
# Master is left out, as it would have its large tables read for nothing.
LEVELS = ("easy", "normal", "hard")
INVITATIONS = {
    Device.MOUSE: N_("Demo: click anywhere"),
    Device.TOUCH: N_("Demo: tap anywhere"),
    Device.KEYBOARD: N_("Demo: press any key"),
    Device.GAMEPAD: N_("Demo: press any button"),
}


class DemoScene(PlayScene):
    counts = False

    def __init__(self, context: Context, game: AnyGame) -> None:
        setup = Setup(game, name_players(random.sample(LEVELS, 2)))
        sitting = sit_down(setup, fresh_seed(secrets.choice), "demo", context.today().isoformat())
        super().__init__(context, sitting, INFO[game].board)
        self._left = float(SECONDS)

    @property
    def music(self) -> Track | None:
        return Track.TITLE

    def seats_in_view(self, room: int) -> list[int]:
        return [0, 1]

    def title(self) -> str:
        return _("Demo")

    def key_prompts(self) -> tuple[Prompt, ...]:
        return ()

    def play_sound(self, sound: Sound, step: int | None = None) -> None:
        """Nobody has asked for this game, so it makes no noise."""

    def speech(self, frame: Frame) -> list[str] | None:
        return None

    def update(self, elapsed: float, stretch: float) -> None:
        self._left -= elapsed
        context = self.context
        if self._left <= 0 or self.controller.state.finished or context.unwatched:
            context.go.title(self.match.game)
        else:
            super().update(elapsed, stretch)

    def handle(self, action: Action) -> bool:
        if (
            is_press(action)
            or isinstance(action, Direction)
            or action in (Signal.ANY_KEY, Signal.PAUSE)
        ):
            self.context.go.title(self.match.game)
        return action is not Signal.PAUSE

    def compose_buttons(self, frame: Frame, area: Area) -> None:
        frame.panel(area, Radius.CARD, frame.theme.night)
        words = _(INVITATIONS[frame.device])
        frame.text(area.inset(Space.L), words, Text.HEADING, frame.theme.gold, Typeface.DISPLAY)

    def compose_screen(self, frame: Frame) -> None:
        super().compose_screen(frame)
        frame.controls.clear()
