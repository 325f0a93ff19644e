"""Tables of solved values, as they are stored in assets/tables.

A table is rows of 16-bit numbers. Each is stored as its difference from the one before it in its
row, with all the low bytes ahead of all the high ones, and the whole is then compressed.
"""

import struct
import zlib
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.errors import GameError
from game.thought import Thought

HEADER = struct.Struct("<4sIII")
MAGIC = b"FDT1"
_BYTES_PER_SLICE = 100_000


class TableError(GameError):
    """A table is missing or damaged."""


class Layout(NamedTuple):
    """A table's name and size. A stored number is the value times `scale`."""

    name: str
    rows: int
    columns: int
    scale: int

    def header(self) -> bytes:
        return HEADER.pack(MAGIC, self.rows, self.columns, self.scale)


class SolvedTable:
    def __init__(self, layout: Layout, planes: bytes) -> None:
        self._layout = layout
        self._planes = planes

    def at(self, row: int, column: int) -> float:
        layout = self._layout
        low = row * layout.columns
        high = low + layout.rows * layout.columns
        lows, highs = self._planes[low : low + column + 1], self._planes[high : high + column + 1]
        return (sum(lows) + 256 * sum(highs)) % 65536 / layout.scale


class Tables:
    """Decodes each table when it is first needed. `read` gives a table's bytes by its name."""

    def __init__(self, read: Callable[[str], bytes]) -> None:
        self._read = read
        self._decoded: dict[Layout, SolvedTable] = {}

    def get(self, layout: Layout) -> Thought[SolvedTable]:
        if layout not in self._decoded:
            planes = bytearray()
            for part in self._unpack(layout):
                planes += part
                yield
            self._decoded[layout] = SolvedTable(layout, bytes(planes))
            yield
        return self._decoded[layout]

    def _unpack(self, layout: Layout) -> Iterator[bytes]:
        trouble = TableError(
            'the table "{name}" is missing or damaged: install Five Dice again',
            code="bad_table",
            name=layout.name,
        )
        unpacker, left = zlib.decompressobj(), 2 * layout.rows * layout.columns
        try:
            data = self._read(layout.name)
            if not data.startswith(layout.header()):
                raise trouble
            data = data[HEADER.size :]
            while left >= 0 and (part := unpacker.decompress(data, _BYTES_PER_SLICE)):
                data, left = unpacker.unconsumed_tail, left - len(part)
                yield part
        except (OSError, zlib.error):
            raise trouble from None
        # zlib has checked its own checksum if it has reached the end.
        if left or not unpacker.eof:
            raise trouble
