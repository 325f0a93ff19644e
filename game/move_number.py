"""A solo game's moves as one number, which is as short as they can be written.

Each move is a digit, from 1: its place among the legal moves, in the order of their text.
The first move is the lowest digit. Links hold these numbers, so none of this ever changes.
"""

from game.errors import UnreadableError
from game.match import Match
from game.rules import Game, M, S


def number_of(match: Match[S, M]) -> int:
    number = 0
    for step in reversed(match.steps):
        moves = _in_order(match.game, step.before)
        number = number * (len(moves) + 1) + moves.index(step.move) + 1
    return number


def replay(start: Match[S, M], number: int) -> Match[S, M]:
    match = start
    while number:
        moves = _in_order(match.game, match.state)
        number, digit = divmod(number, len(moves) + 1)
        if not digit:
            raise UnreadableError("its moves cannot be played on its dice", code="bad_moves")
        match = match.play(moves[digit - 1])
    return match


def _in_order(game: Game[S, M], state: S) -> list[M]:
    return sorted(game.legal_moves(state), key=str)
