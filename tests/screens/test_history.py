"""The history is a set: whatever happens to its files, each game counts once."""

import json
import random
import shutil
from dataclasses import replace
from datetime import UTC, datetime

import pygame
import pytest

from game.catalog import GAMES
from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.profile import Profile
from game.result import result_of
from game.sitting import SeedKind, sit_down
from scenes.dialogs.progress import ProgressDialog
from scenes.platform.desktop.storage import FolderStorage
from scenes.results.scene import ResultsScene
from scenes.saves import Saves
from scenes.saves.export import write_export
from scenes.settings import Speed
from tests.support.games import at_turn, played
from tests.support.helpers import setup_of
from tests.support.histories import checked, fill, import_into, sample
from tests.support.playing import play_to_the_results, press

pytestmark = pytest.mark.unpainted


def open_saves(folder, notify=pytest.fail):
    return Saves(FolderStorage(folder), notify)


def game_called(name, game=FIVE_DICE, number=0, moves=None):
    """A finished solo game with this id, or the same after only so many moves."""
    end = sample(game, 1, number)[0]
    sitting = sit_down(setup_of(seed=None, game=game), end.match.seed, name, "2026-01-01")
    for step in end.match.steps[:moves]:
        sitting = sitting.play(step.move)
    return sitting


def finish(saves, numbers, game=FIVE_DICE):
    for number in numbers:
        saves.finish(game_called(f"{game.letter}{number}", game, number % 5))
    return saves


def exported(saves):
    export = checked(write_export(saves).encode())
    return [*(game.result.id for game in export.finished), *(r.id for r in export.packed)]


def figures(profile):
    return profile.played, profile.average, profile.top, profile.faces(computer=False)


class Folder:
    """A save folder, beside what it ought to hold."""

    def __init__(self, path):
        self.path, self.finished, self.furthest = path, set(), {}
        path.mkdir()
        self.reopen()

    def reopen(self):
        self.saves = open_saves(self.path)

    def learn(self, finished, furthest):
        self.finished |= finished
        for key, moves in furthest.items():
            self.furthest[key] = max(moves, self.furthest.get(key, 0))


@pytest.mark.parametrize("seed", range(6))
def test_each_game_counts_once_whatever_is_done_between_two_folders(tmp_path, monkeypatch, seed):
    # So that packing happens every few games.
    for name, value in (("KEPT_WHOLE", 3), ("VOLUME_SIZE", 2)):
        monkeypatch.setattr(f"scenes.saves.finished.{name}", value)
    chance, folders = random.Random(seed), [Folder(tmp_path / name) for name in "ab"]
    endings, kinds, backups = {}, {}, []

    def play(folder, key, moves):
        sitting = game_called(key, *kinds[key], moves)
        folder.saves.unfinished.keep(sitting)
        folder.learn(
            {key} if sitting.match.state.finished else set(), {key: len(sitting.match.steps)}
        )
        return sitting

    def begin(here, there):
        key = f"g{len(kinds)}"
        kinds[key] = chance.choice(list(GAMES.values())), chance.randrange(5)
        end = game_called(key, *kinds[key])
        endings[key] = result_of(end.match, end.stamp)
        return play(here, key, chance.randrange(1, 9))

    def play_on(here, there):
        for sitting in here.saves.unfinished.everything()[:1]:
            sitting = play(
                here, sitting.stamp.id, chance.choice([len(sitting.match.steps) + 3, None])
            )
            # Otherwise it is left as a full card, as a reload at the last moment leaves it.
            if sitting.match.state.finished and chance.random() < 0.7:
                here.saves.finish(sitting)

    def play_whole(here, there):
        here.saves.finish(play(here, begin(here, there).stamp.id, None))

    def another_name(path):
        ending = chance.choice([" 2", " (conflicted copy)", " - Copy"])
        stem = chance.choice([path.stem[:60], "my game"])
        return path.with_name(f"{stem}{ending} {chance.randrange(10**9)}.json")

    def copy(here, there):
        for path in chance.sample(files := sorted(here.path.iterdir()), min(3, len(files))):
            shutil.copy(path, another_name(path))

    def rename(here, there):
        for path in chance.sample(files := sorted(here.path.iterdir()), min(3, len(files))):
            path.rename(another_name(path))

    def back_up(here, there):
        files = {path.name: path.read_bytes() for path in here.path.iterdir()}
        backups.append((files, set(here.finished), dict(here.furthest)))

    def restore(here, there):
        for files, finished, furthest in chance.sample(backups, min(1, len(backups))):
            for name, data in sorted(files.items()):
                path = here.path / name
                # As a sync client does, rather than overwrite a game that has gone further.
                is_in_use = path.exists() and b'"tray"' in data
                (another_name(path) if is_in_use else path).write_bytes(data)
            here.learn(finished, furthest)

    def export_and_import(here, there):
        import_into(there.saves, write_export(here.saves).encode())
        there.learn(here.finished, here.furthest)

    def restart(here, there):
        here.reopen()

    steps = [
        begin,
        play_on,
        *[play_whole] * 3,
        copy,
        rename,
        back_up,
        restore,
        export_and_import,
        restart,
    ]
    for step in chance.sample(steps * 8, 8 * len(steps)):
        chance.shuffle(folders)
        step(*folders)
        for folder in folders:
            history = folder.saves.history()
            assert (sorted(history.results), folder.saves.missing()) == (sorted(folder.finished), 0)
            for game in GAMES.values():
                expected = Profile(game)
                for key in folder.finished:
                    if kinds[key][0] is game:
                        expected.add(endings[key])
                assert figures(history.profile(game)) == figures(expected)
            saved = folder.saves.unfinished.everything()
            assert {
                s.stamp.id: len(s.match.steps) for s in saved if not s.match.state.finished
            } == {
                key: moves for key, moves in folder.furthest.items() if key not in folder.finished
            }
    for folder in folders:
        assert sorted(exported(folder.saves)) == sorted(folder.finished)
        assert folder.saves.history().in_volumes


