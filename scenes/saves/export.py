"""Everything that is saved, out to one file and in again."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from game.document import Document, check_format, field, list_field, parse_document
from game.errors import GameError, UnreadableError
from game.record import read_record
from game.result import Result, result_of
from game.sitting import AnySitting, Stamp, read_sitting
from game.volume import pack, unpack
from scenes.platform.interface import MAX_FILE_BYTES
from scenes.saves import Saves
from scenes.saves.finished import PLAIN, Finished
from scenes.settings import read_choices, write_choices

T = TypeVar("T")

FORMAT = 1
KIND = "five-dice-export"
# Far more than play can pile up. Checking more would hold the game still for too long.
MOST_ITEMS = {"finished": 1000, "packed": 8000, "unfinished": 200}
MAX_ITEM_BYTES = 500_000


class Export(NamedTuple):
    finished: list[Finished]
    packed: list[Result]
    unfinished: list[AnySitting]
    settings: dict[str, Any]


def write_export(saves: Saves) -> str:
    finished, packed = saves.history.whole(), saves.history.packed()
    document = {
        "kind": KIND,
        "format": FORMAT,
        "finished": [game.to_json() for game in finished],
        "packed": pack(packed),
        "unfinished": [sitting.to_json() for sitting in saves.unfinished.everything()],
        "settings": write_choices(saves.settings()),
    }
    return json.dumps(document) + "\n"


def read_export(data: bytes) -> Export:
    """Checks all of it, replaying every game, so that a refusal comes before any change."""
    document = parse_document(data, MAX_FILE_BYTES)
    if document.get("kind") != KIND:
        raise UnreadableError("it is not an export from Five Dice")
    check_format(document, FORMAT)
    for key, most in MOST_ITEMS.items():
        if len(field(document, key, list)) > most:
            raise UnreadableError(f'"{key}" has more than the limit of {most:,} items')

    def each(key: str, kind: type[Any], read: Callable[[Any], T]) -> list[T]:
        items = []
        for number, item in enumerate(list_field(document, key, kind), 1):
            try:
                _check_storable(item)
                items.append(read(item))
            except GameError as error:
                raise UnreadableError(f'item {number} of "{key}": {error}') from None
        return items

    packed = [result for volume in each("packed", str, unpack) for result in volume]
    finished, unfinished = each("finished", dict, _replayed), each("unfinished", dict, read_sitting)
    _check_storable(document.get("settings"))
    return Export(finished, packed, unfinished, read_choices(field(document, "settings", dict)))


def news_in(export: Export, saves: Saves) -> Export:
    """What `export` adds. What is here stands, unless it is a game that has since gone on."""
    known, settings = {result.id for result in saves.history.everything()}, saves.settings()

    def is_new(stamp_id: str) -> bool:
        new = stamp_id not in known
        known.add(stamp_id)
        return new

    return Export(
        [game for game in export.finished if is_new(game.result.id)],
        [result for result in export.packed if is_new(result.id)],
        [s for s in export.unfinished if is_new(s.stamp.id) and _is_ahead(s, saves)],
        {name: value for name, value in export.settings.items() if name not in settings},
    )


def merge(export: Export, saves: Saves) -> None:
    """Adds its games. Its settings are for the caller to apply."""
    news = news_in(export, saves)
    saves.history.add(news.finished, news.packed)
    packed = {result.id for result in news.packed}
    for sitting in saves.unfinished.everything():
        if sitting.stamp.id in packed:
            saves.unfinished.discard(sitting)
    for sitting in reversed(news.unfinished):
        here = saves.unfinished.stored(sitting)
        saves.unfinished.keep(sitting.assisted() if here and here.stamp.assisted else sitting)


def _replayed(document: Document) -> Finished:
    # Packed moves could slip past the limit on an item's size.
    check_format(document, PLAIN)
    game = Finished.from_json(document)
    match = read_record(game.record)
    if not match.state.finished:
        raise UnreadableError("the game is not finished")
    return game._replace(result=result_of(match, Stamp.from_json(game.record)))


def _is_ahead(sitting: AnySitting, saves: Saves) -> bool:
    here = saves.unfinished.stored(sitting)
    return here is None or len(sitting.match.steps) > len(here.match.steps)


def _check_storable(item: object) -> None:
    """What is stored must be small enough to be read again, with room to play on."""
    if len(json.dumps(item)) > MAX_ITEM_BYTES:
        raise UnreadableError(f"it is larger than the limit of {MAX_ITEM_BYTES // 1000} kB")
