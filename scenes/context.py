"""What every screen is given: the stack, the saves, the settings, sound, and ways to move on."""

from dataclasses import replace
from datetime import date, datetime
from typing import Any, Protocol

from game.match import AnyMatch
from game.rules import AnyGame
from game.sitting import AnySitting, Setup
from scenes.launch import Launch
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Opened
from scenes.platform.input.pad_labels import PadLabels
from scenes.platform.interface import Platform, StorageError
from scenes.saves import Saves
from scenes.scene import SceneStack
from scenes.settings import MAX_VOLUME, Settings
from scenes.ui.notices import Notices


class Routes(Protocol):
    """The screens lead to one another in a ring, so they ask here rather than import each other."""

    def title(self, game: AnyGame | None = None) -> None: ...

    def new_game(self, setup: Setup) -> None:
        """Start a game, asking first if it would replace an unfinished one."""

    def daily(self, game: AnyGame) -> None: ...

    def play(self, sitting: AnySitting) -> None: ...

    def results(self, sitting: AnySitting) -> None: ...

    def levels(self, game: AnyGame) -> None: ...

    def how_to_play(self, game: AnyGame) -> None: ...

    def review(self, match: AnyMatch) -> None: ...

    def statistics(self, game: AnyGame) -> None: ...

    def code_entry(self, game: AnyGame) -> None: ...

    def offer_import(self, file: Opened) -> None: ...

    def warn_of_forgetting(self) -> None:
        """Once there are games to lose, where the platform will lose them."""

    def seats(self, game: AnyGame) -> None: ...

    def settings(self) -> None: ...


class Context:
    go: Routes

    def __init__(self, platform: Platform, launch: Launch) -> None:
        self._platform = platform
        self.launch = launch
        self.can_quit = platform.owns_window
        self.forgets_saves = platform.forgets_saves
        self.running = True
        self.stack = SceneStack()
        self.notices = Notices()
        self.sharing = platform.sharing
        self.saves = Saves(platform.storage, self.notices.post)
        self.settings = Settings(reduced_motion=platform.prefers_reduced_motion)
        self.settings = replace(self.settings, **self.saves.settings())
        self.override_settings(
            muted=self.settings.muted or launch.muted,
            fullscreen=self.settings.fullscreen or launch.fullscreen,
            house_rules=self.settings.house_rules | launch.options,
        )
        for notice in launch.notices:
            self.notices.post(notice)

    @property
    def pad(self) -> PadLabels:
        return self._platform.pad

    def now(self) -> datetime:
        return datetime.now().astimezone()

    def today(self) -> date:
        """The local date."""
        return self.now().date()

    def save_file(self, name: str, text: str) -> None:
        try:
            self.notices.post(self.sharing.save_file(name, text))
        except StorageError as error:
            self.notices.post(f"The file could not be saved: {error}.")

    def override_settings(self, **changes: Any) -> None:
        """Change settings for this run only, as a command-line flag does."""
        settings = replace(self.settings, **changes)
        if self.stack.scenes and settings.fullscreen != self.settings.fullscreen:
            self.stack.changed()
        self.settings = settings
        self._platform.audio.set_volume(
            0 if settings.muted else (settings.volume / MAX_VOLUME) ** 2
        )
        self._platform.set_fullscreen(settings.fullscreen)

    def change_settings(self, **changes: Any) -> None:
        """Change settings, and remember them."""
        self.override_settings(**changes)
        # Read afresh, so as to keep what another window has chosen.
        self.saves.keep_settings(self.saves.settings() | changes)

    def play_sound(self, sound: Sound, rumble: float = 0) -> None:
        self._platform.audio.play(sound)
        if rumble:
            self._platform.rumble(rumble)

    def tell_page(self, kind: str, **details: object) -> None:
        """Tell the page that embeds the game."""
        self._platform.tell({"type": kind, **details})

    def quit(self) -> None:
        self.running = False