@pytest.fixture(scope="module")
def at_120_and_155(tmp_path_factory):
    early, late = (tmp_path_factory.mktemp("saves") / "home" for _ in range(2))
    finish(open_saves(early), range(120))
    finish(open_saves(shutil.copytree(early, late)), range(120, 155))
    return early, late


def test_a_backup_copied_back_counts_nothing_twice(home, at_120_and_155):
    for folder in reversed(at_120_and_155):
        shutil.copytree(folder, home, dirs_exist_ok=True)
    assert open_saves(home).profile(FIVE_DICE).played == 155


def test_an_export_brings_back_the_games_of_a_damaged_volume(home, at_120_and_155):
    early, late = at_120_and_155
    (volume,) = shutil.copytree(late, home).glob("volume.*")
    volume.write_bytes(volume.read_bytes()[:100])
    notices = []
    saves = open_saves(home, notices.append)
    assert (saves.profile(FIVE_DICE).played, saves.missing(), len(notices)) == (105, 50, 1)
    import_into(saves, write_export(open_saves(early)).encode())
    assert (saves.profile(FIVE_DICE).played, saves.missing()) == (155, 0)


def test_a_missing_volume_is_reported_and_the_export_agrees(
    launch, home, at_120_and_155, downloads
):
    next(shutil.copytree(at_120_and_155[1], home).glob("volume.*")).unlink()
    rig, missing = launch(), "50 past games are missing"
    assert ("105 games played" in rig.text, missing in rig.text) == (True, True)
    rig = launch()
    assert missing not in rig.text
    for key in ("statistics", "tab:your data", "export"):
        press(rig, key)
    assert missing in rig.context.notices.showing
    assert len(checked(next(downloads.iterdir()).read_bytes()).finished) == 105


def test_other_games_neither_make_up_for_a_loss_nor_hide_one(home, tmp_path, at_120_and_155):
    other = finish(open_saves(tmp_path / "b"), range(60), CINQ_O)
    (volume,) = shutil.copytree(at_120_and_155[1], home).glob("volume.*")
    shutil.copytree(tmp_path / "b", home, dirs_exist_ok=True)
    volume.unlink()
    saves = open_saves(home)
    assert saves.missing() == 50
    import_into(saves, write_export(finish(other, range(60, 70), CINQ_O)).encode())
    saves.unfinished.keep(game_called("fullcard"))
    assert saves.missing() == 50


