"""Everything that is saved, out to one file and in again."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from game.catalog import GAMES
from game.document import Document, check_format, field, list_field, parse_document
from game.errors import GameError, UnreadableError
from game.record import read_record
from game.result import Result, pack, result_of, unpack
from game.sitting import AnySitting, Stamp, read_sitting
from scenes.host.base import MAX_FILE_BYTES
from scenes.saves import Saves
from scenes.saves.history import VOLUME_SIZE, Finished
from scenes.settings import read_choices, write_choices

T = TypeVar("T")

FORMAT = 1
KIND = "five-dice-export"


class Export(NamedTuple):
    finished: list[Finished]
    packed: list[Result]
    unfinished: list[AnySitting]
    settings: dict[str, Any]


def write_export(saves: Saves) -> str:
    finished, packed = saves.history.latest(None), saves.history.packed()
    document = {
        "kind": KIND,
        "format": FORMAT,
        "finished": [game.to_json() for game in finished],
        "packed": [pack(packed[n : n + VOLUME_SIZE]) for n in range(0, len(packed), VOLUME_SIZE)],
        "unfinished": [s.to_json() for game in GAMES.values() for s in saves.unfinished(game)],
        "settings": write_choices(saves.settings()),
    }
    return json.dumps(document) + "\n"


def read_export(data: bytes) -> Export:
    """Checks all of it, replaying every game, so that a refusal comes before any change."""
    document = parse_document(data, MAX_FILE_BYTES)
    if document.get("kind") != KIND:
        raise UnreadableError("it is not an export from Five Dice")
    check_format(document, FORMAT)

    def each(key: str, kind: type[Any], read: Callable[[Any], T]) -> list[T]:
        items = []
        for number, item in enumerate(list_field(document, key, kind), 1):
            try:
                items.append(read(item))
            except GameError as error:
                raise UnreadableError(f'item {number} of "{key}": {error}') from None
        return items

    packed = [result for volume in each("packed", str, unpack) for result in volume]
    settings = read_choices(field(document, "settings", dict))
    return Export(
        each("finished", dict, _replayed), packed, each("unfinished", dict, read_sitting), settings
    )


def news_in(export: Export, saves: Saves) -> Export:
    """What `export` adds. Whatever is here already stands, settings and unfinished games too."""
    known, settings = {result.id for result in saves.history.everything()}, saves.settings()

    def is_new(game_id: str) -> bool:
        new = game_id not in known
        known.add(game_id)
        return new

    return Export(
        [game for game in export.finished if is_new(game.result.id)],
        [result for result in export.packed if is_new(result.id)],
        [s for s in export.unfinished if is_new(s.stamp.id) and not saves.in_place_of(s.setup)],
        {name: value for name, value in export.settings.items() if name not in settings},
    )


def merge(export: Export, saves: Saves) -> None:
    """Adds its games. Its settings are for the caller to apply."""
    news = news_in(export, saves)
    saves.history.add(news.finished, news.packed)
    packed = {result.id for result in news.packed}
    for sitting in (s for game in GAMES.values() for s in saves.unfinished(game)):
        if sitting.stamp.id in packed:
            saves.discard(sitting)
    for sitting in reversed(news.unfinished):
        saves.keep(sitting)


def _replayed(document: Document) -> Finished:
    game = Finished.from_json(document)
    match = read_record(game.record)
    if not match.state.finished:
        raise UnreadableError("the game is not finished")
    return game._replace(result=result_of(match, Stamp.from_json(game.record)))
