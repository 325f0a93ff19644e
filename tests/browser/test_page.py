"""The page around the game: loading, failing, messages, keys and working offline."""

import shutil

import pytest

from tests.support.chromium import serving
from tests.support.download import hold
from tests.support.x11 import wait_for
from web import site as builder
from web.server import Handler

IDLE_MILLISECONDS = 2000
QUIET_FOR = "performance.now() - performance.getEntriesByType('resource').at(-1).responseEnd"


def test_the_loading_screen_shows_real_progress_and_needs_no_click(visit):
    started = visit()
    release = hold(started, "**/pyodide.asm.wasm")
    tab = started.open(wait=False)
    tab.page.wait_for_function("loaded.value > 0.05")
    assert tab.page.is_visible("#loaded")
    assert tab.page.evaluate("loaded.value") < 0.5
    release()
    tab.wait_until_ready()


def test_a_failure_of_the_game_is_shown_and_reported(visit, outer_page):
    started = visit()
    tab = started.open(outer_page())
    tab.frame.evaluate("Object.defineProperty(window, 'innerWidth', {value: 'broken'})")
    tab.frame.wait_for_selector("#retry", state="visible")
    assert "stopped unexpectedly" in tab.frame.inner_text("#message")
    tab.page.wait_for_function("heard.some(({type}) => type === 'error')")
    started.context.close()
    started.errors.clear()


def test_hostile_parameters_are_data(visit):
    query = (
        "?player=happy&game=<img src=x onerror=alert(1)>&seed=');alert(1);//&players=human,%00%ff"
        f"&option=__import__('os')&mute={'9' * 3000}"
        "&share_url=javascript:alert(1)&x=evil.py#evil.py"
    )
    started = visit().taught()
    tab = started.open(f"index.html{query}")
    assert tab.shows_a_notice()
    assert tab.page.url == f"{started.address}index.html"
    assert tab.page.locator("[src=x], [href^=javascript]").count() == 0
    assert [url for url in started.requests[1:] if "evil" in url or url.endswith("/x")] == []
    tab.keys("Enter", "Space")
    assert tab.stored("unfinished")[0]["record"]["seed_kind"] == "random"


def test_the_parent_can_pause_and_resume_and_nobody_else_can(visit, outer_page):
    tab = visit().open(outer_page("?seed=ARCADE"))
    tab.page.evaluate("""() => {
      const junk = [null, 7, "pause", {type: "pause"}, {target: "five-dice"},
        ...["constructor", "fail", "<b>", ["pause"], {}]
          .map((type) => ({target: "five-dice", type}))];
      for (const message of junk) game.contentWindow.postMessage(message, "*");
      const sibling = document.body.appendChild(document.createElement("iframe"));
      sibling.hidden = true;
      sibling.contentWindow.eval(
        "parent.frames[0].postMessage({target: 'five-dice', type: 'pause'}, '*')");
    }""")
    tab.frame.evaluate("postMessage({target: 'five-dice', type: 'pause'}, '*')")
    tab.keys("Space")
    tab.page.click("text=Pause")
    tab.settle()
    tab.keys("Space")
    assert tab.stored("unfinished")[0]["record"]["moves"] == ["roll"]
    tab.page.click("text=Resume")
    tab.settle()
    tab.keys("Space")
    assert tab.stored("unfinished")[0]["record"]["moves"] == ["roll", "roll"]
    assert len(tab.heard("paused")) == len(tab.heard("resumed")) == 1


def test_tab_leaves_the_frame_and_shortcuts_reach_the_browser(visit, outer_page):
    tab = visit().open(outer_page("?seed=ARCADE"))
    tab.frame.evaluate("""() => {
      window.swallowed = [];
      const prevent = Event.prototype.preventDefault;
      Event.prototype.preventDefault = function () {
        if (this.type !== "keyup") swallowed.push(this.key);
        prevent.call(this);
      };
    }""")
    tab.keys("Control+u", "F7", "Alt+r", "ArrowDown")
    assert (tab.frame.evaluate("swallowed"), tab.stored("unfinished")) == (["ArrowDown"], [])
    tab.keys("Shift+Tab")
    assert tab.page.evaluate("document.activeElement.id") == "mute"


def let_the_new_build_take_over(tab, cdp, has_taken_over):
    """A request that meets the old worker as it stops starts it again, and the new one then waits
    for it to be stopped as idle. Chromium never does that under a debugger, so this does."""
    versions = {}

    def note(event):
        versions.update({version["versionId"]: version["status"] for version in event["versions"]})

    def is_done():
        tab.page.wait_for_timeout(IDLE_MILLISECONDS)
        if "installed" in versions.values() and tab.page.evaluate(QUIET_FOR) > IDLE_MILLISECONDS:
            cdp.send("ServiceWorker.stopWorker", {"versionId": min(versions, key=int)})
        return has_taken_over()

    cdp.on("ServiceWorker.workerVersionUpdated", note)
    cdp.send("ServiceWorker.enable")
    wait_for(is_done, "the new build to take over")


