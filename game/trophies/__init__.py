"""What a player has earned. It is worked out from their results, in any order, and never stored.

A new trophy is a line in one of the shelves here, with words and a picture in `scenes/cabinet`.
"""

from collections.abc import Iterable
from functools import cached_property

from game.result import Result
from game.rules import AnyGame
from game.trophies import arcade, cinq_o, five_dice, rivals
from game.trophies.crowns import CROWNS, Crown, Crowns
from game.trophies.trophy import Career, Progress, Trophy

__all__ = ["CROWNS", "SHELVES", "TROPHIES", "Crown", "Crowns", "Earnings", "Progress", "Trophy"]

SHELVES: dict[str, tuple[Trophy, ...]] = {
    "five-dice": five_dice.TROPHIES,
    "cinq-o": cinq_o.TROPHIES,
    "rivals": rivals.TROPHIES,
    "arcade": arcade.TROPHIES,
}
TROPHIES = tuple(trophy for shelf in SHELVES.values() for trophy in shelf)
_BY_ID = {trophy.id: trophy for trophy in TROPHIES}


class Earnings:
    """Each answer is worked out when it is first asked for."""

    def __init__(self, results: Iterable[Result]) -> None:
        self._career = Career(results)
        self._progress: dict[str, Progress] = {}

    @cached_property
    def trophies(self) -> frozenset[str]:
        return frozenset(key for key in _BY_ID if self.progress(key).done)

    def progress(self, trophy_id: str) -> Progress:
        if trophy_id not in self._progress:
            self._progress[trophy_id] = _BY_ID[trophy_id].progress(self._career)
        return self._progress[trophy_id]

    def crowns(self, game: AnyGame | str, level: str) -> Crowns:
        """`game` may be given by its id."""
        return self._career.crowns(game if isinstance(game, str) else game.id, level)

    @cached_property
    def crowns_won(self) -> tuple[Crown, ...]:
        return self._career.crowns_won
