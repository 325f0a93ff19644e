"""What the game asks of the platform that it runs on."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

import pygame

from scenes.platform.assets import Download
from scenes.platform.audio import Audio
from scenes.platform.input.actions import Action, Device, Typed
from scenes.platform.input.pads import Pads

MAX_FILE_BYTES = 8_000_000


class PlatformError(Exception):
    """The game cannot start here. The message says why."""


class StorageError(Exception):
    """Storage is full, refused or read-only. The message says which."""


class Storage(Protocol):
    """Named documents. A write replaces one whole or not at all. All may raise StorageError."""

    def names(self) -> list[str]: ...

    def read(self, name: str) -> bytes | None: ...

    def write(self, name: str, text: str) -> None: ...

    def remove(self, name: str) -> None: ...

    def rename(self, name: str, new_name: str) -> None: ...


class Sharing(Protocol):
    """How text and files get out of the game and into it."""

    @property
    def address(self) -> str | None:
        """The page that the game is on, if it is on one."""

    @property
    def has_share_sheet(self) -> bool: ...

    def paste(self) -> Typed:
        """The clipboard's text. A page gets none this way: its fields take a paste themselves."""

    def share(self, text: str) -> None:
        """Through the system's share sheet. Where there is none, or it fails, it is `copy`."""

    def copy(self, text: str) -> None:
        """Answered by Signal.COPIED or NOT_COPIED."""

    def save_file(self, name: str, text: str) -> str:
        """Returns a notice of where it has gone. May raise StorageError."""

    def ask_for_file(self, prefix: str) -> None:
        """Answered by Opened, if one is chosen. May raise StorageError."""


class Viewport(NamedTuple):
    """The picture's size in pixels, and how many of them make one CSS pixel."""

    width: int
    height: int
    density: float = 1.0


class TextField(NamedTuple):
    """A place to type. `box` is its left, top, width and height in CSS pixels."""

    label: str
    text: str
    longest: int
    box: tuple[int, int, int, int]


class Platform(Protocol):
    storage: Storage
    # Whether the game has a window of its own, to close.
    owns_window: bool
    can_fill_screen: bool
    prefers_reduced_motion: bool
    # Whether announcements can reach a screen reader.
    has_listener: bool
    # Whether the platform is known to throw stored games away.
    forgets_saves: bool
    # The codes of the languages that the player's system asks for, the favourite first.
    languages: Sequence[str]

    @property
    def audio(self) -> Audio: ...

    @property
    def sharing(self) -> Sharing: ...

    @property
    def device(self) -> Device:
        """The device used last."""

    @property
    def pads(self) -> Pads: ...

    @property
    def attended(self) -> bool:
        """Whether the game is in view and has the focus."""

    @property
    def surface(self) -> pygame.Surface: ...

    @property
    def viewport(self) -> Viewport: ...

    def actions(self, elapsed: float) -> list[Action]:
        """What the player has done since the last call."""

    def show(self, changed: Sequence[pygame.Rect]) -> None: ...

    async def next_frame(self, busy: bool, lively: bool) -> float:
        """Wait for the next frame, and return the seconds that have passed.

        Unless `busy` or `lively`, the picture will not change until the player does something,
        and frames may come as seldom as ten a second until then.
        """

    def download(self, asset: Path) -> None:
        """Fetch an awaited picture that only a big screen needs."""

    def awaits_catalogue(self, language: str) -> bool: ...

    def catalogue(self, language: str) -> bytes | Download:
        """A .mo file. One that is awaited is fetched. May raise OSError or ValueError."""

    def set_language(self, language: str) -> None:
        """A screen reader must know which language it is given."""

    def offer_typing(self, field: TextField | None) -> None:
        """Send Typed actions for `field`, or stop."""

    def set_fullscreen(self, fullscreen: bool) -> None: ...

    def set_playing(self, playing: bool) -> None:
        """Whether someone is at a table and playing, which a portal wants to know."""

    def announce(self, words: str) -> None: ...

    def tell_page(self, message: Mapping[str, object]) -> None:
        """Send a message to the page that embeds the game, if there is one."""
