import json

import pygame
import pytest

from game.arcade import ARCADE
from game.cinq_o import CINQ_O
from game.sitting import sit_down
from scenes.platform.assets import TABLES
from scenes.platform.input.actions import Device
from tests.support.games import at_turn
from tests.support.helpers import five_dice, setup_of
from tests.support.playing import make_move, moves_of, play_to_the_results, press
from tests.support.runs import run_at

REFUSE = """
Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError") },
})
"""
FILL_UP = """
for (let size = 2 ** 22, n = 0; size >= 1; ) {
  try { localStorage[`other-game-${n++}`] = "x".repeat(size) } catch { size /= 2 }
}
"""


def check_finish(tab, sitting):
    """The browser's record must be the desktop's game, move for move."""
    (finish,) = tab.heard("finish")
    assert finish["record"]["moves"] == sitting.record()["moves"]
    code, out, _ = five_dice("verify", "-", "--json", stdin=json.dumps(finish["record"]).encode())
    verdict = json.loads(out)
    assert (code, verdict["finished"]) == (0, True)
    assert all(finish[key] == verdict[key] for key in ("totals", "turns", "winners"))
    assert (finish["version"], finish["game"]) == (1, sitting.match.game.id)
    return finish


def test_a_whole_game_by_touch_on_a_phone(visit, twin, outer_page):
    tab = visit(phone=True).at_instant_speed().open(outer_page("?players=human,easy&seed=ARCADE"))
    sitting = play_to_the_results(twin(tab, setup_of("human,easy"), Device.TOUCH))
    finish = check_finish(tab, sitting)
    assert tab.page.inner_text("#score") == "You {}, Easy {}".format(*finish["totals"])
    for frame in (tab.page.main_frame, tab.frame):
        assert frame.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    tab.reload()
    assert (len(tab.stored("finished")), tab.heard("finish")) == (1, [])


def test_a_whole_game_by_gamepad_in_a_frame_from_another_origin(visit, twin, outer_page):
    tab = visit().at_instant_speed().open(outer_page("?seed=gamepad"))
    assert tab.frame.evaluate("origin") != tab.page.evaluate("origin")
    check_finish(tab, play_to_the_results(twin(tab, setup_of(seed="GAMEPAD"), Device.GAMEPAD)))
    assert [message["type"] for message in tab.page.evaluate("heard")] == [
        "ready",
        "start",
        "finish",
    ]


def test_a_whole_game_of_cinq_o_with_a_reload_mid_turn(visit, twin, outer_page):
    query = "?game=cinq-o&players=human,hard&seed=ARCADE&option=finish_round"
    tab = visit().at_instant_speed().open(outer_page(query))
    rig = twin(tab, setup_of("human,hard", game=CINQ_O, options=["finish_round"]), Device.MOUSE)
    for key in ("roll", "tap:4", "bank:0"):
        press(rig, key)
    tab.reload()
    press(rig, "roll")
    assert tab.stored("unfinished")[0]["record"]["moves"] == ["roll", "rack 6 bank 4"]
    finish = check_finish(tab, play_to_the_results(rig))
    assert finish["record"]["options"] == {"finish_round": True}


def test_a_whole_run_with_a_reload_at_the_choice_of_charms(visit, twin, outer_page):
    seed = run_at(lambda state: state.cleared).match.seed
    tab = visit(phone=True).at_instant_speed().open(outer_page(f"?game=arcade&seed={seed}"))
    rig = twin(tab, setup_of(seed=seed, game=ARCADE), Device.TOUCH)
    while not (offer := rig.sitting.match.state.offer):
        make_move(rig, rig.sitting.match.computer_move(TABLES, "hard"))
        rig.settle()
    tab.reload()
    assert tab.stored("unfinished")[0]["record"]["moves"][-1] == "draw"
    finish = check_finish(tab, play_to_the_results(rig))
    taken = next(move for move in finish["record"]["moves"] if move.startswith("take"))
    assert taken.split()[1] in {charm.id for charm in offer}
    assert (finish["winners"], finish["record"]["balance"]) == ([1], 1)


