"""JSON packed small, as text: zlib, then Base85."""

import base64
import json
import zlib
from typing import Any

from game.document import parse_json
from game.errors import UnreadableError


def pack_json(value: object) -> str:
    text = json.dumps(value, separators=(",", ":"))
    return base64.b85encode(zlib.compress(text.encode(), 9)).decode()


def unpack_json(packed: str, most_bytes: int) -> Any:
    try:
        data = zlib.decompressobj().decompress(base64.b85decode(packed), most_bytes)
    except (ValueError, zlib.error):
        raise UnreadableError(
            "what is packed in it cannot be unpacked", code="bad_packing"
        ) from None
    return parse_json(data)
