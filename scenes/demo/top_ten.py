"""Arcade's high scores, which close the demonstration."""

from game.rules import AnyGame
from scenes.cabinet import high_scores
from scenes.context import Context
from scenes.demo.attract import ends_it, invite
from scenes.platform.input.actions import Action, Signal
from scenes.screen import Screen
from scenes.ui.frame import Frame
from scenes.ui.margins import screen_area
from scenes.ui.theme import Space, Text
from scenes.words import _

SECONDS = 8


class TopTenScene(Screen):
    def __init__(self, context: Context, game: AnyGame) -> None:
        """It leads back to the title of `game`."""
        super().__init__(context)
        self._game = game
        self._scores = context.saves.history().high_scores()
        self._left = float(SECONDS)

    def speech(self, frame: Frame) -> list[str] | None:
        """Nobody has asked for it, so it is not read out."""
        return None

    def update(self, elapsed: float, stretch: float) -> None:
        super().update(elapsed, stretch)
        self._left -= elapsed
        if self._left <= 0 or self.context.unwatched:
            self.context.go.title(self._game)

    def handle(self, action: Action) -> bool:
        if ends_it(action):
            self.context.go.title(self._game)
        return action is not Signal.PAUSE

    def compose_screen(self, frame: Frame) -> None:
        area, footer = screen_area(frame)
        area = area._replace(h=area.h + footer.h)
        heading, area = area.cut_top(min(72, area.h * 0.13), Space.S)
        foot, area = area.cut_bottom(40, Space.L)
        frame.lettering(heading, _("Arcade high scores"), heading.h * 0.7)
        if not self._scores:
            note, area = area.cut_top(22, Space.S)
            frame.text(note, _("Play Arcade, and be the first!"), Text.LABEL, frame.theme.text)
        high_scores.compose(self._scores, frame, area)
        invite(frame, foot.centred(high_scores.WIDEST, foot.h))
