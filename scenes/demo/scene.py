"""Two of the cast play a little, in silence. It is never saved, and any press ends it."""

import random
import secrets

from game.arcade import ARCADE
from game.catalog import name_players
from game.dice import fresh_seed
from game.rules import AnyGame
from game.sitting import Setup, sit_down
from scenes.context import Context
from scenes.demo.attract import ends_it, invite
from scenes.demo.top_ten import TopTenScene
from scenes.games.catalog import INFO
from scenes.platform.audio import Sound, Track
from scenes.platform.input.actions import Action, Signal
from scenes.play.scene import PlayScene
from scenes.render.area import Area
from scenes.screen import Screen
from scenes.ui.frame import Frame
from scenes.ui.key_prompts import Prompt
from scenes.words import _

SECONDS = 25
# Master is left out, as it would have its large tables read for nothing.
LEVELS = ("easy", "normal", "hard")


def demonstration(context: Context, game: AnyGame) -> Screen:
    """Arcade is for one player, so of it only the high scores are shown."""
    return TopTenScene(context, game) if game is ARCADE else DemoScene(context, game)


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
        context, game = self.context, self.match.game
        over = self._left <= 0 or self.controller.state.finished
        if context.unwatched or (over and ARCADE not in context.launch.games):
            context.go.title(game)
        elif over:
            context.stack.show(lambda: TopTenScene(context, game))
        else:
            super().update(elapsed, stretch)

    def handle(self, action: Action) -> bool:
        if ends_it(action):
            self.context.go.title(self.match.game)
        return action is not Signal.PAUSE

    def compose_buttons(self, frame: Frame, area: Area) -> None:
        invite(frame, area)

    def compose_screen(self, frame: Frame) -> None:
        super().compose_screen(frame)
        frame.controls.clear()
