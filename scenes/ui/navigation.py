"""Handles an action that the scene has not used, by moving the focus or pressing a control."""

from scenes.platform.audio import Sound
from scenes.platform.input.actions import Action, Command, Direction, Phase, Pointer
from scenes.ui.focus import Focus
from scenes.ui.frame import Control, Frame, control_at


def navigate(focus: Focus, frame: Frame, action: Action) -> Sound | None:
    """Returns the sound to play, if any."""
    controls = frame.controls
    if isinstance(action, Pointer):
        point = frame.point_at(action.pixel)
        if action.phase is Phase.OTHER and (under := control_at(controls, point)) and under.other:
            under.other()
        return _press(focus.point(controls, action.phase, point, action.finger))
    focused = focus.control(controls) if isinstance(action, Command | Direction) else None
    if focused is None:
        return None
    if action is Command.PRESS:
        return _press(focused)
    if action in (Direction.LEFT, Direction.RIGHT) and focused.adjust:
        focused.adjust(-1 if action is Direction.LEFT else 1)
        return Sound.PRESS
    if isinstance(action, Direction):
        focus.move(controls, action)
    elif action in (Command.NEXT, Command.PREVIOUS):
        focus.step(controls, 1 if action is Command.NEXT else -1)
    return None if focus.id == focused.id else Sound.TICK


def _press(control: Control | None) -> Sound | None:
    if control is None:
        return None
    control.press()
    return control.sound
