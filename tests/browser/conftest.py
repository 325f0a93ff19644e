import shutil
from contextlib import ExitStack

import pytest

from tests.support.chromium import chromium, find_chromium, serving
from tests.support.twin import Twin
from tests.support.visit import Visit
from web import runtime
from web.site import build

PHONE = {
    "viewport": {"width": 390, "height": 780},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
COMPUTER = {"viewport": {"width": 800, "height": 450}}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The self-hosted build. Its runtime takes minutes to make, so tests never start that."""
    if not (runtime.folder().is_dir() and find_chromium()):
        command = "python -m web build --self-hosted"
        pytest.skip(f"to enable the browser tests, install Chromium and run once: {command}")
    folder = tmp_path_factory.mktemp("site") / "game"
    build(folder, self_hosted=True)
    return folder


@pytest.fixture(scope="session")
def address(site):
    """The game lies in a subfolder, to show that its paths are relative."""
    with serving(site.parent) as root:
        yield f"{root}game/"


@pytest.fixture(scope="session")
def browser(site):
    # Each fresh profile would optimise the runtime again, and most close before that pays.
    with chromium("--js-flags=--liftoff-only") as browser:
        yield browser


@pytest.fixture
def serve():
    """Starts a server that lasts until the test is over, and returns its address."""
    with ExitStack() as servers:
        yield lambda *arguments: servers.enter_context(serving(*arguments))


@pytest.fixture
def visit(browser, address, serve):
    """Opens a fresh browser profile. No visit may log an error or ask anything of another site.

    Asking for `serve` keeps its servers up until the pages, which may still fetch, have closed.
    """
    visits = []

    def start(*, phone=False, **options):
        options = (PHONE if phone else COMPUTER) | {"service_workers": "block"} | options
        visits.append(Visit(browser.new_context(**options), address))
        return visits[-1]

    yield start
    for done in visits:
        done.context.close()
        assert [e for e in done.errors if not any(words in e for words in done.expected)] == []
        assert [url for url in done.requests if not url.startswith(tuple(done.allowed))] == []


@pytest.fixture
def twin(home):
    twins = []

    def start(*arguments):
        twins.append(Twin(home, *arguments))
        return twins[-1]

    yield start
    for done in twins:
        done.close()


@pytest.fixture
def outer_page(tmp_path, site, address, serve):
    """Writes the arcade example on another origin than the game's, and returns its URL."""
    root = serve(tmp_path)

    def write(query=""):
        example = (site / "arcade.html").read_text(encoding="utf-8")
        page = example.replace('src="index.html"', f'src="{address}index.html{query}"')
        for name in ("favicon.png", "display.ttf"):
            shutil.copy(site / name, tmp_path)
        (tmp_path / "outer.html").write_text(page, encoding="utf-8")
        return f"{root}outer.html"

    return write
