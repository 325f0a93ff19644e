"""Finished games: the latest whole, the rest packed into volumes, and summaries of them.

A game and a volume are each written once, under a name of its own, so two windows cannot erase
each other's. The totals and the listing only spare reading them all, and are made again whenever
they fall behind.
"""

from collections.abc import Iterable, Iterator, Sequence

from game.dice import sha256
from game.document import Document, check_format, field
from game.errors import UnreadableError
from game.profile import Profile
from game.result import Result
from game.rules import AnyGame
from game.volume import VOLUME_SIZE, pack, unpack
from scenes.saves.documents import Documents, text_of
from scenes.saves.finished import Finished
from scenes.saves.listing import Listed, listed, read_listing, write_listing
from scenes.saves.totals import Totals

VOLUME_FORMAT = 1
KEPT_WHOLE = 100
FINISHED, VOLUME, TOTALS, LISTING = "finished.", "volume.", "totals", "listing"


class History:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._games: dict[str, Finished] = {}
        # The listing that was read last, and its text.
        self._listed: tuple[list[Listed], str] = ([], "")

    def profile(self, game: AnyGame) -> Profile:
        return self._totals().profiles[game.id]

    def has(self, stamp_id: str) -> bool:
        return self.game(stamp_id) is not None

    def game(self, stamp_id: str) -> Finished | None:
        """As it is stored now, if it is kept whole."""
        self._games.pop(FINISHED + stamp_id, None)
        return self._game(FINISHED + stamp_id)

    def is_stored(self, stamp_id: str) -> bool:
        return self._documents.is_stored(FINISHED + stamp_id)

    def latest(self) -> list[Listed]:
        """Newest first."""
        return self._listing()[:KEPT_WHOLE]

    def get_ahead(self) -> Iterator[None]:
        """Bring the listing up to date, a game at a time, so that no screen waits for that."""
        known = {FINISHED + line.id for line in self._stored_listing()}
        for name in set(self._documents.names(FINISHED)) - known:
            yield
            self._game(name)
        yield
        self._listing()

    def whole(self) -> list[Finished]:
        """Newest first."""
        games = filter(None, map(self._game, self._documents.names(FINISHED)))
        return sorted(games, key=lambda game: (game.ended, game.result.id), reverse=True)

    def packed(self) -> list[Result]:
        """The games that are no longer kept whole."""
        whole = set(self._documents.names(FINISHED))
        _, results = self._results_in(self._documents.names(VOLUME))
        return [result for result in results if FINISHED + result.id not in whole]

    def everything(self) -> list[Result]:
        return [game.result for game in self.whole()] + self.packed()

    def add(self, games: Iterable[Finished], packed: Sequence[Result] = ()) -> None:
        """None of them may be here already."""
        for game in games:
            self._write(game)
        self._write_volumes(packed)
        totals = self._totals()
        if sum(name.startswith(FINISHED) for name in totals.counted) < KEPT_WHOLE + VOLUME_SIZE:
            return
        oldest = self._listing()[KEPT_WHOLE:]
        if len(oldest) >= VOLUME_SIZE and self._documents.saving:
            self._pack([line.id for line in oldest], totals)

    def amend(self, game: Finished) -> None:
        """Unless another window has packed or erased it meanwhile."""
        if self.has(game.result.id):
            self._write(game)
            self._listing(listed(game))

    def _write(self, game: Finished) -> None:
        self._games[FINISHED + game.result.id] = game
        self._documents.write(FINISHED + game.result.id, game.to_small_json())

    def erase(self) -> None:
        for name in (TOTALS, LISTING, *self._documents.names(VOLUME, FINISHED)):
            self._documents.remove(name)
        self._games.clear()

    def _pack(self, stamp_ids: Iterable[str], totals: Totals) -> None:
        oldest = [game.result for game in map(self.game, stamp_ids) if game]
        totals.counted.update(self._write_volumes(oldest))
        if not self._documents.saving:
            return
        for result in oldest:
            self._documents.remove(FINISHED + result.id)
            self._games.pop(FINISHED + result.id)
            totals.counted.discard(FINISHED + result.id)
        self._documents.write(TOTALS, totals.to_json())

    def _write_volumes(self, results: Sequence[Result]) -> list[str]:
        names = []
        for packed in pack(results):
            names.append(VOLUME + sha256(packed.encode()).hex()[:12])
            self._documents.write(names[-1], {"format": VOLUME_FORMAT, "results": packed})
        return names

    def _totals(self) -> Totals:
        totals = self._documents.read(TOTALS, "The summary of your results", Totals.from_json)
        # Listed second: an older list might name games that another window has since packed.
        names = set(self._documents.names(FINISHED, VOLUME))
        if totals and totals.counted >= names:
            return totals
        # A new volume may hold games that were counted while they were whole.
        if totals is None or any(name.startswith(VOLUME) for name in names - totals.counted):
            totals = Totals.empty()
        read, results = self._results_in(names - totals.counted)
        for result in results:
            totals.profiles[result.game].add(result)
        totals.counted.update(read)
        if results:
            self._documents.write(TOTALS, totals.to_json())
        return totals

    def _listing(self, *amended: Listed) -> list[Listed]:
        """Newest first. The line of a game that has gone is dropped at the next writing."""
        lines = {FINISHED + line.id: line for line in self._stored_listing()}
        names = self._documents.names(FINISHED)
        unlisted = filter(None, (self._game(name) for name in names if name not in lines))
        news = {FINISHED + line.id: line for line in (*map(listed, unlisted), *amended)}
        lines |= news
        listing = sorted((lines[name] for name in names if name in lines), reverse=True)
        if news:
            self._listed = listing, self._documents.write(LISTING, write_listing(listing))
        return listing

    def _stored_listing(self) -> list[Listed]:
        if not (self._listed[0] and self._documents.holds(LISTING, self._listed[1])):
            lines = self._documents.read(LISTING, "The list of your games", read_listing) or []
            self._listed = lines, text_of(write_listing(lines))
        return self._listed[0]

    def _results_in(self, names: Iterable[str]) -> tuple[list[str], list[Result]]:
        """Which of these documents could be read, and each game in them once."""
        read: list[str] = []
        results: dict[str, Result] = {}
        for name in sorted(names):
            if name.startswith(VOLUME):
                found = self._documents.read(name, "A volume of results", _read_volume)
            else:
                found = [game.result] if (game := self._game(name)) else None
            if found is not None:
                read.append(name)
                results |= {result.id: result for result in found}
        return read, list(results.values())

    def _game(self, name: str) -> Finished | None:
        def parse(document: Document) -> Finished:
            game = Finished.from_json(document)
            if FINISHED + game.result.id != name:
                raise UnreadableError("it is a copy, or has been renamed")
            return game

        if name not in self._games and (game := self._documents.read(name, "A past game", parse)):
            self._games[name] = game
        return self._games.get(name)


def _read_volume(document: Document) -> list[Result]:
    check_format(document, VOLUME_FORMAT)
    return unpack(field(document, "results", str))
