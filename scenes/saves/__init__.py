"""Unfinished games, finished games and settings, each in a document of its own."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any

from game.catalog import GAMES
from game.document import Document, field
from game.errors import UnreadableError
from game.profile import Profile
from game.result import result_of
from game.rules import AnyGame
from game.sitting import AnySitting, Mode, Setup, read_sitting, record_in
from scenes.host.base import Storage
from scenes.saves.documents import Documents
from scenes.saves.history import FINISHED, VOLUME, Finished, History
from scenes.settings import read_choices, write_choices

SETTINGS = "settings"


class Saves:
    def __init__(self, storage: Storage, notify: Callable[[str], None]) -> None:
        self._documents = Documents(storage, notify)
        self.history = History(self._documents)

    @property
    def saving(self) -> bool:
        return self._documents.saving

    def settings(self) -> dict[str, Any]:
        return self._documents.read(SETTINGS, "Your settings file", read_choices) or {}

    def keep_settings(self, choices: Mapping[str, Any]) -> None:
        self._documents.write(SETTINGS, write_choices(choices))

    def profile(self, game: AnyGame) -> Profile:
        return self.history.profile(game)

    def unfinished(self, game: AnyGame) -> list[AnySitting]:
        """This game's unfinished sittings, the one played last first."""
        found = [saved for mode in Mode if (saved := self._unfinished(game, mode))]
        return [sitting for _, sitting in sorted(found, key=lambda saved: saved[0], reverse=True)]

    def in_place_of(self, setup: Setup) -> AnySitting | None:
        """The unfinished game that starting `setup` would replace."""
        saved = self._unfinished(setup.game, setup.mode)
        return saved[1] if saved else None

    def keep(self, sitting: AnySitting) -> None:
        name = _slot(sitting.setup.game, sitting.setup.mode)
        self._documents.write(name, sitting.to_json() | {"saved": _now()})

    def overtaken(self, sitting: AnySitting) -> bool:
        """Whether another window has played this very game on from here, or finished it."""
        name = _slot(sitting.setup.game, sitting.setup.mode)
        record = self._documents.read(name, "A saved game", record_in)
        if record and record.get("id") == sitting.stamp.id:
            if record == sitting.record():
                return False
            # The same game may merely be written another way.
            stored = self._documents.read(name, "A saved game", read_sitting)
            return bool(stored and (stored.match, stored.stamp) != (sitting.match, sitting.stamp))
        return self.history.has(sitting.stamp.id)

    def discard(self, sitting: AnySitting) -> None:
        """Forget an unfinished game, unless another window has put its own there since."""
        name = _slot(sitting.setup.game, sitting.setup.mode)
        saved = self._documents.read(name, "A saved game", read_sitting)
        if saved and saved.stamp.id == sitting.stamp.id:
            self._documents.remove(name)

    def finish(self, sitting: AnySitting) -> bool:
        """Count a game, unless it has been counted. Returns whether it was new."""
        new = not self.history.has(sitting.stamp.id)
        if new:
            result = result_of(sitting.match, sitting.stamp)
            if result.daily in self.profile(sitting.match.game).dailies:
                result = result._replace(daily="")
            self.history.add([Finished(result, sitting.record(), _now())])
        # Its save goes only once its result is stored, so a kill or a full disk loses nothing.
        if self.history.is_stored(sitting.stamp.id):
            self.discard(sitting)
        return new

    def erase(self) -> bool:
        """Every game, finished or not; the settings stay. Returns whether they have all gone."""
        for game in GAMES.values():
            for mode in Mode:
                self._documents.remove(_slot(game, mode))
        self.history.erase()
        return not any(map(self._documents.names, ("unfinished.", FINISHED, VOLUME)))

    def _unfinished(self, game: AnyGame, mode: Mode) -> tuple[str, AnySitting] | None:
        def parse(document: Document) -> tuple[str, AnySitting]:
            sitting = read_sitting(document)
            if (sitting.setup.game, sitting.setup.mode) != (game, mode):
                raise UnreadableError("it holds another kind of game")
            return field(document, "saved", str, ""), sitting

        saved = self._documents.read(_slot(game, mode), "A saved game", parse)
        if saved is None or not self.history.has(saved[1].stamp.id):
            return saved
        if self.history.is_stored(saved[1].stamp.id):
            self._documents.remove(_slot(game, mode))
        return None


def _slot(game: AnyGame, mode: Mode) -> str:
    return f"unfinished.{game.id}.{mode}"


def _now() -> str:
    return datetime.now(UTC).isoformat()
