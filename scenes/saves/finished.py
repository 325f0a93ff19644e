"""Stores finished games: each in a file of its own, until the older ones are packed into volumes.

No file is shared between games that two windows may be adding, so neither can erase the other's.
"""

from collections.abc import Collection, Iterator, Sequence

from game.catalog import GAMES
from game.dice import sha256
from game.result import Result, fullness
from game.sitting import is_plain_id
from game.volume import VOLUME_SIZE, pack
from scenes.saves.documents import Documents, File, of_kind
from scenes.saves.formats import VOLUME_FORMAT, OldTotals, PastGame
from scenes.saves.history import KEPT_WHOLE, History
from scenes.saves.missing import MissingGames

# A cache that version 0.2 and earlier kept. It held nothing that the games do not.
RETIRED = ("listing",)


class FinishedGames:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def add(self, games: Sequence[PastGame], results: Sequence[Result] = ()) -> Iterator[None]:
        """Store them, and pack any that are now old. Yields after each file."""
        for game in games:
            self._store(_name_of(game), game.to_json())
            yield
        yield from self._write_volumes(results)
        files = self._documents.scan()
        history, missing = History(files), MissingGames(files)
        missing.write_index(self._documents, reported=not missing.is_news)
        self._documents.remove(self._documents.names() & {*RETIRED, *of_kind(OldTotals, files)})
        for game_of in GAMES.values():
            if len(old := history.whole_of(game_of)[KEPT_WHOLE:]) >= VOLUME_SIZE:
                yield from self._pack([past.result for past in old], history, files)

    def amend(self, game: PastGame) -> None:
        """Overwrite a stored game. Does nothing if another window has packed or erased it."""
        name = _name_of(game)
        files = self._documents.scan(name) or self._documents.scan()
        if stored := History(files).whole.get(game.result.id):
            # Another window may have signed it meanwhile.
            game = game._replace(result=max(game.result, stored.result, key=fullness))
            self._documents.replace(_copies({game.result.id}, files), name, game.to_json())

    def improve(self, results: Sequence[Result]) -> Iterator[None]:
        """Store fuller copies of results that are here already. Yields after each file."""
        if not results:
            return
        whole = History(self._documents.scan()).whole
        for result in results:
            if game := whole.get(result.id):
                self.amend(game._replace(result=result))
                yield
        # A volume is never changed. The fuller copy, in a new one, is the one that is used.
        stored = History(self._documents.scan()).results
        yield from self._write_volumes(
            [r for r in results if r.id in stored and fullness(r) > fullness(stored[r.id])]
        )

    def _pack(self, old: list[Result], history: History, files: list[File]) -> Iterator[None]:
        yield from self._write_volumes([r for r in old if r != history.in_volumes.get(r.id)])
        if self._documents.saving:
            self._documents.remove(_copies({result.id for result in old}, files))

    def _write_volumes(self, results: Sequence[Result]) -> Iterator[None]:
        for start in range(0, len(results), VOLUME_SIZE):
            (packed,) = pack(results[start : start + VOLUME_SIZE])
            name = f"volume.{sha256(packed.encode()).hex()[:12]}"
            self._store(name, {"format": VOLUME_FORMAT, "results": packed})
            yield

    def _store(self, name: str, document: dict[str, object]) -> None:
        # Reading it back now spreads a large import's parsing over its frames.
        self._documents.read(self._documents.replace((), name, document)[0])


def _name_of(game: PastGame) -> str:
    """A result's id may be any text, and one name that cannot be written stops all later saves."""
    key = game.result.id
    return f"finished.{key if is_plain_id(key) else sha256(ascii(key).encode()).hex()[:12]}"


def _copies(ids: Collection[str], files: Collection[File]) -> list[str]:
    return [name for name, game in of_kind(PastGame, files).items() if game.result.id in ids]
