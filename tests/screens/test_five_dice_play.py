"""Seed ARCADE opens with 2 4 6 5 2, and its second throw begins 4 3 5 2 5."""

import pygame
import pytest

from game.five_dice import FIVE_DICE
from game.five_dice.boxes import Box
from scenes.platform.assets import TABLES
from scenes.platform.input.actions import Command, Device
from scenes.render.art import Panel
from scenes.render.dice import RestingDie, Skin
from scenes.results.scene import ResultsScene
from scenes.settings import Speed
from tests.support.games import at_turn, played
from tests.support.helpers import setup_of
from tests.support.marks import every_device
from tests.support.playing import moves_of, press
from tests.support.tour import holds_joker

pytestmark = pytest.mark.unpainted

every_speed = pytest.mark.parametrize("speed", Speed)


def dice_shown(rig):
    sprites = sorted(rig.frame.sprites, key=lambda sprite: sprite.x)
    dice = [sprite.art for sprite in sprites if isinstance(sprite.art, RestingDie)]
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
    for key in ("roll", "die:1", "box:ones", "box:chance"):
        press(rig, key)
    rig.key(pygame.K_1)
    press(rig, "cup")
    assert moves_of(rig) == ["roll", "score ones", "roll"]
    assert (len(rig.sitting.match.state.thrown), rig.sitting.tray.held) == (5, frozenset())


@every_speed
@every_device
def test_two_presses_80_ms_apart_are_one_roll(launch, device, speed):
    rig = launch(setup_of(), device=device, animation=speed)
    rig.press("roll")
    rig.wait(0.08, 0.02)
    rig.press("roll") if device.points else rig.send(Command.PRESS)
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
    assert "Five of a kind 52 100" in rig.text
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
def test_undo_takes_the_computers_turn_back_and_its_dice_stay_the_same(launch, speed):
    rig = launch(setup_of("human,hard"), animation=speed, computer=speed)
    for key in ("roll", "die:4", "roll"):
        press(rig, key)
    before = rig.sitting
    press(rig, "box:chance")
    computers = moves_of(rig)[3:]
    assert (rig.sitting.match.state.turns, computers[0]) == ((1, 1), "roll")
    press(rig, "undo")
    assert (rig.sitting, "You 0 Baron 0" in rig.text) == (before, True)
    press(rig, "box:twos")
    assert (moves_of(rig)[3:], rig.sitting.stamp.assisted) == (computers, False)
    for key in ("roll", "undo"):
        press(rig, key)
    assert (rig.sitting.match.state.turns, "until the next roll" in rig.text) == ((1, 1), True)


@pytest.mark.parametrize("seconds", [0.5, 1.2, 2.5])
def test_undo_works_in_the_middle_of_the_computers_turn_and_after_a_restart(launch, seconds):
    rig = scored_against_hard(launch)
    rig.wait(seconds)
    rig = launch(setup_of("human,hard"))
    rig.wait(0.5)
    press(rig, "undo")
    assert (moves_of(rig), dice_shown(rig), previews(rig)) == (["roll"], "2 4 6 5 2", 13)


@every_speed
def test_the_last_box_can_be_taken_back_until_the_player_presses_on(launch, speed):
    rig = launch(animation=speed, computer=speed)
    last = played(FIVE_DICE, setup_of().players, "ARCADE", at_turn(13, 1))
    box = f"box:{last.match.state.card.open_boxes[0].id}"
    rig.context.go.play(last)
    rig.settle()
    press(rig, box)
    rig.wait(10, 0.1)
    press(rig, "undo")
    assert (rig.sitting, rig.context.saves.profile(FIVE_DICE).played) == (last, 0)
    for key in (box, "roll"):
        press(rig, key)
    assert isinstance(rig.scene, ResultsScene)


