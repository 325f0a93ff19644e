"""Computer players against one another, on seeds derived from one."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.catalog import GAMES, name_players
from game.dice import sha256
from game.match import AnyMatch, Match, Player
from game.rules import AnyGame, leaders
from game.tables import Tables


@dataclass(frozen=True)
class Plan:
    """Plain values only, so that it can be sent to another process."""

    game_id: str
    levels: tuple[str, ...]
    seed: str
    options: frozenset[str] = frozenset()
    swap: bool = False

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_id]

    @property
    def players(self) -> tuple[Player, ...]:
        return name_players(self.levels)

    def seating(self, number: int) -> list[int]:
        """For game `number` (from 1): which of `levels` sits in each seat."""
        order = list(range(len(self.levels)))
        return order[::-1] if self.swap and number % 2 == 0 else order

    def seed_of(self, number: int) -> str:
        deal = (number + 1) // 2 if self.swap else number
        return sha256(f"{self.seed}/{deal}".encode()).hex()[:16].upper()

    def play(self, number: int, tables: Tables) -> AnyMatch:
        players = self.players
        seated = tuple(players[entrant] for entrant in self.seating(number))
        match = Match.start(self.game, self.seed_of(number), seated, self.options)
        while not match.state.finished:
            match = match.play(match.computer_move(tables))
        return match


@dataclass
class Tally:
    """One entrant's games. If `paired`, each two in turn were played on one seed."""

    level: str
    paired: bool = False
    games: int = 0
    points: int = 0
    squares: int = 0
    turns: int = 0
    wins: int = 0
    ties: int = 0
    # For each seed: its games won, in halves.
    halves: Counter[int] = field(default_factory=Counter)
    _waiting: int = 0

    def add(
        self,
        seat: int,
        totals: Sequence[int],
        turns: Sequence[int],
        winners: tuple[int, ...] | None = None,
    ) -> None:
        """Unless the `winners` are given, the highest totals have won."""
        winners = leaders(totals) if winners is None else winners
        self.games += 1
        self.points += totals[seat]
        self.squares += totals[seat] ** 2
        self.turns += turns[seat]
        self.wins += winners == (seat,)
        self.ties += seat in winners and len(winners) > 1
        self._waiting += (seat in winners) + (winners == (seat,))
        if not (self.paired and self.games % 2):
            self.halves[self._waiting] += 1
            self._waiting = 0

    @property
    def mean(self) -> float:
        return self.points / self.games

    @property
    def share(self) -> float:
        """Of the games, with ties as half."""
        return (self.wins + self.ties / 2) / self.games

    @property
    def share_error(self) -> float:
        """The standard error of `share`. Two games on one seed count as one observation."""
        seeds, whole = self.halves.total(), 4 if self.paired else 2
        squares = sum(n * (won / whole - self.share) ** 2 for won, n in self.halves.items())
        return math.sqrt(squares / (seeds * (seeds - 1))) if seeds > 1 else 0.0

    @property
    def sd(self) -> float:
        if self.games < 2:
            return 0.0
        spread = self.games * self.squares - self.points**2
        return math.sqrt(spread / (self.games * (self.games - 1)))
