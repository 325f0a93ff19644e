"""Several people and their gamepads, at one table."""

import pygame
import pytest

from scenes.platform.input.actions import Device
from tests.support.helpers import setup_of
from tests.support.playing import moves_of, press
from tests.support.remote import INSTANT

pytestmark = pytest.mark.unpainted

A, X = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_X
UNDO, PAUSE = pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_START


def push(rig, pad, *buttons):
    for button in buttons:
        rig.button(button, pad)
        rig.settle()


def take_turn(rig, pad):
    push(rig, pad, X, X, X, A)


@pytest.fixture
def table(launch):
    """Pad 0 sets the table up, and the others join it."""

    def start(*others):
        rig = launch(device=Device.GAMEPAD, **INSTANT)
        for key in ("friends", "pass and play"):
            press(rig, key)
        for pad in others:
            push(rig, pad, A)
        rig.shaken = []
        rig.platform.pads.rumble = lambda pad, strength: rig.shaken.append(pad)
        press(rig, "start")
        return rig

    return start


def test_each_new_pad_takes_a_seat_and_the_table_grows_for_it(table):
    rig = table(5, 7)
    assert [rig.context.couch.pads[player] for player in rig.sitting.match.players] == [0, 5, 7]


def test_a_pad_plays_only_its_own_seat_and_rumbles_on_its_turn(table):
    rig = table(5)
    assert rig.shaken == [0]
    push(rig, 5, X, A)
    assert (moves_of(rig), "Only Player 1's gamepad" in rig.text) == ([], True)
    take_turn(rig, 0)
    assert (rig.sitting.match.state.turns, rig.shaken[-1], rig.shaken.count(5)) == ((1, 0), 5, 1)
    push(rig, 0, X)
    assert rig.sitting.match.state.throws == 0
    take_turn(rig, 5)
    assert (rig.sitting.match.state.turns, rig.shaken[-1]) == ((1, 1), 0)


def test_a_score_is_its_scorers_to_undo_until_the_next_roll_and_anyone_may_pause(table):
    rig = table(5)
    take_turn(rig, 0)
    push(rig, 5, UNDO)
    assert rig.sitting.match.state.turns == (1, 0)
    push(rig, 0, UNDO)
    assert rig.sitting.match.state.turns == (0, 0)
    push(rig, 0, A)
    push(rig, 5, X, UNDO)
    push(rig, 0, UNDO, PAUSE)
    assert (rig.sitting.match.state.turns, "Paused" in rig.text) == ((1, 0), True)


def test_one_pad_can_be_passed_round(table):
    rig = table()
    for _ in range(3):
        take_turn(rig, 0)
    assert rig.sitting.match.state.turns == (2, 1)


def test_pads_join_a_game_that_has_begun_and_an_unplugged_one_frees_its_seat(launch):
    rig = launch(setup_of("human,human"), **INSTANT)
    push(rig, 0, X)
    push(rig, 5, A)
    assert (moves_of(rig), "now Player 2's" in rig.context.notices.showing) == (["roll"], True)
    push(rig, 0, X, X, A, X)
    assert rig.sitting.match.state.throws == 0
    rig.post(pygame.JOYDEVICEREMOVED, instance_id=5)
    rig.settle()
    push(rig, 0, A, X)
    assert (rig.sitting.match.state.seat, rig.sitting.match.state.throws) == (1, 1)
