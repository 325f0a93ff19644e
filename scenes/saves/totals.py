"""What all the finished games add up to, kept so that they need not be read again."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.catalog import GAMES
from game.document import Document, check_format, field, list_field
from game.profile import Profile

FORMAT = 1


class Totals(NamedTuple):
    # The documents that the profiles have counted.
    counted: set[str]
    profiles: dict[str, Profile]

    @classmethod
    def empty(cls) -> "Totals":
        return cls(set(), {name: Profile(game) for name, game in GAMES.items()})

    @classmethod
    def from_json(cls, document: Mapping[str, Any]) -> "Totals":
        check_format(document, FORMAT)
        games, profiles = field(document, "games", dict), cls.empty().profiles
        # A later release's game would stay counted here, and lose its profile.
        if games.keys() - GAMES.keys():
            return cls.empty()
        # A game that an earlier release lacked has none yet.
        for name in games:
            profiles[name] = Profile.from_json(GAMES[name], field(games, name, dict))
        return cls(set(list_field(document, "counted", str)), profiles)

    def to_json(self) -> Document:
        games = {name: profile.to_json() for name, profile in self.profiles.items()}
        return {"format": FORMAT, "counted": sorted(self.counted), "games": games}
