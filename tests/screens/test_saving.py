import errno
import json
import os
import shutil
from dataclasses import replace

import pytest

from game.five_dice import FIVE_DICE
from game.five_dice.moves import Roll
from game.sitting import SeedKind
from scenes.platform.desktop.storage import FolderStorage
from scenes.results.scene import ResultsScene
from scenes.saves import Saves
from scenes.title.scene import TitleScene
from tests.support.games import at_turn, played
from tests.support.helpers import setup_of
from tests.support.playing import moves_of, press

pytestmark = pytest.mark.unpainted


def solo_save(home):
    (path,) = home.glob("unfinished.five-dice.solo.*")
    return path


def finished_game(seed="ARCADE"):
    return played(FIVE_DICE, setup_of().players, seed, at_turn(99, 0))


def another_window(home):
    return Saves(FolderStorage(home), pytest.fail)


def test_after_any_action_a_killed_game_continues_as_it_was(launch):
    rig = launch()
    press(rig, "solo")
    for key in (
        "roll",
        "die:3",
        "die:0",
        "roll",
        "die:0",
        "box:chance",
        "undo",
        "box:ones",
        "roll",
    ):
        press(rig, key)
        before = rig.sitting
        rig = launch()
        assert rig.scene.focus.id == "continue"
        press(rig, "continue")
        assert rig.sitting == before


def test_resizing_and_restarting_keep_the_holds_and_the_next_roll(launch):
    rig = launch(setup_of())
    for key in ("roll", "die:2", "die:3"):
        press(rig, key)
    rig.resize((390, 780))
    assert (rig.frame.tall, rig.text.count("HELD")) == (True, 2)
    rig = launch(setup_of())
    press(rig, "roll")
    assert rig.sitting.tray.faces == (4, 3, 6, 5, 5)


def test_each_mode_keeps_its_game_and_replacing_one_asks_first(launch):
    rig = launch()
    for key in (
        "solo",
        "roll",
        "pause",
        "main menu",
        "versus",
        "hard",
        "roll",
        "pause",
        "main menu",
    ):
        press(rig, key)
    assert "Against Baron" in rig.text
    press(rig, "solo")
    assert "Start again?" in rig.text
    press(rig, "resume")
    assert (len(rig.sitting.match.players), moves_of(rig)) == (1, ["roll"])
    for key in ("pause", "new game", "new game"):
        press(rig, key)
    assert moves_of(rig) == []
    assert "Start again?" in launch(setup_of("human,easy", seed=None)).text


def test_a_game_counts_once_wherever_it_is_killed(launch, home):
    saves = another_window(home)
    saves.unfinished.keep(finished_game())
    path = solo_save(home)
    stale = path.read_bytes()
    rig = launch()
    for key in ("continue", "roll"):
        press(rig, key)
    assert isinstance(rig.scene, ResultsScene)
    # As if killed between storing the result and removing the save.
    path.write_bytes(stale)
    rig = launch()
    assert ("1 game played" in rig.text, "Continue" in rig.text) == (True, False)


def changed(*path, to):
    def damage(text):
        document = inner = json.loads(text)
        for key in path[:-1]:
            inner = inner[key]
        inner[path[-1]] = to
        return json.dumps(document)

    return damage


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[: len(text) // 2],
        lambda text: "",
        changed("record", "moves", 1, to="score nothing"),
        changed("record", "moves", 0, to="keep 6"),
        changed("record", "players", to=[]),
        changed("record", "totals", to=[0, 0]),
        changed("record", "players", 0, "level", to="wizard"),
        changed("record", "id", to="../../elsewhere"),
        changed("tray", "faces", to=[6, 6, 6, 6, 6]),
        changed("tray", "held", to=[7]),
    ],
)
def test_a_damaged_save_is_set_aside_with_a_notice_and_the_records_stay(launch, home, damage):
    saves = another_window(home)
    saves.finish(finished_game())
    saves.unfinished.keep(played(FIVE_DICE, setup_of().players, "OTHER", at_turn(3, 1)))
    damaged = damage(solo_save(home).read_text())
    solo_save(home).write_text(damaged)
    rig = launch()
    assert "set aside" in rig.text
    assert ("1 game played" in rig.text, "Continue" in rig.text) == (True, False)
    for key in ("solo", "roll"):
        press(rig, key)
    assert [path.read_text() for path in home.glob("set-aside.*")] == [damaged]


def test_damaged_results_and_settings_do_not_cost_the_game(launch, home):
    saves = another_window(home)
    saves.finish(finished_game())
    saves.unfinished.keep(played(FIVE_DICE, setup_of().players, "OTHER", at_turn(3, 1)))
    (home / "finished.abc.json").write_text("{")
    (home / "settings.json").write_text('{"format": 1, "volume": 99}')
    rig = launch()
    assert all(words in rig.text for words in ("set aside", "Continue", "1 game played"))
    assert len(list(home.glob("set-aside.*"))) == 2


def test_a_copied_result_is_not_counted_twice(launch, home):
    another_window(home).finish(finished_game())
    (original,) = home.glob("finished.*")
    shutil.copy(original, home / f"{original.stem} copy.json")
    assert "1 game played" in launch().text


