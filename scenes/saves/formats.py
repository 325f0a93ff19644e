"""Each kind of stored document: what it holds, and how it is read and written.

A game keeps the document that it was read from, and is written over that. So keys from a later
release survive.
"""

import json
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Any, NamedTuple, Self
from zlib import crc32

from game.document import MAX_BYTES, Document, check_format, field, list_field
from game.errors import UnreadableError
from game.packing import unpack_json
from game.puzzles import Attempt
from game.races import Race
from game.record import read_record
from game.result import Result, read_result, result_of, winning_margin
from game.sitting import AnySitting, Stamp, read_sitting, sitting_at
from game.volume import unpack
from scenes.saves.times import time_field
from scenes.settings import Settings, read_choices
from scenes.words import N_

FORMAT = 1
# A finished game whose moves are compressed. Version 0.2 and earlier wrote it for long games.
PACKED_MOVES = 2
# These hold results with the fields that trophies need. An earlier release, which would take such
# a result for damage, leaves a newer format alone.
FINISHED_FORMAT = 3
VOLUME_FORMAT = 2


class PastGame(NamedTuple):
    """A finished game, with its moves."""

    result: Result
    record: Document
    ended: str
    accuracy: float | None
    document: Document

    @classmethod
    def from_json(cls, document: Document) -> Self:
        check_format(document, FINISHED_FORMAT)
        result, record = read_result(document.get("result")), field(document, "record", dict)
        if document["format"] == PACKED_MOVES:
            record = record | {"moves": unpack_json(field(record, "moves", str), MAX_BYTES)}
        accuracy = document.get("accuracy")
        if accuracy is not None and not (type(accuracy) in (int, float) and 0 <= accuracy <= 1):
            raise UnreadableError('"accuracy" must be from 0 to 1')
        game = cls(result, record, time_field(document, "ended"), accuracy, document)
        if document["format"] < FINISHED_FORMAT:
            # All that the record tells without being replayed, which would slow every start.
            result = result._replace(
                margin=winning_margin(result.verdict, game.totals),
                fair_daily=bool(result.daily) and record.get("assisted") is False,
            )
        return game._replace(result=result._replace(ended=game.ended))

    @property
    def totals(self) -> list[int]:
        """As the record states them. It is replayed only when the game is reviewed."""
        totals = self.record.get("totals")
        return totals if isinstance(totals, list) and set(map(type, totals)) <= {int} else []

    @property
    def altered(self) -> bool:
        """Whether the record has changed since it was stored. Replaying it is far slower."""
        return self.document.get("check") not in (None, self._check)

    @property
    def _check(self) -> int:
        return crc32(json.dumps(self.record, sort_keys=True).encode())

    def replayed(self) -> AnySitting:
        """May raise GameError."""
        return sitting_at(read_record(self.record), Stamp.from_json(self.record))

    def to_json(self) -> Document:
        own = {"result": list(self.result), "record": self.record, "ended": self.ended}
        document = self.document | {"format": FINISHED_FORMAT, **own, "accuracy": self.accuracy}
        return document if "check" in document else document | {"check": self._check}


class SavedGame(NamedTuple):
    """A game in progress, and when it was last saved."""

    sitting: AnySitting
    saved: str
    document: Document

    @classmethod
    def from_json(cls, document: Document) -> Self:
        saved = time_field(document, "saved") if document.get("saved") else ""
        return cls(read_sitting(document), saved, document)

    def to_json(self) -> Document:
        own = self.sitting.to_json()
        nested = {key: self.document.get(key, {}) | own[key] for key in ("record", "tray")}
        return self.document | own | nested | {"saved": self.saved}

    def as_past_game(self) -> PastGame:
        result = result_of(self.sitting.match, self.sitting.stamp)._replace(ended=self.saved)
        document = {k: v for k, v in self.document.items() if k not in ("tray", "saved")}
        return PastGame(result, self.to_json()["record"], self.saved, None, document)


class Volume(NamedTuple):
    """The results of older games, whose moves are no longer kept."""

    results: list[Result]

    @classmethod
    def from_json(cls, document: Document) -> Self:
        check_format(document, VOLUME_FORMAT)
        return cls(unpack(field(document, "results", str)))


class Discarded(NamedTuple):
    """The ids of the games that were given up for a new one."""

    ids: list[str]

    @classmethod
    def from_json(cls, document: Document) -> Self:
        check_format(document, FORMAT)
        return cls(list_field(document, "discarded", str))


class Announced(NamedTuple):
    """The ids of the crowns and trophies that the player has been told of."""

    ids: list[str]

    @classmethod
    def from_json(cls, document: Document) -> Self:
        check_format(document, FORMAT)
        return cls(list_field(document, "announced", str))


class Races(NamedTuple):
    """How each race against a friend's ghost came out."""

    races: list[Race]

    @classmethod
    def from_json(cls, document: Document) -> Self:
        check_format(document, FORMAT)
        return cls([Race(*row) for row in _rows(document, "races", str, str, int, str, int, str)])


