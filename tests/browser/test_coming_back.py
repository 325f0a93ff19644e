"""The daily game, challenge links, and moving one's data between the desktop and a browser."""

import json
from datetime import UTC, datetime

from game.challenge import Challenge
from game.five_dice import FIVE_DICE
from scenes.platform.input.actions import Device
from scenes.saves.export import write_export
from tests.screens.test_statistics import game_number, saves_in
from tests.support.games import at_turn, played
from tests.support.histories import import_into
from tests.support.playing import press

# Shifts the date and leaves the clocks that time the game alone.
SET_DATE = """{
  const now = Date.now, shift = %d - now();
  Date.now = () => now() + shift;
}"""


def test_the_daily_game_at_00_38_local_time(visit, twin):
    started = visit(timezone_id="Pacific/Auckland").taught()
    started.context.add_init_script(
        SET_DATE % (datetime(2027, 2, 28, 11, 38, tzinfo=UTC).timestamp() * 1000)
    )
    tab = started.open()
    press(twin(tab, None, Device.MOUSE), "daily")
    tab.keys("Space")
    record = tab.stored("unfinished")[0]["record"]
    assert (record["seed"], record["seed_kind"]) == ("DAILY-2027-03-01", "daily")
    assert record["date"].startswith("2027-03-01T00:3")


def at_the_results(started, twin, query=""):
    """Opens on a game that is one press from its results."""
    sitting = game_number(0)
    save = json.dumps(json.dumps(sitting.to_json()))
    key = f"five-dice:unfinished.five-dice.solo.{sitting.stamp.id}"
    started.context.add_init_script(f"if (location.host) localStorage['{key}'] ??= {save}")
    tab = started.at_instant_speed().open(f"index.html{query}")
    rig = twin(tab, None, Device.MOUSE)
    tab.keys("Enter")
    rig.context.go.play(sitting)
    rig.settle()
    press(rig, "roll")
    return tab, rig


def test_a_challenge_link_is_copied_and_deals_the_same_dice(visit, twin):
    started = visit(permissions=["clipboard-read", "clipboard-write"])
    tab, rig = at_the_results(started, twin, f"?share_url={started.address}arcade.html")
    for key in ("share", "copy"):
        press(rig, key)
    link = tab.page.evaluate("navigator.clipboard.readText()").split()[-1]
    code = Challenge.of(game_number(0).match, 0).code
    assert link == f"{started.address}arcade.html?challenge={code}"
    friend = visit().open(link)
    friend.keys("Space")
    (save,) = friend.stored("unfinished")
    assert tuple(save["tray"]["faces"]) == game_number(0).match.states_after()[0].thrown
    assert save["record"]["challenge"] == code


def test_where_the_clipboard_is_refused_the_text_can_be_selected(visit, twin):
    started = visit()
    started.context.add_init_script(
        "if (location.host) navigator.clipboard.writeText = () => Promise.reject()"
    )
    tab, rig = at_the_results(started, twin)
    for key in ("share", "copy"):
        press(rig, key)
    assert Challenge.of(game_number(0).match, 0).code in tab.page.input_value("#field")


def test_data_moves_from_the_desktop_to_the_browser_and_back(visit, twin, tmp_path):
    desktop = saves_in(tmp_path / "desktop", [1, 2])
    desktop.unfinished.keep(played(FIVE_DICE, game_number(1).match.players, "OPEN", at_turn(3, 1)))
    (tmp_path / "export.json").write_text(write_export(desktop))
    tab, rig = at_the_results(visit(), twin)
    for key in ("main menu", "statistics", "tab:your data"):
        press(rig, key)
    with tab.page.expect_download() as download:
        tab.page.mouse.click(*rig.control("export").area.centre)
    import_into(desktop, download.value.path().read_bytes())
    with tab.page.expect_file_chooser() as chooser:
        # Playwright needs a moment to start listening.
        tab.settle()
        tab.page.mouse.click(*rig.control("import").area.centre)
    chooser.value.set_files(tmp_path / "export.json")
    tab.settle()
    tab.keys("Enter")
    assert len(tab.stored("finished")) == desktop.profile(FIVE_DICE).played == 3
    assert "OPEN" in [save["record"]["seed"] for save in tab.stored("unfinished")]
