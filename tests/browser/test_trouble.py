import json

from game.five_dice import FIVE_DICE
from tests.support.helpers import HOSTILE_PLAYERS
from tests.support.tour import played
from tools.trials.browser_monkey import INPUTS_PER_MOOD, BrowserMonkey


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
    tab.keys("Enter")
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
