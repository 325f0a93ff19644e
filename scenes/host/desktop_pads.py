"""Desktop gamepads, through SDL's database of controller mappings."""

from contextlib import suppress

import pygame

from scenes.host.pads import Change, Pads

AXIS_LIMIT = 32767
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


class DesktopPads(Pads):
    def open(self) -> None:
        # Not before the title is up: it is slow to import.
        from pygame._sdl2 import controller

        self._sdl = controller
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def close(self) -> None:
        """pygame.quit leaves this module believing that it is still open."""
        self._open.clear()
        self._sdl.quit()

    def changes(self, event: pygame.Event) -> list[Change]:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                return self._button(event.instance_id, STANDARD_NUMBERS.get(event.button), down)
            case pygame.CONTROLLERAXISMOTION:
                return self._axis(event.instance_id, event.axis, event.value / AXIS_LIMIT)
            case pygame.CONTROLLERDEVICEREMOVED:
                return self._removed(event.instance_id)
            case pygame.CONTROLLERDEVICEADDED:
                # It may have been pulled out again already.
                with suppress(pygame.error):
                    pad = self._sdl.Controller(event.device_index)
                    self._open[pad.as_joystick().get_instance_id()] = pad
        return []
