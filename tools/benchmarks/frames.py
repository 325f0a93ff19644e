"""The game's speed beside a bare pygame window's, on the desktop and in Chromium. Linux only."""

import argparse
import tempfile
from collections.abc import Iterator, Mapping
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from tests.support.chromium import chromium, serving
from tools.benchmarks import takes
from tools.benchmarks.probes.scripts import SCRIPTS
from tools.benchmarks.takes import Take

# As multiples of the bare program's 99th-percentile frame, and of its waiting.
DESKTOP_FRAME, CHROMIUM_FRAME, CHROMIUM_SLOWEST, WAITING = 4, 2.5, 6, 2
MEGABYTES = 150


class Line(NamedTuple):
    measure: str
    game: float
    bare: float | None
    limit: float

    @property
    def figure(self) -> float:
        """What the limit applies to."""
        return self.game if self.bare is None else self.game / self.bare


def percentile(take: Take, rank: int) -> float:
    """In ms, of the frames that were drawn."""
    drawn = sorted(frame.seconds for frame in take.frames if frame.drawn)
    return 1000 * drawn[len(drawn) * rank // 100]


def compare(place: str, games: Mapping[str, Take], bare: Take, limit: float) -> Iterator[Line]:
    for name, take in games.items():
        if missed := SCRIPTS[name].sights - take.sights:
            raise SystemExit(f"{place}, {name}: the script never came to {sorted(missed)}")
        measure = f"{place}: 99th-percentile frame, {name}, ms"
        yield Line(measure, percentile(take, 99), percentile(bare, 99), limit)
    for take in games.values():
        if take.waiting is not None and bare.waiting is not None:
            measure = f"{place}: waiting, % of a core"
            yield Line(measure, 100 * take.waiting, 100 * bare.waiting, WAITING)


def print_slowest(place: str, games: Mapping[str, Take], count: int) -> None:
    for name, take in games.items() if count else ():
        drawn = sum(frame.drawn for frame in take.frames)
        print(f"{place}, {name}: {drawn} frames drawn, median {percentile(take, 50):.1f} ms")
        steps = groupby(take.frames, lambda frame: frame.doing)
        numbered = [(frame, n) for _, frames in steps for n, frame in enumerate(frames, 1)]
        for (seconds, shown, doing, screen), n in sorted(numbered, reverse=True)[:count]:
            note = "" if shown else ", not drawn"
            print(f"{1000 * seconds:8.1f} ms  {screen}: {doing}, frame {n}{note}", flush=True)


def desktop(runs: int, slowest: int) -> Iterator[Line]:
    with takes.display() as screen:
        for _ in range(runs):
            games = {
                name: takes.on_desktop(screen, takes.saves_for(script), "play", name)
                for name, script in SCRIPTS.items()
            }
            bare = takes.on_desktop(screen, {}, "bare")
            print_slowest("1280x720", games, slowest)
            yield from compare("1280x720", games, bare, DESKTOP_FRAME)
            memory = max(take.megabytes for take in games.values())
            yield Line("1280x720: peak memory, MB", memory, None, MEGABYTES)


def browser(runs: int, slowest: int) -> Iterator[Line]:
    with tempfile.TemporaryDirectory() as scratch, chromium() as engine:
        takes.build_sites(Path(scratch))
        with serving(Path(scratch)) as root:
            for _ in range(runs):
                games = {
                    name: takes.game_in_chromium(engine, f"{root}game/", script)
                    for name, script in SCRIPTS.items()
                }
                bare = takes.bare_in_chromium(engine, f"{root}bare/")
                print_slowest("Chromium", games, slowest)
                yield from compare("Chromium", games, bare, CHROMIUM_FRAME)
                worst = 1000 * max(max(take.frames).seconds for take in games.values())
                measure = "Chromium: slowest frame, ms"
                yield Line(measure, worst, percentile(bare, 99), CHROMIUM_SLOWEST)


def tour(runs: int, slowest: int) -> Iterator[Line]:
    """Once only, as memory hardly differs from run to run."""
    with takes.display() as screen:
        memory = takes.on_desktop(screen, {}, "every_screen").megabytes
    yield Line("1280x720: peak memory over every screen, MB", memory, None, MEGABYTES)


def main() -> int:
    parts = {part.__name__: part for part in (desktop, browser, tour)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--runs", type=int, default=3, help="each line is its median run's")
    parser.add_argument("--slowest", type=int, default=0, metavar="N", help="list so many frames")
    arguments, met = parser.parse_args(), True
    for part in arguments.only or parts:
        measures: dict[str, list[Line]] = {}
        for line in parts[part](arguments.runs, arguments.slowest):
            measures.setdefault(line.measure, []).append(line)
        print(f"{'':50}{'game':>8}{'bare':>8}{'ratio':>8}{'limit':>8}")
        for lines in measures.values():
            line = sorted(lines, key=lambda line: line.figure)[len(lines) // 2]
            beside = "" if line.bare is None else f"{line.bare:8.1f}{line.figure:8.2f}"
            verdict = "ok" if line.figure <= line.limit else "MISSED"
            print(
                f"{line.measure:50}{line.game:8.1f}{beside:16}{line.limit:8g}  {verdict}",
                flush=True,
            )
            met &= line.figure <= line.limit
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
