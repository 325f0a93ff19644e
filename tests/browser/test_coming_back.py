"""The daily game, challenge links, and moving one's data between the desktop and a browser."""

import json
from datetime import UTC, datetime

import pygame
import pytest

from game.catalog import name_players
from game.challenge import Challenge
from game.five_dice import FIVE_DICE
from game.ghost import Ghost
from game.record import read_record
from scenes.launch import from_query
from scenes.platform.assets import TABLES
from scenes.platform.input.actions import Device
from scenes.saves.export import write_export
from tests.screens.test_statistics import game_number, saves_in
from tests.support.games import at_turn, played
from tests.support.histories import import_into
from tests.support.playing import enter_code, make_move, play_to_the_results, press, to_the_results
from tests.support.qr import scanned
from tests.support.races import daily
from tests.support.remote import INSTANT
from tests.support.rig import Rig

# Shifts the date and leaves the clocks that time the game alone.
SET_DATE = """{
  const now = Date.now, shift = %d - now();
  Date.now = () => now() + shift;
}"""
# Chromium on Linux has no share sheet.
SHARE_SHEET = """
window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({text}) => {
  shared.push([text, navigator.userActivation.isActive]);
  if (window.refusal) throw new DOMException("", refusal);
}"""


def test_the_daily_game_at_00_38_local_time(visit, twin):
    started = visit(timezone_id="Pacific/Auckland").taught()
    started.context.add_init_script(
        SET_DATE % (datetime(2027, 2, 28, 11, 38, tzinfo=UTC).timestamp() * 1000)
    )
    tab = started.open()
    rig = twin(tab, None, Device.MOUSE)
    for key in ("daily", "play"):
        press(rig, key)
    tab.keys("Space")
    record = tab.stored("unfinished")[0]["record"]
    assert (record["seed"], record["seed_kind"]) == ("DAILY-2027-03-01", "daily")
    assert record["date"].startswith("2027-03-01T00:3")


def at_the_results(started, twin, query="", sitting=None):
    """Opens on a game that is one press from its results."""
    sitting = sitting or game_number(0)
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
    code = Ghost.of(game_number(0).match, 0, "").code
    assert scanned(tab.picture()) == link
    assert link == f"{started.address}arcade.html?challenge={code}"
    friend = visit().open(link)
    friend.keys("Space")
    (save,) = friend.stored("unfinished")
    assert tuple(save["tray"]["faces"]) == game_number(0).match.states_after()[0].thrown
    assert save["record"]["ghost"] == code


def test_a_race_from_the_desktop_is_finished_on_a_phone_and_the_reply_comes_back(
    visit, twin, tmp_path
):
    desktop = Rig(tmp_path / "desktop")
    desktop.context.override_settings(player_name="Zoë", **INSTANT)
    players = name_players(["easy", "human"])
    to_the_results(desktop, played(FIVE_DICE, players, "FRIEND", at_turn(99, 0), "easy"))
    desktop.settle()
    for key in ("share", "copy"):
        press(desktop, key)
    code = pygame.scrap.get_text().split()[-1]
    desktop.close()

    started = visit(phone=True, device_scale_factor=1).taught(player_name="Bo", **INSTANT)
    started.context.add_init_script(SHARE_SHEET)
    tab = started.open(f"index.html?challenge={code}")
    assert "Race Zoë's ghost!" in tab.said()
    rig = twin(tab, from_query([("challenge", code)]).setup, Device.TOUCH)
    total = play_to_the_results(rig).match.state.totals[0]
    assert "You beat Zoë! Races won: you 1, Zoë 0." in tab.said()
    (finish,) = tab.stored("finished")
    assert read_record(finish["record"]).state.totals == (total,)
    press(rig, "reply")
    ((reply, in_a_gesture),) = tab.page.evaluate("shared")
    assert (in_a_gesture, f"{started.address}index.html?challenge=" in reply) == (True, True)

    for key in ("close", "play again", "roll"):
        press(rig, key)
    before = tab.stored("unfinished")
    tab.reload()
    assert (tab.stored("unfinished"), "Your turn 1, roll 1" in tab.said()) == (before, True)
    rig.close()

    desktop = Rig(tmp_path / "desktop")
    enter_code(desktop, reply)
    assert "Bo wins! Races won: you 0, Bo 1." in desktop.text
    assert str(total) in desktop.text
    desktop.close()


@pytest.mark.parametrize("refusal", ["AbortError", "NotAllowedError"])
def test_the_days_grid_goes_to_the_share_sheet_or_if_that_fails_is_copied(visit, twin, refusal):
    started = visit(permissions=["clipboard-read", "clipboard-write"])
    started.context.add_init_script(f"{SHARE_SHEET}; window.refusal = '{refusal}'")
    tab, rig = at_the_results(started, twin, sitting=daily(FIVE_DICE, "2026-01-01"))
    rig.platform.sharing.has_share_sheet = True
    tab.page.evaluate("navigator.clipboard.writeText('before')")
    for key in ("share", "send"):
        press(rig, key)
    ((text, _),) = tab.page.evaluate("shared")
    assert text.splitlines()[:-1] == pygame.scrap.get_text().splitlines()[:-1]
    assert "🟩" in text
    pasted = tab.page.evaluate("navigator.clipboard.readText()")
    assert pasted == ("before" if refusal == "AbortError" else text)


def test_the_days_puzzles_and_medals_are_the_same_in_a_browser(visit, twin):
    tab = visit().at_instant_speed().open()
    rig = twin(tab, None, Device.MOUSE)
    press(rig, "daily")
    assert rig.scene.speech(rig.frame)[2] in tab.said()
    for key in ("close", "puzzles", "today's puzzles"):
        press(rig, key)
    for _ in range(5):
        make_move(rig, rig.sitting.match.computer_move(TABLES, "perfect"))
        rig.settle()
        press(rig, "next")
    assert [solved for *_, solved in tab.stored("puzzles")[0]["puzzles"]] == [True] * 5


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
    tab.said()
    chooser.value.set_files(tmp_path / "export.json")
    tab.page.wait_for_function("said.join().includes('to yours')")
    tab.settle()
    tab.keys("Enter")
    assert len(tab.stored("finished")) == desktop.profile(FIVE_DICE).played == 3
    assert "OPEN" in [save["record"]["seed"] for save in tab.stored("unfinished")]
