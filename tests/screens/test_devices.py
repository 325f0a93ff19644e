"""Fingers and keys, as SDL reports them. Seed ARCADE opens with 2 4 6 5 2."""

import pygame
import pytest

from scenes.platform.input.actions import Device
from scenes.platform.input.devices import FINGERCANCEL
from tests.support.helpers import setup_of
from tests.support.playing import moves_of, press

DOWN, UP = pygame.FINGERDOWN, pygame.FINGERUP


@pytest.fixture
def rolled(launch):
    rig = launch(setup_of(), size=(390, 780), device=Device.TOUCH)
    press(rig, "roll")
    return rig


def touch(rig, kind, key, finger):
    rig.finger(kind, rig.control(key).area.centre, finger)
    rig.step(0.03)


@pytest.mark.parametrize("lifted", [(1, 2), (2, 1)])
def test_two_thumbs_hold_two_dice(rolled, lifted):
    for kind, fingers in ((DOWN, (1, 2)), (UP, lifted)):
        for finger in fingers:
            touch(rolled, kind, f"die:{finger}", finger)
    assert rolled.sitting.tray.held == {1, 2}


def test_a_resting_thumb_neither_blocks_taps_nor_is_one(rolled):
    touch(rolled, DOWN, "box:ones", 7)
    rolled.wait(1)
    press(rolled, "die:2")
    touch(rolled, UP, "box:ones", 7)
    assert (rolled.sitting.tray.held, moves_of(rolled)) == ({2}, ["roll"])


def test_a_slow_press_by_one_finger_counts(rolled):
    touch(rolled, DOWN, "box:ones", 1)
    rolled.wait(3)
    touch(rolled, UP, "box:ones", 1)
    assert moves_of(rolled) == ["roll", "score ones"]


def test_a_finger_that_was_down_before_a_throw_scores_nothing_of_it(rolled):
    for kind, key, finger in ((DOWN, "box:ones", 1), (DOWN, "roll", 2), (UP, "roll", 2)):
        touch(rolled, kind, key, finger)
    rolled.settle()
    touch(rolled, UP, "box:ones", 1)
    assert moves_of(rolled) == ["roll", "roll"]


@pytest.mark.parametrize("ending", [FINGERCANCEL, pygame.WINDOWFOCUSLOST])
@pytest.mark.parametrize("key", ["roll", "box:ones"])
def test_a_cancelled_touch_makes_no_move(rolled, key, ending):
    touch(rolled, DOWN, key, 1)
    rolled.post(ending, finger_id=1)
    touch(rolled, UP, key, 1)
    assert moves_of(rolled) == ["roll"]


def test_fingers_on_a_trackpad_press_nothing(rolled):
    (x, y), area = rolled.control("roll").area.centre, rolled.frame.area
    for kind in (DOWN, UP):
        rolled.post(kind, touch_id=9, finger_id=1, x=x / area.w, y=y / area.h, window=None)
    rolled.settle()
    assert moves_of(rolled) == ["roll"]


@pytest.mark.parametrize(
    ("key", "place", "rolls"),
    [("к", pygame.KSCAN_R, 1), ("r", pygame.KSCAN_O, 1), ("o", pygame.KSCAN_R, 0)],
    ids=["Russian", "Dvorak's R", "a Latin letter in R's place"],
)
def test_a_key_goes_by_its_latin_letter_or_else_by_its_place(launch, key, place, rolls):
    rig = launch(setup_of())
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        rig.post(kind, key=ord(key), scancode=place, mod=0)
    rig.step()
    assert moves_of(rig) == ["roll"] * rolls


def test_the_digits_of_a_french_layout_need_no_shift(rolled):
    rolled.post(pygame.KEYDOWN, key=ord("é"), scancode=pygame.KSCAN_2, mod=0)
    rolled.step()
    assert rolled.sitting.tray.held == {1}


def test_and_with_shift_they_hold_one_die_not_its_whole_face(rolled):
    rolled.post(pygame.KEYDOWN, key=ord("&"), scancode=pygame.KSCAN_1, mod=1, unicode="1")
    rolled.step()
    assert rolled.sitting.tray.held == {0}


def test_altgr_with_v_types_and_does_not_paste(launch):
    rig = launch()
    pygame.scrap.put_text("PASTED")
    for key in ("friends", "enter a code"):
        press(rig, key)
    rig.key(pygame.K_v, pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    assert "PASTED" not in rig.text
    rig.key(pygame.K_v, pygame.KMOD_LCTRL)
    assert "PASTED" in rig.text


def test_the_screen_may_sleep_unless_a_pad_has_just_been_used(launch):
    rig = launch()
    assert pygame.display.get_allow_screensaver()
    rig.button(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    rig.wait(280, 0.1)
    assert not pygame.display.get_allow_screensaver()
    rig.wait(30, 0.1)
    assert pygame.display.get_allow_screensaver()
