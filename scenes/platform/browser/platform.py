"""A browser: a canvas that fills the page, localStorage, and messages to and from a parent page."""

import asyncio
import base64
import math
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pygame

from scenes.platform.assets import Download, address_of, asset_at, awaited
from scenes.platform.browser import bridge
from scenes.platform.browser.audio import BrowserAudio
from scenes.platform.browser.pads import PADCHANGED, PADREMOVED, BrowserPads
from scenes.platform.browser.sharing import BrowserSharing
from scenes.platform.browser.storage import BrowserStorage
from scenes.platform.doze import Doze
from scenes.platform.input.actions import Action, Command, Device, Named, Opened, Signal, Typed
from scenes.platform.input.devices import FINGERCANCEL, Devices
from scenes.platform.interface import MAX_FILE_BYTES, Storage, TextField, Viewport
from scenes.platform.languages import ENGLISH, FOLDER
from scenes.platform.surfaces import MASKS

# Past these, sharpness would cost the frame rate.
MAX_DENSITY = 2
MAX_PIXELS = 5_300_000
# A page can give its frame any size, but neither SDL nor a canvas can draw on just any.
MAX_SIDE = 8192
MESSAGES: dict[str, Action] = {
    "submit": Command.SUBMIT,
    "back": Command.BACK,
    "copied": Signal.COPIED,
    "not copied": Signal.NOT_COPIED,
    "screen filled": Signal.SCREEN_FILLED,
    "screen left": Signal.SCREEN_LEFT,
    "screen refused": Signal.SCREEN_REFUSED,
    "play": Signal.PLAY,
    "pause": Signal.PAUSE,
    "resume": Signal.RESUME,
    "mute": Signal.MUTE,
    "unmute": Signal.UNMUTE,
}
# Input that SDL does not report, or reports wrongly. It joins SDL's own events.
EVENTS = {"finger cancelled": FINGERCANCEL, "pad changed": PADCHANGED, "pad removed": PADREMOVED}


