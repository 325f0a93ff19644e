"""A finished game that is kept whole, and its stored forms."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.document import MAX_BYTES, Document, check_format, field
from game.errors import UnreadableError
from game.packing import pack_json, unpack_json
from game.result import Result, read_result
from scenes.saves.times import time_field

# Format 2 differs only in packing the record's moves.
PLAIN, PACKED = 1, 2
# A big table's games are longer, and a hundred of those would take half a megabyte.
MOST_PLAIN_MOVES = 120


class Finished(NamedTuple):
    result: Result
    record: Document
    # When it ended, in UTC.
    ended: str
    accuracy: float | None = None

    def to_json(self) -> Document:
        return {"format": PLAIN, **self._asdict(), "result": list(self.result)}

    def to_small_json(self) -> Document:
        moves = self.record.get("moves")
        if not isinstance(moves, list) or len(moves) <= MOST_PLAIN_MOVES:
            return self.to_json()
        record = self.record | {"moves": pack_json(moves)}
        return self._replace(record=record).to_json() | {"format": PACKED}

    @classmethod
    def from_json(cls, document: Mapping[str, Any]) -> "Finished":
        check_format(document, PACKED)
        result, record = read_result(document.get("result")), field(document, "record", dict)
        if document["format"] == PACKED:
            record = record | {"moves": unpack_json(field(record, "moves", str), MAX_BYTES)}
        check_accuracy(accuracy := document.get("accuracy"))
        return cls(result, record, time_field(document, "ended"), accuracy)


def check_accuracy(value: Any) -> None:
    if value is not None and not (type(value) in (int, float) and 0 <= value <= 1):
        raise UnreadableError('"accuracy" must be from 0 to 1')
