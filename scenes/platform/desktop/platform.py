"""The desktop: a resizable window, SDL's controllers and a save folder."""

import asyncio
import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import pygame

from scenes.platform.assets import ASSETS
from scenes.platform.desktop.audio import DesktopAudio
from scenes.platform.desktop.catalogues import compiled
from scenes.platform.desktop.pads import DesktopPads
from scenes.platform.desktop.sharing import DesktopSharing
from scenes.platform.desktop.storage import FolderStorage
from scenes.platform.desktop.window_size import MIN_SIDE, SizeMemory
from scenes.platform.doze import Doze
from scenes.platform.input.actions import Action, Command, Device
from scenes.platform.input.devices import FINGER_PHASES, Devices
from scenes.platform.interface import PlatformError, Storage, TextField, Viewport

DEFAULT_SIZE = (1280, 720)
# The window takes at most this share of the desktop, to leave room for a title bar and taskbar.
LARGEST_SHARE = 0.85
# By this a Linux desktop matches the window with its menu entry.
APP_ID = "five-dice"
FRAMES_PER_SECOND = 60
INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
# A gamepad does not keep the screen awake as a mouse does, so the game does it for this long.
AWAKE_SECONDS = 300
HIDES = {
    pygame.WINDOWMINIMIZED: True,
    pygame.WINDOWHIDDEN: True,
    pygame.WINDOWRESTORED: False,
    pygame.WINDOWMAXIMIZED: False,
    pygame.WINDOWSHOWN: False,
}


class DesktopPlatform:
    owns_window = True
    can_fill_screen = True
    prefers_reduced_motion = False
    has_listener = False
    forgets_saves = False

    def __init__(
        self, size: tuple[int, int] | None = None, memory: SizeMemory | None = None
    ) -> None:
        _open_display()
        self._window = _open_window(size or _opening_size(memory.recall() if memory else None))
        self._memory = memory
        if memory:
            memory.watch(self._window.size, 0)
        self.offer_typing(None)
        self._fullscreen = False
        self.pads = DesktopPads()
        self._devices = Devices(self.pads, Device.KEYBOARD)
        self._clock = pygame.Clock()
        self._doze = Doze()
        self._events: list[pygame.Event] = []
        self._stay_awake = 0.0
        self.storage: Storage = FolderStorage()
        self.sharing = DesktopSharing()
        self.audio = DesktopAudio(ASSETS)
        self.languages: Sequence[str] = [
            f"{locale['language']}_{locale['country'] or ''}"
            for locale in pygame.system.get_pref_locales()
        ]

    @property
    def device(self) -> Device:
        return self._devices.last_used

    @property
    def attended(self) -> bool:
        return self._devices.attended

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def viewport(self) -> Viewport:
        width, height = self.surface.get_size()
        return Viewport(width, height, width / self._window.size[0])

    def actions(self, elapsed: float) -> list[Action]:
        events, self._events = self._events + pygame.event.get(), []
        events = [event for event in events if not _is_on_a_trackpad(event)]
        for event in events:
            if event.type in HIDES:
                self.audio.set_hidden(HIDES[event.type])
        if self._memory and not self._fullscreen:
            self._memory.watch(self._window.size, elapsed)
        # SDL gives the mouse in the window's points, and a dense screen has more pixels than those.
        viewport = self.viewport
        actions = self._devices.actions(events, elapsed, viewport, mouse_scale=viewport.density)
        self._mind_screensaver(elapsed, pad_used=bool(actions) and self.device is Device.GAMEPAD)
        actions = [self.sharing.paste() if a is Command.PASTE else a for a in actions]
        if actions or events:
            self._doze.stir()
        return actions + self.sharing.news(events)

    def show(self, changed: Sequence[pygame.Rect]) -> None:
        self._window.flip()

    def finish_opening(self) -> None:
        """What can wait until the first frame is up: looking for gamepads may be slow."""
        self.pads.open()
        self.audio.music_allowed = True
        self._window.set_icon(pygame.image.load(ASSETS / "sprites" / "icon.png"))

    async def next_frame(self, busy: bool, lively: bool) -> float:
        self._doze.end_frame(moving=busy or lively)
        self._clock.tick(FRAMES_PER_SECOND)
        # Polled, as pygame.event.wait would wake a thousand times a second.
        while self._doze.napping and not self._has_events():
            self._clock.tick(FRAMES_PER_SECOND)
        elapsed = self._doze.begin_frame()
        # Other tasks get their turn once a frame, as they do in a browser.
        await asyncio.sleep(0)
        return elapsed

    def download(self, asset: Path) -> None:
        """An installed game has all its assets."""

    def awaits_catalogue(self, language: str) -> bool:
        return False

    def catalogue(self, language: str) -> bytes:
        return compiled(language)

    def set_language(self, language: str) -> None:
        """SDL has no way to reach a screen reader."""

    def offer_typing(self, field: TextField | None) -> None:
        # Left on, an input method would take the game's own keys.
        if field is None:
            pygame.key.stop_text_input()
            return
        # An input method shows its candidates beside this.
        pygame.key.set_text_input_rect(field.box)
        pygame.key.start_text_input()

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not fullscreen:
            self._window.set_windowed()
        self._fullscreen = fullscreen

    def set_playing(self, playing: bool) -> None:
        """Only a portal asks."""

    def announce(self, words: str) -> None:
        """SDL has no way to reach a screen reader."""

    def tell_page(self, message: Mapping[str, object]) -> None:
        """No page embeds a window."""

    def close(self) -> None:
        if self._memory:
            self._memory.keep()
        self.audio.stop_effects()
        self.pads.close()
        self._window.destroy()
        pygame.quit()

    def _has_events(self) -> bool:
        self._events += pygame.event.get()
        return bool(self._events)

    def _mind_screensaver(self, elapsed: float, *, pad_used: bool) -> None:
        was_awake = self._stay_awake > 0
        self._stay_awake = AWAKE_SECONDS if pad_used else self._stay_awake - elapsed
        if was_awake != (self._stay_awake > 0):
            pygame.display.set_allow_screensaver(was_awake)


