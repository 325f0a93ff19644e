"""Stores finished games: each in a file of its own, until the older ones are packed into volumes.

No file is shared between games that two windows may be adding, so neither can erase the other's.
"""

from collections.abc import Callable, Collection, Iterator, Sequence

from game.catalog import GAMES
from game.dice import sha256
from game.result import Result
from game.volume import VOLUME_SIZE, pack
from scenes.saves.documents import Documents, File, of_kind
from scenes.saves.formats import FORMAT, Count, PastGame
from scenes.saves.history import KEPT_WHOLE, History
from scenes.words import ngettext

# An index that version 0.2 and earlier kept. It held nothing that the games do not.
RETIRED = ("listing",)


def missing_notice(count: int) -> str:
    return ngettext(
        "{count} past game is missing from your saves. An earlier export can bring it back.",
        "{count} past games are missing from your saves. An earlier export can bring them back.",
        count,
    )


class FinishedGames:
    def __init__(self, documents: Documents, notify: Callable[[str], None]) -> None:
        self._documents, self._notify = documents, notify

    def add(
        self, games: Sequence[PastGame], results: Sequence[Result] = (), missing: int = 0
    ) -> Iterator[None]:
        """Yields after each file. `missing` is how many games are still known to be lost."""
        for game in games:
            self._store(f"finished.{game.result.id}", game.to_json())
            yield
        yield from self._write_volumes(results)
        files = self._documents.scan()
        history = History(files)
        self._write_count(files, max(missing, history.missing), history)
        for game_of in GAMES.values():
            if len(old := history.whole_of(game_of)[KEPT_WHOLE:]) >= VOLUME_SIZE:
                yield from self._pack([past.result for past in old], history, files)

    def amend(self, game: PastGame) -> None:
        """Unless another window has packed or erased it meanwhile."""
        name = f"finished.{game.result.id}"
        if copies := _copies(
            {game.result.id}, self._documents.scan(name) or self._documents.scan()
        ):
            self._documents.replace(copies, name, game.to_json())

    def report_missing(self, files: Collection[File], history: History) -> None:
        """Each loss is reported once."""
        told = max((count.missing for count in of_kind(Count, files).values()), default=0)
        if history.missing > told and self._documents.all_readable:
            self._notify(missing_notice(history.missing))
            self._write_count(files, history.missing, history)

    def _pack(self, old: list[Result], history: History, files: list[File]) -> Iterator[None]:
        yield from self._write_volumes([r for r in old if r.id not in history.in_volumes])
        if self._documents.saving:
            self._documents.remove(_copies({result.id for result in old}, files))

    def _write_volumes(self, results: Sequence[Result]) -> Iterator[None]:
        for start in range(0, len(results), VOLUME_SIZE):
            (packed,) = pack(results[start : start + VOLUME_SIZE])
            name = f"volume.{sha256(packed.encode()).hex()[:12]}"
            self._store(name, {"format": FORMAT, "results": packed})
            yield

    def _store(self, name: str, document: dict[str, object]) -> None:
        # Reading it back now spreads a large import's parsing over its frames.
        self._documents.read(self._documents.replace((), name, document)[0])

    def _write_count(self, files: Collection[File], missing: int, history: History) -> None:
        old = {file.name: file.document for file in files if isinstance(file.content, Count)}
        own = {"format": FORMAT, "expected": len(history.results) + missing, "missing": missing}
        retired = self._documents.names().intersection(RETIRED)
        self._documents.replace([*old, *retired], "count", old.get("count", {}) | own)


def _copies(ids: Collection[str], files: Collection[File]) -> list[str]:
    return [name for name, game in of_kind(PastGame, files).items() if game.result.id in ids]
