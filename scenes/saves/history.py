"""The history: the set of finished games, keyed by id. Every statistic is a function of it."""

from collections.abc import Collection, Iterable

from game.profile import Profile
from game.result import Result
from game.rules import AnyGame
from scenes.saves.documents import File, of_kind
from scenes.saves.formats import PastGame, Volume

# Five Dice and Cinq-O each keep the moves of this many of their latest games.
KEPT_WHOLE = 100


class History:
    def __init__(self, files: Collection[File], full_cards: Iterable[PastGame] = ()) -> None:
        """`full_cards` are games that are over, but are still saved as in progress."""
        games = [*of_kind(PastGame, files).values(), *full_cards]
        volumes = of_kind(Volume, files).values()
        self.in_volumes = {result.id: result for v in volumes for result in v.results}
        # If copies of a game differ, their content picks the winner, and not their file names.
        games.sort(key=lambda game: (game.result, game.accuracy is not None))
        by_id = {game.result.id: game for game in games}
        newest_first = sorted(by_id, key=lambda key: (by_id[key].ended, key), reverse=True)
        self.whole = {key: by_id[key] for key in newest_first}
        self.results = {key: game.result for key, game in self.whole.items()} | self.in_volumes

    def profile(self, game: AnyGame, *, without: str = "") -> Profile:
        """`without` is the id of a game to leave out."""
        profile = Profile(game)
        profile.extend([r for r in self.results.values() if r.game == game.id and r.id != without])
        return profile

    def latest(self, game: AnyGame) -> list[PastGame]:
        """Newest first."""
        return self.whole_of(game)[:KEPT_WHOLE]

    def whole_of(self, game: AnyGame) -> list[PastGame]:
        return [past for past in self.whole.values() if past.result.game == game.id]

    def without_moves(self) -> list[Result]:
        return [result for key, result in self.results.items() if key not in self.whole]
