"""Finished games: the latest whole, the rest packed into volumes, and running totals of them all.

A game and a volume are each written once, under a name of its own, so two windows cannot erase
each other's. The totals only spare reading them all, and are made again whenever they fall behind.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from game.catalog import GAMES
from game.dice import sha256
from game.document import Document, check_format, field, list_field
from game.errors import UnreadableError
from game.profile import Profile
from game.result import Result, read_result
from game.rules import AnyGame
from game.volume import VOLUME_SIZE, pack, unpack
from scenes.saves.documents import Documents
from scenes.saves.times import time_field

FORMAT = 1
KEPT_WHOLE = 100
FINISHED, VOLUME, TOTALS = "finished.", "volume.", "totals"


class Finished(NamedTuple):
    result: Result
    record: Document
    # When it ended, in UTC.
    ended: str
    accuracy: float | None = None

    def to_json(self) -> Document:
        return {"format": FORMAT, **self._asdict(), "result": list(self.result)}

    @classmethod
    def from_json(cls, document: Mapping[str, Any]) -> "Finished":
        check_format(document, FORMAT)
        result, accuracy = read_result(document.get("result")), document.get("accuracy")
        if accuracy is not None and not (type(accuracy) in (int, float) and 0 <= accuracy <= 1):
            raise UnreadableError('"accuracy" must be from 0 to 1')
        return cls(result, field(document, "record", dict), time_field(document, "ended"), accuracy)


class _Totals(NamedTuple):
    # The documents that the profiles have counted.
    counted: set[str]
    profiles: dict[str, Profile]

    @classmethod
    def empty(cls) -> "_Totals":
        return cls(set(), {name: Profile(game) for name, game in GAMES.items()})

    @classmethod
    def from_json(cls, document: Mapping[str, Any]) -> "_Totals":
        check_format(document, FORMAT)
        games, profiles = field(document, "games", dict), cls.empty().profiles
        # A later release's game would stay counted here, and lose its profile.
        if games.keys() - GAMES.keys():
            return cls.empty()
        # A game that an earlier release lacked has none yet.
        for name in games:
            profiles[name] = Profile.from_json(GAMES[name], field(games, name, dict))
        return cls(set(list_field(document, "counted", str)), profiles)

    def to_json(self) -> Document:
        games = {name: profile.to_json() for name, profile in self.profiles.items()}
        return {"format": FORMAT, "counted": sorted(self.counted), "games": games}


class History:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._games: dict[str, Finished] = {}

    def profile(self, game: AnyGame) -> Profile:
        return self._totals().profiles[game.id]

    def has(self, stamp_id: str) -> bool:
        self._games.pop(FINISHED + stamp_id, None)
        return self._game(FINISHED + stamp_id) is not None

    def is_stored(self, stamp_id: str) -> bool:
        return self._documents.is_stored(FINISHED + stamp_id)

    def latest(self, most: int | None = KEPT_WHOLE) -> list[Finished]:
        """Newest first."""
        games = filter(None, map(self._game, self._documents.names(FINISHED)))
        return sorted(games, key=lambda game: game.ended, reverse=True)[:most]

    def packed(self) -> list[Result]:
        """The games that are no longer kept whole."""
        whole = set(self._documents.names(FINISHED))
        _, results = self._results_in(self._documents.names(VOLUME))
        return [result for result in results if FINISHED + result.id not in whole]

    def everything(self) -> list[Result]:
        return [game.result for game in self.latest(None)] + self.packed()

    def add(self, games: Iterable[Finished], packed: Sequence[Result] = ()) -> None:
        """None of them may be here already."""
        for game in games:
            self._write(game)
        self._write_volumes(packed)
        totals = self._totals()
        whole = len(self._documents.names(FINISHED))
        if whole >= KEPT_WHOLE + VOLUME_SIZE and self._documents.saving:
            self._pack_oldest(totals)

    def amend(self, game: Finished) -> None:
        """Unless another window has packed or erased it meanwhile."""
        if self.has(game.result.id):
            self._write(game)

    def _write(self, game: Finished) -> None:
        self._games[FINISHED + game.result.id] = game
        self._documents.write(FINISHED + game.result.id, game.to_json())

    def erase(self) -> None:
        for name in (TOTALS, *self._documents.names(VOLUME), *self._documents.names(FINISHED)):
            self._documents.remove(name)
        self._games.clear()

    def _pack_oldest(self, totals: _Totals) -> None:
        oldest = [game.result for game in self.latest(None)[KEPT_WHOLE:]]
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
            self._documents.write(names[-1], {"format": FORMAT, "results": packed})
        return names

    def _totals(self) -> _Totals:
        totals = self._documents.read(TOTALS, "The summary of your results", _Totals.from_json)
        # Listed second: an older list might name games that another window has since packed.
        names = {name for name in self._documents.names() if name.startswith((FINISHED, VOLUME))}
        if totals and totals.counted >= names:
            return totals
        # A new volume may hold games that were counted while they were whole.
        if totals is None or any(name.startswith(VOLUME) for name in names - totals.counted):
            totals = _Totals.empty()
        read, results = self._results_in(names - totals.counted)
        for result in results:
            totals.profiles[result.game].add(result)
        totals.counted.update(read)
        if results:
            self._documents.write(TOTALS, totals.to_json())
        return totals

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
    check_format(document, FORMAT)
    return unpack(field(document, "results", str))
