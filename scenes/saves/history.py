"""The history: the set of finished games, keyed by id. Every statistic is a function of it."""

from collections.abc import Collection, Iterable

from game.high_scores import HighScore, high_scores, last_initials
from game.profile import Profile
from game.result import Result, by_id, fullness
from game.rules import AnyGame
from game.trophies import Earnings
from scenes.saves.documents import File, of_kind
from scenes.saves.formats import PastGame, Volume

# Five Dice and Cinq-O each keep the moves of this many of their latest games.
KEPT_WHOLE = 100


class History:
    def __init__(self, files: Collection[File], full_cards: Iterable[PastGame] = ()) -> None:
        """`full_cards` are games that are over, but are still saved as in progress."""
        games = [*of_kind(PastGame, files).values(), *full_cards]
        volumes = of_kind(Volume, files).values()
        self.in_volumes = by_id(result for volume in volumes for result in volume.results)
        # If copies of a game differ, their content picks the winner, and not their file names.
        games.sort(key=lambda game: (fullness(game.result), game.accuracy is not None))
        best = {game.result.id: game for game in games}
        newest_first = sorted(best, key=lambda key: (best[key].ended, key), reverse=True)
        self.results = by_id(
            [*(best[key].result for key in newest_first), *self.in_volumes.values()]
        )
        self.whole = {key: best[key]._replace(result=self.results[key]) for key in newest_first}

    def profile(self, game: AnyGame, *, without: str = "") -> Profile:
        """`without` is the id of a game to leave out."""
        profile = Profile(game)
        profile.extend([r for r in self.results.values() if r.game == game.id and r.id != without])
        return profile

    def earnings(self) -> Earnings:
        return Earnings(self.results.values())

    def high_scores(self) -> list[HighScore]:
        """Arcade's top ten, best first."""
        return high_scores(self.results.values())

    def last_initials(self) -> str:
        """Those of the latest run that was signed, or ""."""
        return last_initials(self.results.values())

    def latest(self, game: AnyGame) -> list[PastGame]:
        """Newest first."""
        return self.whole_of(game)[:KEPT_WHOLE]

    def whole_of(self, game: AnyGame) -> list[PastGame]:
        return [past for past in self.whole.values() if past.result.game == game.id]

    def without_moves(self) -> list[Result]:
        return [result for key, result in self.results.items() if key not in self.whole]
