import json
import re
import shutil

from game.five_dice import FIVE_DICE
from tests.support.chromium import serving
from tests.support.games import played
from tests.support.helpers import HOSTILE_PLAYERS
from tools.trials.browser_monkey import INPUTS_PER_MOOD, BrowserMonkey
from web.shell import write_zip


def test_a_monkey_breaks_nothing(visit):
    monkey = BrowserMonkey(visit(has_touch=True), seed=1)
    for _ in range(2 * INPUTS_PER_MOOD):
        monkey.poke()
    monkey.check()
    monkey.find_the_way_out()
    assert monkey.messages["start"]
    assert len(monkey.inputs) >= 10


def test_names_stay_text_on_the_page(visit):
    sitting = played(FIVE_DICE, HOSTILE_PLAYERS, "ARCADE", lambda _: False)
    saved = json.dumps(json.dumps(sitting.to_json()))
    started = visit().at_instant_speed()
    name = f"five-dice:unfinished.five-dice.party.{sitting.stamp.id}"
    started.context.add_init_script(f"try {{ localStorage['{name}'] = {saved} }} catch {{}}")
    tab = started.open("arcade.html")
    tab.keys("Enter", "Space")
    tab.page.wait_for_function("heard.some(({type}) => type === 'finish')")
    tab.settle()
    markup = HOSTILE_PLAYERS[0].name
    assert markup in tab.page.inner_text("#score")
    assert markup in tab.said()
    assert tab.page.locator("#score *").count() == tab.frame.locator("img[src=x]").count() == 0
    assert tab.frame.evaluate("innerWidth") < tab.page.viewport_size["width"]


def test_a_frame_of_any_size_is_survived(visit):
    tab = visit().at_instant_speed().open("arcade.html")
    tab.keys("Enter", "Space")
    assert tab.stored("unfinished")[0]["record"]["moves"] == ["roll"]
    for w, h in ((1, 1), (70_000, 300), (300, 70_000), (3, 400), (640, 360)):
        tab.page.evaluate(f"game.style = 'position: fixed; width: {w}px; height: {h}px'")
        tab.settle()
    for display in ("none", "block"):
        tab.page.evaluate(f"game.style.display = '{display}'")
        tab.page.wait_for_timeout(300)
    tab.page.evaluate("game.focus()")
    tab.keys("Space")
    assert tab.heard("error") == []
    assert len(tab.stored("unfinished")[0]["record"]["moves"]) == 2


def test_a_real_await_works_in_the_page(browser, site, tmp_path):
    program = b"""
import asyncio, js

async def main():
    await asyncio.gather(asyncio.sleep(0.05), asyncio.create_task(asyncio.sleep(0.1)))
    js.window.host.call('["ready"]')

asyncio.run(main())
"""
    write_zip(
        shutil.copytree(site, tmp_path / "site") / "five-dice.apk", {"assets/main.py": program}
    )
    with (
        serving(tmp_path / "site") as address,
        browser.new_context(service_workers="block") as context,
    ):
        page = context.new_page()
        page.goto(address)
        page.wait_for_selector("#cover", state="hidden", timeout=120_000)


def test_the_loading_page_takes_its_words_from_the_catalogue(visit):
    page = visit(locale="ru").open().page
    page.evaluate("loading.crashed()")
    words = page.evaluate(
        "[message, retry, instructions].map((e) => e.textContent).concat(loaded.ariaLabel)"
    )
    assert all(
        text and not re.search("[a-z]{3}", re.sub("Enter|Escape", "", text)) for text in words
    ), words
