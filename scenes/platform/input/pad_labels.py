"""What is printed on each make of gamepad."""

import re
from typing import NamedTuple

from scenes.platform.input.actions import Command, Direction


class PadLabels(NamedTuple):
    """A button's name, under the name of the command that it gives."""

    press: str
    back: str
    roll: str
    hint: str
    undo: str
    bank: str
    help: str
    menu: str
    move: str = "D-pad"

    def of(self, action: Command | Direction) -> str:
        return self.move if isinstance(action, Direction) else getattr(self, action.name.lower())


XBOX = PadLabels("A", "B", "X", "Y", "LB", "RB", "Back", "Start")
PLAYSTATION = PadLabels("Cross", "Circle", "Square", "Triangle", "L1", "R1", "Share", "Options")
NINTENDO = PadLabels("A", "B", "X", "Y", "L", "R", "Minus", "Plus")
# For a pad whose layout is unknown.
NUMBERED = PadLabels._make([*(f"Button {n}" for n in (1, 2, 3, 4, 5, 6, 9, 10)), "Stick"])

# The USB vendor id, or words from the pad's name where a browser gives no id.
MAKES = {
    PLAYSTATION: r"\b054c\b|playstation|dualshock|dualsense|\bps[345]\b",
    NINTENDO: r"\b057e\b|nintendo|joy-con|^pro controller",
}


def labels_for(description: str) -> PadLabels:
    """`description` is the pad's name, with its vendor id in hex if that is known."""
    matching = (labels for labels, words in MAKES.items() if re.search(words, description.lower()))
    return next(matching, XBOX)
