"""Which control a scene's keys, pad and pointer are on."""

from collections.abc import Sequence

from scenes.platform.input.actions import Device, Direction, Phase
from scenes.render.area import Area, Point
from scenes.ui.frame import Control, Highlights, control_at

# Straying sideways counts this many times as much as distance in the direction asked for.
SIDEWAYS_COST = 3
LONG_PRESS_SECONDS = 0.5


class Focus:
    def __init__(self) -> None:
        self.id: str | None = None
        # By finger, with None for the mouse: the control under it, and the one it came down on.
        self._over: dict[int | None, str] = {}
        self._pressed: dict[int | None, str] = {}
        # The last finger to come down, if that was on a control with a second use.
        self._resting: tuple[int, Control] | None = None
        self._rested_for = 0.0

    @property
    def held_down(self) -> set[str]:
        """The controls that a finger or the mouse has come down on, and is still over."""
        return set(self._held())

    def highlights(self, device: Device) -> Highlights:
        if not device.points:
            return Highlights(focused=self.id)
        hovered = self._over.get(None) if device is Device.MOUSE else None
        held = self._held()
        return Highlights(None, hovered, held[-1] if held else None)

    def control(self, controls: Sequence[Control], default: str | None = None) -> Control | None:
        """The focused control. If it has gone, the focus moves to `default`, or to the first."""
        focusable = {control.id: control for control in controls if control.focusable}
        self.id = next((key for key in (self.id, default, *focusable) if key in focusable), None)
        return None if self.id is None else focusable[self.id]

    def step(self, controls: Sequence[Control], by: int) -> None:
        ids = [control.id for control in controls if control.focusable]
        if self.id in ids:
            self.id = ids[(ids.index(self.id) + by) % len(ids)]

    def move(self, controls: Sequence[Control], direction: Direction) -> None:
        here = self.control(controls)
        if here is None:
            return
        costs = {
            control.id: cost
            for control in controls
            if control.focusable and (cost := _cost(here.area, control.area, direction)) is not None
        }
        self.id = min(costs, key=costs.__getitem__, default=self.id)

    def point(
        self, controls: Sequence[Control], phase: Phase, point: Point, finger: int | None
    ) -> Control | None:
        """Follow one pointer. Returns the control that it has tapped: down and up on the same."""
        under = control_at(controls, point)
        self._over.pop(finger, None)
        if under and (finger is None or phase is not Phase.UP):
            self._over[finger] = under.id
        if phase in (Phase.MOVE, Phase.OTHER):
            return None
        pressed = self._pressed.pop(finger, None)
        if under and phase is Phase.DOWN:
            self._pressed[finger] = under.id
            self._resting = (finger, under) if finger is not None and under.other else None
            self._rested_for = 0
        elif under and phase is Phase.UP:
            start = next((control for control in controls if control.id == pressed), None)
            if start and (under is start or under.lane == start.lane is not None):
                self.id = under.id if under.focusable else self.id
                return under
        return None

    def long_press(self, elapsed: float) -> Control | None:
        """Call it every frame. Returns the control that a finger has now rested on for long."""
        if self._resting is None:
            return None
        (finger, control), self._rested_for = self._resting, self._rested_for + elapsed
        if not self._pressed.get(finger) == self._over.get(finger) == control.id:
            self._resting = None
        elif self._rested_for >= LONG_PRESS_SECONDS:
            # Lifting the finger is then no tap.
            del self._pressed[finger]
            return control
        return None

    def _held(self) -> list[str]:
        return [key for finger, key in self._pressed.items() if self._over.get(finger) == key]

    def cancel_presses(self) -> None:
        self._pressed.clear()

    def let_go(self) -> None:
        self._over.clear()
        self.cancel_presses()


def _cost(here: Area, there: Area, direction: Direction) -> float | None:
    """How far `there` is in this direction, or None if it does not lie that way."""
    across, down = direction.value
    if down:
        here, there = (Area(area.y, area.x, area.h, area.w) for area in (here, there))
    gap = there.x - here.right if across + down > 0 else here.x - there.right
    if gap < -1:
        return None
    aside = max(there.y - here.bottom, here.y - there.bottom)
    # Anything in line comes before anything that is not.
    astray = 0 if aside < -1 else 60 + SIDEWAYS_COST * aside
    return gap + astray + abs(there.centre[1] - here.centre[1]) / 20
