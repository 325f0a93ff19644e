"""Games in progress. Each has a document of its own, so two windows never overwrite each other."""

from functools import partial

from game.catalog import GAMES
from game.document import Document
from game.errors import UnreadableError
from game.rules import AnyGame
from game.sitting import AnySitting, Setup, read_sitting, record_in
from scenes.saves.documents import Documents
from scenes.saves.history import History
from scenes.saves.times import time_field, timestamp

UNFINISHED = "unfinished."
WHAT = "A saved game"


class Unfinished:
    def __init__(self, documents: Documents, history: History) -> None:
        self._documents, self._history = documents, history
        # The sitting that was kept last, and its text.
        self._kept: tuple[AnySitting | None, str] = (None, "")

    def of(self, game: AnyGame) -> list[AnySitting]:
        """The one played last comes first."""
        return self._all(f"{UNFINISHED}{game.id}.")

    def everything(self) -> list[AnySitting]:
        return [sitting for game in GAMES.values() for sitting in self.of(game)]

    def in_place_of(self, setup: Setup) -> AnySitting | None:
        """The game that starting `setup` would replace: one that it started, or else the latest."""
        saved = self._all(_prefix(setup))
        return next((s for s in saved if s.setup.same_table(setup)), saved[0] if saved else None)

    def stored(self, sitting: AnySitting) -> AnySitting | None:
        """This very game, as it was last saved."""
        return self._documents.read(_name(sitting), WHAT, read_sitting)

    def keep(self, sitting: AnySitting) -> None:
        document = sitting.to_json() | {"saved": timestamp()}
        self._kept = (sitting, self._documents.write(_name(sitting), document))

    def discard(self, sitting: AnySitting) -> None:
        self._documents.remove(_name(sitting))

    def overtaken(self, sitting: AnySitting) -> bool:
        """Whether another window has played this very game on from here, or finished it."""
        kept, text = self._kept
        if sitting is kept and self._documents.holds(_name(sitting), text):
            return False
        record = self._documents.read(_name(sitting), WHAT, record_in)
        if record is None:
            return self._history.has(sitting.stamp.id)
        # Replaying is slow, so it is only to see whether the same game is written another way.
        stored = None if record == sitting.record() else self.stored(sitting)
        return bool(stored and (stored.match, stored.stamp) != (sitting.match, sitting.stamp))

    def _all(self, prefix: str) -> list[AnySitting]:
        found = filter(None, map(self._read, sorted(self._documents.names(prefix))))
        return [sitting for _, sitting in sorted(found, key=lambda saved: saved[0], reverse=True)]

    def _read(self, name: str) -> tuple[str, AnySitting] | None:
        saved = self._documents.read(name, WHAT, partial(_parse, name))
        if saved is None or not self._history.has(saved[1].stamp.id):
            return saved
        # It was stopped between storing its result and removing this.
        if self._history.is_stored(saved[1].stamp.id):
            self._documents.remove(name)
        return None


def _parse(name: str, document: Document) -> tuple[str, AnySitting]:
    sitting = read_sitting(document)
    if _name(sitting) != name:
        raise UnreadableError("it is a copy, or has been renamed")
    return time_field(document, "saved") if document.get("saved") else "", sitting


def _prefix(setup: Setup) -> str:
    return f"{UNFINISHED}{setup.game.id}.{setup.mode}."


def _name(sitting: AnySitting) -> str:
    return _prefix(sitting.setup) + sitting.stamp.id
