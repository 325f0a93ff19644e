"""How a finished game stands against the player's earlier ones."""

from game.sitting import AnySitting, SeedKind
from scenes.saves import Saves


class PersonalBest:
    """A long history is slow to add up, so it is read once, and this game is added last."""

    def __init__(self, saves: Saves, sitting: AnySitting) -> None:
        history, stamp = saves.history(), sitting.stamp
        self.profile = history.profile(sitting.match.game, without=stamp.id)
        self.before = self.profile.best
        if result := history.results.get(stamp.id):
            self.profile.add(result)
        self.is_new = self.profile.best != self.before
        # Whether this game could have set a best.
        self.counts = bool(result and result.fair and result.score)
        self.gap = abs(result.score - self.before) if result and self.before else 0
        unexplained = stamp.seed_kind is SeedKind.RANDOM and not (result and result.fair)
        self.was_discarded = unexplained and saves.unfinished.was_discarded(sitting)
