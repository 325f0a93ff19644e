"""What finished games add up to: games played, best scores, and results against each level."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any

from game.document import Document, check_format, field, list_field
from game.errors import UnreadableError
from game.match import Player
from game.record import read_start
from game.rules import AnyGame, leaders
from game.sitting import AnySitting, SeedKind, Stamp

FORMAT = 1


class Verdict(Enum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


@dataclass(frozen=True)
class Result:
    """A finished game, without its moves."""

    game: AnyGame
    stamp: Stamp
    players: tuple[Player, ...]
    totals: tuple[int, ...]
    turns: tuple[int, ...]

    @property
    def own_seat(self) -> int | None:
        """The seat of the only person at the table, if there is just one."""
        people = [seat for seat, player in enumerate(self.players) if player.is_human]
        return people[0] if len(people) == 1 else None

    @property
    def score(self) -> int | None:
        """What may stand as a best: a total, or a solo race's turns. Known dice and help do not."""
        fair = self.stamp.seed_kind is SeedKind.RANDOM and not self.stamp.assisted
        if not fair or self.own_seat is None:
            return None
        if self.game.is_race:
            return self.turns[0] if len(self.players) == 1 else None
        return self.totals[self.own_seat]

    def verdict(self, seat: int) -> Verdict:
        winners = leaders(self.totals)
        if seat not in winners:
            return Verdict.LOSS
        return Verdict.WIN if len(winners) == 1 else Verdict.DRAW

    def place(self, seat: int) -> int:
        """From 1. Equal totals share a place."""
        return 1 + sum(total > self.totals[seat] for total in self.totals)


@dataclass(frozen=True)
class Profile:
    """The finished games of one game."""

    game: AnyGame
    results: tuple[Result, ...]

    @classmethod
    def of(cls, game: AnyGame, results: Iterable[Result]) -> "Profile":
        return cls(game, tuple(result for result in results if result.game is game))

    @property
    def played(self) -> int:
        return len(self.results)

    @property
    def best(self) -> int | None:
        scores = [score for result in self.results if (score := result.score) is not None]
        return min(scores, default=None) if self.game.is_race else max(scores, default=None)

    def against(self, level: str) -> dict[Verdict, int]:
        """How two-player games against this computer level have ended."""
        tally = dict.fromkeys(Verdict, 0)
        for result in self.results:
            seat = result.own_seat
            if seat is None or len(result.players) != 2:
                continue
            if result.players[1 - seat].level == level:
                tally[result.verdict(seat)] += 1
        return tally


def write_finished(sitting: AnySitting) -> Document:
    """The whole record, with the turns beside it so that counting it needs no replay."""
    return {"format": FORMAT, "record": sitting.record(), "turns": list(sitting.match.state.turns)}


def read_result(document: Mapping[str, Any]) -> Result:
    check_format(document, FORMAT)
    record = field(document, "record", dict)
    match = read_start(record)
    totals, turns = list_field(record, "totals", int), list_field(document, "turns", int)
    if not len(totals) == len(turns) == len(match.players):
        raise UnreadableError("it needs a total and a count of turns for each player")
    return Result(match.game, Stamp.from_json(record), match.players, tuple(totals), tuple(turns))
