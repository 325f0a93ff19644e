"""What each release stored must open, whole, for ever. Add fixtures here; never change one."""

import json
import shutil
from datetime import date
from urllib.parse import parse_qsl, urlsplit

import pytest

from game.arcade import ARCADE
from game.catalog import GAMES
from game.challenge import parse_challenge
from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.ghost import find_ghost
from game.medals import marks_for
from game.profile import Profile
from game.puzzles import daily_puzzles, key_of, position_of, unsolved
from game.record import read_record, write_record
from game.result import Verdict
from game.thought import conclude
from scenes.launch import from_query, race_on_offer
from scenes.platform.assets import TABLES
from scenes.platform.desktop.storage import FolderStorage
from scenes.platform.desktop.window_size import SizeMemory
from scenes.saves import Saves
from scenes.saves.export import write_export
from scenes.settings import write_choices
from tests.support.helpers import ROOT
from tests.support.histories import import_into

FIXTURES = ROOT / "tests" / "fixtures" / "format-1"
PACKED_HOME = FIXTURES.with_name("format-2") / "home"
WITH_TROPHIES = FIXTURES.with_name("format-3")
# Each was written by that release's own code. `said.json` is what the release made of it.
RELEASES = sorted(FIXTURES.parent.glob("release-*"))
RELEASE = FIXTURES.with_name("release-0.7.0")
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


@pytest.mark.parametrize(
    ("game", "totals"), [("five-dice", (360, 175)), ("cinq-o", (112, 85)), ("arcade", (15222,))]
)
def test_records(game, totals):
    match = read_record(json.loads((FIXTURES / f"{game}-record.json").read_bytes()))
    assert (match.state.finished, match.state.totals) == (True, totals)


@pytest.mark.parametrize("source", ["home", "export"])
def test_saved_data(home, source):
    saves = opened(home, FIXTURES, source)
    settings = saves.settings()
    assert (settings["volume"], settings["computer"], settings["seats"][0].name) == (
        3,
        "fast",
        "Zoë",
    )
    assert (settings["house_rules"], settings["taught"]) == ({"finish_round"}, {"cinq-o"})

    five, cinq = saves.profile(FIVE_DICE), saves.profile(CINQ_O)
    assert (five.played, five.best, five.dailies) == (4, 360, {"2026-01-01"})
    assert (cinq.played, cinq.best, cinq.against("hard")[Verdict.WIN]) == (3, 7, 1)
    assert (len(saves.history().whole), len(saves.history().without_moves())) == (3, 4)

    (open_five,), (challenge, open_cinq) = (
        saves.unfinished.of(FIVE_DICE),
        saves.unfinished.of(CINQ_O),
    )
    assert (open_five.match.state.totals, open_five.stamp.assisted) == ((62, 39), True)
    assert (open_five.tray.faces, open_five.tray.held) == ((3, 6, 5, 5, 6), {1, 4})
    assert (open_cinq.match.state.totals, str(open_cinq.tray.move)) == ((52, 22), "rack 1 1 2 2 2")
    assert challenge.stamp.challenge.code == "C1-104-9-FRIEND-N6"


def opened(home, fixtures, source):
    saves = Saves(FolderStorage(home), pytest.fail)
    if source == "home":
        shutil.copytree(fixtures / "home", home)
    else:
        import_into(saves, (fixtures / "export.json").read_bytes())
    return saves


@pytest.mark.parametrize("source", ["home", "export"])
def test_games_from_before_trophies_earn_what_they_show(home, source):
    earnings = opened(home, FIXTURES, source).history().earnings()
    assert earnings.trophies >= {"beat_hard", "eight_turns", "extra_five", "upper_bonus", "hundred"}
    assert not earnings.trophies & {"beat_normal", "six_turns", "score_400", "photo_finish"}
    crowns = [earnings.crowns(game, "hard") for game in (FIVE_DICE, CINQ_O)]
    assert crowns == [(True, True, False), (True, False, False)]


