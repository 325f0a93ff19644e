"""Gamepads in a browser, read by web/page/pads.js: SDL does not know their layout or make."""

import pygame

from scenes.platform.browser import bridge
from scenes.platform.input.actions import Action, Command
from scenes.platform.input.pad_labels import NINTENDO, NUMBERED, labels_for
from scenes.platform.input.pads import (
    NUMBERED_BUTTONS,
    RUMBLE_MILLISECONDS,
    STANDARD_BUTTONS,
    Change,
    Pad,
    Pads,
)

# A pad's whole state: `index`, `id`, `standard`, the buttons `pressed`, and the `stick`.
PADCHANGED = pygame.USEREVENT + 1
PADREMOVED = pygame.USEREVENT + 2
# A browser numbers buttons by place, and Nintendo puts A where others put B.
NINTENDO_BUTTONS: dict[int, Action] = STANDARD_BUTTONS | {
    0: Command.BACK,
    1: Command.PRESS,
    2: Command.HINT,
    3: Command.ROLL,
}


class BrowserPads(Pads):
    def __init__(self) -> None:
        super().__init__()
        self._pressed: dict[int, set[int]] = {}

    def changes(self, event: pygame.Event) -> list[Change]:
        if event.type == PADREMOVED:
            self._pressed.pop(event.index, None)
            return self._removed(event.index)
        if event.type != PADCHANGED:
            return []
        if event.index not in self._pads:
            self._connected(event.index, _pad_for(event.id, standard=event.standard))
        pad, pressed = self._pads[event.index], set(event.pressed)
        before, self._pressed[event.index] = self._pressed.get(event.index, set()), pressed
        changes: list[Change] = []
        for number, value in enumerate(event.stick):
            changes += pad.axis(number, value)
        for number in sorted(before ^ pressed):
            changes += pad.button(number, number in pressed)
        return self._used(event.index, changes)

    def rumble(self, number: int, strength: float) -> None:
        bridge.call("rumble", number, strength, RUMBLE_MILLISECONDS)


def _pad_for(description: str, *, standard: bool) -> Pad:
    if not standard:
        return Pad(NUMBERED, NUMBERED_BUTTONS)
    labels = labels_for(description)
    return Pad(labels, NINTENDO_BUTTONS if labels is NINTENDO else STANDARD_BUTTONS)
