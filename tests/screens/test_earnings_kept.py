"""What is earned, signed and announced outlasts packing, export, import and a second window."""

import json
import shutil

import pytest

from game.arcade import ARCADE
from game.cinq_o import CINQ_O
from game.errors import GameError
from game.five_dice import FIVE_DICE
from game.trophies import TROPHIES
from scenes.platform.desktop.storage import FolderStorage
from scenes.saves import Saves
from scenes.saves.export import write_export
from tests.support.careers import fair_game
from tests.support.helpers import ROOT
from tests.support.histories import import_into, send

pytestmark = pytest.mark.unpainted

WIN, BIG_WIN, LOSS = "T59", "T93", "T1"


def open_saves(folder, notify=pytest.fail):
    return Saves(FolderStorage(folder), notify)


def play(saves, name, *seeds):
    for number, seed in enumerate(seeds):
        saves.finish(fair_game(CINQ_O, seed, "easy", name=f"{name}{number}"))
    return saves


def finish_run(saves, name="run"):
    saves.finish(fair_game(ARCADE, "T1", level="easy", name=name))
    return saves


def earned(saves):
    earnings = saves.history().earnings()
    return earnings.crowns_won, [earnings.progress(trophy.id) for trophy in TROPHIES]


def initials(saves):
    return {entry.id: entry.initials for entry in saves.history().high_scores()}


@pytest.fixture
def quick_packing(monkeypatch):
    """Only the latest game of each kind keeps its moves."""
    for name in ("KEPT_WHOLE", "VOLUME_SIZE"):
        monkeypatch.setattr(f"scenes.saves.finished.{name}", 1)


def test_packing_and_importing_lose_nothing(tmp_path, request):
    seeds = (LOSS, WIN, BIG_WIN, "T146", LOSS, "T86", LOSS)
    whole = play(open_saves(tmp_path / "whole"), "g", *seeds)
    assert whole.history().earnings().crowns(CINQ_O, "easy") == (True, True, True)
    assert earned(send(whole, open_saves(tmp_path / "a"))) == earned(whole)
    request.getfixturevalue("quick_packing")
    packed = play(open_saves(tmp_path / "packed"), "g", *seeds)
    assert len(packed.history().whole) == 1
    assert earned(packed) == earned(send(packed, open_saves(tmp_path / "b"))) == earned(whole)


def test_a_streak_runs_across_two_windows_and_a_volume(home, quick_packing):
    first, second = open_saves(home), open_saves(home)
    play(first, "a", WIN, WIN, LOSS, WIN)
    play(second, "b", WIN)
    assert first.history().earnings().progress("hat_trick") == (2, 3)
    play(first, "c", WIN)
    assert second.history().earnings().crowns(CINQ_O, "easy") == (True, False, True)


def test_a_loss_imported_into_the_middle_of_a_streak_takes_no_crown_away(tmp_path):
    here = play(open_saves(tmp_path / "a"), "a", WIN, WIN)
    there = play(open_saves(tmp_path / "b"), "b", LOSS)
    play(here, "c", WIN)
    for saves in (send(there, here), send(here, there)):
        assert saves.history().earnings().crowns(CINQ_O, "easy")[2]


def test_what_an_old_record_tells_outlasts_packing_and_an_old_backup(home, quick_packing):
    old = ROOT / "tests" / "fixtures" / "format-1" / "home"
    saves = open_saves(shutil.copytree(old, home))
    before = saves.history().results["f2FINISHED"]
    assert before.margin == 185
    saves.finish(fair_game(FIVE_DICE, "T2", "easy"))
    assert saves.history().in_volumes["f2FINISHED"] == before
    shutil.copytree(old, home, dirs_exist_ok=True)
    assert saves.history().results["f2FINISHED"] == before


@pytest.mark.parametrize("packed", [False, True], ids=["whole", "packed"])
def test_initials_follow_their_run_everywhere(tmp_path, request, packed):
    if packed:
        request.getfixturevalue("quick_packing")
    here = finish_run(finish_run(open_saves(tmp_path / "a")), "later")
    assert ("run" in here.history().whole) != packed
    there, window = send(here, open_saves(tmp_path / "b")), open_saves(tmp_path / "a")
    shutil.copytree(tmp_path / "a", tmp_path / "backup")
    assert (initials(window), window.history().last_initials()) == ({"run": "", "later": ""}, "")
    here.sign("run", "zed")
    earlier = write_export(here).encode()
    window.sign("run", "A1")
    import_into(send(here, there), earlier)
    for path in (tmp_path / "backup").iterdir():
        shutil.copy(path, tmp_path / "a" / f"copy of {path.name}")
    for saves in (here, window, there, finish_run(send(here, open_saves(tmp_path / "c")), "x")):
        assert (initials(saves)["run"], initials(saves)["later"]) == ("A1 ", "")
        assert (saves.history().last_initials(), saves.missing()) == ("A1 ", 0)


def test_initials_outlast_a_stale_rewrite_and_packing(home, quick_packing):
    saves = finish_run(open_saves(home))
    stale = saves.history().whole["run"]
    open_saves(home).sign("run", "ABC")
    saves.finished.amend(stale._replace(accuracy=0.5))
    assert finish_run(saves, "later").history().in_volumes["run"].initials == "ABC"


def test_a_run_that_is_over_but_not_yet_final_can_be_signed(home):
    saves = open_saves(home)
    saves.unfinished.keep(fair_game(ARCADE, "T1", level="easy", name="run"))
    saves.sign("run", "ABC")
    saves.sign("no such run", "XYZ")
    assert initials(open_saves(home)) == {"run": "ABC"}


@pytest.mark.parametrize("bad", ["ABCD", "<b>", "{0}", "A\nB", "ZOË", "\ud800AB"], ids=ascii)
def test_bad_initials_are_refused_when_given_and_when_stored(home, bad):
    notices = []
    saves = finish_run(open_saves(home, notices.append))
    with pytest.raises(GameError, match="initials must be"):
        saves.sign("run", bad)
    document = json.loads((path := home / "finished.run.json").read_bytes())
    document["result"][-2] = bad
    path.write_text(json.dumps(document))
    assert (initials(saves), len(list(home.glob("set-aside.*")))) == ({}, 1)
    assert "initials must be" in notices[0]


def test_what_was_announced_is_shared_exported_and_erased(home, tmp_path):
    first, second = open_saves(home), open_saves(home)
    assert first.announced.remember(["a", "b"]) == ["a", "b"]
    assert second.announced.remember(["b", "c"]) == ["c"]
    there = open_saves(tmp_path / "b")
    there.announced.remember(["d"])
    assert set(send(first, there).announced.entries()) == set("abcd")
    assert (len(list(home.iterdir())), first.erase(), set(second.announced.entries())) == (
        1,
        True,
        set(),
    )
