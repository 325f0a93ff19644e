"""Seed ARCADE opens with 2 4 6 5 2, and its second throw begins 4 3 5 2 5."""

from itertools import pairwise

import pygame
import pytest

from game.five_dice import FIVE_DICE
from game.five_dice.boxes import Box
from scenes.platform.input.actions import Device
from scenes.render.art import Panel
from scenes.render.dice import RestingDie, Skin
from scenes.results.scene import ResultsScene
from scenes.settings import Speed
from tests.support.helpers import setup_of
from tests.support.playing import moves_of, press
from tests.support.tour import at_turn, holds_joker, played

every_speed = pytest.mark.parametrize("speed", Speed)


def dice_shown(rig):
    dice = [sprite.art for sprite in rig.frame.sprites if isinstance(sprite.art, RestingDie)]
    return " ".join(f"{die.face}{'*' * (die.skin is Skin.HELD)}" for die in dice)


def previews(rig):
    return sum(isinstance(s.art, Panel) and s.art.dashed for s in rig.frame.sprites)


def test_held_dice_turn_yellow_keep_their_places_and_can_be_released(launch):
    rig = launch(setup_of())
    for key in ("roll", "die:0", "die:2", "die:3", "die:0"):
        press(rig, key)
    assert dice_shown(rig) == "2 4 6* 5* 2"
    press(rig, "roll")
    assert (dice_shown(rig), moves_of(rig)) == ("4 3 6* 5* 5", ["roll", "keep 5 6"])


def test_there_is_no_fourth_roll_and_it_says_why(launch):
    rig = launch(setup_of())
    for _ in range(4):
        press(rig, "roll")
    assert moves_of(rig) == ["roll"] * 3
    assert "No rolls are left" in rig.text


def test_open_boxes_preview_their_points_once_the_dice_lie_still(launch):
    rig = launch(setup_of())
    rig.press("roll")
    assert (previews(rig), dice_shown(rig)) == (0, "")
    rig.settle()
    assert previews(rig) == 13
    assert "Chance 19" in rig.text


def test_a_box_tapped_while_the_dice_tumble_only_settles_them(launch):
    rig = launch(setup_of())
    rig.press("roll")
    rig.press("box:chance")
    assert (moves_of(rig), previews(rig)) == (["roll"], 13)


def test_before_the_first_roll_dice_and_boxes_do_nothing(launch):
    rig = launch(setup_of())
    for key in ("roll", "die:1", "box:ones", "die:0", "box:chance", "roll"):
        press(rig, key)
    assert moves_of(rig) == ["roll", "score ones", "roll"]
    assert (len(rig.sitting.match.state.thrown), rig.sitting.tray.held) == (5, frozenset())


@every_speed
@pytest.mark.parametrize("device", Device, ids=lambda device: device.name)
def test_two_presses_80_ms_apart_are_one_roll(launch, device, speed):
    rig = launch(setup_of(), device=device, animation=speed)
    rig.press("roll")
    rig.wait(0.08, 0.02)
    rig.press("roll")
    rig.settle()
    assert moves_of(rig) == ["roll"]


def test_a_held_key_is_one_roll(launch):
    rig = launch(setup_of())
    for _ in range(60):
        rig.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
        rig.step(0.05)
    assert moves_of(rig) == ["roll"]


def test_a_press_that_slides_off_does_nothing(launch):
    rig = launch(setup_of())
    on_roll = tuple(map(rig.frame.px, rig.control("roll").area.centre))
    rig.post(pygame.MOUSEBUTTONDOWN, pos=on_roll, button=1)
    rig.post(pygame.MOUSEBUTTONUP, pos=(1, 1), button=1)
    rig.settle()
    assert moves_of(rig) == []


def test_confirmation_needs_a_second_tap_on_the_same_dice(launch):
    rig = launch(setup_of(), confirm_boxes=True)
    for key in ("roll", "box:chance", "roll", "box:chance", "box:ones", "box:chance"):
        press(rig, key)
    assert moves_of(rig) == ["roll", "roll"]
    assert "19 in Chance?" in rig.text
    press(rig, "box:chance")
    assert moves_of(rig)[-1] == "score chance"


