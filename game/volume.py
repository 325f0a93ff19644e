"""A volume is the results of up to 50 older games, compressed into one string."""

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
        raise UnreadableError("its packed results cannot be unpacked", code="bad_packing") from None
    if len(rows) > VOLUME_SIZE:
        raise UnreadableError(
            "it packs more than the limit of {limit} results",
            code="too_many_results",
            limit=VOLUME_SIZE,
        )
    return [read_result(list(row)) for row in rows]
