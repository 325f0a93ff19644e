"""What the self-hosted build downloads, and how soon it is ready beside a near-empty program."""

import argparse
import gzip
import shutil
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser

from tests.support.chromium import chromium, serving
from tools.benchmarks.probes.scripts import BARE_SECONDS
from web.shell import write_zip
from web.site import build

MAX_DOWNLOAD = 8_000_000
MAX_ARCHIVE = 2_500_000
MAX_RATIO = 1.3
# Fills the window and shows it on every frame for a while, and then only listens.
BARE_PROGRAM = f"""
import asyncio, js, pygame, time

async def main():
    pygame.display.init()
    window, density = js.window, min(2, js.window.devicePixelRatio)
    screen = pygame.display.set_mode((window.innerWidth * density, window.innerHeight * density))
    frame, end = 0, time.monotonic() + {BARE_SECONDS}
    while time.monotonic() < end:
        screen.fill((frame % 256, 20, 50))
        pygame.display.flip()
        window.host.call('["poll", true]' if frame else '["ready"]')
        frame += 1
        await asyncio.sleep(0)
    window.host.call('["poll", false]')
    while True:
        pygame.event.get()
        await asyncio.sleep(0)

asyncio.run(main())
"""
NOTE_READY = "addEventListener('five-dice-ready', () => window.readyAt = performance.now())"
ASKED_FOR = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  .filter(({startTime}) => startTime < readyAt).map(({name}) => name)"""


def build_both(folder: Path) -> None:
    """The game in `game/`, and the same page and runtime around the bare program in `bare/`."""
    build(folder / "game", self_hosted=True)
    shutil.copytree(folder / "game", folder / "bare")
    write_zip(folder / "bare" / "five-dice.apk", {"assets/main.py": BARE_PROGRAM.encode()})
    write_zip(folder / "bare" / "runtime" / "bytecode.zip", {})


def load(browser: Browser, url: str) -> tuple[float, set[str]]:
    """Seconds until ready on a first visit, and the paths asked for until then."""
    context = browser.new_context(viewport={"width": 1280, "height": 720}, service_workers="block")
    context.add_init_script(NOTE_READY)
    page = context.new_page()
    page.goto(url)
    milliseconds: float = page.wait_for_function("window.readyAt", polling=250).json_value()
    addresses = page.evaluate(ASKED_FOR)
    context.close()
    return milliseconds / 1000, {urlsplit(address).path for address in addresses}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        folder = Path(scratch)
        build_both(folder)
        with serving(folder) as root:
            loads = [
                [load(browser, f"{root}{name}/index.html") for name in ("game", "bare")]
                for _ in range(runs)
            ]
        files = [folder / path.lstrip("/") for path in loads[0][0][1]]
        download = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
        archive = (folder / "game" / "five-dice.apk").stat().st_size
    # Each pair is run back to back, so a machine that changes pace does not change their ratio.
    (game, _), (bare, _) = sorted(loads, key=lambda pair: pair[0][0] / pair[1][0])[runs // 2]
    print(f"download before the title, gzipped: {download / 1e6:.2f} MB in {len(files)} files")
    print(f"the game's archive: {archive / 1e6:.2f} MB")
    print(f"ready, median of {runs}: {game:.2f} s, bare {bare:.2f} s, ratio {game / bare:.2f}")
    met = download <= MAX_DOWNLOAD and archive < MAX_ARCHIVE and game / bare <= MAX_RATIO
    print("ok" if met else "MISSED")
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
