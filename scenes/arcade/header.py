"""The strip along the top of a run: pause, the way up, the hearts and the score."""

from collections.abc import Callable
from functools import partial

from pygame.math import clamp

from game.arcade.state import RIVALS, State
from scenes.games.arcade.board import ArcadeBoard
from scenes.games.arcade.layout import felt_layout
from scenes.games.arcade.track import compose_hearts, compose_track
from scenes.play.header import Header
from scenes.play.layout import PlayLayout
from scenes.play.scoreboard import Scoreboard
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _, numeral

# With less room than this there is no Help button, and no floor in words.
ROOMY = 520


class RunHeader(Header):
    _board: ArcadeBoard

    def __init__(
        self,
        board: ArcadeBoard,
        scoreboard: Scoreboard,
        pause: Callable[[], None],
        explain: Callable[[], None] | None,
        show_floors: Callable[[], None],
    ) -> None:
        super().__init__(board, scoreboard, pause, explain)
        self._show_floors = show_floors

    def compose(
        self,
        frame: Frame,
        layout: PlayLayout,
        title: str,
        choose_seat: Callable[[int], None] | None,
    ) -> list[Area]:
        """A score flies to the target's bar, and not to the total here."""
        self.compose_strip(frame, layout.header)
        return [felt_layout(layout.stage).bar]

    def compose_strip(self, frame: Frame, area: Area) -> None:
        state, (score,) = self._board.shown, self._scoreboard.shown
        inputs = (area, state.rival, state.surpluses, score)
        frame.part(self._memo, inputs, partial(self._strip, frame, area, state, score))

    def _strip(self, frame: Frame, area: Area, state: State, score: int) -> list[Area]:
        strip, theme = self._corners(frame, area, ROOMY), frame.theme
        figure, strip = strip.cut_right(clamp(strip.w * 0.22, 54, 150), Space.S)
        hearts, strip = strip.cut_right(clamp(strip.w * 0.24, 51, 96), Space.M)
        compose_hearts(frame, hearts, state.hearts)
        target = self._scoreboard.target
        label = _("Beat {score:,}", score=target.score) if target else _("Score")
        if target and figure.w < 100:
            label = _("of {score:,}", score=target.score)
        above, below = figure.cut_top(13)
        frame.text(above, label, Text.TINY, theme.text_soft, Typeface.BOLD, Align.RIGHT)
        size = min(below.h * 0.9, figure.w * 0.34)
        frame.text(below, numeral(score), size, theme.gold, Typeface.DISPLAY, Align.RIGHT)
        button = track = strip.cut_left(min(strip.w, 440))[0]
        lit = "floors" in (frame.highlights.hovered, frame.highlights.pressed)
        frame.panel(button, Radius.CONTROL, theme.glass_lit if lit else theme.glass)
        if button.w > 260:
            words, track = button.cut_left(96)
            frame.text(
                words.moved(4, 0), self._board.progress(), Text.LABEL, theme.text, Typeface.DISPLAY
            )
        compose_track(frame, track.inset(Space.M, 0), state)
        label = _(
            "Rival {number} of {rivals}: show the floors", number=state.rival + 1, rivals=RIVALS
        )
        widgets.add(frame, Control("floors", button, label, self._show_floors), Radius.CONTROL)
        return []