def test_offline_after_one_visit_and_a_new_build_keeps_the_saves(visit, tmp_path, monkeypatch):
    def kept_builds(tab):
        return tab.page.evaluate("caches.keys()")

    builder.build(tmp_path / "site", self_hosted=True)
    started = visit(service_workers="allow")
    with serving(tmp_path / "site") as address:
        tab = started.open(f"{address}index.html?seed=ARCADE")
        tab.keys("Space")
        tab.page.wait_for_function("navigator.serviceWorker.controller")
        (first,) = kept_builds(tab)
        assert first.startswith("five-dice")
        cdp = started.context.new_cdp_session(tab.page)
        objections = cdp.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {objection["errorId"] for objection in objections} <= {"in-incognito"}

        page = shutil.copytree(builder.PAGE, tmp_path / "page")
        (page / "page.css").write_text((page / "page.css").read_text() + "body { order: 2 }")
        monkeypatch.setattr(builder, "PAGE", page)
        # A file's date is served to the second.
        tab.page.wait_for_timeout(1100)
        builder.build(tmp_path / "site", self_hosted=True)
        tab.reload()
        let_the_new_build_take_over(tab, cdp, lambda: first not in kept_builds(tab))
        assert len(kept_builds(tab)) == 1

    # The server has gone.
    tab.reload()
    assert tab.page.evaluate("getComputedStyle(document.body).order") == "2"
    tab.keys("Space")
    assert tab.stored("unfinished")[0]["record"]["moves"] == ["roll", "roll"]


def test_it_starts_from_a_server_that_does_not_know_webassembly(visit, site, serve):
    class Ignorant(Handler):
        extensions_map = Handler.extensions_map | {".wasm": "application/octet-stream"}

    tab = visit().open(f"{serve(site, Ignorant)}index.html?seed=ARCADE")
    tab.keys("Space")
    assert tab.stored("unfinished")[0]["record"]["moves"] == ["roll"]


def test_the_bar_fills_as_pygbags_loader_fetches_its_files(visit, site):
    """The loader is a stand-in, which asks for the same addresses."""
    files = ["main.js", "main.wasm", "main.data", "five-dice.apk", "pygame_ce.whl#"]
    started = visit()
    page = (site / "index.html").read_text(encoding="utf-8")
    page = page.replace('cdn: "runtime/"', f'cdn: "{started.address}runtime/"')
    loader = f"for (const name of {files}) await (await fetch(`hosted/${{name}}`)).text()"
    started.context.route(
        "**/index.html", lambda route: route.fulfill(body=page, content_type="text/html")
    )
    started.context.route(
        "**/pythons.js", lambda route: route.fulfill(body=loader, content_type="text/javascript")
    )
    started.context.route("**/hosted/*", lambda route: route.fulfill(body="data"))
    tab = started.open(wait=False)
    tab.page.wait_for_function("message.textContent === 'Starting…'", timeout=20_000)
    assert tab.page.evaluate("loaded.value") == 1


@pytest.mark.parametrize("own_page", [False, True])
def test_only_on_another_page_than_its_own_does_it_name_the_command_that_builds_one(
    visit, own_page
):
    """pygbag's loader starts Python whatever the page lacks."""
    started = visit()
    release = hold(started, "**/five-dice.apk")
    page = started.open(wait=False).page
    page.evaluate("delete window.host" if own_page else "delete window.host, delete window.hosting")
    # The loader asks this just before Python's first frame, which an alert holds up.
    page.evaluate("void (input.isHeld = () => void (window.hasRun = true))")
    release()
    page.wait_for_function("window.hasRun")
    if not own_page:
        assert "python -m web serve" in started.errors.pop()


def test_the_wheel_over_the_frame_scrolls_a_long_page(visit, outer_page):
    tab = visit().open(outer_page())
    tab.page.evaluate("document.body.style.height = '300vh'")
    tab.page.mouse.move(400, 200)
    tab.page.mouse.wheel(0, 200)
    tab.page.wait_for_function("scrollY > 0", timeout=20_000)


def test_the_parents_pause_is_answered_on_the_title(visit, outer_page):
    tab = visit().open(outer_page())
    for label in ("Pause", "Resume"):
        tab.page.click(f"text={label}")
        tab.settle()
    assert [message["type"] for message in tab.page.evaluate("heard")] == [
        "ready",
        "paused",
        "resumed",
    ]


@pytest.mark.parametrize(
    ("vendor", "outer_host", "warned"),
    [("Apple", "localhost", True), ("Apple", "127.0.0.1", False), ("Google", "localhost", False)],
)
def test_only_safari_in_another_sites_frame_is_said_to_forget(
    visit, outer_page, vendor, outer_host, warned
):
    started = visit()
    started.context.add_init_script(
        f"Object.defineProperty(navigator, 'vendor', {{value: '{vendor}'}})"
    )
    started.allowed.append(f"http://{outer_host}:")
    tab = started.open(outer_page("?seed=ARCADE").replace("127.0.0.1", outer_host))
    tab.keys("Escape")
    assert ("Safari may forget this game" in tab.said()) == warned