@pytest.mark.parametrize("source", ["home", "export"])
def test_crowns_initials_and_what_was_announced(home, source):
    saves = opened(home, WITH_TROPHIES, source)
    history = saves.history()
    assert (len(history.whole), len(history.without_moves()), saves.missing()) == (1, 4, 0)
    assert history.earnings().crowns(CINQ_O, "hard") == (True, True, True)
    assert history.earnings().trophies >= {"cleared", "comeback", "perfect_rack"}
    assert history.high_scores() == [
        ("run1", "ZOE", 4310, "2026-01-01", 9, True),
        ("run2", "", 380, "2026-01-01", 3, False),
    ]
    assert set(saves.announced.entries()) == {"cleared", "cinq-o/hard/win"}


@pytest.mark.parametrize("source", ["home", "export"])
def test_runs(home, source):
    saves = opened(home, FIXTURES.with_name("runs"), source)
    assert [run[1:3] for run in saves.history().high_scores()] == [("ADA", 15222)]
    (state,) = (sitting.match.state for sitting in saves.unfinished.of(ARCADE))
    assert (state.totals, len(state.charms)) == ((464,), 3)
    assert [charm.id for charm in state.offer] == ["oddball", "hole_in_one", "anvil"]


def test_a_long_game_and_its_listing(home):
    shutil.copytree(PACKED_HOME, home)
    (game,) = Saves(FolderStorage(home), pytest.fail).history().latest(FIVE_DICE)
    match = read_record(game.record)
    assert (match.state.finished, len(match.steps)) == (True, 205)
    assert game.totals == list(match.state.totals) == [419, 167, 267, 236]


def test_the_old_totals_agree_with_the_games_and_tell_of_a_lost_volume(home):
    shutil.copytree(FIXTURES / "home", home)
    totals, notices = json.loads((home / "totals.json").read_bytes()), []
    saves = Saves(FolderStorage(home), notices.append)
    for game in (FIVE_DICE, CINQ_O):
        old, new = Profile.from_json(game, totals["games"][game.id]), saves.profile(game)
        assert (old.played, old.top, old.average) == (new.played, new.top, new.average)
        assert old.faces(computer=True) == new.faces(computer=True)
    assert notices == []
    next(home.glob("volume.*")).unlink()
    saves.report_missing()
    assert saves.missing() == 4
    assert notices[0].startswith("4 past games are missing")


def test_the_index_and_the_discarded_games(home):
    shutil.copytree(FIXTURES / "home", home)
    shutil.copytree(FIXTURES.with_name("discarded") / "home", home, dirs_exist_ok=True)
    saves = Saves(FolderStorage(home), pytest.fail)
    assert saves.missing() == 2
    assert [sitting.stamp.assisted for sitting in saves.unfinished.of(CINQ_O)] == [False, True]


@pytest.mark.parametrize("source", ["home", "export"])
def test_races_and_puzzles(home, source):
    saves = opened(home, FIXTURES.with_name("races"), source)
    (past,), (going,) = saves.history().latest(FIVE_DICE), saves.unfinished.of(CINQ_O)
    assert (past.record["format"], past.replayed().match.state.totals) == (2, (212,))
    assert (going.match.state.totals, going.stamp.ghost.assisted) == ((24,), True)
    assert saves.races.entries() == [("five-dice", "FRIEND", 1, "Zoë", 159, "win")]
    (mistake,) = unsolved(saves.puzzles.entries(), FIVE_DICE)
    assert position_of(mistake).state.dice == (2, 2, 5, 6, 3)
    assert saves.settings()["player_name"] == "Bo"


