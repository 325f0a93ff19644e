"""Each player's wins over a run of rematches."""

from collections import Counter

from game.match import AnyMatch, Player


class Tally:
    def __init__(self) -> None:
        self._table: object = None
        self._games = 0
        self._wins = Counter[Player]()

    def add(self, match: AnyMatch) -> None:
        """A draw is nobody's win."""
        if _table(match) != self._table:
            self._table, self._games, self._wins = _table(match), 0, Counter()
        self._games += 1
        if len(match.winners) == 1:
            self._wins[match.players[match.winners[0]]] += 1

    def games(self, match: AnyMatch) -> int:
        """How many games these players have finished, one after another."""
        return self._games if _table(match) == self._table and len(match.players) > 1 else 0

    def wins(self, match: AnyMatch) -> list[int]:
        """By seat."""
        return [self._wins[player] if self.games(match) else 0 for player in match.players]


def _table(match: AnyMatch) -> object:
    # A rematch may pass the start on.
    return match.game, frozenset(match.players)