class BrowserPlatform:
    owns_window = False
    has_listener = True
    attended = True

    def __init__(self) -> None:
        launch = bridge.call("launch", MAX_FILE_BYTES)
        self.query: list[tuple[str, str]] = launch["query"]
        self.hosting: dict[str, Any] = launch["hosting"]
        self.can_fill_screen: bool = launch["can_fill_screen"]
        awaited.update(dict.fromkeys(map(asset_at, launch["later_assets"]), Download.COMING))
        self.prefers_reduced_motion: bool = launch["reduced_motion"]
        self.forgets_saves: bool = launch["forgets_saves"]
        self.languages: Sequence[str] = launch["languages"]
        # The page has guessed which is wanted. The game is in English until it says otherwise.
        self.set_language(ENGLISH)
        pygame.display.init()
        # SDL names the tab after its window.
        pygame.display.set_caption(launch["title"])
        self.pads = BrowserPads()
        self._devices = Devices(self.pads, Device.TOUCH if launch["touch"] else Device.KEYBOARD)
        self._signals: list[Action] = []
        self._events: list[pygame.Event] = []
        self._shown = False
        self._doze = Doze()
        self.storage: Storage = BrowserStorage()
        self.sharing = BrowserSharing(launch["address"], has_share_sheet=launch["share_sheet"])
        self.audio = BrowserAudio()
        self.viewport = Viewport(0, 0)
        self._poll(busy=True)

    @property
    def device(self) -> Device:
        return self._devices.last_used

    def act_in_gestures(self, take_input: Callable[[], None]) -> None:
        """A browser opens files, the clipboard and a phone's keyboard only inside a gesture.

        So each press is acted on before its event is over, and not on the next frame.
        """
        self._take_input = take_input
        bridge.on_gesture(self._on_gesture)

    def actions(self, elapsed: float) -> list[Action]:
        signals, self._signals = self._signals, []
        events, self._events = self._events, []
        # Here SDL's window is the picture itself, so the mouse is already in pixels.
        actions = signals + self._devices.actions(events, elapsed, self.viewport, mouse_scale=1)
        if actions or events:
            self._doze.stir()
        # A page is closed by its browser, and must never be left frozen.
        return [action for action in actions if action is not Signal.QUIT]

    def show(self, changed: Sequence[pygame.Rect]) -> None:
        if not self._show_only(changed):
            pygame.display.flip()
        if not self._shown:
            self._shown = True
            bridge.call("ready")

    async def next_frame(self, busy: bool, lively: bool) -> float:
        self._doze.end_frame(moving=busy or lively)
        while True:
            await asyncio.sleep(0)
            self._poll(busy)
            if self._events or self._signals or not self._doze.napping:
                return self._doze.begin_frame()

    def download(self, asset: Path) -> None:
        bridge.call("asset", address_of(asset))

    def awaits_catalogue(self, language: str) -> bool:
        return _catalogue_path(language) in awaited

    def catalogue(self, language: str) -> bytes | Download:
        if (path := _catalogue_path(language)) in awaited:
            self.download(path)
        return awaited.get(path) or path.read_bytes()

    def set_language(self, language: str) -> None:
        bridge.call("language", language)

    def offer_typing(self, field: TextField | None) -> None:
        """A real input lies over the field, as nothing else brings up a phone's keyboard."""
        bridge.call("field", field and field._asdict(), self.device is not Device.GAMEPAD)

    def set_fullscreen(self, fullscreen: bool) -> None:
        bridge.call("fillScreen", fullscreen)

    def set_playing(self, playing: bool) -> None:
        bridge.call("playing", playing)

    def announce(self, words: str) -> None:
        bridge.call("announce", words)

    def tell_page(self, message: Mapping[str, object]) -> None:
        bridge.call("tell", message)

    def _on_gesture(self) -> None:
        self._receive(bridge.call("news"))
        self._take_input()

    def _receive(self, messages: list[Any]) -> None:
        # SDL's events came first: a finger must be down before the page can cancel it.
        self._events += pygame.event.get()
        for message in messages:
            if isinstance(message, dict) and "event" in message:
                self._events.append(pygame.Event(EVENTS[message.pop("event")], message))
            elif isinstance(message, dict) and "asset" in message:
                if _take_in(asset_at(message["asset"]), message.get("data")):
                    self._signals.append(Signal.DOWNLOADED)
            else:
                self._signals.append(_action_of(message))

    def _show_only(self, changed: Sequence[pygame.Rect]) -> bool:
        """Returns whether the page has done it. A whole picture is left to SDL."""
        surface = self.surface
        if surface.get_rect() in changed or surface.get_masks()[:3] != MASKS[:3]:
            return False
        regions = [tuple(region) for region in changed]
        return bool(bridge.call("show", surface._pixels_address, surface.get_pitch(), regions))

    def _poll(self, busy: bool) -> None:
        """SDL's own resizing works in CSS pixels, and would be blurred on a dense screen."""
        w, h, density, self.attended, messages = bridge.call("poll", busy)
        self._receive(messages)
        density = min(density, MAX_DENSITY, max(1, math.sqrt(MAX_PIXELS / max(1, w * h))))
        density = min(density, MAX_SIDE / max(1, w, h))
        viewport = Viewport(max(1, round(w * density)), max(1, round(h * density)), density)
        if viewport != self.viewport:
            self.viewport = viewport
            self._doze.stir()
            self.surface = pygame.display.set_mode((viewport.width, viewport.height))


def _catalogue_path(language: str) -> Path:
    return FOLDER / f"{language}.mo"


def _take_in(asset: Path, encoded: str | None) -> bool:
    """Returns whether this is news, which a second failure is not."""
    if encoded is None:
        before, awaited[asset] = awaited[asset], Download.FAILED
        return before is Download.COMING
    asset.parent.mkdir(exist_ok=True)
    asset.write_bytes(base64.b64decode(encoded))
    del awaited[asset]
    return True


def _action_of(message: str | dict[str, str]) -> Action:
    if isinstance(message, str):
        return MESSAGES[message]
    if "name" in message:
        return Named(message["name"])
    if "text" in message:
        return Typed(message["text"], whole=True)
    return Opened(message["file"], base64.b64decode(message["data"]) if "data" in message else None)
