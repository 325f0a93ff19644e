"""A ledger: a list that only grows, of things that the saved games cannot tell."""

import json
from collections.abc import Collection, Iterable
from typing import Generic, TypeVar

from game.dice import sha256
from scenes.saves.documents import Documents, File, of_kind
from scenes.saves.formats import FORMAT

T = TypeVar("T")

MOST_ENTRIES = 1000
# As JSON. So the most that are kept always fit in one document, and in an export.
_LONGEST_ENTRY = 400


class Ledger(Generic[T]):
    def __init__(self, documents: Documents, key: str, kind: type[tuple[list[T]]]) -> None:
        """`key` names its files, and the list in them. `kind` is what they are read as."""
        self.key, self._documents, self._kind = key, documents, kind

    def entries(self) -> list[T]:
        """Oldest first."""
        return self._entries(self._documents.scan())

    def remember(self, entries: Iterable[T]) -> list[T]:
        """Returns those that were new: another window may have got there first."""
        files = self._documents.scan()
        known = dict.fromkeys(self._entries(files))
        if new := [e for e in entries if e not in known and len(json.dumps(e)) <= _LONGEST_ENTRY]:
            every = list(dict.fromkeys([*known, *new]))[-MOST_ENTRIES:]
            old = [file for file in files if isinstance(file.content, self._kind)]
            document = (old[0].document if old else {}) | {"format": FORMAT, self.key: every}
            # Each list has a name of its own, so that neither a backup nor a window overwrites it.
            name = f"{self.key}.{sha256(ascii(every).encode()).hex()[:12]}"
            self._documents.replace([file.name for file in old], name, document)
        return new

    def _entries(self, files: Collection[File]) -> list[T]:
        lists = of_kind(self._kind, files).values()
        return list(dict.fromkeys(entry for (entries,) in lists for entry in entries))
