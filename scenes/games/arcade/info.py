"""Arcade in the menus."""

from scenes.games.arcade.board import ArcadeBoard
from scenes.games.arcade.help import HELP
from scenes.games.five_dice.info import FIVE_DICE_INFO
from scenes.games.info import GameInfo
from scenes.words import N_

ARCADE_INFO = GameInfo(
    board=ArcadeBoard,
    logo=FIVE_DICE_INFO.logo._replace(motto=N_("Nine rivals. Three hearts.")),
    help=HELP,
)
