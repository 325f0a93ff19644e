"""Where the five dice lie, and which are held."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from game.document import Document, list_field
from game.errors import UnreadableError
from game.faces import DICE, Faces, in_order, pick
from game.five_dice.moves import Roll
from game.five_dice.rules import State


@dataclass(frozen=True)
class Tray:
    """`held` is by position, from the left."""

    faces: Faces = ()
    held: frozenset[int] = frozenset()

    @property
    def roll(self) -> Roll:
        """The move that throws whatever is not held."""
        return Roll(in_order(self.faces[position] for position in self.held))

    @property
    def set_aside(self) -> int:
        return len(self.held)

    def toggled(self, position: int) -> Self:
        return type(self)(self.faces, self.held ^ {position})

    def steps_to(self, move: object) -> list[Self]:
        if not isinstance(move, Roll):
            return []
        # Of two dice that show the same face, the one already held stays held.
        preferred = sorted(range(len(self.faces)), key=lambda position: position not in self.held)
        wanted = frozenset(pick(self.faces, move.keep, preferred))
        steps = [self]
        for position in sorted(self.held ^ wanted):
            steps.append(steps[-1].toggled(position))
        return steps[1:]

    def after_throw(self, state: State) -> Self:
        thrown = iter(state.thrown)
        faces = (self.faces[at] if at in self.held else next(thrown) for at in range(DICE))
        return type(self)(tuple(faces), self.held)

    def to_json(self) -> Document:
        return {"faces": list(self.faces), "held": sorted(self.held)}

    def restored(self, data: Mapping[str, Any]) -> Self:
        faces, held = list_field(data, "faces", int), frozenset(list_field(data, "held", int))
        if in_order(faces) != in_order(self.faces):
            raise UnreadableError(
                "the dice on the table are not the ones that were thrown", code="other_dice"
            )
        if not held <= set(range(len(faces))):
            raise UnreadableError("a die that is not on the table is held", code="bad_hold")
        return type(self)(tuple(faces), held)
