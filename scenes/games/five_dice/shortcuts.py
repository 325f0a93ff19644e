"""What saves presses in Five Dice: where the focus lands, and holding a whole face at once."""

from dataclasses import replace

from game.faces import DICE
from game.five_dice.boxes import UPPER, Box
from game.five_dice.rules import State
from game.five_dice.tray import Tray
from scenes.games.five_dice.drama import best_hand


def commonest(tray: Tray) -> int:
    """The position of a die with the commonest face: a loose one, if there is one."""
    faces, held = tray.faces, tray.held
    return max(range(DICE), key=lambda at: (faces.count(faces[at]), faces[at], at not in held))


def richest_box(state: State) -> Box:
    """A hand that the dice make, or else the box that the most dice count in. It is no advice."""
    card, dice = state.card, state.dice

    def fit(box: Box) -> tuple[float, int]:
        points = card.points(box, dice)
        # Chance takes anything, so it ranks between one die and a pair.
        return dice.count(box.face) if box in UPPER else 1.5 * bool(points), points

    return best_hand(card, dice) or max(card.legal_boxes(dice), key=fit)


def with_face_toggled(tray: Tray, position: int) -> Tray:
    """Every die of this one's face is held, or let go if all of them were."""
    same = {at for at in range(DICE) if tray.faces[at] == tray.faces[position]}
    return replace(tray, held=tray.held - same if same <= tray.held else tray.held | same)
