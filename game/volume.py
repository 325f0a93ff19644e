"""Many results packed small, as text."""

from collections.abc import Sequence

from game.errors import UnreadableError
from game.packing import pack_json, unpack_json
from game.result import Result, read_result

VOLUME_SIZE = 50
_MAX_UNPACKED = 50_000


def pack(results: Sequence[Result]) -> list[str]:
    """As many volumes as it takes: field by field, which compresses far better than by game."""
    volumes = (results[n : n + VOLUME_SIZE] for n in range(0, len(results), VOLUME_SIZE))
    return [pack_json(list(zip(*volume, strict=True))) for volume in volumes]


def unpack(volume: str) -> list[Result]:
    columns = unpack_json(volume, _MAX_UNPACKED)
    try:
        rows = list(zip(*columns, strict=True))
    except (ValueError, TypeError):
        raise UnreadableError("its packed results cannot be unpacked") from None
    if len(rows) > VOLUME_SIZE:
        raise UnreadableError(f"it packs more than the limit of {VOLUME_SIZE} results")
    return [read_result(list(row)) for row in rows]
