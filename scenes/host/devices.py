"""The one place where mouse, touch, keyboard and gamepad events become actions."""

from collections.abc import Iterable

import pygame

from scenes.host.actions import (
    Action,
    Command,
    Device,
    Direction,
    Phase,
    PickDie,
    Pointer,
    Signal,
    Typed,
)
from scenes.host.pads import Pads

REPEAT_DELAY = 0.35
REPEAT_INTERVAL = 0.11

KEYS: dict[int, Action] = {
    pygame.K_UP: Direction.UP,
    pygame.K_DOWN: Direction.DOWN,
    pygame.K_LEFT: Direction.LEFT,
    pygame.K_RIGHT: Direction.RIGHT,
    pygame.K_RETURN: Command.PRESS,
    pygame.K_KP_ENTER: Command.PRESS,
    pygame.K_SPACE: Command.ROLL,
    pygame.K_r: Command.ROLL,
    pygame.K_u: Command.UNDO,
    pygame.K_h: Command.HINT,
    pygame.K_b: Command.BANK,
    pygame.K_a: Command.RACK_ALL,
    pygame.K_BACKSPACE: Command.ERASE,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_p: Command.MENU,
    pygame.K_F1: Command.HELP,
    pygame.K_TAB: Command.NEXT,
    pygame.K_F11: Signal.FULLSCREEN,
    **{pygame.K_1 + position: PickDie(position) for position in range(6)},
    **{pygame.K_KP1 + position: PickDie(position) for position in range(6)},
}
# On some layouts, such as French, the digits are shifted: go by where the key is.
DIGIT_ROW = {pygame.KSCAN_1 + position: PickDie(position) for position in range(6)}
SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_META
POINTER_PHASES = {
    pygame.MOUSEMOTION: Phase.MOVE,
    pygame.MOUSEBUTTONDOWN: Phase.DOWN,
    pygame.MOUSEBUTTONUP: Phase.UP,
}


class Devices:
    def __init__(self, pads: Pads, last_used: Device) -> None:
        self.last_used = last_used
        self._pads = pads
        self._keys_down: set[int] = set()
        self._repeating: Action | None = None
        self._until_repeat = 0.0

    def actions(self, events: Iterable[pygame.Event], elapsed: float) -> list[Action]:
        self._until_repeat -= elapsed
        actions = [action for event in events for action in self._translate(event)]
        if self._repeating is not None and self._until_repeat <= 0:
            self._until_repeat = REPEAT_INTERVAL
            actions.append(self._repeating)
        return actions

    def _translate(self, event: pygame.Event) -> list[Action]:
        # SDL reports each tap as a finger and again as a mouse, so fingers are not read.
        if event.type in POINTER_PHASES:
            return self._pointer(event)
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return self._key(event)
        if event.type == pygame.TEXTINPUT:
            return [Typed(event.text)]
        if event.type == pygame.QUIT:
            return [Signal.QUIT]
        if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            return [Signal.REDRAW]
        if event.type == pygame.WINDOWLEAVE:
            return [Pointer(Phase.MOVE, (-1, -1))]
        if event.type == pygame.WINDOWFOCUSLOST:
            self._keys_down.clear()
            self._repeating = None
            return []
        changes = self._pads.changes(event)
        return [a for action, down in changes for a in self._switch(Device.GAMEPAD, action, down)]

    def _pointer(self, event: pygame.Event) -> list[Action]:
        phase = POINTER_PHASES[event.type]
        if phase is not Phase.MOVE and event.button != pygame.BUTTON_LEFT:
            return []
        # A nudged desk must not hide the focus of someone playing by keys or pad.
        if phase is not Phase.MOVE or self.last_used.points:
            self.last_used = Device.TOUCH if getattr(event, "touch", False) else Device.MOUSE
        return [Pointer(phase, event.pos)]

    def _key(self, event: pygame.Event) -> list[Action]:
        down, modifiers = event.type == pygame.KEYDOWN, getattr(event, "mod", 0)
        if not down:
            self._keys_down.discard(event.key)
        elif event.key in self._keys_down or modifiers & SHORTCUT_MODIFIERS:
            return []
        else:
            self._keys_down.add(event.key)
        action = KEYS.get(event.key) or DIGIT_ROW.get(getattr(event, "scancode", 0))
        if action is Command.NEXT and modifiers & pygame.KMOD_SHIFT:
            action = Command.PREVIOUS
        return [] if action is None else self._switch(Device.KEYBOARD, action, down)

    def _switch(self, device: Device, action: Action, down: bool) -> list[Action]:
        """A key or button going down or up. Only moving and erasing repeat while held."""
        if not down:
            if action is self._repeating:
                self._repeating = None
            return []
        if not isinstance(action, Signal):
            self.last_used = device
        if isinstance(action, Direction) or action is Command.ERASE:
            self._repeating, self._until_repeat = action, REPEAT_DELAY
        return [action]
