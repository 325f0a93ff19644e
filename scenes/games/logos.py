"""Each game's logo. They lie apart from the boards, which the title would be slow to import."""

from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.rules import AnyGame
from scenes.render.dice import Skin
from scenes.title.logo import LogoDesign

GOLD, CORAL, VIOLET = ("#fff3b8", "#ffab1f"), ("#ffc0a0", "#ff4f55"), ("#eadcff", "#9a72ff")

LOGOS: dict[AnyGame, LogoDesign] = {
    FIVE_DICE: LogoDesign(
        (("FIVE", GOLD), ("DICE", CORAL)),
        tuple((Skin.WHITE, face) for face in (2, 3, 5, 6)),
        "Three rolls. Thirteen boxes.",
    ),
    CINQ_O: LogoDesign(
        (("CINQ-O", VIOLET),),
        ((Skin.HI_LO, 3), (Skin.WHITE, 1), (Skin.WHITE, 6), (Skin.HI_LO, 6)),
        "Go high or go low. Race to 100.",
    ),
}
