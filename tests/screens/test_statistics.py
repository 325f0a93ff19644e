import json
from collections import Counter
from functools import cache
from statistics import fmean

import pygame
import pytest

from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.match import MAX_PLAYERS
from game.profile import chance_of_being_so_uneven
from scenes.platform.desktop.storage import FolderStorage
from scenes.platform.input.actions import Device
from scenes.saves import Saves
from scenes.saves.export import write_export
from tests.support.games import at_turn, played
from tests.support.helpers import five_dice, setup_of
from tests.support.histories import checked, fill, import_into, size_of
from tests.support.marks import every_device
from tests.support.playing import press

pytestmark = pytest.mark.unpainted


@cache
def game_number(number):
    players = setup_of("human,easy" if number % 2 else "human").players
    return played(FIVE_DICE, players, f"G{number}", at_turn(99, 0), "easy")


def saves_in(folder, numbers=()):
    saves = Saves(FolderStorage(folder), pytest.fail)
    for number in numbers:
        saves.finish(game_number(number))
    return saves


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@every_device
def test_the_figures_follow_from_the_games_and_opening_them_changes_nothing(launch, home, device):
    saves_in(home, range(6))
    matches = [game_number(number).match for number in range(6)]
    totals = [match.state.totals[0] for match in matches]
    rig = launch(setup_of(), size=(1280, 720), device=device)
    for key in ("roll", "die:2", "pause"):
        press(rig, key)
    before, pages = rig.sitting, {}
    press(rig, "statistics")
    for tab in ("totals", "top ten", "charts", "boxes", "fair dice", "history"):
        press(rig, f"tab:{tab}")
        pages[tab] = rig.text
    wins = sum(match.winners == (0,) for match in matches[1::2])
    assert f"6 games played {max(totals)} best score {fmean(totals):.1f} average" in pages["totals"]
    assert f"Pip (Easy) {wins} 0 {3 - wins}" in pages["totals"]
    assert f"1.  2026-01-01 {max(totals)} 2.  2026-01-01 {sorted(totals)[-2]}" in pages["top ten"]
    assert (
        f"Sixes {fmean(match.state.cards[0].boxes[5] for match in matches):.1f}" in pages["boxes"]
    )
    assert "Accuracy" in pages["charts"]
    assert "%" in pages["charts"]
    thrown = Counter(f for m in matches for s in m.states_after() if s.seat == 0 for f in s.thrown)
    counts = " ".join(str(thrown[face]) for face in range(1, 7))
    assert f"You rolled {thrown.total()} dice {counts}" in pages["fair dice"]
    for key in ("game:0", "tab:summary"):
        press(rig, key)
    assert pages["charts"].count("Average of 5 Each game") == 2
    assert f"{totals[-1]} total" in rig.text
    assert rig.sitting == launch(setup_of()).sitting == before


@pytest.mark.parametrize(("counts", "chance"), [([10] * 6, 1), ([20, 10, 10, 10, 5, 5], 0.010362)])
def test_the_chance_of_being_so_uneven(counts, chance):
    assert chance_of_being_so_uneven(counts) == pytest.approx(chance, abs=1e-5)


def test_totals_cover_every_game_though_only_the_latest_are_kept_whole(home):
    saves = saves_in(home, range(170))
    totals = [game_number(number).match.state.totals[0] for number in range(170)]
    assert len(list(home.glob("finished.*"))) == 120
    assert [game.record for game in saves.history().latest(FIVE_DICE)] == [
        game_number(number).record() for number in range(169, 69, -1)
    ]
    kept = saves.profile(FIVE_DICE)
    assert (kept.played, kept.average) == (170, pytest.approx(fmean(totals)))
    assert [score for score, _ in kept.top] == sorted(totals, reverse=True)[:10]
    assert saves_in(home).profile(FIVE_DICE).to_json() == kept.to_json()


def test_ten_thousand_of_the_longest_games_take_under_two_megabytes(launch, home):
    for game in (FIVE_DICE, CINQ_O):
        fill(home, game, MAX_PLAYERS, 5000)
    assert size_of(home) < 2_000_000
    rig = launch()
    press(rig, "statistics")
    assert "5,000 games played" in rig.text
    press(rig, "tab:history")
    assert "6 players" in rig.text
    press(rig, "game:0")
    assert type(rig.scene).__name__ == "ReviewDialog"


def test_accuracy_is_worked_out_once(launch, home):
    saves_in(home, [0])
    rig = launch()
    for key in ("statistics", "tab:charts"):
        press(rig, key)
    (game,) = saves_in(home).history().latest(FIVE_DICE)
    assert 0 < game.accuracy < 1


def test_a_later_releases_game_is_left_for_that_release_to_count(home):
    saves_in(home, [0, 1])
    later = home / f"finished.{game_number(0).stamp.id}.json"
    later.write_text(stored := later.read_text().replace('"five-dice"', '"pig"'))

    notices = []
    assert Saves(FolderStorage(home), notices.append).profile(FIVE_DICE).played == 1
    assert notices == ["A past game is from a newer Five Dice, so it is left as it is."]
    assert later.read_text() == stored


def test_imports_merge_and_count_no_game_twice(tmp_path):
    here, there = (
        saves_in(tmp_path / "here", range(160)),
        saves_in(tmp_path / "there", [*range(40), *range(155, 175)]),
    )
    unfinished = played(CINQ_O, setup_of().players, "OPEN", at_turn(3, 2))
    there.unfinished.keep(unfinished)
    for source, target in ((here, there), (there, here)) * 2:
        import_into(target, write_export(source).encode("utf-16"))
        assert target.profile(FIVE_DICE).played == 175
    assert here.profile(FIVE_DICE).to_json() == there.profile(FIVE_DICE).to_json()
    assert here.unfinished.of(CINQ_O) == [unfinished]


