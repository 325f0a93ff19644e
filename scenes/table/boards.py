"""Which board shows which game."""

from typing import Any

from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.rules import AnyGame
from scenes.table.board import Board
from scenes.table.cinq_o.board import CinqOBoard
from scenes.table.five_dice.board import FiveDiceBoard

BOARDS: dict[AnyGame, type[Board[Any, Any]]] = {FIVE_DICE: FiveDiceBoard, CINQ_O: CinqOBoard}
