"""The game loop: it updates the top scene, hands it the player's actions and draws it."""

import gc
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from game.ghost import tidy_name
from scenes.context import Context
from scenes.display import Display
from scenes.error_scene import ErrorScene
from scenes.launch import Launch
from scenes.platform.assets import Download, awaits_tables, late_table
from scenes.platform.input.actions import (
    Action,
    Direction,
    FromPad,
    LetGo,
    Named,
    Opened,
    Phase,
    Pointer,
    Signal,
    is_press,
)
from scenes.platform.interface import Platform, PlatformError, TextField
from scenes.render.fonts import start_fonts
from scenes.router import Router
from scenes.scene import Scene
from scenes.screen import Screen
from scenes.settings import Speed
from scenes.ui.frame import Frame
from scenes.ui.narrator import Narrator
from scenes.ui.navigation import navigate
from scenes.words import _
from scenes.words.errors import as_sentence

# After a stall, such as a hidden tab, the game takes up where it was.
LONGEST_FRAME = 0.1


class App:
    def __init__(self, platform: Platform, launch: Launch, *, catch_errors: bool = True) -> None:
        """Unless `catch_errors`, a screen's failure is raised, as tests want it."""
        self.catch_errors = catch_errors
        start_fonts()
        self._platform = platform
        self.display = Display(platform)
        self._narrator = Narrator()
        self.context = Context(platform, launch, Router)
        self._frame: Frame | None = None
        self._viewport = platform.viewport
        self._stale = True
        self._minute = ""
        self._has_failed = False
        # The screen that was showing when the embedding page paused, if it has no pause menu.
        self._paused_on: Scene | None = None
        # The scene and the notice in the last frame.
        self._drawn: tuple[Scene, str | None] | None = None
        self._field: TextField | None = None
        # The last scene to have been pressed, and whether that is a table that is now in play.
        self._pressed: Scene | None = None
        self._playing = False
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
        return self.context.stack.top.moving or self.display.behind or self.context.stack.guard.wary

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
        self.display.forget_screen()
        # If even this cannot be drawn, there is nothing to fall back on.
        self._draw()

    def step(self, elapsed: float) -> None:
        """One frame."""
        elapsed = min(elapsed, LONGEST_FRAME)
        context = self.context
        self._stale |= self.display.behind or context.stack.top.moving or context.stack.top.lively
        # Time passes before input is read, so what a press starts is shown from its beginning.
        self._stale |= context.notices.update(elapsed)
        # A still screen may show the date, or a time that is left.
        minute, self._minute = self._minute, context.now().isoformat(timespec="minutes")
        self._stale |= minute != self._minute
        context.stack.guard.update(elapsed)
        context.idle_seconds += elapsed
        context.stack.top.update(elapsed, context.settings.animation.stretch)
        self._take_actions(elapsed)
        if (control := context.stack.top.focus.long_press(elapsed)) and control.other:
            control.other()
            self._stale = True
        context.play_music(self._screen.music)
        shown = False
        if self._stale or self._drawn != (context.stack.top, context.notices.showing):
            if context.settings.animation is Speed.INSTANT:
                context.stack.top.timeline.skip()
            shown = self._draw()
        if not (shown or self._stale):
            self.display.use_idle_frame()
        # A player who moves on to another screen has ended the page's pause.
        if self._paused_on is not context.stack.scenes[0]:
            self._paused_on = None
        if context.paused != (context.stack.paused or self._paused_on is not None):
            context.paused = not context.paused
            context.tell_page("paused" if context.paused else "resumed")
        if self._playing != (context.stack.top is self._pressed and context.stack.top.in_play):
            self._playing = not self._playing
            self._platform.set_playing(self._playing)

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
            self.display.forget_screen()
        elif action is Signal.FULLSCREEN:
            context.toggle_fullscreen()
        elif action in (Signal.SCREEN_FILLED, Signal.SCREEN_LEFT, Signal.SCREEN_REFUSED):
            context.override_settings(fullscreen=action is Signal.SCREEN_FILLED)
            if action is Signal.SCREEN_REFUSED:
                context.notices.post(_("A browser fills the screen only for a tap, click or key."))
        elif action is Signal.DOWNLOADED:
            self._on_download()
        elif isinstance(action, Named):
            names = (*context.launch.names, tidy_name(action.name))
            context.launch = context.launch._replace(names=names)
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
                self._paused_on = context.stack.scenes[0]
        elif action is Signal.RESUME:
            self._paused_on = None
            while context.stack.paused:
                context.stack.pop()
        else:
            self._deliver(action)

    def _on_download(self) -> None:
        if not awaits_tables():
            for download in Download:
                self.context.notices.withdraw(as_sentence(late_table(download)))
        self.context.language.on_download()
        for scene in self.context.stack.scenes:
            scene.on_download()

    def _deliver(self, action: Action) -> None:
        stack = self.context.stack
        self.context.idle_seconds = 0
        if isinstance(action, FromPad):
            pad, action = action
            if not stack.top.accepts(pad, action):
                return
        if not stack.top.is_dialog and (is_press(action) or isinstance(action, Direction)):
            self._pressed = stack.top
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
        self._frame = None
        if self.display.cover(self._screen, self.context.theme):
            return True
        scene, notice = self._drawn = self.context.stack.top, self.context.notices.showing
        if self._platform.has_listener and (
            news := self._narrator.news(scene.speech(self.frame), self.frame, notice)
        ):
            self._platform.announce(news)
        self.context.notices.compose(self.frame)
        self._offer_field()
        changed = self.display.show(self.frame, self._screen, entering=scene.entering)
        self._stale = self.display.behind
        return changed

    def _offer_field(self) -> None:
        field = self.frame.field if self.context.stack.top.is_dialog else None
        if field != self._field:
            self._field = field
            self._platform.offer_typing(self._field)
