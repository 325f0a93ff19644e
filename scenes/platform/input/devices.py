"""The one place where mouse, touch, keyboard and gamepad events become actions."""

from collections.abc import Iterable

import pygame

from scenes.platform.input.actions import (
    Action,
    Command,
    Device,
    Direction,
    FromPad,
    LetGo,
    Phase,
    Pointer,
    Signal,
    Typed,
)
from scenes.platform.input.keys import action_of, key_of
from scenes.platform.input.pads import Pads
from scenes.platform.interface import Viewport

REPEAT_DELAY = 0.35
REPEAT_INTERVAL = 0.11
# A finger that has been down this long when another lands is only holding the device.
RESTING_SECONDS = 0.5

# SDL 2 reports a cancelled touch as a release, so the browser's page sends this event instead.
FINGERCANCEL = pygame.USEREVENT
MOUSE_PHASES = {
    pygame.MOUSEMOTION: Phase.MOVE,
    pygame.MOUSEBUTTONDOWN: Phase.DOWN,
    pygame.MOUSEBUTTONUP: Phase.UP,
}
FINGER_PHASES = {
    pygame.FINGERMOTION: Phase.MOVE,
    pygame.FINGERDOWN: Phase.DOWN,
    pygame.FINGERUP: Phase.UP,
}
ATTENTION = {
    pygame.WINDOWFOCUSGAINED: True,
    pygame.WINDOWFOCUSLOST: False,
    pygame.WINDOWMINIMIZED: False,
    pygame.WINDOWHIDDEN: False,
}
OUTSIDE = (-1, -1)


class Devices:
    def __init__(self, pads: Pads, last_used: Device) -> None:
        self.last_used = last_used
        # Whether the window is in view and has the focus.
        self.attended = True
        self._pads = pads
        self._now = 0.0
        self._keys_down: dict[int, Action] = {}
        # When each finger on the screen came down.
        self._fingers: dict[int, float] = {}
        self._repeating: Action | None = None
        self._next_repeat = 0.0

    def actions(
        self, events: Iterable[pygame.Event], elapsed: float, viewport: Viewport, mouse_scale: float
    ) -> list[Action]:
        """`mouse_scale` is the picture's pixels to one unit of SDL's mouse position."""
        self._now += elapsed
        actions: list[Action] = []
        for event in events:
            if event.type in MOUSE_PHASES:
                actions += self._mouse(event, mouse_scale)
            elif event.type in FINGER_PHASES:
                actions += self._finger(event, viewport)
            else:
                actions += self._translate(event)
        if self._repeating is not None and self._now >= self._next_repeat:
            self._next_repeat = self._now + REPEAT_INTERVAL
            actions.append(self._repeating)
        return actions

    def _translate(self, event: pygame.Event) -> list[Action]:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return self._key(event)
        if event.type == FINGERCANCEL:
            return [self._cancel(event.finger_id)]
        if event.type == pygame.TEXTINPUT:
            return [Typed(event.text)]
        if event.type == pygame.QUIT:
            return [Signal.QUIT]
        if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            return [Signal.REDRAW]
        if event.type == pygame.WINDOWLEAVE:
            return [Pointer(Phase.MOVE, OUTSIDE)]
        self.attended = ATTENTION.get(event.type, self.attended)
        if event.type == pygame.WINDOWFOCUSLOST:
            # Whatever is down now will be released somewhere else.
            self._keys_down.clear()
            self._repeating = None
            return [self._cancel(finger) for finger in (None, *self._fingers)]
        changes = self._pads.changes(event)
        return [a for action, down in changes for a in self._switch(Device.GAMEPAD, action, down)]

    def _mouse(self, event: pygame.Event, scale: float) -> list[Action]:
        phase = MOUSE_PHASES[event.type]
        # SDL reports the first finger as a mouse too.
        if getattr(event, "touch", False):
            return []
        if phase is Phase.DOWN and event.button == pygame.BUTTON_RIGHT:
            phase = Phase.OTHER
        elif phase is not Phase.MOVE and event.button != pygame.BUTTON_LEFT:
            return []
        # A nudged desk must not hide the focus of someone playing by keys or pad.
        if phase is not Phase.MOVE or self.last_used.points:
            self.last_used = Device.MOUSE
        x, y = event.pos
        return [Pointer(phase, (x * scale, y * scale))]

    def _finger(self, event: pygame.Event, viewport: Viewport) -> list[Action]:
        phase, finger = FINGER_PHASES[event.type], event.finger_id
        actions: list[Action] = []
        if phase is Phase.DOWN:
            self.last_used = Device.TOUCH
            resting = [f for f, at in self._fingers.items() if self._now - at > RESTING_SECONDS]
            actions += map(self._cancel, resting)
            self._fingers[finger] = self._now
        elif finger not in self._fingers:
            return []
        elif phase is Phase.UP:
            del self._fingers[finger]
        # SDL gives a finger's place as a share of the window.
        pixel = (event.x * viewport.width, event.y * viewport.height)
        return [*actions, Pointer(phase, pixel, finger)]

    def _cancel(self, finger: int | None) -> Pointer:
        if finger is not None:
            self._fingers.pop(finger, None)
        return Pointer(Phase.CANCEL, OUTSIDE, finger)

    def _key(self, event: pygame.Event) -> list[Action]:
        key, down = key_of(event), event.type == pygame.KEYDOWN
        typed = getattr(event, "unicode", "")
        if not down:
            action = self._keys_down.pop(key, None)
        elif key in self._keys_down:
            return []
        elif (action := action_of(key, getattr(event, "mod", 0), typed)) is not None:
            self._keys_down[key] = action
        return [] if action is None else self._switch(Device.KEYBOARD, action, down)

    def _switch(self, device: Device, action: Action, down: bool) -> list[Action]:
        """A key or button going down or up. Only moving and erasing repeat while held."""
        plain = action.action if isinstance(action, FromPad) else action
        if not down:
            if action == self._repeating:
                self._repeating = None
            if plain is not Command.ROLL and plain is not Command.PRESS:
                return []
            let_go = LetGo(plain)
            return [FromPad(action.pad, let_go) if isinstance(action, FromPad) else let_go]
        if not isinstance(action, Signal):
            self.last_used = device
        if isinstance(plain, Direction) or plain is Command.ERASE:
            self._repeating, self._next_repeat = action, self._now + REPEAT_DELAY
        return [action]
