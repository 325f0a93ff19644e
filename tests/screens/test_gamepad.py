"""A gamepad that SDL takes for real: its virtual joystick."""

import ctypes
import sys
from pathlib import Path

import pygame
import pytest

from game.cinq_o import CINQ_O
from scenes.platform.input.actions import Device
from tests.support.helpers import setup_of
from tests.support.playing import moves_of, press

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds SDL through /proc")
UNKNOWN, GAME_CONTROLLER = 0, 1


class Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *(
            (name, ctypes.c_uint16)
            for name in "version type axes buttons hats vendor product padding".split()  # noqa: SIM905
        ),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


class VirtualPad:
    def __init__(self, rig, kind=GAME_CONTROLLER, vendor=0, buttons=15):
        maps = Path("/proc/self/maps").read_text().split()
        self.sdl = ctypes.CDLL(next(word for word in maps if "libSDL2-2" in word))
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.rig = rig
        description = Description(1, kind, 6, buttons, 1, vendor, 1, name=b"Pad")
        self.index = self.sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self.stick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        rig.settle()

    def press(self, button):
        for down in (1, 0):
            self.sdl.SDL_JoystickSetVirtualButton(self.stick, button, down)
            self.rig.step()
        self.rig.settle()

    def lean(self, axis, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.stick, axis, int(value * 32767))
        self.rig.step()

    def hat(self, position):
        for value in (position, pygame.HAT_CENTERED):
            self.sdl.SDL_JoystickSetVirtualHat(self.stick, 0, value)
            self.rig.step()

    def pull_out(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.rig.settle()


def test_a_pad_plugged_in_mid_game_plays_and_pulling_it_out_pauses(launch):
    rig = launch(setup_of(), size=(1280, 720))
    assert "Space Roll" in rig.text
    pad = VirtualPad(rig)
    for button in ("X", "DPAD_RIGHT", "A", "X"):
        pad.press(getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
    assert moves_of(rig)[1].startswith("keep")
    assert (rig.platform.device, "X Roll" in rig.text) == (Device.GAMEPAD, True)
    pad.pull_out()
    assert "Paused" in rig.text


def test_a_trigger_counts_once_for_each_pull(launch):
    rig = launch(setup_of())
    pad = VirtualPad(rig)
    pad.press(pygame.CONTROLLER_BUTTON_X)
    for pull, held in ((-1, set()), (0.6, {0, 4}), (0.05, {0, 4}), (1, {0, 4}), (-1, {0, 4})):
        pad.lean(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, pull)
        assert rig.sitting.tray.held == held


def test_any_of_two_pads_can_act_for_someone_playing_alone(launch):
    rig = launch(setup_of())
    for pad in (VirtualPad(rig), VirtualPad(rig)):
        pad.press(pygame.CONTROLLER_BUTTON_X)
    assert moves_of(rig) == ["roll", "roll"]


def test_the_stick_has_a_dead_zone_and_repeats_while_held(launch):
    rig = launch(setup_of())
    pad = VirtualPad(rig)
    pad.press(pygame.CONTROLLER_BUTTON_X)
    rig.scene.focus.id = "box:ones"
    pad.lean(1, 0.4)
    rig.wait(1)
    assert rig.scene.focus.id == "box:ones"
    for wobble in (0.6, 0.5, 0.6):
        pad.lean(1, wobble)
    assert rig.scene.focus.id == "box:twos"
    rig.wait(0.4)
    pad.lean(1, 0)
    rig.wait(1)
    assert rig.scene.focus.id == "box:threes"


def test_a_pad_that_sdl_has_no_mapping_for_plays_by_its_stick_hat_and_first_buttons(launch):
    rig = launch(setup_of(), size=(1280, 720))
    pad = VirtualPad(rig, UNKNOWN)
    pad.press(2)
    assert moves_of(rig) == ["roll"]
    assert all(
        words in rig.text for words in ("no known layout", "Button 3 Roll", "Button 12 Hold alike")
    )
    rig.scene.focus.id = "box:ones"
    for value in (1, 0):
        pad.lean(1, value)
    pad.hat(pygame.HAT_DOWN)
    pad.press(0)
    assert moves_of(rig) == ["roll", "score threes"]
    pad.pull_out()
    assert "Paused" in rig.text


def test_a_tilt_sensor_is_no_pad(launch):
    rig = launch(setup_of())
    press(rig, "roll")
    sensor = VirtualPad(rig, UNKNOWN, buttons=0)
    sensor.lean(1, -1)
    sensor.pull_out()
    assert (rig.scene.focus.id, rig.platform.device) == ("die:0", Device.MOUSE)


@pytest.mark.parametrize(
    ("vendor", "press_and_bank", "undo_and_pause"),
    [
        (0x045E, "A racks a die, RB banks it", "LB undoes, and Start pauses"),
        (0x054C, "Cross racks a die, R1 banks it", "L1 undoes, and Options pauses"),
        (0x057E, "A racks a die, R banks it", "L undoes, and Plus pauses"),
    ],
    ids=["Xbox", "PlayStation", "Nintendo"],
)
def test_buttons_go_by_the_names_on_the_pad(launch, vendor, press_and_bank, undo_and_pause):
    rig = launch(setup_of(game=CINQ_O), (1280, 720), Device.GAMEPAD)
    pad = VirtualPad(rig, vendor=vendor)
    pad.press(pygame.CONTROLLER_BUTTON_X)
    assert press_and_bank in rig.text
    pad.press(pygame.CONTROLLER_BUTTON_BACK)
    rig.tap(rig.control("tab:keys"))
    assert undo_and_pause in rig.text
