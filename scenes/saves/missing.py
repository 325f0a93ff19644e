"""Notices when finished games have been lost with their files, by keeping an index of them."""

from collections.abc import Collection
from zlib import crc32

from scenes.saves.documents import Documents, File, of_kind
from scenes.saves.formats import FORMAT, Index, OldTotals
from scenes.saves.history import History
from scenes.words import ngettext

# As many as fit in one document.
MOST_INDEXED = 80_000


def missing_notice(count: int) -> str:
    return ngettext(
        "{count} past game is missing from your saves. An earlier export can bring it back.",
        "{count} past games are missing from your saves. An earlier export can bring them back.",
        count,
    )


class MissingGames:
    def __init__(self, files: Collection[File]) -> None:
        self._files = [file for file in files if isinstance(file.content, Index)]
        indexes, results = of_kind(Index, files).values(), History(files).results
        here = {crc32(key.encode(errors="surrogatepass")) for key in results}
        self._known = here.union(*(index.checksums for index in indexes))
        # The old totals could count too many, so they are believed only if a volume has gone.
        names = {file.name for file in files}
        totals = (t.played for t in of_kind(OldTotals, files).values() if t.volumes - names)
        self.count = max(len(self._known - here), max(totals, default=0) - len(results))
        self._loss = self.count + sum(self._known - here)
        self.is_news = self.count > 0 and all(index.reported != self._loss for index in indexes)

    def write_index(self, documents: Documents, *, reported: bool) -> None:
        index = sorted(self._known)[:MOST_INDEXED]
        own = {"format": FORMAT, "index": index, "reported": self._loss if reported else 0}
        document = (self._files[0].document if self._files else {}) | own
        # Each index has a name of its own, so that copying a backup in does not overwrite it.
        documents.replace([file.name for file in self._files], f"index.{sum(index):x}", document)
