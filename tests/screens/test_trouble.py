import os

import pytest

from scenes.play.scene import PlayScene
from tests.support.helpers import setup_of
from tests.support.playing import moves_of, press
from tools.trials.kills import Trial
from tools.trials.monkey import Monkey
from tools.trials.victim import Trouble


def test_a_monkey_breaks_nothing(launch, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkey = Monkey(launch(), seed=1)
    for _ in range(1200):
        monkey.poke()
    assert len(monkey.visits) >= 8


@pytest.mark.skipif(os.name != "posix", reason="it needs POSIX signals")
@pytest.mark.parametrize("trouble", Trouble)
def test_being_killed_at_any_moment_loses_nothing(home, trouble):
    trial, blocked = Trial(home, trouble, seed=1), trouble in (Trouble.FULL_DISK, Trouble.READ_ONLY)
    for runs in range(1, 40):
        trial.kill_once()
        if runs >= 4 and trial.games and (trial.actions[False] or not blocked):
            break
    assert trial.games
    assert bool(trial.actions[False]) == blocked


def test_a_screen_that_fails_leads_back_to_the_title_and_traps_nobody(launch, monkeypatch, capsys):
    rig = launch(setup_of())
    rig.app.catch_errors = True
    press(rig, "roll")
    with monkeypatch.context() as broken:
        broken.setattr(PlayScene, "compose_screen", lambda *_: 1 / 0)
        for key in ("die:0", "continue"):
            press(rig, key)
            assert "That screen went wrong. Your game is saved" in rig.text
            press(rig, "main menu")
    assert "ZeroDivisionError" in capsys.readouterr().err
    press(rig, "continue")
    assert moves_of(rig) == ["roll"]


def test_saves_that_break_the_title_can_be_left_alone(launch, home, monkeypatch):
    rig = launch(setup_of())
    rig.app.catch_errors = True
    for key in ("roll", "pause"):
        press(rig, key)
    before = {path: path.read_bytes() for path in home.iterdir()}
    monkeypatch.setattr("scenes.title.menu.describe", lambda _: 1 / 0)
    for key in ("main menu", "main menu", "play without my saves", "solo", "roll"):
        press(rig, key)
    assert moves_of(rig) == ["roll"]
    assert "not being saved" in rig.text
    assert {path: path.read_bytes() for path in home.iterdir()} == before
