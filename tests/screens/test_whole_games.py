import json

import pygame
import pytest

from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.result import Verdict
from scenes.platform.input.actions import Device
from scenes.results.scene import ResultsScene
from scenes.settings import Speed
from scenes.title.scene import TitleScene
from tests.support.games import at_turn, played
from tests.support.helpers import five_dice, setup_of
from tests.support.marks import every_device
from tests.support.playing import moves_of, play_to_the_results, press, to_the_results


def size_for(device):
    return (390, 780) if device is Device.TOUCH else (640, 360)


@every_device
def test_a_solo_game_from_the_title_and_back(launch, home, device):
    rig = launch(size=size_for(device), device=device)
    press(rig, "solo")
    total = play_to_the_results(rig).match.state.totals[0]
    assert ("New best!" in rig.text) == (total >= 225)
    assert f"Best: {total}." in rig.text

    (kept,) = home.glob("*finished.*")
    record = json.loads(kept.read_text())["record"]
    code, out, _ = five_dice("verify", "-", "--json", stdin=json.dumps(record).encode())
    assert (code, json.loads(out)["totals"], json.loads(out)["finished"]) == (0, [total], True)
    assert (record["seed_kind"], record["assisted"]) == ("random", False)
    assert f"Seed {record['seed']}" in rig.text

    press(rig, "play again")
    state = rig.sitting.match.state
    assert (state.card.filled, state.rolls_left, rig.sitting.tray.held) == (0, 3, frozenset())
    assert rig.sitting.match.seed != record["seed"]
    assert f"Best {total}" in rig.text

    rig = launch(device=device)
    assert f"best: {total}" in rig.text
    assert "1 game played" in rig.text


@every_device
def test_a_game_against_the_computer(launch, device):
    rig = launch(size=size_for(device), device=device, computer=Speed.FAST)
    press(rig, "versus")
    for average in ("170", "225", "245"):
        assert f"Averages {average}" in rig.text
    press(rig, "easy")
    mine, theirs = play_to_the_results(rig).match.state.totals
    assert (
        "You win!" if mine > theirs else "Pip wins!" if theirs > mine else "A draw!"
    ) in rig.text
    press(rig, "main menu")
    assert isinstance(rig.scene, TitleScene)
    assert "Continue" not in rig.text


@every_device
def test_a_game_of_cinq_o_and_a_rematch_that_passes_the_start(launch, device):
    rig = launch(size=size_for(device), device=device, computer=Speed.FAST)
    for key in ("tab:cinq-o", "versus", "rule:finish_round", "hard"):
        press(rig, key)
    match = play_to_the_results(rig).match
    assert match.options == {"finish_round"}
    assert max(match.state.totals) >= 100
    assert match.state.turns[0] == match.state.turns[1]
    press(rig, "play again")
    assert [player.level for player in rig.sitting.match.players] == ["hard", "human"]
    assert rig.sitting.match.options == {"finish_round"}


def test_the_best_solo_race_is_the_one_in_fewest_turns(launch):
    rig = launch()
    races = [
        played(CINQ_O, setup_of().players, seed, at_turn(99, 0)) for seed in ("A", "B", "C", "D")
    ]
    turns = [race.match.state.turns[0] for race in races]
    for number, race in enumerate(races):
        to_the_results(rig, race)
        assert ("New best!" in rig.text) == (turns[number] < min([11, *turns[:number]]))
    assert len(set(turns)) > 1
    press(rig, "main menu")
    assert f"best: {min(turns)} turns" in rig.text


@every_device
def test_overlays_leave_the_game_as_it_was(launch, device):
    rig = launch(setup_of(), size=size_for(device), device=device)
    for key in ("roll", "die:1"):
        press(rig, key)
    before = rig.sitting
    for key in (
        "pause",
        "how to play",
        "next",
        "tab:tips",
        "close",
        "settings",
        "confirm each box",
    ):
        press(rig, key)
    press(rig, "volume:more" if device.points else "volume")
    for key in ("close", "resume"):
        press(rig, key)
    assert (rig.scene, rig.sitting) == (rig.play_scene, before)
    settings = launch().context.settings
    assert (settings.confirm_boxes, settings.volume) == (True, 9)


@every_device
def test_undo_and_quit(launch, device):
    rig = launch(setup_of(), size=size_for(device), device=device)
    for key in ("roll", "box:chance", "undo"):
        press(rig, key)
    assert moves_of(rig) == ["roll"]
    for key in ("pause", "main menu"):
        press(rig, key)
    rig.press("quit")
    assert not rig.context.running


def test_equal_totals_are_a_draw_and_no_win(launch):
    rig = launch()
    players = setup_of("human,hard").players
    drawn = played(FIVE_DICE, players, "D174", at_turn(99, 0))
    assert len(set(drawn.match.state.totals)) == 1
    to_the_results(rig, drawn)
    assert "A draw!" in rig.text
    tally = rig.context.saves.profile(FIVE_DICE).against("hard")
    assert tally == {Verdict.WIN: 0, Verdict.DRAW: 1, Verdict.LOSS: 0}


def test_a_chosen_seed_counts_as_played_but_sets_no_best(launch):
    rig = launch(setup_of(seed="ARCADE"), animation=Speed.INSTANT)
    play_to_the_results(rig)
    profile = rig.context.saves.profile(FIVE_DICE)
    assert (profile.played, profile.best) == (1, None)
    assert "can't be your best score" in rig.text


def test_computers_alone_play_to_the_end(launch):
    rig = launch(setup_of("easy,normal,hard"), computer=Speed.INSTANT)
    rig.until(lambda: isinstance(rig.scene, ResultsScene))
    rig.settle()
    assert all(place in rig.text for place in ("1st", "2nd", "3rd"))


def test_with_no_audio_device_the_game_is_silent(launch, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    rig = launch(setup_of())
    for key in ("roll", "box:chance"):
        press(rig, key)
    assert moves_of(rig) == ["roll", "score chance"]
    assert pygame.mixer.get_init() is None


@pytest.mark.parametrize("muted", [False, True])
def test_a_roll_is_heard_unless_muted(launch, muted):
    rig = launch(setup_of(), muted=muted)
    rig.press("roll")
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) != muted
