"""A file that the title needs does not come, or comes wrong."""

import re

import pytest

from tests.support.download import hold
from tests.support.x11 import wait_for
from web.server import Handler

NOT_DOWNLOADED = "could not be downloaded"
RUNTIME = (
    *("pythons.js", "pyodide.js", "pyodide.asm.js", "pyodide-lock.json", "pyodide.asm.wasm"),
    *("python_stdlib.zip", "pygame.zip"),
)
WORKER_INSTALLS = """async () => {
  const {installing} = await navigator.serviceWorker.register("service-worker.js");
  while (installing.state === "installing") await frame();
  return installing.state !== "redundant";
}"""


def half_of(file):
    return file.read_bytes()[: file.stat().st_size // 2]


def try_again(tab):
    # Not just any navigation: the loader's notes in the history count as those.
    with tab.page.expect_event("load"):
        tab.page.click("#retry")


def check_it_plays_after_all(started, tab):
    tab.wait_until_ready()
    started.errors.clear()
    tab.keys("Space")
    assert tab.stored("unfinished")[0]["record"]["seed"] == "ARCADE"


@pytest.mark.parametrize("answer", [{"status": 503}, {"body": "<p>Not here"}], ids=["503", "page"])
def test_without_a_file_of_its_own_the_page_offers_a_retry_and_starts_nothing(visit, site, answer):
    """Some hosts answer with a page for any file that they lack."""
    names = re.findall(r'="([\w-]+\.(?:js|css))"', (site / "index.html").read_text("utf-8"))
    assert {"page.css", "loading.js", "host.js"} < set(names)
    for name in names:
        started = visit()
        started.context.route(f"**/{name}", lambda route: route.fulfill(**answer))
        # The page has loaded only once its loader has run.
        page = started.open(wait=False).page
        assert page.evaluate("document.activeElement.id") == "retry", name
        assert NOT_DOWNLOADED in page.inner_text("#message"), name
        assert page.evaluate("message.getBoundingClientRect().bottom < innerHeight"), name
        assert page.evaluate("fetch.name") == "fetch", "the loader has started"
        started.context.close()
        started.errors.clear()


@pytest.mark.parametrize("cut_short", [False, True], ids=["503", "cut short"])
def test_each_failed_download_of_the_runtime_offers_a_retry(visit, site, cut_short):
    """Every try fails on another file, so that the game has to start only once."""
    started, refused, tab = visit(), [], None

    def refuse(route):
        refused.append(route.request.url)
        if cut_short:
            file = site / route.request.url.removeprefix(started.address)
            route.fulfill(body=half_of(file), content_type="text/javascript")
        else:
            route.fulfill(status=503)

    for name in (*RUNTIME, "five-dice.apk"):
        # Not just once: the page that failed last may still be about to ask for it.
        started.context.route(f"**/{name}", refuse)
        if tab:
            with tab.page.expect_event("load"):
                tab.page.keyboard.press("Enter")
        else:
            tab = started.open("index.html?seed=ARCADE", wait=False)
        tab.page.wait_for_selector("#retry", state="visible")
        assert refused[-1].endswith(name)
        assert NOT_DOWNLOADED in tab.page.inner_text("#message"), name
        started.context.unroute(f"**/{name}")
    try_again(tab)
    check_it_plays_after_all(started, tab)


def test_a_failed_script_is_the_cause_though_pyodide_hears_of_it_first(visit):
    """Both import it, and a browser tells them in any order. The stand-in is always first."""
    stand_in = "export async function loadPyodide() { throw new Error('no second script') }"
    started = visit()
    started.expected += ["no second script", "pyodide.asm.js", "503"]
    started.context.route(
        "**/pyodide.js", lambda route: route.fulfill(body=stand_in, content_type="text/javascript")
    )
    release = hold(started, "**/pyodide.asm.js", lambda route: route.fulfill(status=503))
    page = started.open(wait=False).page
    wait_for(lambda: page.wait_for_timeout(50) or started.errors, "Pyodide to give up")
    release()
    page.wait_for_selector("#retry", state="visible")
    assert NOT_DOWNLOADED in page.inner_text("#message")


@pytest.mark.parametrize("name", ["pyodide.js", "pyodide.asm.js"])
def test_an_empty_script_is_a_failed_download(visit, name):
    started = visit()
    started.context.route(
        f"**/{name}", lambda route: route.fulfill(body="", content_type="text/javascript")
    )
    page = started.open(wait=False).page
    page.wait_for_selector("#retry", state="visible")
    assert NOT_DOWNLOADED in page.inner_text("#message")
    started.context.close()
    started.errors.clear()


def test_a_retry_does_not_use_the_half_that_the_browser_has_kept(visit, site, serve):
    """With no length to go by, it keeps a half, which the host then calls unchanged."""
    to_cut = ["runtime/pyodide.asm.js", "runtime/pyodide.asm.wasm"]

    class Cutting(Handler):
        def do_GET(self):  # noqa: N802
            if (name := self.path[1:]) not in to_cut[:1]:
                return super().do_GET()
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(name))
            self.send_header("Last-Modified", self.date_time_string((site / name).stat().st_mtime))
            self.end_headers()
            return self.wfile.write(half_of(site / name))

    started = visit()
    tab = started.open(f"{serve(site, Cutting)}index.html?seed=ARCADE", wait=False)
    while to_cut:
        tab.page.wait_for_selector("#retry", state="visible")
        del to_cut[0]
        try_again(tab)
    check_it_plays_after_all(started, tab)


def test_when_a_slow_download_fails_the_page_no_longer_offers_to_wait(visit):
    started = visit()
    started.context.clock.install()
    release = hold(started, "**/pyodide.asm.wasm", lambda route: route.fulfill(status=503))
    page = started.open(wait=False).page
    # Again and again, as each other file that comes starts the wait afresh.
    wait_for(lambda: page.clock.fast_forward("01:00") or page.is_visible("#retry"), "the stall")
    assert "keep waiting" in page.inner_text("#message")
    release()
    wait_for(lambda: NOT_DOWNLOADED in page.inner_text("#message"), "the failure")
    started.context.close()
    started.errors.clear()


def test_a_browser_without_webassembly_is_not_told_to_check_its_connection(visit):
    started = visit()
    started.context.add_init_script("delete window.WebAssembly")
    page = started.open(wait=False).page
    page.wait_for_selector("#retry", state="visible")
    assert "could not start in this browser" in page.inner_text("#message")
    started.context.close()
    started.errors.clear()


@pytest.mark.parametrize(
    ("name", "installs"),
    [("five-dice.apk", False), ("tables/five-dice-bonus.bin", True)],
)
def test_a_file_cut_short_is_not_kept_for_offline_play(visit, site, serve, name, installs):
    """As while a build is being uploaded."""

    class Uploading(Handler):
        def do_GET(self):  # noqa: N802
            if self.path != f"/{name}":
                return super().do_GET()
            self.send_response(200)
            self.end_headers()
            return self.wfile.write(half_of(site / name))

    started = visit(service_workers="allow")
    started.context.route(
        "**/pythons.js", lambda route: route.fulfill(body="", content_type="text/javascript")
    )
    page = started.open(f"{serve(site, Uploading)}index.html", wait=False).page
    assert page.evaluate(WORKER_INSTALLS) == installs
    assert not page.evaluate("async (name) => Boolean(await caches.match(name))", name)
