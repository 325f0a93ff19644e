"""Stores games in progress, each in a file of its own, and remembers those that were discarded."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.daily import day_of
from game.dice import sha256
from game.document import Document
from game.rules import AnyGame
from game.sitting import AnySitting, SeedKind, Setup
from scenes.platform.interface import StorageError
from scenes.saves.documents import Documents, File, of_kind
from scenes.saves.formats import FORMAT, Discarded, SavedGame
from scenes.saves.history import History
from scenes.saves.times import time_after

MOST_DISCARDED = 5000


class LastWritten(NamedTuple):
    game: SavedGame
    name: str
    data: bytes


def progress(game: SavedGame) -> tuple[bool, int]:
    """Of two copies of a game, the one for which this is greater wins."""
    return game.sitting.match.state.finished, len(game.sitting.match.steps)


def discarded_ids(files: Collection[File]) -> list[str]:
    lists = of_kind(Discarded, files).values()
    return list(dict.fromkeys(key for discarded in lists for key in discarded.ids))


def games_in_progress(files: Collection[File]) -> dict[str, SavedGame]:
    """By id, with the one played last first: the furthest copy of each that has no result yet."""
    copies = sorted(of_kind(SavedGame, files).values(), key=lambda g: (progress(g), g.saved))
    if not copies:
        return {}
    history = History(files)
    furthest = {game.sitting.stamp.id: game for game in copies}
    return {
        key: game._replace(sitting=_marked(game.sitting, files, history))
        for key, game in sorted(furthest.items(), key=lambda item: item[1].saved, reverse=True)
        if key not in history.results
    }


class UnfinishedGames:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        # While this file is unchanged, a move can be saved without reading the others.
        self._last: LastWritten | None = None

    def everything(self) -> list[AnySitting]:
        """The one played last comes first."""
        return [game.sitting for game in games_in_progress(self._documents.scan()).values()]

    def of(self, game: AnyGame) -> list[AnySitting]:
        return [sitting for sitting in self.everything() if sitting.match.game is game]

    def in_place_of(self, setup: Setup) -> AnySitting | None:
        """The game that starting `setup` would replace: one that it started, or else the latest."""
        saved = [sitting for sitting in self.of(setup.game) if sitting.setup.mode is setup.mode]
        return next((s for s in saved if s.setup.same_table(setup)), saved[0] if saved else None)

    def keep(self, sitting: AnySitting, imported: Document | None = None) -> AnySitting:
        """Save it. Returns the saved copy, which may now be marked as unable to set a best."""
        if imported is None and (last := self._unchanged(sitting)):
            copies = [last.name]
            game = SavedGame(sitting, time_after([last.game.saved]), last.game.document)
        else:
            files = self._documents.scan()
            copies, game = _copies({sitting.stamp.id}, files), self.as_saved(sitting, files)
        game, sitting = game._replace(document=game.document | (imported or {})), game.sitting
        name = f"unfinished.{sitting.match.game.id}.{sitting.setup.mode}.{sitting.stamp.id}"
        self._last = LastWritten(game, *self._documents.replace(copies, name, game.to_json()))
        return sitting

    @staticmethod
    def as_saved(sitting: AnySitting, files: Collection[File]) -> SavedGame:
        """The SavedGame to write. It keeps the marks and unknown keys of any stored copies."""
        saved, document = of_kind(SavedGame, files), Document()
        for name in _copies({sitting.stamp.id}, files):
            document |= saved[name].document
        time = time_after(game.saved for game in saved.values())
        return SavedGame(_marked(sitting, files, History(files)), time, document)

    def overtaken(self, sitting: AnySitting) -> bool:
        """Whether another window has played this game on from here, or has finished it."""
        if (last := self._unchanged(sitting)) and last.game.sitting is sitting:
            return False
        files = self._documents.scan()
        if (stored := games_in_progress(files).get(sitting.stamp.id)) is None:
            return sitting.stamp.id in History(files).results
        theirs, ours = stored.sitting, _marked(sitting, files, History(files))
        # An older copy, put back by a restore or a sync, must not take back this window's moves.
        if progress(stored) < progress(stored._replace(sitting=ours)):
            return False
        return (theirs.match, theirs.stamp) != (ours.match, ours.stamp)

    def discard(self, sitting: AnySitting) -> None:
        """Delete its save and remember its id, unless another window has finished it."""
        files, key = self._documents.scan(), sitting.stamp.id
        if (game := games_in_progress(files).get(key)) and game.sitting.match.state.finished:
            return
        self.remember_discarded([key])
        self._documents.remove(_copies({key}, files))

    def was_discarded(self, sitting: AnySitting) -> bool:
        return sitting.stamp.id in discarded_ids(self._documents.scan())

    def remember_discarded(self, ids: Iterable[str]) -> None:
        files = self._documents.scan()
        known = discarded_ids(files)
        if len(every := list(dict.fromkeys([*known, *ids]))) == len(known):
            return
        old = [file for file in files if isinstance(file.content, Discarded)]
        document = (old[0].document if old else {}) | {"discarded": every[-MOST_DISCARDED:]}
        # Each list has a name of its own, so that copying a backup in does not overwrite it.
        name = f"discarded.{sha256(ascii(every).encode()).hex()[:12]}"
        self._documents.replace([file.name for file in old], name, {"format": FORMAT} | document)

    def remove_finished(self) -> None:
        """A game's save goes only once its result is stored, so a kill or a full disk is safe."""
        files = self._documents.scan()
        if self._documents.saving:
            self._documents.remove(_copies(History(files).results, files))

    def _unchanged(self, sitting: AnySitting) -> LastWritten | None:
        last = self._last
        with suppress(StorageError):
            if last and last.game.sitting.stamp.id == sitting.stamp.id:
                return last if self._documents.data(last.name) == last.data else None
        return None


def _copies(ids: Collection[str], files: Collection[File]) -> list[str]:
    saved = of_kind(SavedGame, files)
    return [name for name, game in saved.items() if game.sitting.stamp.id in ids]


def _marked(sitting: AnySitting, files: Collection[File], history: History) -> AnySitting:
    """Marks a game that was discarded or assisted elsewhere, or a second try at a daily."""
    stamp, match = sitting.stamp, sitting.match
    stamps = (game.sitting.stamp for game in of_kind(SavedGame, files).values())
    if stamp.id in discarded_ids(files) or any(s.assisted for s in stamps if s.id == stamp.id):
        sitting = sitting.assisted()
    if stamp.seed_kind is SeedKind.DAILY:
        played = history.profile(match.game, without=stamp.id).dailies
        if str(day_of(match.seed)) in played:
            sitting = replace(sitting, stamp=replace(sitting.stamp, seed_kind=SeedKind.CHOSEN))
    return sitting