def test_imported_games_keep_their_order_however_their_times_are_written(tmp_path):
    export = json.loads(write_export(saves_in(tmp_path / "there", range(3))))
    times = ("2026-03-01 09:00:00Z", "2026-03-01T08:00:00", "2026-03-01T12:30:00+0530")
    for game, time in zip(export["finished"], times, strict=True):
        game["ended"] = time
    import_into(here := saves_in(tmp_path / "here"), json.dumps(export).encode())
    assert [game.record for game in here.history().latest(FIVE_DICE)] == [
        game["record"] for game in export["finished"]
    ]


def test_an_unfinished_game_goes_to_and_fro_and_displaces_no_other(tmp_path):
    here, there = saves_in(tmp_path / "here"), saves_in(tmp_path / "there")
    early, late = (played(CINQ_O, setup_of().players, "OPEN", at_turn(n, 2)) for n in (2, 4))
    other = played(CINQ_O, setup_of().players, "OTHER", at_turn(2, 1))
    for saves, sitting in ((here, other), (here, early.assisted()), (there, late)):
        saves.unfinished.keep(sitting)
    stale = write_export(here).encode()
    import_into(here, write_export(there).encode())
    import_into(here, stale)
    assert here.unfinished.of(CINQ_O) == [late.assisted(), other]


def test_what_another_window_packs_is_neither_lost_nor_brought_back(home):
    first = saves_in(home, range(149))
    oldest = first.history().whole_of(FIVE_DICE)[-1]
    saves_in(home, [149])
    first.finished.amend(oldest._replace(accuracy=0.5))
    export = checked(write_export(first).encode())
    assert len(export.finished) + len(export.packed) == first.profile(FIVE_DICE).played == 150


def test_a_game_finished_elsewhere_is_no_longer_offered(tmp_path):
    here, there = saves_in(tmp_path / "here"), saves_in(tmp_path / "there", range(150))
    here.unfinished.keep(played(FIVE_DICE, setup_of().players, "G0", at_turn(3, 1)))
    import_into(here, write_export(there).encode())
    assert here.unfinished.of(FIVE_DICE) == []


def test_export_erase_and_import_on_the_screen(launch, home, downloads):
    saves_in(home, range(3))
    rig = launch(device=Device.GAMEPAD)
    for key in ("statistics", "tab:your data", "export", "erase", "keep", "erase"):
        press(rig, key)
    assert rig.context.saves.profile(FIVE_DICE).played == 3
    for key in ("erase all", "statistics"):
        press(rig, key)
    assert "Nothing here yet" in rig.text
    for key in ("tab:your data", "import"):
        press(rig, key)
    assert "adds 3 finished" in rig.text
    press(rig, "import")
    assert "3 games played" in rig.text


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-40], "not valid JSON"),
        (lambda text: text.replace("score chance", "score ones"), 'item 1 of "finished": move'),
        (lambda text: text.replace('"packed": []', '"packed": ["~"]'), "cannot be unpacked"),
        (lambda text: text.replace('"format": 2', '"format": 3', 1), "newer"),
        (lambda text: text.replace('"format": 1', '"format": 3', 1), "newer"),
        (lambda text: text.replace('false, "", 0]', 'false, "<b>", 1]'), "initials must be"),
        (lambda text: json.dumps(game_number(0).record()), "not an export"),
        (lambda text: text.replace('"packed": [', '"packed": [' + '"",' * 2000 + '""'), "2,000"),
        (lambda text: text.replace('"You"', f'"{"x" * 500_000}"'), "limit of 500 kB"),
        (lambda text: text.replace('"You"', f'"{"x" * 5001}"'), "limit of 5000 characters"),
        (lambda text: "[" * 7_000_000, "nested deeper"),
        (lambda text: " " * 8_000_001, "limit of 8 MB"),
    ],
)
def test_a_refused_import_changes_nothing(launch, home, tmp_path, damage, cause):
    saves_in(home, [9])
    (tmp_path / "dropped.json").write_text(
        damage(write_export(saves_in(tmp_path / "other", range(3))))
    )
    rig = launch(size=(1280, 720))
    # The title announces the game's crown, and saves that it has.
    rig.until(lambda: set(rig.context.saves.announced.entries()))
    before = contents(home)
    rig.post(pygame.DROPFILE, file=str(tmp_path / "dropped.json"))
    rig.settle()
    assert cause in rig.context.notices.showing
    assert contents(home) == before


def test_one_games_record_can_be_saved_for_the_command_line(launch, downloads):
    rig = launch()
    rig.context.go.play(game_number(1))
    rig.settle()
    for key in ("share", "save record"):
        press(rig, key)
    (record,) = downloads.iterdir()
    code, out, _ = five_dice("review", record, "--json")
    assert (code, json.loads(out)["players"][0]["total"]) == (
        0,
        game_number(1).match.state.totals[0],
    )


def test_a_frame_reads_each_past_game_once_and_the_next_frame_reads_it_again(launch, home):
    fill(home, FIVE_DICE, 1, 3)
    rig, reads = launch(), []
    read = rig.platform.storage.read
    rig.platform.storage.read = lambda name: reads.append(name) or read(name)
    press(rig, "statistics")
    files = sorted(home.glob("finished.*"))
    assert [reads.count(path.stem) for path in files] == [1, 1, 1]
    press(rig, "close")
    files[0].write_bytes(files[1].read_bytes())
    press(rig, "statistics")
    assert "2 games played" in rig.text


def test_the_titles_statistics_lead_to_arcades(launch):
    rig = launch()
    for key in ("statistics", "arcade"):
        press(rig, key)
    assert "Arcade statistics" in rig.text
    assert "arcade" not in [control.id for control in rig.frame.controls]
