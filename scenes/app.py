"""The game loop: it updates the top scene, hands it the player's actions and draws it."""

import gc
import time
import traceback
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import cast

import pygame

from game.thought import Thought
from scenes.context import Context
from scenes.error_scene import ErrorScene
from scenes.job import Job
from scenes.launch import Launch
from scenes.platform.input.actions import Action, FromPad, LetGo, Opened, Phase, Pointer, Signal
from scenes.platform.interface import Platform, PlatformError, TextField
from scenes.render.art import Art
from scenes.render.fonts import forget_fonts
from scenes.render.painter import Painter
from scenes.render.sprites import Sprite
from scenes.router import Router
from scenes.scene import Scene
from scenes.screen import Screen
from scenes.settings import Speed
from scenes.ui.frame import Frame
from scenes.ui.narrator import Narrator
from scenes.ui.navigation import navigate
from scenes.ui.wipe import veil
from scenes.words import _

# After a stall, such as a hidden tab, the game takes up where it was.
LONGEST_FRAME = 0.1
# How much of a frame that draws nothing goes to preloading.
PRELOAD_SECONDS = 0.012
# How much of a frame goes to new art behind the cover, and while a dialog comes in.
COVERED_SECONDS, ENTERING_SECONDS = 0.02, 0.003


class App:
    def __init__(self, platform: Platform, launch: Launch, *, catch_errors: bool = True) -> None:
        """Unless `catch_errors`, a screen's failure is raised, as tests want it."""
        self.catch_errors = catch_errors
        forget_fonts()
        pygame.font.init()
        self._platform = platform
        self._painter = Painter()
        self._narrator = Narrator()
        self.context = Context(platform, launch, Router)
        self._frame: Frame | None = None
        self._viewport = platform.viewport
        # For how many frames a new screen has been behind its cover.
        self._covered_for = 0
        self._stale = True
        # Whether the last frame was painted without some of its art.
        self.behind = False
        self._paused = self._has_failed = False
        # The screen that was showing when the embedding page paused, if it has no pause menu.
        self._paused_on: Scene | None = None
        # The scene and the notice in the last frame.
        self._drawn: tuple[Scene, str | None] | None = None
        self._to_preload: list[Iterable[Art]] = []
        self._preloading = Job(self._preload())
        self._field: TextField | None = None
        with self._recovering():
            self.context.go.launch()

    async def run(self) -> None:
        # The modules live for good, so the garbage collector need not keep looking through them.
        gc.freeze()
        elapsed = 0.0
        while self.context.running:
            self.step_safely(elapsed)
            elapsed = await self._platform.next_frame(self.busy, self.context.stack.top.lively)

    @property
    def frame(self) -> Frame:
        """What is on the screen, or about to be."""
        self._frame = self._frame or self._compose()
        return self._frame

    @property
    def busy(self) -> bool:
        """Whether the picture is moving, or is so new that a press might not count."""
        return self.context.stack.top.moving or self.behind or self.context.stack.guard.wary

    @property
    def _screen(self) -> Screen:
        return cast(Screen, self.context.stack.scenes[0])

    def step_safely(self, elapsed: float) -> None:
        with self._recovering():
            self.step(elapsed)

    def take_input(self) -> None:
        """Between two frames: act on what has been pressed, and leave the picture to the next."""
        with self._recovering():
            top = self.context.stack.top
            self._take_actions(0)
            if self.context.stack.top is not top:
                self._frame = None
                self._offer_field()

    @contextmanager
    def _recovering(self) -> Iterator[None]:
        """Should a screen fail, the game is already saved: say so, and offer the title."""
        try:
            with self.context.saves.documents.one_frame():
                yield
        except Exception as error:
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        if not self.catch_errors or isinstance(error, PlatformError):
            raise error
        traceback.print_exception(error)
        self.context.tell_page("error", message="A screen has failed. The game is saved.")
        self.context.stack.show(lambda: ErrorScene(self.context, again=self._has_failed))
        self._has_failed = True
        self._painter.forget_screen()
        # If even this cannot be drawn, there is nothing to fall back on.
        self._draw()

    def step(self, elapsed: float) -> None:
        """One frame."""
        elapsed = min(elapsed, LONGEST_FRAME)
        context = self.context
        self._stale |= context.stack.top.moving or context.stack.top.lively
        # Time passes before input is read, so what a press starts is shown from its beginning.
        self._stale |= context.notices.update(elapsed)
        context.stack.guard.update(elapsed)
        context.idle_seconds += elapsed
        context.stack.top.update(elapsed, context.settings.animation.stretch)
        self._take_actions(elapsed)
        context.play_music(self._screen.music)
        shown = False
        if self._stale or self._drawn != (context.stack.top, context.notices.showing):
            if context.settings.animation is Speed.INSTANT:
                context.stack.top.timeline.skip()
            shown = self._draw()
        if not (shown or self._stale):
            self._preloading.run(PRELOAD_SECONDS)
        # A player who moves on to another screen has ended the page's pause.
        if self._paused_on is not context.stack.scenes[0]:
            self._paused_on = None
        if self._paused != (context.stack.paused or self._paused_on is not None):
            self._paused = not self._paused
            context.tell_page("paused" if self._paused else "resumed")

    def _take_actions(self, elapsed: float) -> None:
        actions = self._platform.actions(elapsed)
        if self._platform.viewport != self._viewport:
            self._viewport = self._platform.viewport
            actions.insert(0, Signal.REDRAW)
        for action in actions:
            self._handle(action)
            self._stale = True

    def _handle(self, action: Action) -> None:
        context = self.context
        if action is Signal.QUIT:
            context.quit()
        elif action is Signal.REDRAW:
            self._painter.forget_screen()
        elif action is Signal.FULLSCREEN:
            context.change_settings(fullscreen=not context.settings.fullscreen)
        elif action in (Signal.MUTE, Signal.UNMUTE):
            # The page's UNMUTE must not override the player's own mute.
            players_choice = context.saves.settings().get("muted", False)
            context.override_settings(muted=action is Signal.MUTE or players_choice)
        elif action is Signal.UNKNOWN_PAD:
            context.notices.post(
                _(
                    "This gamepad has no known layout. "
                    "Its stick moves, and its buttons go by number."
                )
            )
        elif isinstance(action, Opened):
            context.go.offer_import(action)
        elif action in (Signal.PAUSE, Signal.PAD_UNPLUGGED):
            screen = context.stack.scenes[0]
            if not (context.stack.paused or screen.handle(Signal.PAUSE)) and action is Signal.PAUSE:
                self._paused_on = screen
        elif action is Signal.RESUME:
            self._paused_on = None
            while context.stack.paused:
                context.stack.pop()
        else:
            self._deliver(action)

    def _deliver(self, action: Action) -> None:
        stack = self.context.stack
        self.context.idle_seconds = 0
        if isinstance(action, FromPad):
            pad, action = action
            if not stack.top.accepts(pad, action):
                return
        if isinstance(action, LetGo):
            stack.top.handle(action)
            return
        # Time or an earlier action may have changed the controls; mere hovering can wait.
        hovering = isinstance(action, Pointer) and action.phase is Phase.MOVE
        if self._stale and not hovering:
            self._frame = None
        if not stack.admits(action, self.frame) or stack.top.handle(action):
            return
        if sound := navigate(stack.top.focus, self.frame, action):
            self.context.play_sound(sound)

    def _compose(self) -> Frame:
        platform = self._platform
        frame = Frame(platform.viewport, platform.device, self.context.pad, self.context.theme)
        self.context.stack.compose(frame)
        scene, focused = self.context.stack.top, self.context.stack.top.focus.id
        scene.focus.control(frame.controls, scene.default_focus)
        # If the focus had to move, the ring was drawn in the wrong place.
        return frame if scene.focus.id == focused else self._compose()

    def _draw(self) -> bool:
        """Returns whether the picture has changed."""
        self._frame, screen = None, self._screen
        self._covered_for = self._covered_for + 1 if screen.covered else 0
        # A new screen is made in one frame, laid out in the next, and gets its art in the rest.
        if self._covered_for == 1:
            self._stale = self.behind = True
            return self._paint(self._cover())
        scene, notice = self._drawn = self.context.stack.top, self.context.notices.showing
        if self._platform.has_listener and (
            news := self._narrator.news(scene.speech(self.frame), self.frame, notice)
        ):
            self._platform.announce(news)
        self.context.notices.compose(self.frame)
        self._offer_field()
        sprites = self._paintable(scene)
        changed = self._paint(sprites)
        self._stale = self.behind = sprites != self.frame.sprites
        if self.frame.to_preload != self._to_preload:
            self._to_preload = self.frame.to_preload
            self._preloading = Job(self._preload())
        for path in self.frame.wanted_files:
            if not path.is_file():
                self._platform.download(path)
        return changed

    def _paintable(self, scene: Scene) -> list[Sprite]:
        """New art takes several frames: behind a cover for a screen, and in view for a dialog."""
        frame, surface, screen = self.frame, self._platform.surface, self._screen
        if screen.covered:
            until = time.perf_counter() + COVERED_SECONDS * (self._covered_for > 2)
            if self._painter.ready(surface, frame.sprites, until) == frame.sprites:
                screen.uncover()
            return self._cover()
        if scene.entering or self.behind:
            until = time.perf_counter() + ENTERING_SECONDS
            return self._painter.ready(surface, frame.sprites, until)
        return frame.sprites

    def _cover(self) -> list[Sprite]:
        blank = Frame(self._platform.viewport, self._platform.device, theme=self.context.theme)
        veil(blank, blank.theme.night, 1)
        return blank.sprites

    def _paint(self, sprites: Sequence[Sprite]) -> bool:
        if changed := self._painter.paint(self._platform.surface, sprites):
            self._platform.show(changed)
        return bool(changed)

    def _offer_field(self) -> None:
        field = self.frame.field if self.context.stack.top.is_dialog else None
        if field != self._field:
            self._field = field
            self._platform.offer_typing(self._field)

    def _preload(self) -> Thought[None]:
        """In idle frames, load the sounds and render the dice that a throw will need."""
        # Not on the title: a browser allows no sound before the first press.
        if self._to_preload:
            yield from self._platform.audio.load()
        # The last to be drawn, which are the dice, are needed soonest.
        for art in chain(*reversed(self._to_preload)):
            self._painter.prepare(self._platform.surface, art)
            yield
