"""A line for each game that is kept whole, so that a list or a chart need not read them all."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeGuard

from game.document import Document, check_format, list_field
from game.errors import UnreadableError
from game.match import MAX_PLAYERS
from game.result import MAX_FIGURE
from scenes.saves.finished import Finished, check_accuracy

FORMAT = 1


class Listed(NamedTuple):
    """Stored as a list in this order. The names are those of Finished and Result."""

    ended: str
    id: str
    game: str
    day: str
    daily: str
    score: int
    rival: str
    verdict: str
    totals: list[int]
    accuracy: float | None


def listed(game: Finished) -> Listed:
    result, totals = game.result, game.record.get("totals")
    return Listed(
        game.ended,
        result.id,
        result.game,
        result.day,
        result.daily,
        result.score,
        result.rival,
        result.verdict,
        totals if _are_totals(totals) else [],
        game.accuracy,
    )


def write_listing(lines: Iterable[Listed]) -> Document:
    return {"format": FORMAT, "games": list(lines)}


def read_listing(document: Mapping[str, Any]) -> list[Listed]:
    check_format(document, FORMAT)
    return [_read_line(row) for row in list_field(document, "games", list)]


def _read_line(row: list[Any]) -> Listed:
    if list(map(type, row[:-1])) != [str, str, str, str, str, int, str, str, list]:
        raise UnreadableError("a line is not in the form that this release writes")
    line = Listed._make(row)
    if not (0 <= line.score <= MAX_FIGURE and _are_totals(line.totals)):
        raise UnreadableError("a line holds a figure that no game can give")
    check_accuracy(line.accuracy)
    return line


def _are_totals(value: object) -> TypeGuard[list[int]]:
    return type(value) is list and len(value) <= MAX_PLAYERS and set(map(type, value)) <= {int}
