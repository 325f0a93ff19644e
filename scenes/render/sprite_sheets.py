"""Sprite sheets, held in their 256 colours. Only the frame in use is widened to 32 bits.

pygame would widen the whole sheet as it loads, at four times the memory. So this reads the one kind
of PNG that tools/make_sprites.py writes: a palette with alpha, and rows that are not filtered.
"""

import struct
import zlib
from collections import defaultdict
from functools import cache

import pygame

from scenes.platform.assets import ASSETS
from scenes.platform.surfaces import arrived

FOLDER = ASSETS / "sprites"
# The sheets in this folder are for big screens, and are left out of a browser's first download.
LARGE = "large/"
PNG_SIGNATURE_BYTES = 8


class Sheet:
    """Square frames, in so many `columns`."""

    def __init__(self, png: bytes, columns: int) -> None:
        chunks = _chunks(png)
        width = int.from_bytes(chunks[b"IHDR"][:4])
        # Each row begins with a byte that names its filter.
        self._side, self._stride = width // columns, 1 + width
        self._indices = zlib.decompress(chunks[b"IDAT"])
        red, green, blue = (chunks[b"PLTE"][channel::3] for channel in range(3))
        self._channels = (blue, green, red, chunks[b"tRNS"])

    def frame(self, column: int, row: int) -> pygame.Surface:
        side, stride = self._side, self._stride
        corner = row * side * stride + 1 + column * side
        starts = range(corner, corner + side * stride, stride)
        indices = b"".join(self._indices[start : start + side] for start in starts)
        pixels = bytearray(4 * len(indices))
        for channel, levels in enumerate(self._channels):
            pixels[channel::4] = indices.translate(levels)
        return pygame.image.frombuffer(pixels, (side, side), "BGRA")


@cache
def sheet(name: str, columns: int) -> Sheet:
    return Sheet((FOLDER / f"{name}.png").read_bytes(), columns)


def is_ready(name: str) -> bool:
    return arrived(FOLDER / f"{name}.png", f"{name}.png")


def _chunks(png: bytes) -> dict[bytes, bytes]:
    chunks, at = defaultdict[bytes, bytes](bytes), PNG_SIGNATURE_BYTES
    while at < len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        chunks[kind] += png[at + 8 : at + 8 + length]
        # A checksum of four bytes follows.
        at += 8 + length + 4
    return chunks
