"""Signing a high score, and the table in the demonstration."""

import pygame
import pytest

from game.arcade import ARCADE
from game.five_dice import FIVE_DICE
from scenes.cabinet.initials import InitialsDialog
from scenes.demo import scene as demo
from scenes.demo.top_ten import TopTenScene
from scenes.platform.input.actions import Command, Device, Direction
from scenes.title.scene import TitleScene
from tests.screens.test_practice_and_demo import ANY_PRESS
from tests.support.marks import every_device
from tests.support.playing import press
from tests.support.tour_looks import add_results, run


@pytest.fixture
def signing(launch):
    """The dialog, for a run of 1,284. `rig.closed` gets the table's initials when it closes."""

    def start(device, *earlier):
        rig = launch(size=(320, 180), device=device, reduced_motion=True)
        add_results(rig, run("new", 1284, 7), *earlier)
        saves, rig.closed = rig.context.saves, []

        def then():
            rig.closed.append([score.initials for score in saves.history().high_scores()])

        rig.context.stack.push(InitialsDialog(rig.context, "new", then))
        rig.settle()
        return rig

    return start


def type_in(rig, text):
    """As SDL reports it: the key, and then the letter."""
    for letter in text:
        rig.post(pygame.KEYDOWN, key=ord(letter), mod=0)
        rig.post(pygame.TEXTINPUT, text=letter)
        rig.post(pygame.KEYUP, key=ord(letter), mod=0)
        rig.step()


@every_device
def test_each_device_spins_the_reels_and_signs(signing, device):
    rig = signing(device)
    for reel, ways in enumerate(("up up", "down", "up up down")):
        for way in ways.split():
            if device.points:
                rig.press(f"{way}:{reel}")
            else:
                rig.send(Direction[way.upper()])
        if not device.points:
            rig.send(Direction.RIGHT)
    rig.press("done")
    assert (rig.closed, type(rig.scene)) == ([["C-B"]], TitleScene)


def test_a_pads_back_goes_back_a_letter_at_a_time_before_it_closes(signing):
    rig = signing(Device.GAMEPAD)
    for step in (Direction.UP, *[Command.PRESS] * 3, Command.BACK, Command.BACK, Direction.DOWN):
        rig.send(step)
        rig.wait(0.7, 0.1)
    assert rig.frame.field.text == "B-A"
    for closed in ([], [[""]]):
        rig.send(Command.BACK)
        rig.wait(0.7, 0.1)
        assert rig.closed == closed


@pytest.mark.parametrize(
    ("typed", "signed"), [("rup", "RUP"), ("john", "JOH"), ("é ж7h", "E7H"), ("b", "BOE")]
)
def test_typing_fills_the_reels_even_with_keys_that_are_commands(signing, typed, signed):
    rig = signing(Device.KEYBOARD, run("old", 90, 3, "ZOE"))
    type_in(rig, typed)
    assert rig.frame.field.text == signed
    for step in (Direction.RIGHT, Direction.RIGHT, Command.PRESS):
        rig.send(step)
    assert rig.closed == [[signed, "ZOE"]]


def test_backspace_blanks_a_letter_and_enter_moves_on_to_done(signing):
    rig = signing(Device.KEYBOARD)
    type_in(rig, "joe")
    rig.key(pygame.K_BACKSPACE)
    for _ in range(2):
        rig.settle()
        rig.send(Command.PRESS)
    assert rig.closed == [["JO-"]]


def test_one_press_signs_with_the_last_initials(signing):
    rig = signing(Device.GAMEPAD, run("old", 5000, 9, "ZOE"))
    assert "Rank 2 1,284" in rig.text
    rig.send(Command.PRESS)
    assert rig.closed == [["ZOE", "ZOE"]]


def test_signing_fills_in_the_runs_that_were_left_unsigned(signing):
    rig = signing(Device.KEYBOARD, run("hasty", 2000, 8), run("other", 900, 5).signed("BOB"))
    rig.scene.focus.id = "reel:0"
    type_in(rig, "ada")
    press(rig, "done")
    assert rig.closed == [["ADA", "ADA", "BOB"]]


def test_back_and_close_leave_the_run_as_it_was(signing):
    rig = signing(Device.KEYBOARD)
    type_in(rig, "abc")
    rig.key(pygame.K_ESCAPE)
    assert rig.closed == [[""]]
    rig = signing(Device.MOUSE)
    press(rig, "close")
    assert rig.closed == [[""]]


def test_a_finger_resting_on_an_arrow_keeps_the_reel_turning_until_it_lifts(signing):
    rig = signing(Device.TOUCH)
    arrow = rig.control("up:0").area.centre
    rig.finger(pygame.FINGERDOWN, arrow)
    rig.wait(1)
    seen = rig.control("reel:0").label
    rig.finger(pygame.FINGERUP, arrow)
    rig.step(0)
    assert rig.control("reel:0").label == seen == "Letter 1: G"


@pytest.fixture
def brief_demo(launch, monkeypatch):
    monkeypatch.setattr(demo, "SECONDS", 0.3)
    return launch()


def test_the_demonstration_ends_on_the_high_scores_and_then_the_title(brief_demo):
    rig = brief_demo
    add_results(rig, run("lost", 1284, 7), run("won", 12345, 10, "ZOE"))
    rig.context.go.demo(FIVE_DICE)
    rig.wait(1, 0.1)
    assert "1 Z O E 12,345 Cleared 2 1,284 Rival 7 3 4 5 6 7 8 9 10" in rig.text
    assert rig.until(lambda: isinstance(rig.scene, TitleScene)) == pytest.approx(7.3, abs=0.3)


def test_a_site_without_arcade_shows_no_high_scores(brief_demo):
    rig = brief_demo
    rig.context.launch = rig.context.launch._replace(games=(FIVE_DICE,))
    rig.context.go.demo(FIVE_DICE)
    rig.wait(0.5, 0.1)
    assert isinstance(rig.scene, TitleScene)


def test_arcades_own_demonstration_is_only_the_table(launch):
    rig = launch()
    rig.context.launch = rig.context.launch._replace(games=(ARCADE,))
    rig.context.go.demo(ARCADE)
    rig.wait(0.5, 0.1)
    assert "be the first! 1 2 3" in rig.text
    rig.key(pygame.K_z)
    assert isinstance(rig.scene, TitleScene)


@pytest.mark.parametrize("how", ANY_PRESS)
def test_any_press_ends_the_table_and_even_two_start_nothing(brief_demo, how):
    rig = brief_demo
    rig.context.go.demo(FIVE_DICE)
    rig.wait(0.8, 0.1)
    assert isinstance(rig.scene, TopTenScene)
    for _ in range(2):
        ANY_PRESS[how](rig)
        rig.wait(0.15)
        assert isinstance(rig.scene, TitleScene)