def test_a_hint_and_master_work_from_the_shipped_tables(visit, twin):
    tab = visit().at_instant_speed().open("index.html?players=human,master&seed=ARCADE")
    rig = twin(tab, setup_of("human,master"), Device.KEYBOARD)
    for key in ("roll", "hint", "show hint", "box:chance"):
        press(rig, key)
    record = tab.stored("unfinished")[0]["record"]
    assert (record["moves"], record["assisted"]) == (moves_of(rig), True)
    assert len(record["moves"]) > 3


def test_a_phone_types_a_name_into_a_real_input(visit, twin):
    tab = visit(phone=True).open()
    rig = twin(tab, None, Device.TOUCH)
    for key in ("friends", "pass and play", "name:1"):
        press(rig, key)
    tab.page.tap("#field")
    tab.page.fill("#field", "")
    tab.page.keyboard.type("Zoë <b>rup")
    tab.keys("Enter")
    assert tab.stored("settings")[0]["seats"][1] == {"name": "Zoë <b>rup", "level": "human"}
    assert tab.page.evaluate("[field.hidden, document.activeElement.id]") == [True, "canvas"]


def test_the_stick_moves_the_focus_and_pulling_the_pad_out_pauses(visit, outer_page):
    tab = visit().open(outer_page("?seed=ARCADE"))
    for step in ("plugIn()", "pressPad(2)"):
        tab.frame.evaluate(step)
        tab.settle()
    tab.frame.evaluate("flickStick(1)")
    tab.frame.evaluate("pressPad(0)")
    assert tab.stored("unfinished")[0]["tray"]["held"] == [1]
    tab.frame.evaluate("pressPad(7)")
    assert tab.stored("unfinished")[0]["tray"]["held"] == []
    tab.frame.evaluate("pullOut()")
    tab.page.wait_for_function("heard.some(({type}) => type === 'paused')")


def test_mouse_and_keys_in_a_frame_and_a_reload_of_it_or_its_parent(visit, twin, outer_page):
    tab = visit().open(outer_page("?seed=ARCADE"))
    rig = twin(tab, setup_of(), Device.MOUSE)
    for key in ("roll", "die:2"):
        press(rig, key)
    with tab.frame.expect_navigation():
        tab.frame.evaluate("location.reload()")
    tab.wait_until_ready()
    tab.keys("4")
    tab.reload()
    tab.keys("Space")
    (save,) = tab.stored("unfinished")
    assert save["tray"] == {"faces": [4, 3, 6, 5, 5], "held": [2, 3]}
    assert "seed" not in json.dumps(tab.heard("start"))


def test_the_canvas_is_sharp_and_follows_rotation_mid_turn(visit, twin):
    tab = visit(phone=True).open("index.html?seed=ARCADE")
    rig = twin(tab, setup_of(), Device.TOUCH)
    for key in ("roll", "die:2"):
        press(rig, key)
    sizes = "[canvas.clientWidth, canvas.clientHeight, canvas.width, canvas.height]"
    assert tab.frame.evaluate(sizes) == [390, 780, 780, 1560]
    fetched = tab.frame.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert not [url for url in fetched if "/large/" in url]
    tab.page.set_viewport_size({"width": 780, "height": 390})
    rig.resize((780, 390))
    rig.settle()
    assert tab.frame.evaluate(sizes) == [780, 390, 1560, 780]
    for key in ("die:3", "roll", "box:chance"):
        press(rig, key)
    assert tab.stored("unfinished")[0]["record"]["moves"] == ["roll", "keep 5 6", "score chance"]


