"""A gamepad that SDL takes for real: its virtual joystick."""

import ctypes
import sys
from pathlib import Path

import pygame
import pytest

from scenes.host.actions import Device
from tests.helpers import setup_of
from tests.screens.playing import moves_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds SDL through /proc")
GAME_CONTROLLER = 1


class VirtualPad:
    def __init__(self, rig):
        maps = Path("/proc/self/maps").read_text().split()
        self.sdl = ctypes.CDLL(next(word for word in maps if "libSDL2-2" in word))
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.rig = rig
        self.index = self.sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0)
        self.stick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        rig.settle()

    def press(self, button):
        for down in (1, 0):
            self.sdl.SDL_JoystickSetVirtualButton(self.stick, button, down)
            self.rig.frame()
        self.rig.settle()

    def lean(self, axis, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.stick, axis, int(value * 32767))
        self.rig.frame()

    def pull_out(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.rig.settle()


def test_a_pad_plugged_in_mid_game_plays_and_pulling_it_out_pauses(launch):
    rig = launch(setup_of(), size=(1280, 720))
    assert "Space Roll" in rig.text
    pad = VirtualPad(rig)
    for button in ("X", "DPAD_UP", "A", "X"):
        pad.press(getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
    assert moves_of(rig)[1].startswith("keep")
    assert (rig.host.device, "X Roll" in rig.text) == (Device.GAMEPAD, True)
    pad.pull_out()
    assert "Paused" in rig.text


def test_any_of_two_pads_can_act(launch):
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
