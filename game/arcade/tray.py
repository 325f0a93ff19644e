"""Five Dice's tray, on which a charm may also change a die where it lies."""

from dataclasses import replace
from typing import Self

from game.faces import without
from game.five_dice import tray as five_dice
from game.five_dice.rules import State


class Tray(five_dice.Tray):
    def changed(self, position: int, face: int) -> Self:
        return replace(self, faces=(*self.faces[:position], face, *self.faces[position + 1 :]))

    def after_throw(self, state: State) -> Self:
        """After a charm, the first die of that face changes, unless one has been `changed`."""
        if state.thrown:
            return super().after_throw(state)
        if gone := without(self.faces, state.dice):
            return self.changed(self.faces.index(gone[0]), *without(state.dice, self.faces))
        return self