def test_the_joker_bars_other_boxes_says_why_and_can_be_undone(launch):
    rig = launch()
    rig.context.go.play(played(FIVE_DICE, setup_of().players, "J49", holds_joker))
    rig.settle()
    before = rig.sitting
    assert "Joker! +100 Sixes is open, so a joker must go there." in rig.text
    assert previews(rig) == 1
    press(rig, f"box:{before.match.state.card.open_boxes[-1].id}")
    assert (rig.sitting, "The joker must go in Sixes." in rig.text) == (before, True)
    press(rig, "box:sixes")
    assert rig.sitting.match.state.totals[0] == before.match.state.totals[0] + 130
    assert "Extra fives 100" in rig.text
    press(rig, "undo")
    card = rig.sitting.match.state.card
    assert (rig.sitting, card.boxes[Box.FIVE_OF_A_KIND], card.is_open(Box.SIXES)) == (
        before,
        50,
        True,
    )


def test_a_roll_is_never_undone(launch):
    rig = launch(setup_of())
    for key in ("roll", "undo", "box:chance", "roll", "undo"):
        press(rig, key)
    assert moves_of(rig) == ["roll", "score chance", "roll"]


def scored_against_hard(launch, **settings):
    rig = launch(setup_of("human,hard"), **settings)
    press(rig, "roll")
    rig.press("box:chance")
    return rig


@every_speed
def test_the_computer_waits_for_an_undo_and_only_roll_cuts_that_short(launch, speed):
    rig = scored_against_hard(launch, animation=speed, computer=speed)
    for key in ("die:0", "box:ones"):
        rig.press(key)
    rig.wait(1.35)
    assert len(moves_of(rig)) == 2
    press(rig, "undo")
    rig.press("box:twos")
    assert rig.until(lambda: len(moves_of(rig)) > 2, 0.05) == pytest.approx(1.5, abs=0.11)

    rig.settle()
    press(rig, "roll")
    rig.press("box:ones")
    count = len(moves_of(rig))
    rig.key(pygame.K_SPACE)
    assert len(moves_of(rig)) == count + 1


@every_speed
def test_the_results_wait_for_an_undo(launch, speed):
    rig = launch(animation=speed, computer=speed)
    last = played(FIVE_DICE, setup_of().players, "ARCADE", at_turn(13, 1))
    box = f"box:{last.match.state.card.open_boxes[0].id}"
    rig.context.go.play(last)
    rig.settle()
    rig.press(box)
    rig.wait(1.35)
    press(rig, "undo")
    assert (rig.sitting, rig.context.saves.profile(FIVE_DICE).played) == (last, 0)
    rig.press(box)
    assert rig.until(lambda: isinstance(rig.scene, ResultsScene), 0.05) == pytest.approx(
        1.5, abs=0.11
    )


def test_taps_on_the_computers_turn_only_hurry_it(launch, home):
    rig = scored_against_hard(launch)
    unhurried, untouched = rig.until(lambda: rig.play_scene.controller.persons_turn), rig.sitting
    rig.context.saves.unfinished.discard(untouched)

    rig = scored_against_hard(launch)
    waited = rig.until(lambda: len(moves_of(rig)) == 3)
    before = rig.sitting
    rig.press("die:0")
    rig.press("box:ones")
    assert rig.sitting == before
    assert (
        rig.until(lambda: rig.play_scene.controller.persons_turn, 0.02) < (unhurried - waited) / 3
    )
    assert (rig.sitting.match, rig.sitting.tray) == (untouched.match, untouched.tray)


def test_the_computer_holds_its_dice_one_by_one(launch):
    rig = scored_against_hard(launch)
    holds = [rig.sitting.tray.held]
    while not rig.play_scene.controller.persons_turn:
        rig.step(0.1)
        holds.append(rig.sitting.tray.held)
    assert max(map(len, holds)) > 1
    assert max(len(a ^ b) for a, b in pairwise(holds)) == 1


def test_pausing_stops_the_computer(launch):
    rig = scored_against_hard(launch)
    rig.key(pygame.K_ESCAPE)
    rig.wait(10, 0.1)
    rig.key(pygame.K_ESCAPE)
    assert rig.sitting.match.can_undo


def test_the_shortcuts(launch):
    rig = launch(setup_of())
    for key in (pygame.K_r, pygame.K_2, pygame.K_KP3, pygame.K_6, pygame.K_SPACE):
        rig.key(key)
        rig.settle()
    rig.key(pygame.K_r, pygame.KMOD_LCTRL)
    rig.settle()
    assert moves_of(rig) == ["roll", "keep 4 6"]
    rig.button(pygame.CONTROLLER_BUTTON_X)
    rig.settle()
    rig.button(pygame.CONTROLLER_BUTTON_A)
    assert moves_of(rig)[-1].startswith("score")
    rig.button(pygame.CONTROLLER_BUTTON_LEFTSHOULDER)
    rig.button(pygame.CONTROLLER_BUTTON_START)
    assert (len(moves_of(rig)), "Paused" in rig.text) == (3, True)
