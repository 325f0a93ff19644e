"""The saved data's size after 10,000 games, and how fast screens open beside after ten."""

import argparse
import random
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from pathlib import Path

from playwright.sync_api import Browser

from game.catalog import GAMES, name_players
from game.five_dice import FIVE_DICE
from game.match import HUMAN, MAX_PLAYERS
from game.result import Result, result_of
from game.rules import AnyGame
from game.sitting import AnySitting
from game.volume import VOLUME_SIZE
from scenes.platform.desktop.storage import FolderStorage
from scenes.saves import Saves
from scenes.saves.finished import Finished
from scenes.saves.history import KEPT_WHOLE
from scenes.title.scene import TitleScene
from tests.support.chromium import chromium, serving
from tests.support.rig import FRAME, Rig
from tests.support.tour import at_turn, played
from tests.support.visit import STORAGE_PREFIX, Visit
from tools.benchmarks.frames import STOPWATCH
from web.site import build

# As many are kept whole as can be, short of the next game's packing a volume.
FEW, MANY, WHOLE = 10, 10_048, KEPT_WHOLE + VOLUME_SIZE - 2
MAX_BYTES = 1_000_000
# Half a frame at 60 Hz. Less than this is lost in the noise between runs in Chromium.
LEEWAY_MILLISECONDS = 8
SIZE = (1280, 720)
# Each screen, and the control that leads to it from the one before.
ROUTE = (
    ("statistics", "statistics"),
    ("history", "tab:history"),
    ("charts", "tab:charts"),
    ("top ten", "tab:top ten"),
    ("fair dice", "tab:fair dice"),
    ("", "close"),
    ("table", "continue"),
    ("results", "roll"),
    ("title", "main menu"),
)
WATCHED_SECONDS = 0.45

Timings = dict[str, float]


@cache
def _sample(game: AnyGame, seats: int, number: int) -> tuple[AnySitting, Result]:
    players = name_players([HUMAN, *["normal"] * (seats - 1)])
    sitting = played(game, players, f"SAMPLE{number:04}", at_turn(999, 0), "normal")
    return sitting, result_of(sitting.match, sitting.stamp)


def fill(home: Path, game: AnyGame, seats: int, count: int) -> Saves:
    """`count` games, ten a day. A volume's worth are really played, and then dealt round again."""
    chance, saves = random.Random(count), Saves(FolderStorage(home), print)
    whole, packed = [], []
    for number in range(count):
        sitting, result = _sample(game, seats, number % VOLUME_SIZE)
        ended = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=number / 10)
        stamp = replace(sitting.stamp, id=chance.randbytes(6).hex(), date=ended.isoformat())
        result = result._replace(id=stamp.id, day=stamp.date[:10])
        if number < count - WHOLE:
            packed.append(result)
        else:
            record = replace(sitting, stamp=stamp).record()
            whole.append(Finished(result, record, ended.isoformat(), chance.uniform(0.8, 1)))
    saves.history.add(whole, packed)
    list(saves.history.get_ahead())
    return saves


def size_of(home: Path) -> int:
    return sum(path.stat().st_size for path in home.iterdir())


class TimedRig(Rig):
    slowest = 0.0

    def step(self, seconds: float = FRAME) -> None:
        start = time.perf_counter()
        super().step(seconds)
        self.slowest = max(self.slowest, time.perf_counter() - start)


@contextmanager
def _rig_on_a_copy(home: Path) -> Iterator[TimedRig]:
    with tempfile.TemporaryDirectory() as scratch:
        rig = TimedRig(shutil.copytree(home, Path(scratch) / "home"), size=SIZE)
        rig.settle()
        yield rig
        rig.close()


def on_the_desktop(home: Path) -> Timings:
    timings: Timings = {}
    with _rig_on_a_copy(home) as rig:
        for screen, key in ROUTE:
            rig.slowest = 0
            rig.press(key)
            rig.wait(WATCHED_SECONDS, FRAME)
            timings[screen] = rig.slowest
            rig.look()
        assert isinstance(rig.scene, TitleScene), "a press has not counted"
    return timings


def in_chromium(browser: Browser, address: str, home: Path) -> Timings:
    """A rig goes the same way beside it, to know where the controls are."""
    context = browser.new_context(
        viewport={"width": SIZE[0], "height": SIZE[1]}, service_workers="block"
    )
    context.add_init_script(STOPWATCH)
    tab, timings = Visit(context, address).open("manifest.json", wait=False), {}
    documents = {STORAGE_PREFIX + path.stem: path.read_text() for path in home.iterdir()}
    tab.page.evaluate("documents => void Object.assign(localStorage, documents)", documents)
    tab.page.goto(address)
    tab.wait_until_ready()
    with _rig_on_a_copy(home) as rig:
        for screen, key in ROUTE:
            x, y = map(rig.frame.px, rig.control(key).area.centre)
            tab.page.evaluate("frames_.length = 0")
            tab.page.mouse.click(x, y)
            tab.page.wait_for_timeout(1000 * WATCHED_SECONDS)
            timings[screen] = max(tab.page.evaluate("frames_"))
            rig.press(key)
            rig.wait(WATCHED_SECONDS, 0.15)
            # The results take no press until the pressing has paused.
            if screen == "results":
                rig.look()
                tab.settle()
    tab.settle()
    assert "games played" in tab.said().rpartition("Main menu")[2], "the page is not on the title"
    assert not tab.stored("unfinished"), "the page has not gone the rig's way"
    context.close()
    return timings


def compare(place: str, visit: Callable[[Path], Timings], homes: list[Path], runs: int) -> bool:
    rounds, met = [[visit(home) for home in homes] for _ in range(runs)], True
    print(f"\n{f'slowest frame {place}, ms':36}{FEW:8,}{MANY:8,}")
    for screen in filter(None, rounds[0][0]):
        # Whatever else the machine does can only add time, so the best run is the truest.
        few, many = (
            1000 * min(timings[screen] for timings in side) for side in zip(*rounds, strict=True)
        )
        alike = many < few + LEEWAY_MILLISECONDS
        print(f"{screen:36}{few:8.1f}{many:8.1f}  {'ok' if alike else 'MISSED'}")
        met &= alike
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    runs, met = parser.parse_args().runs, True
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for game in GAMES.values():
            for seats in range(1, MAX_PLAYERS + 1):
                fill(home := folder / f"{game.id}-{seats}", game, seats, MANY)
                print(f"{MANY:,} games of {game.title} for {seats}: {size_of(home) / 1e6:.2f} MB")
                met &= size_of(home) < MAX_BYTES
        homes = [folder / "few", folder / "many"]
        for home, count in zip(homes, (FEW, MANY), strict=True):
            # Continue then leads to a game's last moment, and on to its results.
            fill(home, FIVE_DICE, 2, count).unfinished.keep(_sample(FIVE_DICE, 2, 0)[0])
        met &= compare("on the desktop", on_the_desktop, homes, runs)
        build(folder / "site", self_hosted=True)
        with chromium() as browser, serving(folder / "site") as address:
            met &= compare("in Chromium", partial(in_chromium, browser, address), homes, runs)
    print("ok" if met else "MISSED")
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
