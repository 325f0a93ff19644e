"""One timed playing of a script, or of the bare program, on the desktop or in Chromium."""

import json
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page

from game.catalog import GAMES, name_players
from game.document import Document
from game.match import HUMAN
from scenes.settings import write_choices
from tests.support.games import at_turn, played
from tests.support.visit import PATIENCE, STORAGE_PREFIX
from tests.support.x11 import virtual_screen
from tools.benchmarks.loading import build_both
from tools.benchmarks.probes.scripts import SETTLING_SECONDS, WAIT, WAITING_SECONDS, Script
from web.shell import ROOT, write_zip

PHONE: Any = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2}
PROBES = Path("tools/benchmarks/probes")
LONGEST_TAKE_SECONDS = 300
# A frame's work runs from the browser's call to the game's request for the next frame.
# A press is acted on inside its own event, and that time is charged to the frame that follows.
STOPWATCH = """
window.frames_ = [];
window.log = [];
window.doing = "the title";
window.screenName = "";
let began, drawn, pressed, inPresses = 0;
for (const type of ["keydown", "keyup", "mouseup"]) {
  addEventListener(type, () => (pressed = performance.now()), true);
  addEventListener("five-dice-ready", () =>
    addEventListener(type, () => (inPresses += performance.now() - pressed)));
}
const request = requestAnimationFrame, context = CanvasRenderingContext2D.prototype;
const draw = context.putImageData;
context.putImageData = function (...values) { drawn = true; draw.apply(this, values) };
window.requestAnimationFrame = (next) => {
  const seconds = (performance.now() - began + inPresses) / 1000;
  if (began) log.push([seconds, drawn, doing, screenName]);
  if (began && drawn) frames_.push(seconds);
  [drawn, inPresses] = [false, 0];
  return request((now) => { began = performance.now(); next(now) });
};
window.until = async (done) => {
  while (!done()) await new Promise((resolve) => setTimeout(resolve, 50));
};
// After two more frames, the game has seen the last press and said whether it is busy.
window.moved = (seen = log.length) => until(() => log.length >= seen + 2);
window.still = () => until(() => canvas.ariaBusy === "false");
"""


class Frame(NamedTuple):
    seconds: float
    drawn: bool
    doing: str
    screen: str


class Take(NamedTuple):
    # All but the first, which is part of loading.
    frames: list[Frame]
    # Of one core, if the script waits.
    waiting: float | None
    sights: set[str]
    megabytes: float = 0


def saves_for(script: Script) -> dict[str, Document]:
    players = name_players([HUMAN, "hard"])
    sitting = played(GAMES[script.game], players, script.seed, at_turn(script.turn, 0))
    return {
        "settings": write_choices({"game": script.game, "taught": frozenset(GAMES)}),
        f"unfinished.{script.game}.versus.{sitting.stamp.id}": sitting.to_json(),
    }


@contextmanager
def display() -> Iterator[str]:
    """The real display, or else a virtual one."""
    if os.environ.get("DISPLAY"):
        yield os.environ["DISPLAY"]
        return
    with virtual_screen() as screen:
        yield screen.display


def on_desktop(screen: str, saves: dict[str, Document], probe: str, *arguments: str) -> Take:
    with tempfile.TemporaryDirectory() as home:
        for name, document in saves.items():
            Path(home, f"{name}.json").write_text(json.dumps(document))
        settings = {"DISPLAY": screen, "FIVE_DICE_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        # An installed game has its bytecode.
        settings |= {"PYTHONDONTWRITEBYTECODE": "", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        command = [sys.executable, "-m", f"tools.benchmarks.probes.{probe}", *arguments]
        printed = subprocess.check_output(
            command, cwd=ROOT, env=os.environ | settings, timeout=LONGEST_TAKE_SECONDS
        )
    figures = json.loads(printed)
    frames = [Frame(*frame) for frame in figures.get("frames", ())]
    return Take(frames, figures.get("waiting"), set(figures.get("sights", ())), figures["memory"])


def build_sites(folder: Path) -> None:
    """As `build_both`, with the game started by its probe."""
    build_both(folder)
    archive = folder / "game" / "five-dice.apk"
    with zipfile.ZipFile(archive) as packed:
        contents = {name: packed.read(name) for name in packed.namelist()}
    for name, probe in {"main.py": "in_page.py", f"{PROBES}/watched.py": "watched.py"}.items():
        contents[f"assets/{name}"] = (ROOT / PROBES / probe).read_bytes()
    write_zip(archive, contents)


def game_in_chromium(browser: Browser, url: str, script: Script) -> Take:
    sights, waiting = set(), None
    with _opened(browser, url, saves_for(script)) as page:
        for key, what, pause in script.steps:
            page.evaluate("(what) => (doing = what)", what)
            if key == WAIT:
                page.evaluate("turnMusic(false)")
                page.wait_for_timeout(1000 * SETTLING_SECONDS)
                waiting = _processor_use(browser, page)
                page.evaluate("turnMusic(true)")
            elif key:
                page.keyboard.press(key)
            page.evaluate("moved()")
            sights.add(page.evaluate("lastMove()"))
            page.evaluate("still()")
            page.wait_for_timeout(1000 * pause)
        frames = _frames(page)
    return Take(frames, waiting, sights | {frame.screen for frame in frames})


def bare_in_chromium(browser: Browser, url: str) -> Take:
    with _opened(browser, url, {}) as page:
        page.evaluate("still()")
        frames = _frames(page)
        page.wait_for_timeout(1000)
        return Take(frames, _processor_use(browser, page), set())


@contextmanager
def _opened(browser: Browser, url: str, saves: dict[str, Document]) -> Iterator[Page]:
    stored = {STORAGE_PREFIX + name: json.dumps(document) for name, document in saves.items()}
    with browser.new_context(service_workers="block", **PHONE) as context:
        context.set_default_timeout(PATIENCE)
        context.add_init_script(STOPWATCH)
        context.add_init_script(
            f"if (location.host) Object.assign(localStorage, {json.dumps(stored)})"
        )
        page = context.new_page()
        page.goto(url)
        page.wait_for_function("window.cover?.hidden", polling=100)
        yield page


def _frames(page: Page) -> list[Frame]:
    return [Frame(*frame) for frame in json.loads(page.evaluate("JSON.stringify(log)"))]


def _processor_use(browser: Browser, page: Page) -> float:
    """Of all the browser's processes."""
    session = browser.new_browser_cdp_session()

    def used() -> dict[int, float]:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes}

    before, began = used(), time.perf_counter()
    page.wait_for_timeout(1000 * WAITING_SECONDS)
    seconds = sum(total - before.get(process, 0) for process, total in used().items())
    return seconds / (time.perf_counter() - began)
