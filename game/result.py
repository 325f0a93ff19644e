"""A result: the figures of a finished game that statistics and trophies need, without its moves."""

import re
from collections.abc import Iterable, Sequence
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
MAX_FIGURE = 1_000_000
_MAX_TIME_LENGTH = 32
_INITIALS = re.compile(r"[A-Z0-9 -]{3}")
# The kind of each field. The first releases stored only the first eleven.
_FIRST_KINDS = (str, str, str, str, int, bool, str, str, list, list, list)
_KINDS = (*_FIRST_KINDS, str, int, int, bool, str, int)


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
    # When it ended, in UTC, if that is known. It only puts games in order.
    ended: str = ""
    # What the person beat the rival by, or 0.
    margin: int = 0
    # The wins running against this rival that this one made, among the games saved at the time.
    streak: int = 0
    # Whether it was the attempt at a daily game, played without help.
    fair_daily: bool = False
    # Three characters, if it has been signed, and how often it has been.
    initials: str = ""
    signings: int = 0

    @property
    def earns(self) -> bool:
        """Whether it counts towards crowns and trophies."""
        return self.fair or self.fair_daily

    @property
    def when(self) -> str:
        """Puts results in order, as far as that is known."""
        return self.ended or self.day

    def signed(self, initials: str) -> "Result":
        """Raises unless `initials` can be stored. Fewer than three are padded with spaces."""
        signings = min(self.signings + 1, MAX_FIGURE)
        signed = self._replace(initials=initials.upper().ljust(3), signings=signings)
        return read_result(list(signed))


def fullness(result: Result) -> tuple[int, bool, bool, int, Result]:
    """Of two copies of a result, the one for which this is greater is used."""
    return result.signings, bool(result.parts), bool(result.ended), result.streak, result


def by_id(results: Iterable[Result]) -> dict[str, Result]:
    """The fullest copy of each, whatever order they come in."""
    kept: dict[str, Result] = {}
    for result in results:
        if (other := kept.setdefault(result.id, result)) is not result:
            kept[result.id] = max(other, result, key=fullness)
    return kept


def winning_margin(outcome: str, totals: Sequence[int]) -> int:
    """For a game of one person and one computer, from the person's Verdict."""
    won = outcome == Verdict.WIN and len(totals) == 2
    return min(max(totals) - min(totals), MAX_FIGURE) if won else 0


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
        # Earlier releases seated a computer beside a challenge, only to deal its dice.
        if seats == 2 and not stamp.challenge:
            rival, outcome = match.players[1 - seat].level, verdict(match, seat).value
    thrown: tuple[list[int], list[int]] = ([], [])
    for after in match.states_after():
        thrown[not match.players[after.seat].is_human].extend(after.thrown)
    people, computers = ([faces.count(face) for face in FACES] for faces in thrown)
    daily = str(day_of(match.seed) or "") if stamp.seed_kind is SeedKind.DAILY else ""
    fair = stamp.seed_kind is SeedKind.RANDOM and not stamp.assisted
    row = [stamp.id, match.game.id, stamp.date[:10], daily, score, fair, rival, outcome]
    return read_result([*row, parts, people, computers])._replace(
        margin=winning_margin(outcome, state.totals), fair_daily=bool(daily) and not stamp.assisted
    )


def read_result(row: Any) -> Result:
    kinds = tuple(map(type, row)) if type(row) is list else ()
    if kinds not in (_KINDS, _FIRST_KINDS) or len(row[Result._fields.index("parts")]) > _MAX_PARTS:
        raise UnreadableError(
            "a result is not in the form that this release writes", code="bad_result"
        )
    result = Result(*row)
    figures = [result.score, *result.parts, *result.faces, *result.computer_faces]
    figures += result.margin, result.streak, result.signings
    if not all(type(figure) is int and 0 <= figure <= MAX_FIGURE for figure in figures):
        raise UnreadableError("a result holds a figure that no game can give", code="bad_figure")
    if result.game not in GAMES:
        raise NewerFormatError("a result is not of a game that this release has", code="newer_game")
    if {len(result.faces), len(result.computer_faces)} != {len(FACES)}:
        raise UnreadableError("a result must count six faces", code="bad_faces")
    if result.rival not in ("", *LEVELS) or result.verdict not in ("", *Verdict):
        raise UnreadableError("a result has an unknown rival or verdict", code="bad_rival")
    if result.initials and not _INITIALS.fullmatch(result.initials):
        raise UnreadableError("initials must be three capitals or digits", code="bad_initials")
    if len(result.ended) > _MAX_TIME_LENGTH:
        raise UnreadableError("a result has no proper date", code="bad_date")
    try:
        for day in (result.day, result.daily or result.day):
            date.fromisoformat(day)
    except ValueError:
        raise UnreadableError("a result has no proper date", code="bad_date") from None
    return result
