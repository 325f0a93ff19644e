"""Many results packed small, as text."""

import base64
import json
import zlib
from collections.abc import Sequence

from game.document import parse_json
from game.errors import UnreadableError
from game.result import Result, read_result

VOLUME_SIZE = 50
_MAX_UNPACKED = 50_000


def pack(results: Sequence[Result]) -> list[str]:
    """As many volumes as it takes."""
    return [_volume(results[n : n + VOLUME_SIZE]) for n in range(0, len(results), VOLUME_SIZE)]


def unpack(volume: str) -> list[Result]:
    try:
        data = zlib.decompressobj().decompress(base64.b85decode(volume), _MAX_UNPACKED)
        rows = list(zip(*parse_json(data), strict=True))
    except (ValueError, TypeError, zlib.error):
        raise UnreadableError("its packed results cannot be unpacked") from None
    if len(rows) > VOLUME_SIZE:
        raise UnreadableError(f"it packs more than the limit of {VOLUME_SIZE} results")
    return [read_result(list(row)) for row in rows]


def _volume(results: Sequence[Result]) -> str:
    """Field by field rather than game by game, which compresses far better."""
    columns = json.dumps(list(zip(*results, strict=True)), separators=(",", ":"))
    return base64.b85encode(zlib.compress(columns.encode(), 9)).decode()
