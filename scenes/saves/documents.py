"""Stored documents, read and written so that bad storage never stops play and never costs more."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import TypeVar

from game.document import Document, parse_document
from game.errors import GameError, NewerFormatError
from scenes.platform.interface import Storage, StorageError

T = TypeVar("T")

SET_ASIDE = "set-aside."


def text_of(document: Document) -> str:
    return json.dumps(document, separators=(",", ":"))


class Documents:
    """Never raises for bad storage: it tells the player once, and goes on from memory."""

    def __init__(self, storage: Storage, notify: Callable[[str], None]) -> None:
        self._storage = storage
        self._notify = notify
        self._untouchable: set[str] = set()
        self._unsaved: dict[str, str] = {}
        self._told: set[str] = set()

    @property
    def saving(self) -> bool:
        return not self._unsaved

    def is_stored(self, name: str) -> bool:
        return name not in self._unsaved

    def names(self, *prefixes: str) -> list[str]:
        """Those that begin with any of `prefixes`, in no order."""
        names = set(self._unsaved)
        with self._tolerating_storage():
            names.update(self._storage.names())
        return [name for name in names if name.startswith(prefixes)]

    def read(self, name: str, what: str, parse: Callable[[Document], T]) -> T | None:
        """`what` names the document in a notice."""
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

    def holds(self, name: str, text: str) -> bool:
        """Whether this very text is what is stored."""
        with self._tolerating_storage():
            return self._storage.read(name) == text.encode()
        return False

    def write(self, name: str, document: Document) -> str:
        """Returns its text. What could not be written before is tried again too, in order."""
        self._unsaved.pop(name, None)
        text = self._unsaved[name] = text_of(document)
        if name in self._untouchable:
            self._not_saving("it would replace data that cannot be read here")
        with self._tolerating_storage():
            for waiting in [n for n in self._unsaved if n not in self._untouchable]:
                self._storage.write(waiting, self._unsaved[waiting])
                del self._unsaved[waiting]
        return text

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        if name not in self._untouchable:
            with self._tolerating_storage():
                self._storage.remove(name)

    def _set_aside(self, name: str, notice: str) -> None:
        taken = set(self.names(SET_ASIDE))
        aside = next(new for n in count(1) if (new := f"{SET_ASIDE}{n}.{name}") not in taken)
        self._untouchable.add(name)
        with self._tolerating_storage():
            self._storage.rename(name, aside)
            self._untouchable.discard(name)
            self._notify(notice)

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
