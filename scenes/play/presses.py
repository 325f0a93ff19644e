"""What a press does at the table before any control hears of it: shake the cup, or end a show."""

from typing import TYPE_CHECKING

from scenes.platform.input.actions import Action, Command, Direction, Phase, Pointer, is_press
from scenes.ui.press_guard import ScreenChange

if TYPE_CHECKING:
    from scenes.play.scene import PlayScene

# A key that is never seen to come up must not hold the dice in the cup for good.
LONGEST_RATTLE = 2.0


class Presses:
    def __init__(self, scene: "PlayScene") -> None:
        self._scene = scene
        # How long a key or button has been held down on Roll.
        self._roll_held: float | None = None
        # Whether a finger has come down during the computer's turn.
        self._touched = False

    def update(self, elapsed: float, *, computer_shakes: bool) -> None:
        scene = self._scene
        if self._roll_held is not None:
            self._roll_held += elapsed
            if self._roll_held > LONGEST_RATTLE:
                self._let_go()
        held = self._roll_held is not None or bool(scene.focus.held_down & {"roll", "cup"})
        shaken = (held and scene.at_the_cup) or computer_shakes
        scene.board.dice.rattle(elapsed, held=shaken and not scene.controller.state.throws)

    def take(self, action: Action) -> bool:
        """Returns whether the action has been used up."""
        scene = self._scene
        hovering = isinstance(action, Pointer) and action.phase is Phase.MOVE
        if self._roll_held is not None and not (hovering or isinstance(action, Direction)):
            self._let_go()
            # The focus has moved to dice that are not on the screen yet.
            if action is Command.PRESS:
                return True
        on_roll = action is Command.ROLL or (action is Command.PRESS and scene.focus.id == "roll")
        if is_press(action) and self._end_show(skips=on_roll or isinstance(action, Pointer)):
            return True
        if isinstance(action, Pointer) and not hovering:
            self._touch(action.phase)
        if on_roll and scene.at_the_cup:
            self._roll_held = 0
            self.update(0, computer_shakes=False)
        elif on_roll:
            scene.roll()
        return on_roll

    def _let_go(self) -> None:
        self._roll_held = None
        self._scene.roll()

    def _end_show(self, *, skips: bool) -> bool:
        """Returns whether that is all: the show hid the table, or the press was a late Skip."""
        scene = self._scene
        late = skips and scene.watching and not scene.controller.computers_turn
        hidden = scene.effects.celebration.covers_screen
        scene.effects.end_show()
        if late or hidden:
            scene.context.stack.changed(ScreenChange.HURRIED)
        return late or hidden

    def _touch(self, phase: Phase) -> None:
        """A tap on nothing in particular skips the computer's turn too."""
        if phase is Phase.UP and self._touched and not self._scene.focus.held_down:
            self._scene.skip()
        self._touched = phase is Phase.DOWN and self._scene.controller.computers_turn
