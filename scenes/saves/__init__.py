"""Unfinished games, finished games and settings, each in a document of its own."""

from collections.abc import Callable, Mapping
from typing import Any

from game.profile import Profile
from game.result import result_of
from game.rules import AnyGame
from game.sitting import AnySitting
from scenes.platform.interface import Storage
from scenes.saves.documents import Documents
from scenes.saves.finished import Finished
from scenes.saves.history import FINISHED, VOLUME, History
from scenes.saves.times import timestamp
from scenes.saves.unfinished import UNFINISHED, Unfinished
from scenes.settings import read_choices, write_choices

SETTINGS = "settings"


class Saves:
    def __init__(self, storage: Storage, notify: Callable[[str], None]) -> None:
        self._documents = Documents(storage, notify)
        self.history = History(self._documents)
        self.unfinished = Unfinished(self._documents, self.history)

    @property
    def saving(self) -> bool:
        return self._documents.saving

    def settings(self) -> dict[str, Any]:
        return self._documents.read(SETTINGS, "Your settings file", read_choices) or {}

    def keep_settings(self, choices: Mapping[str, Any]) -> None:
        self._documents.write(SETTINGS, write_choices(choices))

    def profile(self, game: AnyGame) -> Profile:
        return self.history.profile(game)

    def finish(self, sitting: AnySitting) -> bool:
        """Count a game, unless it has been counted. Returns whether it was new."""
        new = not self.history.has(sitting.stamp.id)
        if new:
            result = result_of(sitting.match, sitting.stamp)
            if result.daily and result.daily in self.profile(sitting.match.game).dailies:
                result = result._replace(daily="")
            self.history.add([Finished(result, sitting.record(), timestamp())])
        # Its save goes only once its result is stored, so a kill or a full disk loses nothing.
        if self.history.is_stored(sitting.stamp.id):
            self.unfinished.discard(sitting)
        return new

    def erase(self) -> bool:
        """Every game, finished or not; the settings stay. Returns whether they have all gone."""
        for name in self._documents.names(UNFINISHED):
            self._documents.remove(name)
        self.history.erase()
        return not self._documents.names(UNFINISHED, FINISHED, VOLUME)
