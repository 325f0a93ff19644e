"""How much may come before the title, and how a page is asked what did."""

import gzip
from collections.abc import Callable, Iterable
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Route

from tests.support.visit import Visit

MAX_DOWNLOAD = 7_000_000
MAX_COVER = 100_000
NOTE_READY = "addEventListener('five-dice-ready', () => window.readyAt = performance.now())"
ASKED_FOR = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  .filter(({startTime}) => startTime < readyAt).map(({name}) => name)"""


def gzipped(site: Path, addresses: Iterable[str]) -> int:
    names = {urlsplit(address).path.removeprefix("/game/") for address in addresses}
    return sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in names)


def hold(
    started: Visit, pattern: str, answer: Callable[[Route], None] = Route.continue_
) -> Callable[[], None]:
    """Returns what lets the requests go on, to `answer`."""
    held: list[Route] = []
    holding = True
    started.context.route(pattern, lambda route: held.append(route) if holding else answer(route))

    def release() -> None:
        # One may still come while the route is being taken away.
        nonlocal holding
        holding = False
        while held:
            answer(held.pop())
        # Any other answer is owed to a request that has yet to be made, too.
        if answer is Route.continue_:
            started.context.unroute(pattern)

    return release