@pytest.mark.parametrize("trouble", [REFUSE, FILL_UP], ids=["refused", "full"])
def test_without_storage_it_plays_on_and_says_so(visit, twin, trouble):
    started = visit()
    started.context.add_init_script(trouble)
    tab = started.open("index.html?seed=ARCADE")
    # The notice would not wait for a twin to start.
    tab.keys("Space")
    assert tab.shows_a_notice()
    rig = twin(tab, setup_of(), Device.MOUSE)
    rig.key(pygame.K_SPACE)
    rig.settle()
    press(rig, "box:chance")
    assert moves_of(rig) == ["roll", "score chance"]
    box = rig.control("box:chance").area
    filled_cell = (round(box.right - 10), round(box.centre[1]))
    assert (
        tab.picture().get_at(filled_cell)
        == rig.platform.surface.get_at(filled_cell)
        == (34, 28, 69)
    )


def test_two_tabs_keep_each_others_finished_games(visit, address):
    """Both have read the storage before either finishes."""
    saves = []
    for seed in ("ONE", "TWO"):
        sitting = sit_down(setup_of(seed=seed), seed, seed, "2026-01-01")
        while not at_turn(13, 0)(sitting):
            sitting = sitting.play(sitting.match.computer_move(TABLES, "easy"))
        name = f"five-dice:unfinished.five-dice.chosen.{seed}"
        saves.append({"name": name, "value": json.dumps(sitting.to_json())})
    stored = {"origins": [{"origin": address.removesuffix("/game/"), "localStorage": saves}]}
    both = visit(storage_state=stored).at_instant_speed()
    tabs = [both.open(f"index.html?seed={seed}") for seed in ("ONE", "TWO")]
    for tab in tabs:
        tab.page.bring_to_front()
        tab.keys("Space", "Space", "Space", "Enter", "Space")
    assert {result["record"]["seed"] for result in tabs[0].stored("finished")} == {"ONE", "TWO"}
    assert all(
        key.startswith("five-dice") for key in tabs[0].page.evaluate("Object.keys(localStorage)")
    )


def test_a_still_screen_is_not_redrawn(visit):
    tab = visit().open("index.html?seed=ARCADE")
    tab.wait_for_assets()
    tab.settle()
    count_draws = """async () => {
      let draws = 0;
      const context = CanvasRenderingContext2D.prototype, draw = context.putImageData;
      context.putImageData = function (...values) { draws++; draw.apply(this, values) };
      window.draws = () => draws;
      await settle();
      return draws;
    }"""
    assert tab.frame.evaluate(count_draws) == 0
    tab.keys("ArrowLeft")
    assert tab.frame.evaluate("draws()") > 0


def test_the_canvas_is_drawn_in_parts_and_misses_none(visit):
    tab = visit().open("index.html?seed=ARCADE")
    tab.wait_for_assets()
    tab.settle()
    tab.frame.evaluate("""() => {
      window.widths = [];
      const context = CanvasRenderingContext2D.prototype, draw = context.putImageData;
      context.putImageData = function (...all) { widths.push(all[5]); draw.apply(this, all) };
    }""")
    tab.keys("Space", "2", "Space")
    assert max(tab.frame.evaluate("widths.map((width) => width ?? canvas.width)")) < 800
    in_parts = tab.frame.evaluate("canvas.toDataURL()")
    for height in (500, 450):
        tab.page.set_viewport_size({"width": 800, "height": height})
        tab.settle()
    assert tab.frame.evaluate("canvas.toDataURL()") == in_parts


@pytest.mark.parametrize("served", [True, False])
def test_a_big_screen_fetches_larger_dice_and_plays_without_them(visit, served):
    started = visit(viewport={"width": 1280, "height": 720}, device_scale_factor=2)
    if not served:
        started.context.route("**/large/*", lambda route: route.fulfill(body="<p>Not here"))
    tab = started.open("index.html?seed=ARCADE")
    tab.keys("Space", "Space")
    assert tab.stored("unfinished")[0]["record"]["moves"] == ["roll", "roll"]
    tab.wait_for_assets("large/white-tumbling.png")
    (fetched,) = {url for url in started.requests if "/large/" in url}
    assert fetched == f"{started.address}large/white-tumbling.png"
    taken = "Module.FS.analyzePath('/game/assets/assets/sprites/large/white-tumbling.png').exists"
    assert tab.frame.evaluate(taken) == served