class Attempts(NamedTuple):
    """The puzzles that have been tried."""

    attempts: list[Attempt]

    @classmethod
    def from_json(cls, document: Document) -> Self:
        check_format(document, FORMAT)
        return cls([Attempt(*row) for row in _rows(document, "puzzles", str, str, bool)])


def _rows(document: Document, key: str, *kinds: type) -> list[list[Any]]:
    rows = list_field(document, key, list)
    for number, row in enumerate(rows, 1):
        if tuple(map(type, row)) != kinds:
            raise _bad_item(number, key)
    return rows


def _bad_item(number: int, key: str) -> UnreadableError:
    return UnreadableError(
        'item {number} of "{key}" is not in the form that this release writes',
        number=number,
        key=key,
    )


class Index(NamedTuple):
    """A checksum of each finished game's id. It only serves to notice that files have gone."""

    checksums: frozenset[int]
    # Identifies the loss that the player was last told of.
    reported: int

    @classmethod
    def from_json(cls, document: Document) -> Self:
        check_format(document, FORMAT)
        checksums = list_field(document, "index", int)
        # Their sum names the next index's file.
        if checksums and (min(checksums) < 0 or max(checksums) >= 2**32):
            raise _bad_item(next(n for n, c in enumerate(checksums, 1) if c >> 32), "index")
        return cls(frozenset(checksums), field(document, "reported", int))


class OldTotals(NamedTuple):
    """The running totals of version 0.2 and earlier. They too only serve to notice a loss."""

    played: int
    volumes: frozenset[str]

    @classmethod
    def from_json(cls, document: Document) -> Self:
        check_format(document, FORMAT)
        games = field(document, "games", dict)
        sums = (field(field(games, game, dict), "sums", dict) for game in games)
        played = sum(field(figures, "played", int, 0) for figures in sums)
        counted = list_field(document, "counted", str)
        return cls(played, frozenset(name for name in counted if name.startswith("volume.")))


class Choices(NamedTuple):
    """The settings that the player has changed."""

    values: dict[str, Any]

    @classmethod
    def from_json(cls, document: Document) -> Self:
        return cls(read_choices(document))


Ledgers = Announced | Races | Attempts
Content = PastGame | SavedGame | Volume | Discarded | Ledgers | Index | OldTotals | Choices


class Kind(NamedTuple):
    # How the game names such a document, and the keys that only this kind has.
    pattern: str
    keys: set[str]
    read: Callable[[Document], Content]
    damaged: str = N_("A file of past games was damaged and has been set aside: {cause}.")
    newer: str = N_("A file of past games is from a newer Five Dice, so it is left as it is.")


_INDEX_NOTICES = (
    N_("The index of past games was damaged and has been set aside: {cause}."),
    N_("The index of past games is from a newer Five Dice, so it is left as it is."),
)
KINDS = (
    Kind(
        "unfinished.*",
        {"tray"},
        SavedGame.from_json,
        N_("A saved game was damaged and has been set aside: {cause}."),
        N_("A saved game is from a newer Five Dice, so it is left as it is."),
    ),
    Kind(
        "finished.*",
        {"ended"},
        PastGame.from_json,
        N_("A past game was damaged and has been set aside: {cause}."),
        N_("A past game is from a newer Five Dice, so it is left as it is."),
    ),
    Kind("volume.*", {"results"}, Volume.from_json),
    Kind("discarded.*", {"discarded"}, Discarded.from_json),
    Kind(
        "announced.*",
        {"announced"},
        Announced.from_json,
        N_("The list of trophies announced was damaged and has been set aside: {cause}."),
        N_("The list of trophies announced is from a newer Five Dice, so it is left as it is."),
    ),
    Kind(
        "races.*",
        {"races"},
        Races.from_json,
        N_("The tally of races was damaged and has been set aside: {cause}."),
        N_("The tally of races is from a newer Five Dice, so it is left as it is."),
    ),
    Kind(
        "puzzles.*",
        {"puzzles"},
        Attempts.from_json,
        N_("The list of puzzles tried was damaged and has been set aside: {cause}."),
        N_("The list of puzzles tried is from a newer Five Dice, so it is left as it is."),
    ),
    Kind("index.*", {"index"}, Index.from_json, *_INDEX_NOTICES),
    Kind("totals", {"counted"}, OldTotals.from_json, *_INDEX_NOTICES),
    Kind(
        "settings",
        set(vars(Settings())),
        Choices.from_json,
        N_("Your settings file was damaged and has been set aside: {cause}."),
        N_("Your settings file is from a newer Five Dice, so it is left as it is."),
    ),
)


def kind_of(name: str, document: Document) -> Kind | None:
    """By what is in it, or failing that by its name. None for any other file, such as an export."""
    # An export has "kind", and a game record has "moves".
    if "format" in document and not document.keys() & {"kind", "moves"} and name != "settings":
        for kind in KINDS:
            if document.keys() & kind.keys:
                return kind
    return next((kind for kind in KINDS if fnmatchcase(name, kind.pattern)), None)