def test_each_loss_is_reported_once(home):
    notices = []
    saves = finish(open_saves(home, notices.append), range(3))
    for key in ("F0", "F1"):
        data = (path := home / f"finished.{key}.json").read_bytes()
        path.unlink()
        for _ in range(2):
            saves.report_missing()
        path.write_bytes(data)
    assert [notice[:22] for notice in notices] == ["1 past game is missing"] * 2


def test_an_older_copy_does_not_take_back_a_game_in_play(launch, home):
    press(rig := launch(setup_of(seed=None)), "roll")
    (save,) = home.glob("unfinished.*")
    older = save.read_bytes()
    for key in ("box:chance", "roll"):
        press(rig, key)
    save.write_bytes(older)
    press(rig, "box:ones")
    assert [len(s.match.steps) for s in open_saves(home).unfinished.everything()] == [4]


def test_settings_are_known_by_content_and_other_files_are_left_alone(home):
    home.mkdir()
    (home / "Copy of settings.json").write_text('{"format": 1, "volume": 3, "coach": true}')
    (home / "settings.json").write_text('{"format": 1, "volume": 5}')
    (home / "my record.json").write_text(json.dumps(game_called("a", CINQ_O).record()))
    for name in ("index", "totals-2025", "settings-editor"):
        (home / f"{name}.json").write_text('{"a": 1}')
    saves = open_saves(home)
    assert (saves.settings(), saves.erase()) == ({"volume": 5, "coach": True}, True)
    assert len(list(home.iterdir())) == 6


def test_a_game_finished_elsewhere_is_closed_even_if_the_import_packs_it(tmp_path):
    here, there = open_saves(tmp_path / "a"), finish(open_saves(tmp_path / "b"), range(110))
    finish(here, range(200, 240)).unfinished.keep(game_called("F0", moves=4))
    import_into(here, write_export(there).encode())
    assert "F0" in here.history().in_volumes
    assert (here.unfinished.everything(), here.finish(game_called("F0"))) == ([], False)
    assert here.profile(FIVE_DICE).played == 150


@pytest.mark.parametrize(
    "route", [("restart", "solo"), ("pause", "new game"), ("pause", "main menu")]
)
def test_a_full_card_counts_wherever_the_player_goes_next(launch, home, route):
    open_saves(home).unfinished.keep(last := game_called("last", moves=-1))
    rig = launch()
    press(rig, "continue")
    rig.press(f"box:{last.match.state.card.open_boxes[0].id}")
    assert open_saves(home).profile(FIVE_DICE).played == 1
    for key in route:
        if key == "restart":
            rig = launch()
        else:
            rig.look()
            rig.press(key)
    assert [path.stem for path in home.glob("*finished.*")] == ["finished.last"]


def test_a_copy_that_is_further_on_is_used_whatever_its_name(launch, home):
    open_saves(home).unfinished.keep(game_called("one", moves=2))
    ahead = game_called("one", moves=9)
    (home / "game (conflicted copy).json").write_text(json.dumps(ahead.to_json()))
    (home / "notes.json").write_text("not ours")
    rig = launch()
    press(rig, "continue")
    assert (rig.sitting, rig.context.notices.showing) == (ahead, None)
    assert rig.context.saves.erase()
    assert [path.name for path in home.iterdir()] == ["notes.json"]


def test_a_file_under_another_games_name_is_not_written_over(home):
    saves = finish(open_saves(home), [1])
    (home / "finished.F1.json").rename(home / "finished.F2.json")
    assert sorted(finish(saves, [2]).history().results) == ["F1", "F2"]


def test_new_games_are_the_newest_after_the_clock_goes_back(home, monkeypatch):
    class LastYear(datetime):
        @classmethod
        def now(cls, zone):
            return datetime(2025, 1, 1, tzinfo=UTC)

    saves = fill(home, FIVE_DICE, 1, 148)
    monkeypatch.setattr("scenes.saves.times.datetime", LastYear)
    latest = finish(saves, range(3)).history().latest(FIVE_DICE)
    assert [game.result.id for game in latest[:3]] == ["F2", "F1", "F0"]


def test_each_game_keeps_its_own_latest(home):
    history = finish(fill(home, FIVE_DICE, 1, 180), range(110), CINQ_O).history()
    assert [len(history.latest(game)) for game in GAMES.values()] == [100, 100, 0]


