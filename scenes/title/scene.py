"""The title screen: the logo and the cast on a stage, beside the menu."""

from pygame.math import clamp

from game.rules import AnyGame
from scenes.cabinet.announcer import Announcer
from scenes.context import LEFT_ALONE_SECONDS, Context
from scenes.dialogs.languages import globe
from scenes.games.catalog import INFO
from scenes.platform.input.actions import Action, Command, Device, Phase, Pointer, Signal
from scenes.render.area import Area
from scenes.render.colour import faded
from scenes.screen import Screen
from scenes.settings import Speed
from scenes.title.art import Sunburst
from scenes.title.entrance import Entrance
from scenes.title.line_up import BUBBLE, LineUp
from scenes.title.logo import compose_logo
from scenes.title.menu import Menu
from scenes.ui.frame import Frame
from scenes.ui.key_prompts import CHOOSE, MOVE, prompts
from scenes.ui.margins import screen_area
from scenes.ui.motion import Timeline
from scenes.ui.theme import Space, Text
from scenes.ui.widgets import TARGET
from scenes.words import _

# Time for the logo to land, before a question covers it.
LOGO_SECONDS = 1.5
DEMO_AFTER = 20
# Slow drifting looks smooth at this rate, and every other frame then has nothing to paint.
TICKS_A_SECOND = 30


class TitleScene(Screen):
    def __init__(self, context: Context, game: AnyGame) -> None:
        super().__init__(context)
        self._arrival = Entrance(self.timeline)
        # What moves only for show keeps its own time, so that nothing waits for it.
        self._clock = Timeline()
        self._awake = False
        self._idle_seconds = 0.0
        self._show(game)
        self._announcer = Announcer(context, self._menu.earnings)

    def _show(self, game: AnyGame) -> None:
        self._game = game
        self._menu = Menu(self.context, game, self._choose)
        earnings = self._menu.earnings
        crowns = {level: earnings.crowns(game, level) for level in INFO[game].levels}
        self._cast = LineUp(crowns, self._clock, self._play_against)
        self.default_focus = self._menu.first_choice

    @property
    def moving(self) -> bool:
        return super().moving or self._announcer.moving

    @property
    def lively(self) -> bool:
        # The frame in which it comes to rest is still to be drawn.
        return self._awake or not self._resting

    @property
    def entering(self) -> bool:
        return self._clock.now > 0 and not self._arrival.finished

    @property
    def _resting(self) -> bool:
        context, settings = self.context, self.context.settings
        still = settings.reduced_motion or settings.animation is Speed.INSTANT
        return still or context.unwatched

    def enter(self) -> None:
        super().enter()
        self._arrival.start(still=self._resting)
        self.context.saves.report_missing()
        if self.context.forgets_saves:
            self.timeline.after(LOGO_SECONDS, self.context.go.warn_of_forgetting)

    def update(self, elapsed: float, stretch: float) -> None:
        super().update(elapsed, stretch)
        self._announcer.update(elapsed)
        self._awake = not self._resting
        if not self._awake:
            self._idle_seconds = 0
            self._cast.hush()
            return
        self._clock.advance(elapsed)
        hovered = self.focus.highlights(Device.MOUSE).hovered
        self._cast.update(hovered, banter=self.context.settings.banter)
        self._idle_seconds = min(self._idle_seconds + elapsed, self.context.idle_seconds)
        if self._idle_seconds >= DEMO_AFTER:
            self.context.go.demo(self._game)

    def on_language(self) -> None:
        self._announcer = Announcer(self.context, self._menu.earnings)

    def handle(self, action: Action) -> bool:
        if not (isinstance(action, Pointer) and action.phase is Phase.MOVE):
            self._arrival.finish()
        if action is Command.HELP:
            self._menu.help()
        elif action is Command.MENU:
            self.context.go.settings()
        elif action in (Command.ROLL, Signal.PLAY):
            self._menu.play()
        else:
            return False
        return True

    def speech(self, frame: Frame) -> list[str] | None:
        """The cast's chatter is left out, or a screen reader would never fall quiet."""
        motto = _(INFO[self._game].logo.motto)
        return (
            None
            if self.moving
            else [f"{motto} {self._menu.tally}".strip(), *self._announcer.speech()]
        )

    def compose_backdrop(self, frame: Frame) -> None:
        """The rays are its backdrop, except in high contrast."""
        if frame.theme.outline:
            super().compose_backdrop(frame)

    def compose_screen(self, frame: Frame) -> None:
        area, footer = screen_area(frame)
        if frame.tall:
            menu, stage = area.cut_bottom(min(self._menu.height, area.h * 0.6), Space.XXL)
            menu = menu.centred(440, menu.h)
        else:
            menu, stage = area.cut_right(clamp(area.w * 0.35, 264, 330), area.w * 0.025)
            menu = menu.centred(menu.w, self._menu.height * 1.14)
            # The prompts keep off the light, where they would be hard to read.
            footer = footer.cut_right(menu.w)[0]
        self._stage(frame, stage)
        self._menu.compose(frame, menu)
        globe(frame, Area(area.x, area.y, TARGET, TARGET), self.context)
        prompts(frame, footer, (MOVE, CHOOSE))
        self._announcer.compose(frame)

    def _stage(self, frame: Frame, area: Area) -> None:
        theme, design = frame.theme, INFO[self._game].logo
        cast, above = area.cut_bottom(min(area.h * 0.385, area.w * 0.3 + 34))
        motto, logo = above.cut_bottom(BUBBLE)
        if not theme.outline:
            x, y = map(frame.px, logo.centre)
            # The light fades before it reaches the menu.
            reach = frame.px(area.h * 1.3 if frame.tall else area.w * 1.12)
            light = (
                theme.felt_light,
                theme.felt.lit,
                theme.felt.dark,
                theme.backdrop[0],
                theme.night,
            )
            frame.fill(frame.area, Sunburst, x, y, reach, light)
        # Under a dialog time stands still, so an entrance would stop half done.
        entrance = self._arrival if self.context.stack.top is self else Entrance(self.timeline)
        now = int(self._clock.now * TICKS_A_SECOND) / TICKS_A_SECOND if self._awake else 0
        compose_logo(frame, logo, design, entrance, now)
        if not self._cast.speaking:
            words = _(design.motto)
            pill = motto.centred(frame.text_width(words, Text.SMALL) + 28, 24)
            frame.panel(pill, pill.h / 2, faded(theme.night, 0.55))
            frame.text(pill.inset(Space.L, 0), words, Text.SMALL, theme.text)
        asleep = self.context.idle_seconds > LEFT_ALONE_SECONDS
        self._cast.compose(frame, cast, entrance, now, asleep=asleep)

    def _play_against(self, level: str) -> None:
        self._menu.play() if self._game.is_run else self.context.go.levels(self._game, level)

    def _choose(self, game: AnyGame) -> None:
        if game is not self._game:
            self.context.change_settings(game=game.id)
            self._show(game)
            self._arrival.start(still=self._resting)
