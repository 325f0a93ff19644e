"""A result: the figures of a finished game that the statistics need, without its moves."""

from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from game.catalog import GAMES
from game.daily import day_of
from game.errors import NewerFormatError, UnreadableError
from game.faces import FACES
from game.match import AnyMatch
from game.rules import LEVELS
from game.sitting import SeedKind, Stamp

_MAX_PARTS = 32
MAX_FIGURE = 100_000


class Verdict(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class Result(NamedTuple):
    """Stored as a list in this order, so fields may only be added at the end."""

    id: str
    game: str
    day: str
    # The date of the daily game that this was the attempt at, if it was.
    daily: str
    # The total of a lone person, or the turns of a solo race. 0 if there is no such figure.
    score: int
    # Whether the score may stand as a best: known dice and help rule that out.
    fair: bool
    # In a game of one person and one computer: its level, and the person's Verdict.
    rival: str
    verdict: str
    parts: list[int]
    # How often people threw each face, and how often computers did.
    faces: list[int]
    computer_faces: list[int]


def own_seat(match: AnyMatch) -> int | None:
    """The seat of the only person playing, if there is just one."""
    people = [seat for seat, player in enumerate(match.players) if player.is_human]
    return people[0] if len(people) == 1 else None


def verdict(match: AnyMatch, seat: int) -> Verdict:
    if seat not in match.winners:
        return Verdict.LOSS
    return Verdict.WIN if len(match.winners) == 1 else Verdict.DRAW


def result_of(match: AnyMatch, stamp: Stamp) -> Result:
    seat, state, seats = own_seat(match), match.state, len(match.players)
    score, rival, outcome, parts = 0, "", "", []
    if seat is not None:
        parts = list(state.parts(seat))
        if not match.game.is_race:
            score = state.totals[seat]
        elif seats == 1:
            score = state.turns[0]
        if seats == 2:
            rival, outcome = match.players[1 - seat].level, verdict(match, seat).value
    thrown: tuple[list[int], list[int]] = ([], [])
    for after in match.states_after():
        thrown[not match.players[after.seat].is_human].extend(after.thrown)
    people, computers = ([faces.count(face) for face in FACES] for faces in thrown)
    daily = str(day_of(match.seed) or "") if stamp.seed_kind is SeedKind.DAILY else ""
    fair = stamp.seed_kind is SeedKind.RANDOM and not stamp.assisted
    row = [stamp.id, match.game.id, stamp.date[:10], daily, score, fair, rival, outcome]
    return read_result([*row, parts, people, computers])


def read_result(row: Any) -> Result:
    kinds = (str, str, str, str, int, bool, str, str, list, list, list)
    if type(row) is not list or tuple(map(type, row)) != kinds or len(row[-3]) > _MAX_PARTS:
        raise UnreadableError(
            "a result is not in the form that this release writes", code="bad_result"
        )
    result = Result(*row)
    figures = [result.score, *result.parts, *result.faces, *result.computer_faces]
    if not all(type(figure) is int and 0 <= figure <= MAX_FIGURE for figure in figures):
        raise UnreadableError("a result holds a figure that no game can give", code="bad_figure")
    if result.game not in GAMES:
        raise NewerFormatError("a result is not of a game that this release has", code="newer_game")
    if {len(result.faces), len(result.computer_faces)} != {len(FACES)}:
        raise UnreadableError("a result must count six faces", code="bad_faces")
    if result.rival not in ("", *LEVELS) or result.verdict not in ("", *Verdict):
        raise UnreadableError("a result has an unknown rival or verdict", code="bad_rival")
    try:
        for day in (result.day, result.daily or result.day):
            date.fromisoformat(day)
    except ValueError:
        raise UnreadableError("a result has no proper date", code="bad_date") from None
    return result