def test_data_from_a_newer_version_is_left_untouched(launch, home):
    home.mkdir()
    newer = dict.fromkeys(
        ("unfinished.five-dice.solo.abc.json", "settings.json", "finished.abc.json"),
        '{"format": 99}',
    )
    for name, text in newer.items():
        (home / name).write_text(text)
    rig = launch()
    assert "newer Five Dice" in rig.text
    for key in ("solo", "roll", "pause", "settings", "sound", "close"):
        press(rig, key)
    assert "not being saved" in rig.text
    assert {name: (home / name).read_text() for name in newer} == newer


def test_with_nowhere_to_save_play_goes_on_and_catches_up_later(launch, home):
    home.write_text("a file, where the folder should be")
    rig = launch()
    for key in ("solo", "roll"):
        press(rig, key)
    assert "not being saved" in rig.text
    for key in ("pause", "main menu", "continue"):
        press(rig, key)
    home.unlink()
    press(rig, "roll")
    rig = launch()
    press(rig, "continue")
    assert moves_of(rig) == ["roll", "roll"]


def test_two_windows_keep_each_others_games(launch, home):
    first, second = another_window(home), another_window(home)
    assert first.profile(FIVE_DICE).played == second.profile(FIVE_DICE).played == 0
    ongoing = played(FIVE_DICE, setup_of().players, "THIRD", at_turn(3, 1))
    second.finish(finished_game("SECOND"))
    second.unfinished.keep(ongoing)
    first.finish(finished_game("FIRST"))
    first.finish(finished_game("SECOND"))
    assert first.profile(FIVE_DICE).played == second.profile(FIVE_DICE).played == 2
    assert first.unfinished.of(FIVE_DICE) == [ongoing]


def test_two_windows_keep_each_others_unfinished_games_and_settings(launch, home):
    rig, other = launch(setup_of()), another_window(home)
    press(rig, "roll")
    theirs = played(FIVE_DICE, setup_of().players, "THEIRS", at_turn(3, 1))
    theirs = replace(theirs, stamp=replace(theirs.stamp, seed_kind=SeedKind.CHOSEN))
    other.unfinished.keep(theirs)
    other.keep_settings({"volume": 2})
    for key in ("box:chance", "pause", "settings", "sound"):
        press(rig, key)
    ours = rig.sitting
    assert other.settings() == {"volume": 2, "muted": True}
    assert launch(theirs.setup).sitting == theirs
    assert launch(ours.setup).sitting == ours


def test_drafts_left_by_a_kill_are_swept_away(launch, home):
    home.mkdir()
    for name in (".1.draft", ".2.draft"):
        (home / name).write_text("{")
    os.utime(home / ".1.draft", (0, 0))
    press(launch(setup_of()), "roll")
    assert [path.name for path in home.glob("*.draft")] == [".2.draft"]


def test_a_stale_window_cannot_take_back_what_another_has_played(launch, home):
    rig = launch(setup_of())
    press(rig, "roll")
    ahead = rig.sitting.assisted().play(Roll())
    another_window(home).unfinished.keep(ahead)
    press(rig, "box:chance")
    assert "moved on in another window" in rig.text
    press(rig, "continue")
    assert rig.sitting == ahead


def test_a_save_that_is_written_another_way_is_still_the_same_game(launch, home):
    another_window(home).unfinished.keep(
        played(FIVE_DICE, setup_of().players, "OTHER", at_turn(3, 1))
    )
    solo_save(home).write_text(
        solo_save(home).read_text().replace("score", "SCORE"), encoding="utf-16"
    )
    rig = launch()
    for key in ("continue", "roll"):
        press(rig, key)
    assert rig.sitting.match.state.throws == 2


def test_flags_are_not_remembered_as_settings(launch):
    rig = launch(muted=True)
    for key in ("settings", "reduce motion", "close"):
        press(rig, key)
    assert isinstance(rig.scene, TitleScene)
    settings = launch().context.settings
    assert (settings.muted, settings.reduced_motion) == (False, True)


@pytest.mark.parametrize(("kept_bytes", "moves"), [(None, 2), (100, 1), (0, 1)])
def test_an_earlier_releases_pending_save_counts_if_it_is_whole(launch, home, kept_bytes, moves):
    """A kill leaves it whole, and a power cut may not."""
    rig = launch(setup_of())
    press(rig, "roll")
    (save,) = home.glob("unfinished.*")
    earlier = save.read_bytes()
    press(rig, "roll")
    save.with_suffix(".pending").write_bytes(save.read_bytes()[:kept_bytes])
    save.write_bytes(earlier)
    rig = launch()
    press(rig, "continue")
    assert (moves_of(rig), rig.context.notices.showing) == (["roll"] * moves, None)
    press(rig, "roll")
    assert list(home.glob("unfinished.*.json")) == [save]


def test_a_result_that_the_disk_will_not_take_does_not_cost_the_games_save(home, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.EIO, "Input/output error")

    notices, storage = [], FolderStorage(home)
    saves = Saves(storage, notices.append)
    saves.unfinished.keep(finished_game())

    monkeypatch.setattr(os, "fsync", fail)
    saves.finish(finished_game())
    assert notices == ["Your game is not being saved (Input/output error). You can play on."]
    assert solo_save(home).suffix == ".json"
