"""Remembers which crowns and trophies the player has been told of. Nothing is earned here."""

from collections.abc import Collection

from game.dice import sha256
from scenes.saves.documents import Documents, File, of_kind
from scenes.saves.formats import FORMAT, Announced

MOST_ANNOUNCED = 1000
# So that the most that are kept always fit in one document.
_LONGEST_ID = 64


class Announcements:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def ids(self) -> set[str]:
        return _ids(self._documents.scan())

    def remember(self, ids: Collection[str]) -> list[str]:
        """Returns those of `ids` that were new: another window may have got there first."""
        files = self._documents.scan()
        known = _ids(files)
        if new := [key for key in ids if key not in known and len(key) <= _LONGEST_ID]:
            every = sorted(list(dict.fromkeys([*sorted(known), *new]))[-MOST_ANNOUNCED:])
            old = [file for file in files if isinstance(file.content, Announced)]
            document = (old[0].document if old else {}) | {"format": FORMAT, "announced": every}
            # Each list has a name of its own, so that neither a backup nor a window overwrites it.
            name = f"announced.{sha256(ascii(every).encode()).hex()[:12]}"
            self._documents.replace([file.name for file in old], name, document)
        return new


def _ids(files: Collection[File]) -> set[str]:
    return {key for announced in of_kind(Announced, files).values() for key in announced.ids}
