"""What a trophy is, and the career that it is measured against."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from game.result import Result
from game.trophies.crowns import (
    BIG_MARGIN,
    CROWNS,
    STREAK,
    Crown,
    Crowns,
    is_fair_win,
    longest_streak,
)


class Progress(NamedTuple):
    """`have` is never more than `need`."""

    have: int
    need: int

    @property
    def done(self) -> bool:
        return self.have >= self.need


class Career:
    """A player's results, sorted for the questions that trophies ask."""

    def __init__(self, results: Iterable[Result]) -> None:
        # By game: those that can earn something. Only a lone person's game has parts.
        self.games = defaultdict[str, list[Result]](list)
        self._against = defaultdict[tuple[str, str], list[Result]](list)
        self._streaks: dict[tuple[str, str], int] = {}
        for result in results:
            if result.earns and (result.parts or result.score or result.rival):
                self.games[result.game].append(result)
            if result.rival:
                self._against[result.game, result.rival].append(result)

    def wins(self, game: str, level: str) -> list[Result]:
        return list(filter(is_fair_win, self._against[game, level]))

    def streak(self, game: str, level: str) -> int:
        if (game, level) not in self._streaks:
            self._streaks[game, level] = longest_streak(self._against[game, level])
        return self._streaks[game, level]

    def crowns(self, game: str, level: str) -> Crowns:
        if game not in BIG_MARGIN or not (wins := self.wins(game, level)):
            return False, False, False
        big = any(win.margin >= BIG_MARGIN[game] for win in wins)
        return True, big, self.streak(game, level) >= STREAK

    @cached_property
    def crowns_won(self) -> tuple[Crown, ...]:
        held = {rival: self.crowns(*rival) for rival in {crown[:2] for crown in CROWNS}}
        return tuple(crown for crown in CROWNS if held[crown.game, crown.level][crown.feat])


class Trophy(NamedTuple):
    id: str
    # Figures to set against `need`. The best one counts.
    measure: Callable[[Career], Iterable[int]]
    need: int = 1

    def progress(self, career: Career) -> Progress:
        best = 0
        for figure in self.measure(career):
            if figure >= self.need:
                return Progress(self.need, self.need)
            if figure > best:
                best = figure
        return Progress(int(best), self.need)


def in_one_game(
    game: str, figure: Callable[[Result], int], *, parts: int = 0
) -> Callable[[Career], Iterable[int]]:
    """Measures each game by `figure`, but for those with fewer `parts` than it reads."""
    return lambda career: (figure(r) for r in career.games[game] if len(r.parts) >= parts)
