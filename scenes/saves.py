"""Unfinished games, finished games and settings, each in a document of its own.

So a damaged document costs nothing but itself, and two windows cannot erase each other's results.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from typing import Any, TypeVar

from game.document import Document, field, parse_document
from game.errors import GameError, NewerFormatError, UnreadableError
from game.profile import Profile, Result, read_result, write_finished
from game.rules import AnyGame
from game.sitting import AnySitting, Mode, Setup, read_sitting
from scenes.host.base import Storage, StorageError
from scenes.settings import read_choices, write_choices

T = TypeVar("T")

FINISHED = "finished."
SETTINGS = "settings"


class Saves:
    """Never raises for bad storage: it tells the player once, and play goes on from memory."""

    def __init__(self, storage: Storage, notify: Callable[[str], None], now: Callable[[], str]):
        self._storage = storage
        self._notify = notify
        self._now = now
        self._results: dict[str, Result] = {}
        self._untouchable: set[str] = set()
        self._unsaved: dict[str, str] = {}
        self._told: set[str] = set()

    @property
    def saving(self) -> bool:
        return not self._unsaved

    def settings(self) -> dict[str, Any]:
        return self._read(SETTINGS, "Your settings file", read_choices) or {}

    def keep_settings(self, choices: Mapping[str, Any]) -> None:
        self._write(SETTINGS, write_choices(choices))

    def unfinished(self, game: AnyGame) -> list[AnySitting]:
        """This game's unfinished sittings, the one played last first."""
        found = [saved for mode in Mode if (saved := self._unfinished(game, mode))]
        return [sitting for _, sitting in sorted(found, key=lambda saved: saved[0], reverse=True)]

    def in_place_of(self, setup: Setup) -> AnySitting | None:
        """The unfinished game that starting `setup` would replace."""
        saved = self._unfinished(setup.game, setup.mode)
        return saved[1] if saved else None

    def keep(self, sitting: AnySitting) -> None:
        setup = sitting.setup
        self._write(_slot(setup.game, setup.mode), sitting.to_json() | {"saved": self._now()})

    def discard(self, sitting: AnySitting) -> None:
        """Forget an unfinished game, unless another window has put its own there since."""
        name = _slot(sitting.setup.game, sitting.setup.mode)
        saved = self._read(name, "A saved game", read_sitting)
        if saved and saved.stamp.id == sitting.stamp.id:
            self._unsaved.pop(name, None)
            with self._tolerating_storage():
                self._storage.remove(name)

    def finish(self, sitting: AnySitting) -> Result:
        """Count a game. Its result is stored before its save goes, so a kill loses nothing."""
        name, document = FINISHED + sitting.stamp.id, write_finished(sitting)
        if self._result(name) is None:
            self._write(name, document)
        if name not in self._unsaved:
            self.discard(sitting)
        return read_result(document)

    def profile(self, game: AnyGame) -> Profile:
        names = {name for name in (*self._names(), *self._unsaved) if name.startswith(FINISHED)}
        return Profile.of(game, filter(None, map(self._result, sorted(names))))

    def _unfinished(self, game: AnyGame, mode: Mode) -> tuple[str, AnySitting] | None:
        def parse(document: Document) -> tuple[str, AnySitting]:
            sitting = read_sitting(document)
            if (sitting.setup.game, sitting.setup.mode) != (game, mode):
                raise UnreadableError("it holds another kind of game")
            return field(document, "saved", str, ""), sitting

        saved = self._read(_slot(game, mode), "A saved game", parse)
        return saved if saved and not self._result(FINISHED + saved[1].stamp.id) else None

    def _result(self, name: str) -> Result | None:
        def parse(document: Document) -> Result:
            result = read_result(document)
            if FINISHED + result.stamp.id != name:
                raise UnreadableError("it is a copy, or has been renamed")
            return result

        if name not in self._results and (result := self._read(name, "A past result", parse)):
            self._results[name] = result
        return self._results.get(name)

    def _names(self) -> list[str]:
        with self._tolerating_storage():
            return self._storage.names()
        return []

    def _read(self, name: str, what: str, parse: Callable[[Document], T]) -> T | None:
        if name in self._unsaved:
            return parse(json.loads(self._unsaved[name]))
        try:
            data = self._storage.read(name)
            parsed = None if data is None else parse(parse_document(data))
        except NewerFormatError:
            self._tell(f"{what} is from a newer Five Dice, so it is left as it is.")
            self._untouchable.add(name)
        except StorageError as error:
            self._not_saving(str(error))
            self._untouchable.add(name)
        except GameError as error:
            self._set_aside(name, f"{what} was damaged and has been set aside: {error}.")
        else:
            self._untouchable.discard(name)
            return parsed
        return None

    def _set_aside(self, name: str, notice: str) -> None:
        taken = set(self._names())
        aside = next(new for n in count(1) if (new := f"set-aside.{n}.{name}") not in taken)
        self._untouchable.add(name)
        with self._tolerating_storage():
            self._storage.rename(name, aside)
            self._untouchable.discard(name)
            self._notify(notice)

    def _write(self, name: str, document: Document) -> None:
        """Whatever could not be written before is tried again too."""
        self._unsaved[name] = json.dumps(document)
        if name in self._untouchable:
            self._not_saving("it would replace data that cannot be read here")
        with self._tolerating_storage():
            for waiting in self._unsaved.keys() - self._untouchable:
                self._storage.write(waiting, self._unsaved[waiting])
                del self._unsaved[waiting]

    @contextmanager
    def _tolerating_storage(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self._not_saving(str(error))

    def _not_saving(self, reason: str) -> None:
        self._tell(f"Your game is not being saved ({reason}). You can play on.", topic="saving")

    def _tell(self, notice: str, topic: str = "") -> None:
        if (topic or notice) not in self._told:
            self._told.add(topic or notice)
            self._notify(notice)


def _slot(game: AnyGame, mode: Mode) -> str:
    return f"unfinished.{game.id}.{mode}"
