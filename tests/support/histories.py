"""Long histories, made quickly, and importing without the screens."""

import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

from game.catalog import name_players
from game.match import HUMAN
from game.result import Result, result_of
from game.rules import AnyGame
from game.sitting import AnySitting
from game.thought import conclude
from game.volume import VOLUME_SIZE
from scenes.platform.desktop.storage import FolderStorage
from scenes.saves import Saves
from scenes.saves.export import Export, merge, open_export, read_export, write_export
from scenes.saves.formats import PastGame
from scenes.saves.history import KEPT_WHOLE
from tests.support.games import at_turn, played

# As many are kept whole as can be, short of the next game's packing a volume.
WHOLE = KEPT_WHOLE + VOLUME_SIZE - 2


@cache
def sample(game: AnyGame, seats: int, number: int) -> tuple[AnySitting, Result]:
    players = name_players([HUMAN, *["normal"] * (seats - 1)])
    sitting = played(game, players, f"SAMPLE{number:04}", at_turn(999, 0), "normal")
    return sitting, result_of(sitting.match, sitting.stamp)


def fill(home: Path, game: AnyGame, seats: int, count: int) -> Saves:
    """`count` games, ten a day. A volume's worth are really played, and then dealt round again."""
    chance, saves = random.Random(f"{game.id} {count}"), Saves(FolderStorage(home), print)
    whole, packed = [], []
    for number in range(count):
        sitting, result = sample(game, seats, number % VOLUME_SIZE)
        ended = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=(number + chance.random()) / 10)
        stamp = replace(sitting.stamp, id=chance.randbytes(6).hex(), date=ended.isoformat())
        result = result._replace(id=stamp.id, day=stamp.date[:10], ended=stamp.date)
        if number < count - WHOLE:
            packed.append(result)
        else:
            record = replace(sitting, stamp=stamp).record()
            whole.append(PastGame(result, record, ended.isoformat(), chance.uniform(0.8, 1), {}))
    list(saves.finished.add(whole, packed))
    return saves


def size_of(home: Path) -> int:
    return sum(path.stat().st_size for path in home.iterdir())


def checked(data: bytes) -> Export:
    return conclude(read_export(open_export(data)))


def import_into(saves: Saves, data: bytes) -> None:
    conclude(merge(checked(data), saves))


def send(here: Saves, there: Saves) -> Saves:
    import_into(there, write_export(here).encode())
    return there