def test_a_computers_turn_that_ends_the_game_cannot_be_taken_back(launch):
    rig = launch()
    last = played(FIVE_DICE, setup_of("human,hard").players, "ARCADE", at_turn(13, 1))
    rig.context.go.play(last)
    rig.settle()
    rig.press(f"box:{last.match.state.card.open_boxes[0].id}")
    rig.until(lambda: rig.sitting.match.state.finished)
    rig.press("undo")
    assert rig.sitting.match.state.finished
    assert rig.until(lambda: isinstance(rig.scene, ResultsScene)) < 2


SKIPS = {
    "the button": lambda rig: rig.press("roll"),
    "a box": lambda rig: rig.press("box:ones"),
    "the felt": lambda rig: rig.tap_at((20, 70)),
    "a key": lambda rig: rig.key(pygame.K_SPACE),
    "a pad": lambda rig: rig.button(pygame.CONTROLLER_BUTTON_A),
}


@pytest.mark.parametrize("how", SKIPS)
def test_one_press_skips_the_computers_turn_and_its_box_stays_lit(launch, how):
    rig = scored_against_hard(launch)
    rig.until(lambda: len(moves_of(rig)) == 3)
    match = rig.sitting.match
    while not match.player.is_human:
        match = match.play(match.computer_move(TABLES))
    SKIPS[how](rig)
    # With no time passing, only its thinking can hold it up.
    rig.until(lambda: rig.play_scene.controller.persons_turn, 0.00001)
    rig.settle()
    assert rig.sitting.match == match
    press(rig, "roll")
    row = rig.control(f"box:{match.steps[-1].move.box.id}").area
    (lit,) = [s for s in rig.frame.sprites if getattr(s.art, "fill", 0) == rig.frame.theme.crown]
    assert row.holds(rig.frame.point_at((lit.x + lit.art.w / 2, lit.y + lit.art.h / 2)))


def test_a_skip_that_comes_a_moment_late_does_not_roll(launch):
    rig = scored_against_hard(launch)
    rig.until(lambda: rig.play_scene.controller.persons_turn, 0.05)
    rig.wait(0.15)
    assert rig.control("roll").label == "Skip"
    press(rig, "roll")
    assert rig.sitting.match.can_take_back


HOLDS_OF_A_FACE = {
    "key": lambda rig: rig.key(pygame.K_f),
    "shift": lambda rig: rig.key(pygame.K_1, pygame.KMOD_LSHIFT),
    "pad": lambda rig: rig.trigger(pygame.CONTROLLER_AXIS_TRIGGERRIGHT),
    "mouse": lambda rig: rig.right_click(rig.control("die:4")),
    "finger": lambda rig: rig.rest_finger(rig.control("die:4"), 0.7),
}


@pytest.mark.parametrize("how", HOLDS_OF_A_FACE)
def test_one_press_holds_every_die_of_a_face_and_another_lets_them_go(launch, how):
    rig = launch(setup_of())
    press(rig, "roll")
    for shown in ("2* 4 6 5 2*", "2 4 6 5 2"):
        HOLDS_OF_A_FACE[how](rig)
        rig.settle()
        assert dice_shown(rig) == shown


def test_a_slow_tap_holds_one_die_and_a_finger_that_slides_off_holds_none(launch):
    rig = launch(setup_of(), device=Device.TOUCH)
    press(rig, "roll")
    rig.finger(pygame.FINGERDOWN, rig.control("die:0").area.centre)
    rig.finger(pygame.FINGERMOTION, rig.control("die:1").area.centre)
    rig.wait(1)
    rig.finger(pygame.FINGERUP, rig.control("die:1").area.centre)
    rig.rest_finger(rig.control("die:4"), 0.4)
    rig.settle()
    assert dice_shown(rig) == "2 4 6 5 2*"


@pytest.mark.parametrize("device", [Device.KEYBOARD, Device.GAMEPAD], ids=str)
def test_one_press_jumps_between_the_dice_and_the_card(launch, device):
    rig = launch(setup_of(), device=device)
    for key in ("roll", "die:2"):
        press(rig, key)
    for focus in ("box:twos", "die:2"):
        rig.send(Command.JUMP)
        assert rig.frame.highlights.focused == focus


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
