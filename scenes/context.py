"""What every scene is given: the stack, the router, the saves, the settings and sound."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from typing import Any, Protocol

from game.match import AnyMatch
from game.record import outcome
from game.rules import AnyGame
from game.sitting import AnySitting, Setup
from game.trophies import Earnings
from scenes.couch import Couch
from scenes.language import Language
from scenes.launch import Launch
from scenes.platform.assets import Download
from scenes.platform.audio import Sound, Track
from scenes.platform.input.actions import Opened
from scenes.platform.input.pad_labels import PadLabels
from scenes.platform.interface import Platform, StorageError
from scenes.platform.languages import ENGLISH, best_language
from scenes.saves import Saves
from scenes.saves.formats import PastGame
from scenes.settings import MAX_VOLUME, Settings
from scenes.stack import SceneStack
from scenes.ui.looks import DICE_SETS, FELTS, in_use, theme_of
from scenes.ui.notices import Notices
from scenes.ui.theme import HIGH_CONTRAST, Theme
from scenes.words import _

LEFT_ALONE_SECONDS = 120


class Routes(Protocol):
    """What the Router offers. Scenes open each other through it, so none imports another."""

    def launch(self) -> None: ...

    def title(self, game: AnyGame | None = None) -> None: ...

    def new_game(self, setup: Setup) -> None:
        """Start a game, asking first if it would replace an unfinished one."""

    def daily(self, game: AnyGame) -> None: ...

    def puzzles(self, game: AnyGame) -> None: ...

    def try_again(self, position: AnyMatch) -> None:
        """One position as a puzzle. It leads back to the screen and dialogs that are open now."""

    def share(self, sitting: AnySitting, *, send: bool = False) -> None:
        """With `send`, its race goes to the share sheet or the clipboard at once."""

    def open_past(self, game: PastGame, route: Callable[[AnySitting], None]) -> None:
        """Replay a stored game for `route`, or say why it cannot be."""

    def play(self, sitting: AnySitting) -> None: ...

    def practice(self, game: AnyGame, then: Callable[[], None] | None = None) -> None:
        """The practice turn. Without `then`, it leads back to the game in play or the title."""

    def demo(self, game: AnyGame) -> None:
        """A demonstration game, which any press ends."""

    def results(self, sitting: AnySitting) -> None: ...

    def levels(self, game: AnyGame, chosen: str | None = None) -> None: ...

    def how_to_play(self, game: AnyGame) -> None: ...

    def review(self, sitting: AnySitting) -> None: ...

    def statistics(self, game: AnyGame) -> None: ...

    def code_entry(self, game: AnyGame) -> None: ...

    def offer_import(self, file: Opened) -> None: ...

    def warn_of_forgetting(self) -> None:
        """Warn once, if the browser may forget the saves and there are games to lose."""

    def seats(self, game: AnyGame) -> None: ...

    def settings(self) -> None: ...

    def credits(self) -> None: ...


class Context:
    def __init__(
        self, platform: Platform, launch: Launch, router: Callable[["Context"], Routes]
    ) -> None:
        self.go = router(self)
        self._platform = platform
        self.launch = launch
        self.can_quit = platform.owns_window
        self.can_fill_screen = platform.can_fill_screen
        self.forgets_saves = platform.forgets_saves
        # A page gets typed letters anyway, and a field there would take the arrow keys.
        self.types_only_in_fields = platform.owns_window
        self.running = True
        # By the pause menu, or by the embedding page.
        self.paused = False
        # Seconds since the player last did anything.
        self.idle_seconds = 0.0
        self.stack = SceneStack()
        self.notices = Notices()
        self.couch = Couch(platform)
        self.sharing = platform.sharing
        self.language = Language(platform, self.notices, self._on_language)
        # If the settings are damaged, this is the language to say so in.
        self.language.choose(self._language_for(launch.language), fetch=False)
        self.saves = Saves(platform.storage, self.notices.post)
        self._earnings = Earnings(())
        self._earnings_read: object = None
        self.settings = Settings(reduced_motion=platform.prefers_reduced_motion)
        self.settings = replace(self.settings, **self.saves.settings())
        self.override_settings(
            muted=self.settings.muted or launch.muted,
            # A browser fills the screen only for a press.
            fullscreen=platform.owns_window and (self.settings.fullscreen or launch.fullscreen),
            house_rules=self.settings.house_rules | launch.options,
            language=launch.language or self.settings.language,
        )
        for notice in launch.notices():
            self.notices.post(notice)

    @property
    def pad(self) -> PadLabels:
        return self._platform.pads.labels

    @property
    def unwatched(self) -> bool:
        """Whether the game is hidden, unfocused, paused or left alone: no time for a show."""
        return self.paused or not self._platform.attended or self.idle_seconds > LEFT_ALONE_SECONDS

    @property
    def theme(self) -> Theme:
        if self.settings.high_contrast:
            return HIGH_CONTRAST
        felt = in_use(FELTS, self.settings.felt, self._has_earned)
        if felt is FELTS[0] and self.stack.scenes:
            felt = self.stack.scenes[0].house_felt
        return theme_of(in_use(DICE_SETS, self.settings.dice_set, self._has_earned), felt)

    def _has_earned(self, trophy: str) -> bool:
        """It is asked every frame, so the saves are read only for a new screen or a new choice."""
        moment = (self.stack.screens_shown, self.settings.dice_set, self.settings.felt)
        if moment != self._earnings_read:
            self._earnings_read, self._earnings = moment, self.saves.history().earnings()
        return self._earnings.progress(trophy).done

    def now(self) -> datetime:
        return datetime.now().astimezone()

    def today(self) -> date:
        """The local date."""
        return self.now().date()

    def finish_game(self, sitting: AnySitting) -> None:
        """Make a game final, and tell the embedding page if it was not already."""
        if self.saves.finish(sitting):
            match = sitting.match
            self.couch.tally.add(match)
            self.tell_page("finish", game=match.game.id, record=sitting.record(), **outcome(match))

    def save_file(self, name: str, text: str) -> None:
        try:
            self.notices.post(self.sharing.save_file(name, text))
        except StorageError as error:
            self.notices.post(_("The file could not be saved: {cause}.", cause=error))

    def override_settings(self, **changes: Any) -> None:
        """Change settings for this run only, as a command-line flag does."""
        settings = replace(self.settings, **changes)
        if self.stack.scenes and settings.fullscreen != self.settings.fullscreen:
            self.stack.changed()
        if "fullscreen" in changes:
            self._platform.set_fullscreen(settings.fullscreen)
        self.settings = settings
        if "language" in changes:
            self.language.choose(self._language_for(settings.language))
        self._platform.audio.set_volume(self._gain(settings.volume))

    def _language_for(self, choice: str) -> str:
        return best_language([choice, *self._platform.languages]) or ENGLISH

    def _on_language(self) -> None:
        if self.stack.scenes:
            self.notices.clear()
        for scene in self.stack.scenes:
            scene.on_language()

    def change_settings(self, **changes: Any) -> None:
        """Change settings, and remember them."""
        self.override_settings(**changes)
        self.saves.keep_settings(changes)

    def toggle_fullscreen(self) -> None:
        """Only a window can open that way, so only there is it remembered."""
        change = self.change_settings if self._platform.owns_window else self.override_settings
        change(fullscreen=not self.settings.fullscreen)

    def play_sound(self, sound: Sound, step: int | None = None) -> None:
        """`step` picks a note from a sound that is a rising scale."""
        self._platform.audio.play(sound, step)

    def play_music(self, track: Track | None) -> None:
        self._platform.audio.set_music(track, self._gain(self.settings.music))

    @property
    def music_download(self) -> Download | None:
        return self._platform.audio.music_download

    def _gain(self, volume: int) -> float:
        return 0 if self.settings.muted else (volume / MAX_VOLUME) ** 2

    def tell_page(self, kind: str, **details: object) -> None:
        """Tell the page that embeds the game."""
        self._platform.tell_page({"type": kind, **details})

    def quit(self) -> None:
        self.running = False
