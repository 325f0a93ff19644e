"""Desktop gamepads: through SDL's database of mappings, or as plain joysticks if it has none."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from scenes.platform.input.pad_labels import NUMBERED, labels_for
from scenes.platform.input.pads import NUMBERED_BUTTONS, RUMBLE_MILLISECONDS, Change, Pad, Pads

AXIS_LIMIT = 32767
# A laptop's tilt sensor is a joystick too, but has no buttons.
FEWEST_BUTTONS = 2
STANDARD_NUMBERS = {
    pygame.CONTROLLER_BUTTON_A: 0,
    pygame.CONTROLLER_BUTTON_B: 1,
    pygame.CONTROLLER_BUTTON_X: 2,
    pygame.CONTROLLER_BUTTON_Y: 3,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: 4,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: 5,
    pygame.CONTROLLER_BUTTON_BACK: 8,
    pygame.CONTROLLER_BUTTON_START: 9,
    pygame.CONTROLLER_BUTTON_DPAD_UP: 12,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: 13,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: 14,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: 15,
}
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: 6, pygame.CONTROLLER_AXIS_TRIGGERRIGHT: 7}
CONTROLLER_EVENTS = (
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
)
JOYSTICK_EVENTS = (
    pygame.JOYBUTTONDOWN,
    pygame.JOYBUTTONUP,
    pygame.JOYAXISMOTION,
    pygame.JOYHATMOTION,
)


class DesktopPads(Pads):
    def __init__(self) -> None:
        super().__init__()
        # SDL reports only on devices that are held open.
        self._joysticks: dict[int, pygame.joystick.JoystickType] = {}
        self._controllers: dict[int, object] = {}

    def open(self) -> None:
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def close(self) -> None:
        """pygame.quit leaves this module believing that it is still open."""
        self._controllers.clear()
        self._joysticks.clear()
        controller.quit()

    def changes(self, event: pygame.Event) -> list[Change]:
        if event.type in CONTROLLER_EVENTS:
            pad = self._pads.setdefault(event.instance_id, Pad())
            return self._used(event.instance_id, _from_controller(pad, event))
        # A mapped pad is reported both ways.
        if event.type in JOYSTICK_EVENTS and self._is_plain(event.instance_id):
            pad = self._pads[event.instance_id]
            return self._used(event.instance_id, _from_joystick(pad, event))
        if event.type == pygame.JOYDEVICEREMOVED:
            self._controllers.pop(event.instance_id, None)
            self._joysticks.pop(event.instance_id, None)
            return self._removed(event.instance_id)
        if event.type == pygame.JOYDEVICEADDED:
            # It may have been pulled out again already.
            with suppress(pygame.error):
                self._add(event.device_index)
        return []

    def rumble(self, number: int, strength: float) -> None:
        if number in self._joysticks:
            self._joysticks[number].rumble(strength / 2, strength, RUMBLE_MILLISECONDS)

    def _is_plain(self, number: int) -> bool:
        return number in self._joysticks and number not in self._controllers

    def _add(self, index: int) -> None:
        joystick = pygame.joystick.Joystick(index)
        number = joystick.get_instance_id()
        if controller.is_controller(index):
            self._controllers[number] = controller.Controller(index)
            # The vendor id lies in the GUID, with its low byte first.
            vendor = bytes.fromhex(joystick.get_guid())[5:3:-1].hex()
            pad = Pad(labels_for(f"{joystick.get_name()} {vendor}"))
        elif joystick.get_numbuttons() >= FEWEST_BUTTONS:
            pad = Pad(NUMBERED, NUMBERED_BUTTONS)
        else:
            return
        self._joysticks[number] = joystick
        self._connected(number, pad)


def _from_controller(pad: Pad, event: pygame.Event) -> list[Change]:
    """SDL reports a Nintendo pad's buttons by their letters, so A is A on those too."""
    if event.type == pygame.CONTROLLERAXISMOTION and event.axis in TRIGGERS:
        return pad.trigger(TRIGGERS[event.axis], event.value / AXIS_LIMIT)
    if event.type == pygame.CONTROLLERAXISMOTION:
        return pad.axis(event.axis, event.value / AXIS_LIMIT)
    if event.button not in STANDARD_NUMBERS:
        return []
    return pad.button(STANDARD_NUMBERS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)


def _from_joystick(pad: Pad, event: pygame.Event) -> list[Change]:
    if event.type == pygame.JOYAXISMOTION:
        return pad.axis(event.axis, event.value)
    if event.type == pygame.JOYHATMOTION:
        return pad.hat(*event.value)
    return pad.button(event.button, event.type == pygame.JOYBUTTONDOWN)