@pytest.mark.parametrize("way_back", ["import", "second window"])
def test_a_discarded_game_that_comes_back_sets_no_best(launch, home, way_back):
    other = open_saves(home)
    other.unfinished.keep(game_called("seen", moves=1))
    export, rig = write_export(other).encode(), launch(animation=Speed.INSTANT)
    if way_back == "second window":
        press(rig, "continue")
    other.unfinished.discard(other.unfinished.keep(game_called("seen", moves=20)))
    if way_back == "import":
        import_into(other, export)
        press(rig := launch(animation=Speed.INSTANT), "continue")
    play_to_the_results(rig)
    assert "once discarded, so it can't be your best" in rig.text
    assert (other.profile(FIVE_DICE).played, other.profile(FIVE_DICE).best) == (1, None)


def test_two_windows_share_the_one_daily_attempt(launch):
    press(first := launch(), "daily")
    press(first, "play")
    unrolled = first.sitting
    press(second := launch(), "daily")
    press(second, "play")
    assert second.sitting == unrolled
    press(second, "roll")
    assert second.context.saves.unfinished.overtaken(unrolled)


def test_a_daily_game_that_was_played_elsewhere_meanwhile_is_only_a_replay(launch, home):
    def attempt(name, until):
        sitting = played(FIVE_DICE, setup_of().players, "DAILY-2026-01-01", until)
        return replace(sitting, stamp=replace(sitting.stamp, id=name, seed_kind=SeedKind.DAILY))

    saves = open_saves(home)
    saves.unfinished.keep(attempt("here", at_turn(99, 0)))

    elsewhere = open_saves(home.with_name("elsewhere"))
    elsewhere.finish(attempt("there", at_turn(99, 0)))
    import_into(saves, write_export(elsewhere).encode())
    rig = launch()
    for key in ("continue", "roll"):
        press(rig, key)
    assert isinstance(rig.scene, ResultsScene)
    assert ("streak" in rig.text, "chosen" in rig.text) == (False, True)
    assert [r.id for r in saves.history().results.values() if r.daily] == ["there"]


def test_keys_from_a_later_release_survive_every_rewrite(launch, home, tmp_path):
    home.mkdir()
    document = game_called("later", moves=-1).to_json() | {"felt": "red"}
    document["record"]["rival"] = "Pip"
    (home / "game.json").write_text(json.dumps(document))
    (home / "settings.json").write_text('{"format": 1, "music": 3}')
    rig = launch(animation=Speed.INSTANT)
    for key in ("settings", "sound", "close", "continue"):
        press(rig, key)
    play_to_the_results(rig)
    for key in ("main menu", "statistics", "tab:charts"):
        press(rig, key)
    import_into(open_saves(tmp_path / "b"), write_export(rig.context.saves).encode())
    for folder in (home, tmp_path / "b"):
        game = json.loads((folder / "finished.later.json").read_bytes())
        assert (game["felt"], game["record"]["rival"], game["accuracy"] > 0) == ("red", "Pip", True)
        assert json.loads((folder / "settings.json").read_bytes()) == {
            "format": 1,
            "music": 3,
            "muted": True,
        }


def test_a_long_import_shows_progress_and_can_be_stopped_and_finished(
    launch, tmp_path, monkeypatch
):
    # One step a frame, however quick the machine.
    for name in ("UNNOTICED_SECONDS", "SECONDS_PER_FRAME"):
        monkeypatch.setattr(f"scenes.dialogs.progress.{name}", 0)
    (tmp_path / "e.json").write_text(write_export(finish(open_saves(tmp_path / "b"), range(30))))
    rig = launch()
    for stop in (True, False):
        rig.post(pygame.DROPFILE, file=str(tmp_path / "e.json"))
        rig.step()
        assert "Checking" in rig.text
        rig.settle()
        rig.press("import")
        assert isinstance(rig.scene, ProgressDialog)
        if stop:
            rig.wait(0.5)
            rig.press("stop")
            assert "was stopped" in rig.context.notices.showing
            assert 0 < rig.context.saves.profile(FIVE_DICE).played < 30
        rig.settle()
    assert "30 games played" in rig.text
