"""The daily game's medals: for matching what Easy, Normal and Hard make of the same dice."""

from datetime import date
from enum import IntEnum
from typing import NamedTuple

from game.catalog import name_players
from game.daily import seed_for
from game.match import Match
from game.result import Result
from game.rules import AnyGame
from game.tables import Tables
from game.thought import Thought

LEVELS = ("easy", "normal", "hard")


class Medal(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


MEDALS = (Medal.BRONZE, Medal.SILVER, Medal.GOLD)


class Marks(NamedTuple):
    """What each medal takes on one day: points, or in a race turns."""

    game: AnyGame
    bronze: int
    silver: int
    gold: int

    def of(self, medal: Medal) -> int:
        return (self.bronze, self.silver, self.gold)[medal - 1]

    def medal_for(self, score: int) -> Medal:
        order = -1 if self.game.is_race else 1
        return Medal(sum(order * score >= order * self.of(medal) for medal in MEDALS))

    def won_by(self, result: Result) -> Medal:
        """Only the day's attempt, played without help, wins one."""
        return self.medal_for(result.score) if result.fair_daily and result.score else Medal.NONE


def marks_for(game: AnyGame, day: date, tables: Tables) -> Thought[Marks]:
    """They are sorted, as on some dice Easy does better than Hard."""
    scores = []
    for level in LEVELS:
        match = Match.start(game, seed_for(day), name_players([level]))
        while not match.state.finished:
            match = match.play((yield from match.think(tables)))
            yield
        scores.append(match.state.turns[0] if game.is_race else match.state.totals[0])
    return Marks(game, *sorted(scores, reverse=game.is_race))
