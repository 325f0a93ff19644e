"""Reads and writes the stored documents, so that bad storage never stops play."""

import json
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple, TypeVar

from game.document import Document, parse_document
from game.errors import GameError, NewerFormatError
from scenes.platform.interface import Storage, StorageError
from scenes.saves.formats import Content, PastGame, Volume, kind_of
from scenes.words import _
from scenes.words.errors import cause_of

T = TypeVar("T")

SET_ASIDE = "set-aside."
MOST_SCANS = 5


class File(NamedTuple):
    name: str
    data: bytes
    document: Document
    content: Content


def of_kind(kind: type[T], files: Collection[File]) -> dict[str, T]:
    """The contents of that kind, by file name."""
    return {file.name: file.content for file in files if isinstance(file.content, kind)}


class Documents:
    """Never raises for bad storage: it tells the player once, and goes on from memory."""

    def __init__(self, storage: Storage, notify: Callable[[str], None]) -> None:
        self._storage = storage
        self._notify = notify
        # Each file as last read. It is parsed again only if its bytes have changed.
        self._parsed: dict[str, File] = {}
        # Files that cannot be read here, and so must not be changed.
        self._untouchable: set[str] = set()
        self._unsaved: dict[str, str] = {}
        self._told: set[str] = set()
        # Inside `one_frame`: the files of finished games that have been read.
        self._just_read: dict[str, File] | None = None

    @property
    def saving(self) -> bool:
        return not self._unsaved

    @property
    def all_readable(self) -> bool:
        return not self._untouchable

    @contextmanager
    def one_frame(self) -> Iterator[None]:
        """Read each finished game's file once: there are hundreds, and a new screen scans often."""
        self._just_read = {}
        try:
            yield
        finally:
            self._just_read = None

    def names(self) -> set[str]:
        with self._tolerating_storage():
            return {*self._storage.names(), *self._unsaved}
        return set(self._unsaved)

    def scan(self, prefix: str = "") -> list[File]:
        """Every document, in order of name."""
        names, known = self.names(), {} if self._just_read is None else self._just_read
        # Another window may move games from one file to another while these are being read.
        for _attempt in range(MOST_SCANS):
            wanted = (n for n in names if n.startswith(prefix) and not n.startswith(SET_ASIDE))
            files = list(filter(None, (known.get(n) or self.read(n) for n in sorted(wanted))))
            before, names = names, self.names()
            if names == before:
                break
        known |= {file.name: file for file in files if isinstance(file.content, PastGame | Volume)}
        self._parsed = {name: file for name, file in self._parsed.items() if name in names}
        return files

    def read(self, name: str) -> File | None:
        document: Document = {}
        try:
            data = self.data(name)
            if name in self._parsed and self._parsed[name].data == data:
                return self._parsed[name]
            self._untouchable.discard(name)
            if data is not None and (kind := kind_of(name, document := parse_document(data))):
                self._parsed[name] = File(name, data, document, kind.read(document))
                return self._parsed[name]
        except (StorageError, GameError) as error:
            self._unreadable(name, document, error)
        return None

    def data(self, name: str) -> bytes | None:
        """May raise StorageError."""
        return self._unsaved[name].encode() if name in self._unsaved else self._storage.read(name)

    def write(self, name: str, document: Document) -> bytes:
        """Returns its data. What could not be written before is tried again too, in order."""
        self._unsaved.pop(name, None)
        if self._just_read:
            self._just_read.pop(name, None)
        text = self._unsaved[name] = json.dumps(document, separators=(",", ":"))
        if name in self._untouchable:
            self._not_saving(_("it would replace data that cannot be read here"))
        with self._tolerating_storage():
            for waiting in [n for n in self._unsaved if n not in self._untouchable]:
                self._storage.write(waiting, self._unsaved[waiting])
                del self._unsaved[waiting]
        return text.encode()

    def replace(self, old: Collection[str], name: str, document: Document) -> tuple[str, bytes]:
        """Store `document`, and only then remove the `old` ones. Returns its name and data.

        If any other file has that name, this one gains a number.
        """
        if name not in old and name in (taken := self.names() - set(old)):
            name = next(new for n in count(2) if (new := f"{name}-{n}") not in taken)
        data = self.write(name, document)
        if name not in self._unsaved:
            self.remove(set(old) - {name})
        return name, data

    def remove(self, names: Collection[str]) -> None:
        for name in names:
            self._unsaved.pop(name, None)
            if name not in self._untouchable:
                with self._tolerating_storage():
                    self._storage.remove(name)

    def _unreadable(self, name: str, document: Document, error: Exception) -> None:
        if (kind := kind_of(name, document)) is None:
            return
        self._untouchable.add(name)
        if isinstance(error, NewerFormatError):
            self._tell_once(_(kind.newer), kind.newer)
        elif isinstance(error, GameError):
            taken = self.names()
            aside = next(new for n in count(1) if (new := f"{SET_ASIDE}{n}.{name}") not in taken)
            with self._tolerating_storage():
                self._storage.rename(name, aside)
                self._untouchable.discard(name)
                self._notify(_(kind.damaged, cause=cause_of(error)))
        else:
            notice = _("A saved file cannot be read ({cause}), so it is left out.", cause=error)
            self._tell_once(notice, "reading")

    @contextmanager
    def _tolerating_storage(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self._not_saving(str(error))

    def _not_saving(self, cause: str) -> None:
        notice = _("Your game is not being saved ({cause}). You can play on.", cause=cause)
        self._tell_once(notice, "saving")

    def _tell_once(self, notice: str, topic: str) -> None:
        if topic not in self._told:
            self._told.add(topic)
            self._notify(notice)
