"""What is printed on each make of gamepad."""

import re
from typing import NamedTuple

from scenes.platform.input.actions import Command, Direction
from scenes.words import N_, NP_, _


class PadLabels(NamedTuple):
    """A button's name, under the name of the command that it gives."""

    press: str
    back: str
    roll: str
    hint: str
    undo: str
    bank: str
    jump: str
    face: str
    help: str
    menu: str
    move: str = N_("D-pad")

    @property
    def rack_all(self) -> str:
        """A game with no card to jump to uses that button for this."""
        return self.jump

    def of(self, action: Command | Direction) -> str:
        """In English. Pass it to `_` to show it."""
        return self.move if isinstance(action, Direction) else getattr(self, action.name.lower())

    def names(self) -> dict[str, str]:
        """In the player's language, as the fields of a message."""
        return {command: _(getattr(self, command)) for command in (*self._fields, "rack_all")}


XBOX = PadLabels(
    "A",
    "B",
    "X",
    "Y",
    "LB",
    "RB",
    "LT",
    "RT",
    NP_("on a gamepad", "Back"),
    NP_("on a gamepad", "Start"),
)
PLAYSTATION = PadLabels(
    N_("Cross"),
    N_("Circle"),
    N_("Square"),
    N_("Triangle"),
    "L1",
    "R1",
    "L2",
    "R2",
    NP_("on a gamepad", "Share"),
    N_("Options"),
)
NINTENDO = PadLabels("A", "B", "X", "Y", "L", "R", "ZL", "ZR", N_("Minus"), N_("Plus"))
# For a pad whose layout is unknown.
NUMBERED = PadLabels(
    N_("Button 1"),
    N_("Button 2"),
    N_("Button 3"),
    N_("Button 4"),
    N_("Button 5"),
    N_("Button 6"),
    N_("Button 11"),
    N_("Button 12"),
    N_("Button 9"),
    N_("Button 10"),
    N_("Stick"),
)

# The USB vendor id, or words from the pad's name where a browser gives no id.
MAKES = {
    PLAYSTATION: r"\b054c\b|playstation|dualshock|dualsense|\bps[345]\b",
    NINTENDO: r"\b057e\b|nintendo|joy-con|^pro controller",
}


def labels_for(description: str) -> PadLabels:
    """`description` is the pad's name, with its vendor id in hex if that is known."""
    matching = (labels for labels, words in MAKES.items() if re.search(words, description.lower()))
    return next(matching, XBOX)
