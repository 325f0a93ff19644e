"""Drops stray presses, so that the second half of a double tap does not land on a new screen.

A press is stray if it quickly repeats the one before, and the control under it has changed in
between. A different key, or a tap somewhere else, always counts.
"""

import math
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from scenes.platform.input.actions import Action, Command, Direction, Phase, PickDie, Pointer, Typed
from scenes.render.area import Point
from scenes.ui.frame import Control, Frame, control_at

# The longest gap within a double tap, or a doubled key.
DOUBLE_SECONDS = 0.4
# The same for a key that can do no harm: Enter twice is also the quick way through two menus.
BOUNCE_SECONDS = 0.2
# A player is drumming after this many repeats, each within PAUSE_SECONDS of the last.
DRUMMING_PRESSES = 4
PAUSE_SECONDS = 0.6
# How far apart the taps of a double tap may be, in layout units, if they are not on one control.
WOBBLE = 32


class ScreenChange(Enum):
    """How the screen came to change, which decides how long a press may be stray."""

    ORDINARY = auto()
    # What a repeated key would now press is safe.
    HARMLESS = auto()
    # The player has skipped something, so one more quick press already counts as drumming.
    HURRIED = auto()
    # The player did not ask for it, so any press is stray until they pause.
    INTERRUPTION = auto()


class Press(NamedTuple):
    """A key or a tap, with the screen that was showing when it came."""

    what: Command | PickDie | Point
    screen: int
    focused: str | None
    controls: Sequence[Control]

    @property
    def is_key(self) -> bool:
        return isinstance(self.what, Command | PickDie)


class PressGuard:
    def __init__(self) -> None:
        # How many presses in a row have been dropped.
        self.strays = 0
        # Counts the changes of screen.
        self._screen = 0
        self._change = ScreenChange.ORDINARY
        self._last: Press | None = None
        self._in_a_row = 0
        self._quiet_for = math.inf

    @property
    def wary(self) -> bool:
        """Whether a press made now might be dropped as stray."""
        changed = self._last is not None and self._last.screen != self._screen
        return (changed or self._interrupted) and self._quiet_for < self._longest_gap

    def update(self, elapsed: float) -> None:
        self._quiet_for += elapsed

    def screen_changed(self, change: ScreenChange) -> None:
        self._screen += 1
        self._change = change
        if change is ScreenChange.HURRIED:
            self._in_a_row = max(self._in_a_row, DRUMMING_PRESSES - 1)
        if self._interrupted:
            self._quiet_for = 0

    def admits(self, action: Action, frame: Frame, focused: str | None) -> bool:
        """Call it with every action, in order."""
        # A player who moves the focus or types has seen the new screen.
        if isinstance(action, Direction | Typed):
            self._last = None
        # The gap in a double tap runs from the lifting of the finger.
        if isinstance(action, Pointer) and action.phase is Phase.UP and not self._interrupted:
            self._quiet_for = 0
        if (what := _pressed(action, frame)) is None:
            return True
        press, last = Press(what, self._screen, focused, frame.controls), self._last
        repeats = last is not None and self._repeats(press, last)
        moved = last is not None and _target(what, press) != _target(what, last)
        stray = self._quiet_for < self._longest_gap and (self._interrupted or (repeats and moved))
        if stray:
            self.strays += 1
        else:
            self._in_a_row = (
                self._in_a_row + 1 if repeats and self._quiet_for < PAUSE_SECONDS else 1
            )
            self._last, self._change, self.strays = press, ScreenChange.ORDINARY, 0
        self._quiet_for = 0
        return not stray

    def _repeats(self, press: Press, last: Press) -> bool:
        now, before = press.what, last.what
        if isinstance(now, Command | PickDie) or isinstance(before, Command | PickDie):
            # Either of these may roll, and people drum on both.
            both_roll = {now, before} == {Command.ROLL, Command.PRESS}
            return now == before or (both_roll and self._change is not ScreenChange.HARMLESS)
        tapped = control_at(last.controls, before)
        return math.dist(now, before) < WOBBLE or bool(tapped and tapped.area.holds(now))

    @property
    def _interrupted(self) -> bool:
        return self._change is ScreenChange.INTERRUPTION

    @property
    def _longest_gap(self) -> float:
        if self._interrupted or self._in_a_row >= DRUMMING_PRESSES:
            return PAUSE_SECONDS
        is_safe_key = self._change is ScreenChange.HARMLESS and self._last and self._last.is_key
        return BOUNCE_SECONDS if is_safe_key else DOUBLE_SECONDS


def _pressed(action: Action, frame: Frame) -> Command | PickDie | Point | None:
    if isinstance(action, Pointer):
        return frame.point_at(action.pixel) if action.phase is Phase.DOWN else None
    # In a browser's text field, Enter arrives as SUBMIT.
    if action is Command.SUBMIT:
        return Command.PRESS
    return action if isinstance(action, Command | PickDie) else None


def _target(what: Command | PickDie | Point, moment: Press) -> tuple[int, str | None]:
    """What this key or tap would have landed on, at that `moment`."""
    if isinstance(what, Command | PickDie):
        return moment.screen, moment.focused if what is Command.PRESS else None
    control = control_at(moment.controls, what)
    return moment.screen, control.id if control else None
