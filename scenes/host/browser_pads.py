"""Gamepads in a browser, where SDL's joysticks already have the standard layout."""

from contextlib import suppress

import pygame

from scenes.host.pads import Change, Pads


class BrowserPads(Pads):
    def __init__(self) -> None:
        super().__init__()
        # It fails in a frame that is not allowed gamepads.
        with suppress(pygame.error):
            pygame.joystick.init()

    def changes(self, event: pygame.Event) -> list[Change]:
        match event.type:
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                down = event.type == pygame.JOYBUTTONDOWN
                return self._button(event.instance_id, event.button, down)
            case pygame.JOYAXISMOTION:
                return self._axis(event.instance_id, event.axis, event.value)
            case pygame.JOYDEVICEREMOVED:
                return self._removed(event.instance_id)
            case pygame.JOYDEVICEADDED:
                with suppress(pygame.error):
                    pad = pygame.joystick.Joystick(event.device_index)
                    self._open[pad.get_instance_id()] = pad
        return []