@pytest.mark.parametrize(
    ("code", "moves"),
    [
        ("F2-159-13-FRIEND-69.BSAACFU36DVMTSRTDQDCAEJGW62CAT32BJRCRTAVPYCW3RPDL6VI", 52),
        ("C2-98-10-FRIEND-W6.B4AECFU36DVMICKMW6W47Y54Q74M6AKQJ54L3C2JPEPWT2WEKFWAF35V4LDOMQ", 57),
    ],
)
def test_long_codes(code, moves):
    ghost = find_ghost(code)
    assert (ghost.name, len(ghost.match.steps), ghost.code) == ("Zoë", moves, code)


@pytest.mark.parametrize(
    ("game", "marks", "puzzle"),
    [
        (FIVE_DICE, (157, 197, 234), "5-2:0:fe8bdfb439d0054d40b632d7f99"),
        (CINQ_O, (9, 8, 8), "5-5:0:104cad611595dd8629"),
    ],
)
def test_a_days_medals_and_puzzles_stay_the_same(game, marks, puzzle):
    day = date(2027, 3, 1)
    assert conclude(marks_for(game, day, TABLES))[1:] == marks
    assert key_of(conclude(daily_puzzles(game, day, TABLES))[-1]).endswith(puzzle)


def load(path):
    return json.loads(path.read_bytes())


def as_json(value):
    return json.loads(json.dumps(value))


@each_release
@pytest.mark.parametrize("source", ["home", "export"])
def test_all_that_a_release_stored(home, release, source):
    saves, said = opened(home, release, source), load(release / "said.json")
    for game, figures in said["profiles"].items():
        profile = saves.profile(GAMES[game])
        scores = [profile.played, profile.average, profile.top, sorted(profile.dailies)]
        faces = [profile.faces(computer=computer) for computer in (False, True)]
        assert as_json([*scores, profile.against("easy"), *faces]) == figures
    history = saves.history()
    assert history.earnings().trophies >= set(said.get("trophies", ()))
    assert as_json(history.high_scores()) == said.get("high_scores", [])
    assert not saves.missing()

    then, now = load(release / "export.json"), json.loads(write_export(saves))
    assert as_json(write_choices(saves.settings())) == then["settings"]
    for key in then.keys() & {"discarded", "announced", "races", "puzzles"}:
        assert now[key] == then[key]
    assert [(game.replayed().record(), game.accuracy) for game in history.whole.values()] == [
        (game["record"], game["accuracy"]) for game in then["finished"]
    ]
    assert {s.stamp.id: (s.record(), s.tray.to_json()) for s in saves.unfinished.everything()} == {
        game["record"]["id"]: (game["record"], game["tray"]) for game in then["unfinished"]
    }


@each_release
def test_the_records_codes_and_links_that_a_release_sent(release):
    for record in map(load, release.glob("*-record.json")):
        assert write_record(read_record(record)).items() <= record.items()
    for sent in load(release / "said.json")["links"]:
        race = race_on_offer(sent["message"], tuple(GAMES.values()))
        assert from_query(parse_qsl(urlsplit(sent["message"].split()[-1]).query)).setup == race
        challenge, ghost = race.challenge, race.ghost
        assert parse_challenge(sent["code"]) == challenge
        assert [challenge.game.id, *challenge[1:]] == sent["challenge"]
        assert (ghost and [ghost.name, ghost.assisted, ghost.is_reply]) == sent["ghost"]


def test_the_windows_size_and_the_positions_of_mistakes(home):
    attempts = opened(home, RELEASE, "home").puzzles.entries()
    assert SizeMemory(FolderStorage(home)).recall() == (900, 640)
    for game in (FIVE_DICE, CINQ_O):
        (key,) = unsolved(attempts, game)
        assert key_of(position_of(key)) == key


def test_a_chosen_language_and_a_game_with_a_check(home):
    shutil.copytree(FIXTURES.with_name("checked"), home)
    saves = Saves(FolderStorage(home), pytest.fail)
    (game,) = saves.history().whole.values()
    assert saves.settings() == {"language": "pt_BR"}
    assert ("check" in game.document, game.altered) == (True, False)
    assert game.replayed().match.players[0].name == "Жанна"
