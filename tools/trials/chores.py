"""Stores all that is not a game in progress, for a victim to be killed in the middle of."""

import json
import random
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from game.catalog import GAMES
from game.puzzles import Attempt
from game.record import read_record
from game.sitting import AnySitting, Stamp, sitting_at
from game.thought import conclude
from scenes.platform.desktop.storage import FolderStorage
from scenes.platform.desktop.window_size import MIN_SIDE, SizeMemory
from scenes.saves import Saves
from scenes.saves.export import Export, merge
from scenes.saves.formats import SavedGame
from scenes.saves.unfinished import discarded_ids
from web.shell import ROOT

SAMPLES = ROOT / "tests" / "fixtures" / "release-0.7.0"

# A kind of thing that is stored, and which one.
Fact = tuple[str, str]


def facts_in(saves: Saves) -> set[Fact]:
    results = saves.history().results
    return {
        *(("finished", key) for key in results),
        *(("signed", key) for key, result in results.items() if result.initials),
        *(("announced", key) for key in saves.announced.entries()),
        *(("race", race.friend) for race in saves.races.entries()),
        *(("puzzle", attempt.puzzle) for attempt in saves.puzzles.entries()),
        *(("discarded", key) for key in discarded_ids(saves.documents.scan())),
        *(("setting", key) for key in saves.settings().get("taught", ())),
    }


class Chores:
    """Each returns what must be in the saves from then on, unless it could not be written."""

    def __init__(self, saves: Saves, home: Path, chance: random.Random) -> None:
        self._saves, self._home, self._chance = saves, home, chance

    def do_one(self) -> list[Fact]:
        chores = self._finish, self._sign, self._race, self._import, self._note, self._choose
        return self._chance.choice(chores)(self._chance.randbytes(6).hex())

    @cached_property
    def _games(self) -> dict[str, AnySitting]:
        records = {key: json.loads((SAMPLES / f"{key}-record.json").read_bytes()) for key in GAMES}
        records["race"] = json.loads((SAMPLES / "home/finished.race.json").read_bytes())["record"]
        return {key: sitting_at(read_record(r), Stamp.from_json(r)) for key, r in records.items()}

    def _game(self, key: str, kind: str = "") -> AnySitting:
        sitting = self._games[kind or self._chance.choice(list(GAMES))]
        return replace(sitting, stamp=replace(sitting.stamp, id=key))

    def _finish(self, key: str) -> list[Fact]:
        self._saves.finish(self._game(key))
        return [("finished", key)]

    def _sign(self, _key: str) -> list[Fact]:
        """Any run, whether it is whole or packed."""
        runs = [r.id for r in self._saves.history().results.values() if r.game == "arcade"]
        if not runs:
            return []
        self._saves.sign(run := self._chance.choice(runs), "ADA")
        return [("signed", run)]

    def _race(self, key: str) -> list[Fact]:
        race = self._game(key, "race")
        ghost = race.stamp.ghost
        assert ghost
        self._saves.finish(race.against(ghost.challenge, ghost._replace(name=key)))
        return [("finished", key), ("race", key)]

    def _import(self, key: str) -> list[Fact]:
        whole, packed = (
            SavedGame(self._game(key + mark), "2026-01-01T00:00:00+00:00", {}).as_past_game()
            for mark in "wp"
        )
        conclude(merge(Export([whole], [packed.result], [], [key], {}), self._saves))
        return [("finished", f"{key}w"), ("finished", f"{key}p"), ("discarded", key)]

    def _note(self, key: str) -> list[Fact]:
        self._saves.announced.remember([key])
        self._saves.puzzles.remember([Attempt(key, "2026-01-01", solved=True)])
        return [("announced", key), ("puzzle", key)]

    def _choose(self, key: str) -> list[Fact]:
        window = SizeMemory(FolderStorage(self._home))
        for side in (MIN_SIDE, MIN_SIDE + self._chance.randrange(1, 999)):
            window.watch((side, side), 1)
        self._saves.keep_settings(
            {"taught": self._saves.settings().get("taught", frozenset()) | {key}}
        )
        return [("setting", key)]
