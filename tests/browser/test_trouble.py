import json

from game.five_dice import FIVE_DICE
from tests.helpers import HOSTILE_TABLE
from tools.tour import played
from tools.trials.browser_monkey import BrowserMonkey


def test_a_monkey_breaks_nothing(visit):
    monkey = BrowserMonkey(visit(has_touch=True), seed=1)
    for _ in range(400):
        monkey.poke()
    monkey.check()
    monkey.find_the_way_out()
    assert monkey.messages["start"]
    assert len(monkey.inputs) >= 10


def test_names_stay_text_on_the_page(visit):
    sitting = played(FIVE_DICE, HOSTILE_TABLE, "ARCADE", lambda _: False)
    saved = json.dumps(json.dumps(sitting.to_json()))
    started = visit().at_instant_speed()
    name = f"five-dice:unfinished.five-dice.party.{sitting.stamp.id}"
    started.context.add_init_script(f"localStorage['{name}'] = {saved}")
    tab = started.open("arcade.html")
    tab.keys("Enter")
    tab.page.wait_for_function("heard.some(({type}) => type === 'finish')")
    tab.settle()
    markup = HOSTILE_TABLE[0].name
    assert markup in tab.page.inner_text("#score")
    assert markup in tab.said()
    assert tab.page.locator("#score *").count() == tab.frame.locator("img[src=x]").count() == 0
