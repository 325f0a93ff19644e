"""Each game's logo. They lie apart from the boards, which the title would be slow to import."""

from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.rules import AnyGame
from scenes.ui.dice import Finish
from scenes.ui.logo import Design

GOLD, CORAL, VIOLET = ("#fff3b8", "#ffab1f"), ("#ffc0a0", "#ff4f55"), ("#eadcff", "#9a72ff")

LOGOS: dict[AnyGame, Design] = {
    FIVE_DICE: Design(
        (("FIVE", GOLD), ("DICE", CORAL)),
        tuple((Finish.WHITE, face) for face in (2, 3, 5, 6)),
        "Three rolls. Thirteen boxes.",
    ),
    CINQ_O: Design(
        (("CINQ-O", VIOLET),),
        ((Finish.HI_LO, 3), (Finish.WHITE, 1), (Finish.WHITE, 6), (Finish.HI_LO, 6)),
        "Go high or go low. Race to 100.",
    ),
}
