"""Which board shows which game."""

from typing import Any

from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.rules import AnyGame
from scenes.games.cinq_o.board import CinqOBoard
from scenes.games.five_dice.board import FiveDiceBoard
from scenes.play.board import Board

BOARDS: dict[AnyGame, type[Board[Any, Any]]] = {FIVE_DICE: FiveDiceBoard, CINQ_O: CinqOBoard}
