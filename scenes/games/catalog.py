"""The list of games, for the scenes. game/catalog.py is the engine's."""

from game.arcade import ARCADE
from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.rules import AnyGame
from scenes.games.arcade.info import ARCADE_INFO
from scenes.games.cinq_o.info import CINQ_O_INFO
from scenes.games.five_dice.info import FIVE_DICE_INFO
from scenes.games.info import GameInfo

INFO: dict[AnyGame, GameInfo] = {
    FIVE_DICE: FIVE_DICE_INFO,
    CINQ_O: CINQ_O_INFO,
    ARCADE: ARCADE_INFO,
}
