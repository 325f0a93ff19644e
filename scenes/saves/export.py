"""Export and import: everything that is saved, out to one file and in again."""

import json
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from game.document import Document, check_format, field, list_field, parse_document
from game.errors import GameError, UnreadableError
from game.puzzles import Attempt
from game.races import Race
from game.record import read_record
from game.result import Result, by_id, fullness, result_of
from game.sitting import Stamp
from game.thought import Thought
from game.volume import VOLUME_SIZE, pack, unpack
from scenes.platform.interface import MAX_FILE_BYTES
from scenes.saves import SETTINGS, Saves
from scenes.saves.formats import FINISHED_FORMAT, PACKED_MOVES, Attempts, PastGame, Races, SavedGame
from scenes.saves.formats import FORMAT as LEDGER_FORMAT
from scenes.saves.ledger import MOST_ENTRIES
from scenes.saves.unfinished import MOST_DISCARDED, discarded_ids, games_in_progress, progress
from scenes.settings import read_choices

T = TypeVar("T")

KIND = "five-dice-export"
FORMAT = 2
# Far more than play can pile up: the volumes hold 100,000 games.
MOST_ITEMS = {
    "finished": 1000,
    "packed": 2000,
    "unfinished": 200,
    "discarded": MOST_DISCARDED,
    "announced": MOST_ENTRIES,
    "races": MOST_ENTRIES,
    "puzzles": MOST_ENTRIES,
}
MAX_ITEM_BYTES = 500_000


class Export(NamedTuple):
    finished: list[PastGame]
    packed: list[Result]
    unfinished: list[SavedGame]
    discarded: list[str]
    settings: Document
    announced: Sequence[str] = ()
    races: Sequence[Race] = ()
    puzzles: Sequence[Attempt] = ()

    @property
    def files(self) -> int:
        """About how many times `merge` yields."""
        return len(self.finished) + len(self.packed) // VOLUME_SIZE + len(self.unfinished)


def write_export(saves: Saves) -> str:
    history, files = saves.history(), saves.documents.scan()
    saved = games_in_progress(files)
    # One record that cannot be replayed would have the whole file refused.
    whole = {key: game for key, game in history.whole.items() if not _is_damaged(game)}
    document = {
        "kind": KIND,
        "format": FORMAT,
        "finished": [game.to_json() for game in whole.values()],
        "packed": pack([result for key, result in history.results.items() if key not in whole]),
        "unfinished": [game.to_json() for key, game in saved.items() if key not in history.results],
        "discarded": discarded_ids(files),
        **{
            ledger.key: ledger.entries()[-MOST_ENTRIES:]
            for ledger in (saves.announced, saves.races, saves.puzzles)
        },
        "settings": saves.settings_document(),
    }
    return json.dumps(document) + "\n"


def open_export(data: bytes) -> Document:
    """The quick checks: that it is an export, and within the limits."""
    # Earlier releases wrote none of these.
    document = Document(discarded=[], announced=[], races=[], puzzles=[])
    document |= parse_document(data, MAX_FILE_BYTES)
    if document.get("kind") != KIND:
        raise UnreadableError("it is not an export from Five Dice")
    check_format(document, FORMAT)
    for key, most in MOST_ITEMS.items():
        if len(field(document, key, list)) > most:
            raise UnreadableError(
                '"{key}" has more than the limit of {limit:,} items', key=key, limit=most
            )
    return document


def read_export(document: Document) -> Thought[Export]:
    """Replays every game, so that a refusal comes before any change. Yields after each item."""
    for key in ("settings", "discarded", "announced", "races", "puzzles"):
        _check_storable(document.get(key))
    read_choices(settings := field(document, "settings", dict))
    discarded = list_field(document, "discarded", str)
    announced = list_field(document, "announced", str)
    ledgers = document | {"format": LEDGER_FORMAT}
    (races,), (puzzles,) = Races.from_json(ledgers), Attempts.from_json(ledgers)
    volumes = yield from _read_each(document, "packed", str, unpack)
    finished = yield from _read_each(document, "finished", dict, _replayed)
    unfinished = yield from _read_each(document, "unfinished", dict, SavedGame.from_json)
    packed = [result for volume in volumes for result in volume]
    return Export(finished, packed, unfinished, discarded, settings, announced, races, puzzles)


def news_in(export: Export, saves: Saves) -> Export:
    """Only what `export` adds: games that are new or further on, and settings not set here."""
    known, settings = set(saves.history().results), saves.settings_document()
    here = games_in_progress(saves.documents.scan())

    def is_new(stamp_id: str) -> bool:
        new = stamp_id not in known
        known.add(stamp_id)
        return new

    def is_further(game: SavedGame) -> bool:
        ours = here.get(game.sitting.stamp.id)
        return is_new(game.sitting.stamp.id) and (ours is None or progress(game) > progress(ours))

    return Export(
        [game for game in export.finished if is_new(game.result.id)],
        [result for result in export.packed if is_new(result.id)],
        list(filter(is_further, export.unfinished)),
        export.discarded,
        {name: value for name, value in export.settings.items() if name not in settings},
        export.announced,
        export.races,
        export.puzzles,
    )


def merge(export: Export, saves: Saves) -> Thought[None]:
    """Yields after each file. It is safe to stop part way: importing again adds the rest."""
    news = news_in(export, saves)
    saves.unfinished.remember_discarded(news.discarded)
    saves.announced.remember(news.announced)
    saves.races.remember(news.races)
    saves.puzzles.remember(news.puzzles)
    if news.settings:
        saves.documents.write(SETTINGS, saves.settings_document() | news.settings)
    yield from saves.finished.add(news.finished, news.packed)
    yield from saves.finished.improve(_fuller_in(export, saves))
    saves.unfinished.remove_finished()
    for game in reversed(news.unfinished):
        saves.unfinished.keep(game.sitting, imported=game.document)
        yield


def _fuller_in(export: Export, saves: Saves) -> list[Result]:
    """The results that are here already, but of which the export tells more, such as initials."""
    here = saves.history().results
    theirs = by_id([*(game.result for game in export.finished), *export.packed]).values()
    return [r for r in theirs if r.id in here and fullness(r)[:-1] > fullness(here[r.id])[:-1]]


def _read_each(
    document: Document, key: str, kind: type[Any], read: Callable[[Any], T]
) -> Thought[list[T]]:
    items = []
    for number, item in enumerate(list_field(document, key, kind), 1):
        try:
            _check_storable(item)
            items.append(read(item))
        except GameError as error:
            raise UnreadableError(
                'item {number} of "{key}": {cause}', number=number, key=key, cause=error
            ) from None
        yield
    return items


def _replayed(document: Document) -> PastGame:
    # Packed moves could slip past the limit on an item's size.
    check_format(document, 1 if document.get("format") == PACKED_MOVES else FINISHED_FORMAT)
    game = PastGame.from_json(document)
    match = read_record(game.record)
    if not match.state.finished:
        raise UnreadableError("the game is not finished")
    # The moves cannot tell these.
    told = {key: getattr(game.result, key) for key in ("ended", "streak", "initials", "signings")}
    return game._replace(result=result_of(match, Stamp.from_json(game.record))._replace(**told))


def _is_damaged(game: PastGame) -> bool:
    try:
        if game.altered:
            _replayed(game.to_json())
    except GameError:
        return True
    return False


def _check_storable(item: object) -> None:
    """What is stored must be small enough to be read again, with room to play on."""
    if len(json.dumps(item)) > MAX_ITEM_BYTES:
        raise UnreadableError(
            "it is larger than the limit of {limit} kB", limit=MAX_ITEM_BYTES // 1000
        )
