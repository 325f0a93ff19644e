"""What comes before the title and what comes after, and how the game does without the latter."""

import shutil

from scenes.platform.input.actions import Device
from tests.support.chromium import serving
from tests.support.download import ASKED_FOR, MAX_COVER, MAX_DOWNLOAD, NOTE_READY, gzipped, hold
from tests.support.helpers import setup_of
from tests.support.playing import play_to_the_results, press
from tests.support.visit import BrowserTab
from web.hosting import Hosting
from web.pack import later_assets
from web.server import Handler
from web.site import build

PICTURES_SHOWN = (
    "[logo, cast].every((picture) => picture.naturalWidth && picture.checkVisibility())"
)


def test_the_cover_and_the_title_come_within_their_sizes_and_play_is_kept(visit, site):
    started = visit(phone=True, device_scale_factor=1).at_instant_speed()
    started.context.add_init_script(NOTE_READY)
    release = hold(started, "**/pythons.js")
    page = started.context.new_page()
    page.goto(f"{started.address}index.html", wait_until="commit")
    page.wait_for_function(f"window.cast && window.host && {PICTURES_SHOWN}")
    page.wait_for_function("document.fonts.check('1em \"Fredoka One\"')")
    cover = [url for url in started.requests if "/runtime/" not in url]
    assert 50_000 < gzipped(site, [*cover, "favicon.png"]) < MAX_COVER
    page.tap("#play")
    assert page.get_attribute("#play", "aria-pressed") == "true"
    release()
    tab = BrowserTab(page)
    tab.wait_until_ready()
    before_the_title = page.evaluate(ASKED_FOR)
    assert 5_000_000 < gzipped(site, before_the_title) <= MAX_DOWNLOAD
    assert not [url for url in before_the_title if url.endswith((".mp3", *later_assets()))]
    tab.keys("Space")
    assert tab.stored("unfinished")[0]["record"]["moves"] == ["roll"]


def test_a_tap_on_play_is_kept_while_python_holds_up_the_page(visit):
    started = visit().at_instant_speed()
    # The page is held up just as the title comes, so the tap is read only afterwards.
    started.context.add_init_script("""addEventListener("DOMContentLoaded", () => {
      const {call} = host;
      host.call = (request) => {
        if (request === '["ready"]') {
          console.info("held up");
          for (const until = Date.now() + 1500; Date.now() < until; );
        }
        return call(request);
      };
    })""")
    release = hold(started, "**/five-dice.apk")
    tab = started.open(wait=False)
    box = tab.page.locator("#play").bounding_box()
    with tab.page.expect_console_message(lambda line: line.text == "held up"):
        release()
    tab.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] - 4)
    tab.wait_until_ready()
    tab.keys("Space")
    assert tab.stored("unfinished")[0]["record"]["moves"] == ["roll"]


def test_it_plays_before_the_tables_and_the_tumbling_dice_have_come(visit):
    started = visit().taught()
    releases = [hold(started, f"**/{folder}/*") for folder in ("tables", "sprites", "music")]
    tab = started.open("index.html?seed=ARCADE")
    tab.keys("Space", "h", "ArrowRight", "Enter")
    assert "still downloading" in tab.said()
    assert not tab.stored("unfinished")[0]["record"]["assisted"]
    for release in releases:
        release()
    tab.page.wait_for_function("said.join().includes('Best:')")
    assert tab.stored("unfinished")[0]["record"]["assisted"]


def test_it_says_what_has_failed_plays_on_and_tries_again(visit, twin):
    started, missing = visit().at_instant_speed(), ("**/tables/*", "**/music/*")
    for pattern in missing:
        started.context.route(pattern, lambda route: route.fulfill(body="<p>Not here"))
    tab = started.open("index.html?seed=ARCADE&players=human,master")
    rig = twin(tab, setup_of("human,master"), Device.MOUSE)
    for key in ("roll", "box:chance"):
        press(rig, key)
    assert "Baron advises" in tab.said()
    assert tab.stored("unfinished")[0]["record"]["moves"][-1].startswith("score")
    assert len(tab.stored("unfinished")[0]["record"]["moves"]) > 3
    for key in ("pause", "settings"):
        press(rig, key)
    assert "The music could not be downloaded" in tab.said()
    tab.keys("Escape", "Escape", "Space", "h", "ArrowRight", "Enter")
    assert "could not be downloaded" in tab.said()
    started.context.unroute(missing[0])
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    tab.page.wait_for_function("said.join().includes('Best:')")


