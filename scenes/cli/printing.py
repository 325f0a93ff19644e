"""Prints rows in columns, for a terminal."""

import unicodedata
from collections.abc import Sequence


def print_columns(header: Sequence[str], rows: Sequence[Sequence[str]], text_columns: int) -> None:
    """The first `text_columns` are set to the left and the rest, numbers, to the right."""
    widths = [max(map(_width, column)) for column in zip(header, *rows, strict=True)]
    for row in (header, *rows):
        cells = []
        for column, (cell, width) in enumerate(zip(row, widths, strict=True)):
            padding = " " * (width - _width(cell))
            cells.append(cell + padding if column < text_columns else padding + cell)
        print("  ".join(cells).rstrip())


def _width(text: str) -> int:
    """A terminal gives some scripts two cells a character, and an accent none."""
    spacing = (c for c in text if not unicodedata.combining(c))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)