def _is_on_a_trackpad(event: pygame.Event) -> bool:
    """macOS reports the fingers on some trackpads, which belong to no window."""
    return event.type in FINGER_PHASES and getattr(event, "window", True) is None


def _open_display() -> None:
    # Otherwise Windows stretches a small picture on a dense screen.
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    # Not as a default: importing pygame has set the first to the script's name.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = APP_ID
    if sys.platform == "linux" and os.environ.get("DISPLAY"):
        # Otherwise SDL loads OpenGL, some 80 MB, just to show a plain surface.
        # Wayland alone has no other way to show one.
        if os.environ.get("SDL_VIDEODRIVER", "x11") == "x11":
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    # These go to the terminal, which is in English.
    advice = "only playing needs one"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise PlatformError(
            f"there is no display to open a window on ({error}); {advice}"
        ) from None
    # With no display SDL falls back on a driver that shows nothing.
    if pygame.display.get_driver() in INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise PlatformError(f"there is no display to open a window on; {advice}")


def _open_window(size: tuple[int, int]) -> pygame.Window:
    try:
        window = pygame.Window("Five Dice", size, resizable=True, allow_high_dpi=True)
        window.minimum_size = (MIN_SIDE, MIN_SIDE)
        window.get_surface()
    except pygame.error as error:
        raise PlatformError(f"cannot open a window: {error}") from None
    return window


def _opening_size(remembered: tuple[int, int] | None) -> tuple[int, int]:
    """The player's size or the usual one, but smaller on a small desktop."""
    width, height = _desktop_in_points()
    # At the desktop's whole height, the title bar would be out of reach.
    if remembered and remembered[0] <= width and remembered[1] < height:
        return remembered
    size = remembered or DEFAULT_SIZE
    shrink = min(1, LARGEST_SHARE * width / size[0], LARGEST_SHARE * height / size[1])
    return max(MIN_SIDE, round(size[0] * shrink)), max(MIN_SIDE, round(size[1] * shrink))


def _desktop_in_points() -> tuple[float, float]:
    width, height = pygame.display.get_desktop_sizes()[0]
    if sys.platform == "win32":
        # On Windows SDL gives the desktop's size in pixels. Only a window can tell the density.
        probe = pygame.Window(size=(100, 100), hidden=True, allow_high_dpi=True)
        density = probe.get_surface().width / probe.size[0]
        probe.destroy()
        return width / density, height / density
    return width, height
