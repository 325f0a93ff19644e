"""The game's speed beside a bare pygame window's, on the desktop and in Chromium. Linux only."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

from playwright.sync_api import Browser

from tests.support.chromium import chromium, serving
from tests.support.x11 import virtual_screen
from tools.benchmarks.loading import build_both
from tools.benchmarks.probes.scripts import BARE, ENDS_AT_REST, GAMES, Script
from web.shell import ROOT

# A frame's work runs from the game's poll of the page to its request for the next frame.
# A press is acted on inside its own event, and that time is charged to the frame that follows.
STOPWATCH = """
window.frames_ = [];
let began, drawn, pressed, inPresses = 0;
for (const type of ["keydown", "mouseup"]) {
  addEventListener(type, () => (pressed = performance.now()), true);
  addEventListener("five-dice-ready", () =>
    addEventListener(type, () => (inPresses += performance.now() - pressed)));
}
const request = requestAnimationFrame, context = CanvasRenderingContext2D.prototype;
const draw = context.putImageData;
context.putImageData = function (...values) { drawn = true; draw.apply(this, values) };
window.requestAnimationFrame = (next) => {
  if (drawn && began) frames_.push((performance.now() - began + inPresses) / 1000);
  [drawn, inPresses] = [false, 0];
  return request((now) => { began = performance.now(); next(now) });
};
"""


class Line(NamedTuple):
    measure: str
    game: float
    bare: float | None
    limit: float


@contextmanager
def display() -> Iterator[str]:
    """The real display, or else a virtual one."""
    if os.environ.get("DISPLAY"):
        yield os.environ["DISPLAY"]
        return
    with virtual_screen() as screen:
        yield screen.display


def run_probe(screen: str, program: str, *arguments: str) -> Any:
    with tempfile.TemporaryDirectory() as home:
        settings = {"DISPLAY": screen, "FIVE_DICE_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        # An installed game has its bytecode.
        settings |= {"PYTHONDONTWRITEBYTECODE": "", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        command = [sys.executable, "-m", f"tools.benchmarks.probes.{program}", *arguments]
        return json.loads(subprocess.check_output(command, cwd=ROOT, env=os.environ | settings))


def percentile(frames: list[float], rank: int) -> float:
    return 1000 * sorted(frames)[len(frames) * rank // 100]


def frame_lines(
    place: str, games: dict[str, list[float]], bare: list[float], limit: float
) -> Iterator[Line]:
    every = [frame for frames in games.values() for frame in frames]
    yield Line(f"{place}: median frame, ms", percentile(every, 50), percentile(bare, 50), limit)
    for name, frames in games.items():
        measure = f"{place}: 99th percentile, {name}, ms"
        yield Line(measure, percentile(frames, 99), percentile(bare, 99), limit)


def desktop() -> Iterator[Line]:
    with display() as screen:
        games = {name: run_probe(screen, "play", name) for name in GAMES}
        bare, toured = run_probe(screen, "bare"), run_probe(screen, "every_screen")
    yield from frame_lines(
        "1280x720", {n: g["frames"] for n, g in games.items()}, bare["frames"], 8
    )
    late = sum(game["late"] for game in games.values())
    yield Line("presses not shown in their own frame", late, None, 1)
    yield Line("waiting, % of a core", 100 * games[ENDS_AT_REST]["idle"], 100 * bare["idle"], 3)
    memory = max(game["memory"] for game in games.values())
    yield Line("peak memory, MB", memory, bare["memory"], 150)
    yield Line("peak memory over every screen, MB", toured["memory"], None, 150)


def in_chromium(browser: Browser, url: str, script: Script) -> tuple[Any, int]:
    """Every drawn frame's seconds, and how many more are drawn once the game is still."""
    phone: Any = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2}
    context = browser.new_context(service_workers="block", **phone)
    context.add_init_script(STOPWATCH)
    page = context.new_page()
    page.goto(url)
    page.wait_for_selector("#cover", state="hidden")
    page.wait_for_timeout(1000 * script[0][0])
    page.evaluate("frames_.length = 0")
    for seconds, key in script[1:]:
        page.wait_for_timeout(1000 * seconds)
        if key:
            page.keyboard.press(key)
    frames = page.evaluate("frames_.splice(0)")
    page.wait_for_timeout(2000)
    redraws: int = page.evaluate("frames_.length")
    context.close()
    return frames, redraws


def browser() -> Iterator[Line]:
    with tempfile.TemporaryDirectory() as scratch, chromium() as engine:
        build_both(Path(scratch))
        with serving(Path(scratch)) as root:
            games = {
                name: in_chromium(engine, f"{root}game/?{urlencode(options)}", script)
                for name, (options, script) in GAMES.items()
            }
            bare, _ = in_chromium(engine, f"{root}bare/", BARE)
    yield from frame_lines("Chromium", {name: game[0] for name, game in games.items()}, bare, 16)
    yield Line("Chromium: redraws while waiting", games[ENDS_AT_REST][1], None, 1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["desktop", "browser"])
    only, met = parser.parse_args().only, True
    print(f"{'':56}{'game':>8}{'bare':>8}{'under':>8}")
    for measure in (desktop, browser):
        for name, game, bare, limit in measure() if only in (None, measure.__name__) else ():
            beside = "" if bare is None else f"{bare:.1f}"
            print(
                f"{name:56}{game:8.1f}{beside:>8}{limit:8.0f}  {'ok' if game < limit else 'MISSED'}"
            )
            met &= game < limit
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
