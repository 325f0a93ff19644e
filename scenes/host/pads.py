"""Gamepads in the standard layout: A B X Y, shoulders, d-pad and left stick."""

from abc import ABC, abstractmethod
from typing import Protocol

import pygame

from scenes.host.actions import Action, Command, Direction, Signal

# The stick must come well back before it counts as let go, or it would chatter at the edge.
STICK_PUSHED = 0.55
STICK_RELEASED = 0.35
RUMBLE_MILLISECONDS = 70

# An action, and whether its button went down or came up.
Change = tuple[Action, bool]

# In the order of the web's standard gamepad.
STANDARD_BUTTONS: dict[int, Action] = {
    0: Command.PRESS,
    1: Command.BACK,
    2: Command.ROLL,
    3: Command.HINT,
    4: Command.UNDO,
    5: Command.BANK,
    8: Command.HELP,
    9: Command.MENU,
    12: Direction.UP,
    13: Direction.DOWN,
    14: Direction.LEFT,
    15: Direction.RIGHT,
}


class Pad(Protocol):
    def rumble(self, low: float, high: float, duration: int, /) -> bool: ...


class Pads(ABC):
    """Every connected pad. Any of them can act."""

    def __init__(self) -> None:
        self._open: dict[int, Pad] = {}
        self._sticks: dict[int, list[float]] = {}
        self._leaning: dict[int, Direction | None] = {}
        self._last_used: int | None = None

    @abstractmethod
    def changes(self, event: pygame.Event) -> list[Change]: ...

    def rumble(self, strength: float) -> None:
        if self._last_used in self._open:
            self._open[self._last_used].rumble(strength / 2, strength, RUMBLE_MILLISECONDS)

    def _button(self, pad: int, button: int | None, down: bool) -> list[Change]:
        self._last_used = pad
        return [(STANDARD_BUTTONS[button], down)] if button in STANDARD_BUTTONS else []

    def _axis(self, pad: int, axis: int, value: float) -> list[Change]:
        if axis > 1:
            return []
        stick = self._sticks.setdefault(pad, [0.0, 0.0])
        stick[axis] = value

        def push(direction: Direction) -> float:
            return stick[0] * direction.value[0] + stick[1] * direction.value[1]

        was, strongest = self._leaning.get(pad), max(Direction, key=push)
        if was is not None and push(was) > STICK_RELEASED:
            return []
        now = self._leaning[pad] = strongest if push(strongest) > STICK_PUSHED else None
        return [(way, down) for way, down in ((was, False), (now, True)) if way is not None]

    def _removed(self, pad: int) -> list[Change]:
        for known in (self._open, self._sticks, self._leaning):
            known.pop(pad, None)
        return [*((direction, False) for direction in Direction), (Signal.PAUSE, True)]
