"""Gamepads: what their buttons, sticks and hats do. Each platform finds its own pads."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

import pygame

from scenes.platform.input.actions import Action, Command, Direction, FromPad, Signal
from scenes.platform.input.pad_labels import NUMBERED, XBOX, PadLabels

# The stick must come well back before it counts as let go, or it would chatter at the edge.
STICK_PUSHED = 0.55
STICK_RELEASED = 0.35
RUMBLE_MILLISECONDS = 70

# An action, and whether its button went down or came up.
Change = tuple[Action, bool]

_FIRST_BUTTONS: dict[int, Action] = {
    0: Command.PRESS,
    1: Command.BACK,
    2: Command.ROLL,
    3: Command.HINT,
    4: Command.UNDO,
    5: Command.BANK,
    8: Command.HELP,
    9: Command.MENU,
}
# In the order of the web's standard gamepad.
STANDARD_BUTTONS: dict[int, Action] = _FIRST_BUTTONS | {
    6: Command.JUMP,
    7: Command.FACE,
    12: Direction.UP,
    13: Direction.DOWN,
    14: Direction.LEFT,
    15: Direction.RIGHT,
}
# Of the pads with no known layout, some have Select and Start at 8 and 9, and some at 6 and 7.
NUMBERED_BUTTONS = _FIRST_BUTTONS | {
    6: Command.HELP,
    7: Command.MENU,
    10: Command.JUMP,
    11: Command.FACE,
}


class Pad:
    def __init__(
        self, labels: PadLabels = XBOX, buttons: Mapping[int, Action] = STANDARD_BUTTONS
    ) -> None:
        self.labels = labels
        self._buttons = buttons
        self._stick = [0.0, 0.0]
        # An unknown device's axis may be a pedal or a throttle, which rests at one end.
        self._seen_centred = [labels is not NUMBERED] * 2
        self._leaning: Direction | None = None
        self._hat: Direction | None = None
        self._pulled: set[int] = set()

    def button(self, number: int, down: bool) -> list[Change]:
        return [(self._buttons[number], down)] if number in self._buttons else []

    def axis(self, number: int, value: float) -> list[Change]:
        if number >= len(self._stick):
            return []
        self._seen_centred[number] |= abs(value) < STICK_RELEASED
        self._stick[number] = value if self._seen_centred[number] else 0
        was, strongest = self._leaning, max(Direction, key=self._push)
        if was is not None and self._push(was) > STICK_RELEASED:
            return []
        self._leaning = strongest if self._push(strongest) > STICK_PUSHED else None
        return _turn(was, self._leaning)

    def trigger(self, button: int, pull: float) -> list[Change]:
        """A trigger that is reported as an axis, and stands for this button."""
        was = button in self._pulled
        if was == (pull > (STICK_RELEASED if was else STICK_PUSHED)):
            return []
        self._pulled ^= {button}
        return self.button(button, not was)

    def hat(self, right: int, up: int) -> list[Change]:
        if right and up:
            return []
        was, self._hat = self._hat, Direction((right, -up)) if right or up else None
        return [] if was is self._hat else _turn(was, self._hat)

    def _push(self, direction: Direction) -> float:
        across, down = direction.value
        return self._stick[0] * across + self._stick[1] * down


def _turn(was: Direction | None, now: Direction | None) -> list[Change]:
    return [(way, down) for way, down in ((was, False), (now, True)) if way is not None]


class Pads(ABC):
    """Every connected pad."""

    def __init__(self) -> None:
        # The button names of the pad used last.
        self.labels = XBOX
        self._pads: dict[int, Pad] = {}
        self.last_used: int | None = None
        self._met_unknown = False

    @property
    def connected(self) -> set[int]:
        return set(self._pads)

    @abstractmethod
    def changes(self, event: pygame.Event) -> list[Change]: ...

    @abstractmethod
    def rumble(self, number: int, strength: float) -> None: ...

    def _connected(self, number: int, pad: Pad) -> None:
        self._pads[number] = pad
        if self.last_used is None and pad.labels is not NUMBERED:
            self.labels = pad.labels

    def _used(self, number: int, changes: list[Change]) -> list[Change]:
        """Passes `changes` on with the pad's number, and notes which pad was used last."""
        changes = [(FromPad(number, action), down) for action, down in changes]
        if not any(down for _, down in changes):
            return changes
        self.last_used, self.labels = number, self._pads[number].labels
        if self.labels is NUMBERED and not self._met_unknown:
            self._met_unknown = True
            return [(Signal.UNKNOWN_PAD, True), *changes]
        return changes

    def _removed(self, number: int) -> list[Change]:
        if self._pads.pop(number, None) is None:
            return []
        return [*((FromPad(number, way), False) for way in Direction), (Signal.PAD_UNPLUGGED, True)]
