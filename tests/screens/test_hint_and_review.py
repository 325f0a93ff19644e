"""Seed ARCADE opens with 2 4 6 5 2."""

import pygame
import pytest

from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.review import review
from game.thought import conclude
from scenes.launch import Launch
from scenes.platform.assets import TABLES
from scenes.settings import Speed
from tests.support.devices import every_device
from tests.support.games import CLASSICS, at_turn, played
from tests.support.helpers import setup_of
from tests.support.playing import play_to_the_results, press


@every_device
def test_the_first_hint_asks_first_and_marks_the_game(launch, device):
    rig = launch(setup_of(), device=device)
    for key in ("roll", "hint", "not now"):
        press(rig, key)
    assert (rig.sitting.stamp.assisted, "Next best" in rig.text) == (False, False)
    for key in ("hint", "show hint"):
        press(rig, key)
    (best, top), (_, second), *_ = conclude(FIVE_DICE.values(rig.sitting.match.state, TABLES))
    move = rig.play_scene.board.say(rig.sitting.match.state, best)
    assert "-".join(map(str, best.keep)) in move
    assert f"Best: {move}" in rig.text
    assert f"{top - second:.1f} points worse" in rig.text
    press(rig, "roll")
    assert "Next best" not in rig.text
    rig = launch(setup_of(), device=device)
    press(rig, "hint")
    assert (rig.sitting.stamp.assisted, "Next best" in rig.text) == (True, True)


def test_a_hint_in_cinq_o(launch):
    rig = launch(setup_of(game=CINQ_O))
    press(rig, "roll")
    rig.button(pygame.CONTROLLER_BUTTON_Y)
    press(rig, "show hint")
    assert "Best: rack" in rig.text


def test_the_coach_speaks_only_after_a_costly_move(launch):
    rig = launch(setup_of("human,easy"), coach=True)
    press(rig, "roll")
    rig.press("box:large_straight")
    rig.wait(1)
    assert "Coach: that gave up" in rig.text
    press(rig, "undo")
    (best, _), *_ = conclude(FIVE_DICE.values(rig.sitting.match.state, TABLES))
    for position in rig.sitting.tray.steps_to(best)[-1].held:
        press(rig, f"die:{position}")
    press(rig, "roll")
    assert ("Coach" in rig.text, rig.sitting.stamp.assisted) == (False, True)


def test_an_assisted_game_sets_no_best(launch):
    rig = launch(setup_of(seed=None), coach=True, animation=Speed.INSTANT)
    play_to_the_results(rig)
    rig.settle()
    assert "You had hints, so this can't be your best score" in rig.text
    assert rig.context.saves.profile(FIVE_DICE).best is None


def test_a_site_can_remove_the_hint_and_the_coach(launch):
    rig = launch(setup_of(), coach=True)
    rig.context.launch = Launch(hints=False)
    rig.context.go.play(rig.sitting)
    rig.settle()
    press(rig, "roll")
    rig.key(pygame.K_h)
    press(rig, "box:large_straight")
    assert ("Hint" in rig.text, rig.sitting.stamp.assisted) == (False, False)
    for key in ("pause", "settings"):
        press(rig, key)
    assert "Coach" not in rig.text


@every_device
@pytest.mark.parametrize("game", CLASSICS.values(), ids=CLASSICS)
def test_results_lead_to_a_review_of_every_player(launch, device, game):
    rig = launch(size=(390, 780), device=device)
    sitting = played(game, setup_of("human,master").players, "ARCADE", at_turn(99, 0), "easy")
    (mine,) = conclude(review(sitting.match, TABLES, [0]))
    rig.context.go.results(sitting)
    rig.settle()
    press(rig, "review")
    expected, luck, lost = mine.rounded()
    assert f"{expected} expected {luck:+} luck -{lost} mistakes {mine.total} total" in rig.text
    worst = f"-{max(decision.lost for decision in mine.decisions):.1f}"
    for key in ("tab:decisions", "worst"):
        press(rig, key)
    assert worst in rig.text
    press(rig, "player:more" if device.points else "player")
    on_master = rig.text
    press(rig, "tab:summary")
    assert "risks" in rig.text
    assert "mistake" not in (on_master + rig.text).lower()


def test_with_a_damaged_table_the_rest_of_the_game_still_plays(launch, monkeypatch):
    monkeypatch.setattr(TABLES, "_decoded", {})
    monkeypatch.setattr(TABLES, "_read", lambda name: b"rubbish")
    rig = launch(setup_of("human,master"), animation=Speed.INSTANT, computer=Speed.INSTANT)
    for key in ("roll", "hint", "show hint"):
        press(rig, key)
    assert "missing or damaged" in rig.text
    assert play_to_the_results(rig).match.state.turns == (13, 13)
    rig.settle()
    press(rig, "review")
    assert "missing or damaged" in rig.text