def test_a_look_at_the_title_keeps_all_for_offline_and_the_owners_edits_arrive(
    visit, site, tmp_path
):
    copy = shutil.copytree(site, tmp_path / "site")
    example = copy / "arcade.html"
    started = visit(service_workers="allow").at_instant_speed()
    with serving(copy) as address:
        tab = started.open(f"{address}arcade.html")
        tab.page.wait_for_function("navigator.serviceWorker.controller")
        music = [f"music/{path.name}" for path in (site / "music").iterdir()]
        tab.wait_until_kept(music)
        example.write_text(example.read_text("utf-8").replace("<title>", "<title>Ours: "), "utf-8")
        tab.page.reload()
        assert tab.page.title().startswith("Ours: ")
        tab.wait_until_ready()
    # The server has gone.
    tab.reload()
    assert tab.page.title().startswith("Ours: ")
    tab.keys("Enter", "Space", "h", "ArrowRight", "Enter")
    tab.frame.wait_for_function("said.join().includes('Best:')")


def test_a_file_that_is_missing_on_the_first_visit_is_not_kept_and_stops_nothing(visit, site):
    lacking = ["/tables/", "/sprites/"]

    class FallingBack(Handler):
        def translate_path(self, path):
            return super().translate_path(
                "/arcade.html" if path.startswith(tuple(lacking)) else path
            )

    with serving(site, FallingBack) as address:
        tab = visit(service_workers="allow").taught().open(f"{address}index.html?seed=ARCADE")
        tab.page.wait_for_function("navigator.serviceWorker.controller")
        lacking.remove("/tables/")
        # Again and again, as a try that is under way does not hear it.
        tab.page.evaluate("setInterval(() => dispatchEvent(new Event('online')), 2000)")
        tab.wait_until_kept([name for name in later_assets() if "tables/" in name])
    tab.reload()
    tab.keys("Space", "h", "ArrowRight", "Enter")
    tab.page.wait_for_function("said.join().includes('Best:')")


def test_a_table_that_reached_the_page_but_not_its_worker_is_kept(visit, site, serve):
    name, asked = "tables/five-dice-bonus.bin", []

    class FailingOnce(Handler):
        def translate_path(self, path):
            if path == f"/{name}" and self.headers["Referer"].endswith("service-worker.js"):
                asked.append(path)
                # Or the browser's own copy would serve.
                del self.headers["If-Modified-Since"]
                path = "/arcade.html" if len(asked) == 1 else path
            return super().translate_path(path)

    tab = visit(service_workers="allow").open(f"{serve(site, FailingOnce)}index.html")
    tab.wait_until_kept([name])
    assert asked


def test_a_build_made_with_python_alone_plays_as_its_publisher_chose(
    visit, twin, site, serve, tmp_path, monkeypatch, capsys
):
    title, page = 'Dice </script> & "co"', "https://example.invalid/dice/?a=1&b='2'"
    with monkeypatch.context() as bare:
        bare.setenv("PATH", "")
        bare.setenv("XDG_CACHE_HOME", str(tmp_path))
        hosting = Hosting(title, ("five-dice",), page)
        build(
            tmp_path / "site",
            self_hosted=True,
            runtime_from=site.with_suffix(".zip"),
            hosting=hosting,
        )
    assert "will start more slowly" in capsys.readouterr().out
    started = visit(permissions=["clipboard-read", "clipboard-write"]).at_instant_speed()
    query = "games=cinq-o,five-dice&game=cinq-o&seed=ARCADE&name=Zo%C3%AB"
    tab = started.open(f"{serve(tmp_path / 'site')}index.html?{query}")
    assert tab.page.title() == title
    play_to_the_results(rig := twin(tab, setup_of(), Device.KEYBOARD))
    (finished,) = tab.stored("finished")
    assert (finished["record"]["game"], finished["record"]["players"][0]["name"]) == (
        "five-dice",
        "Zoë",
    )
    for key in ("share", "copy"):
        press(rig, key)
    assert f"{page}&challenge=F1" in tab.page.evaluate("navigator.clipboard.readText()")


def test_the_full_screen_button_is_there_only_where_the_host_allows_it(visit, twin, outer_page):
    def last_button():
        tab.keys(*["ArrowDown"] * 4)
        tab.said()
        tab.keys(*["ArrowRight"] * 4)
        return tab.said()

    tab = visit().at_instant_speed().open(outer_page())
    assert last_button().endswith("Full screen.")
    # The second press finds it off, though it was the browser that left.
    for _ in range(2):
        tab.keys("Enter")
        tab.page.wait_for_function("document.fullscreenElement === game")
        tab.page.evaluate("document.exitFullscreen()")
        tab.page.wait_for_timeout(1200)
    assert "fullscreen" not in tab.stored("settings")[0]
    with tab.frame.expect_navigation():
        tab.page.evaluate("game.allow = ''; game.src = game.src")
    tab.wait_until_ready()
    assert last_button().endswith("Settings.")
