"""The computer players. Each sees the state alone, as a person does."""

from game.arcade.moves import Move
from game.arcade.rules import legal_moves
from game.arcade.state import State
from game.five_dice import players as five_dice


def easy(state: State) -> Move:
    """Plays its turns as Five Dice's Easy does, and takes the first charm that it sees."""
    legal = legal_moves(state)
    return move if (move := five_dice.easy(state)) in legal else legal[0]
