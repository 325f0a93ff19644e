"""What each release stored must open, whole, for ever. Add fixtures here; never change one."""

import json
import shutil

import pytest

from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.record import read_record
from game.result import Verdict
from scenes.platform.desktop.storage import FolderStorage
from scenes.saves import Saves
from scenes.saves.export import merge, read_export
from tests.support.helpers import ROOT

FIXTURES = ROOT / "tests" / "fixtures" / "format-1"
PACKED_HOME = FIXTURES.with_name("format-2") / "home"


@pytest.mark.parametrize(("game", "totals"), [("five-dice", (360, 175)), ("cinq-o", (112, 85))])
def test_records(game, totals):
    match = read_record(json.loads((FIXTURES / f"{game}-record.json").read_bytes()))
    assert (match.state.finished, match.state.totals) == (True, totals)


@pytest.mark.parametrize("source", ["home", "export"])
def test_saved_data(home, source):
    saves = Saves(FolderStorage(home), pytest.fail)
    if source == "home":
        shutil.copytree(FIXTURES / "home", home)
        settings = saves.settings()
    else:
        export = read_export((FIXTURES / "export.json").read_bytes())
        merge(export, saves)
        settings = export.settings
    assert (settings["volume"], settings["computer"], settings["seats"][0].name) == (
        3,
        "fast",
        "Zoë",
    )
    assert (settings["house_rules"], settings["taught"]) == ({"finish_round"}, {"cinq-o"})

    five, cinq = saves.profile(FIVE_DICE), saves.profile(CINQ_O)
    assert (five.played, five.best, five.dailies) == (4, 360, {"2026-01-01"})
    assert (cinq.played, cinq.best, cinq.against("hard")[Verdict.WIN]) == (3, 7, 1)
    assert (len(saves.history.latest()), len(saves.history.packed())) == (3, 4)

    (open_five,), (challenge, open_cinq) = (
        saves.unfinished.of(FIVE_DICE),
        saves.unfinished.of(CINQ_O),
    )
    assert (open_five.match.state.totals, open_five.stamp.assisted) == ((62, 39), True)
    assert (open_five.tray.faces, open_five.tray.held) == ((3, 6, 5, 5, 6), {1, 4})
    assert (open_cinq.match.state.totals, str(open_cinq.tray.move)) == ((52, 22), "rack 1 1 2 2 2")
    assert challenge.stamp.challenge.code == "C1-104-9-FRIEND-N6"


def test_a_long_game_and_its_listing(home):
    shutil.copytree(PACKED_HOME, home)
    history = Saves(FolderStorage(home), pytest.fail).history
    (line,) = history.latest()
    match = read_record(history.game(line.id).record)
    assert (match.state.finished, len(match.steps)) == (True, 205)
    assert line.totals == list(match.state.totals) == [419, 167, 267, 236]
