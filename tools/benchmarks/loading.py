"""What the self-hosted build downloads, and how soon it is ready beside a near-empty program."""

import argparse
import gzip
import re
import shutil
import tempfile
from functools import cache
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser

from tests.support.chromium import chromium, serving
from tests.support.download import ASKED_FOR, MAX_COVER, MAX_DOWNLOAD, NOTE_READY
from tools.benchmarks.probes.scripts import BARE_SECONDS
from web.server import Handler
from web.shell import files_in, write_zip
from web.site import build

MAX_RATIO = 1.4
# Bits a second, and the seconds of a round trip.
LINES = {"locally": None, "at 10 Mbit/s": (10_000_000, 0.04)}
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


def build_both(folder: Path) -> None:
    """The game in `game/`, and the same page and runtime around the bare program in `bare/`."""
    build(folder / "game", self_hosted=True)
    shutil.copytree(folder / "game", folder / "bare")
    write_zip(folder / "bare" / "five-dice.apk", {"assets/main.py": BARE_PROGRAM.encode()})
    write_zip(folder / "bare" / "runtime" / "bytecode.zip", {})


class Gzipping(Handler):
    """As a host would serve it. Files are packed beforehand, so only the line is waited for."""

    def send_head(self) -> BytesIO | None:
        path = Path(self.translate_path(self.path))
        if not path.is_file():
            self.send_error(404)
            return None
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(gzipped(path))))
        self.end_headers()
        return BytesIO(gzipped(path))


@cache
def gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


def load(browser: Browser, url: str, line: tuple[int, float] | None) -> tuple[float, set[str]]:
    """Seconds until ready on a first visit, and the paths asked for until then."""
    context = browser.new_context(viewport={"width": 1280, "height": 720}, service_workers="block")
    context.add_init_script(NOTE_READY)
    page = context.new_page()
    if line:
        speeds = dict.fromkeys(("downloadThroughput", "uploadThroughput"), line[0] / 8)
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        conditions = {"offline": False, "latency": 1000 * line[1], **speeds}
        devtools.send("Network.emulateNetworkConditions", conditions)
    page.goto(url)
    milliseconds: float = page.wait_for_function("window.readyAt", polling=250).json_value()
    addresses = page.evaluate(ASKED_FOR)
    context.close()
    return milliseconds / 1000, {urlsplit(address).path for address in addresses}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    runs, ratios = parser.parse_args().runs, []
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        folder = Path(scratch)
        build_both(folder)
        for path in files_in(folder).values():
            gzipped(path)
        for where, line in LINES.items():
            with serving(folder, Gzipping if line else Handler) as root:
                pairs = [
                    [load(browser, f"{root}{name}/index.html", line) for name in ("game", "bare")]
                    for _ in range(runs)
                ]
            # A pair runs back to back, so a machine that changes pace does not change its ratio.
            pairs.sort(key=lambda pair: pair[0][0] / pair[1][0])
            (game, paths), (bare, _) = pairs[runs // 2]
            ratios.append(game / bare)
            times = f"{game:.2f} s, bare {bare:.2f} s, ratio {game / bare:.2f}"
            print(f"ready {where}, median of {runs}: {times}")
        sizes = {path: len(gzipped(folder / path.lstrip("/"))) for path in paths}
    download = sum(sizes.values())
    cover = sum(size for path, size in sizes.items() if not re.search(r"/runtime/|\.apk", path))
    print(f"download before the title, gzipped: {download / 1e6:.2f} MB in {len(sizes)} files")
    print(f"of that, the page with its logo and cast: {cover / 1e3:.0f} kB")
    met = download <= MAX_DOWNLOAD and cover < MAX_COVER and max(ratios) <= MAX_RATIO
    print("ok" if met else "MISSED")
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
