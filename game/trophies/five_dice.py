"""The trophies of Five Dice. A result's parts are its boxes, then whether it won the bonus."""

from collections.abc import Callable

from game.five_dice import FIVE_DICE
from game.five_dice.boxes import BOXES, UPPER, Box
from game.five_dice.card import EXTRA_FIVE_BONUS, UPPER_BONUS, UPPER_TARGET
from game.result import Result
from game.trophies.trophy import Trophy, in_one_game

_BONUS = len(BOXES)


def _trophy(key: str, figure: Callable[[Result], int], need: int = 1) -> Trophy:
    return Trophy(key, in_one_game(FIVE_DICE.id, figure, parts=_BONUS + 1), need)


def _extra_fives(game: Result) -> int:
    """They are whatever of the score the boxes and the upper bonus do not account for."""
    rest = game.score - sum(game.parts[:_BONUS]) - UPPER_BONUS * game.parts[_BONUS]
    return rest // EXTRA_FIVE_BONUS


TROPHIES = (
    _trophy("full_house", lambda game: game.parts[Box.FULL_HOUSE]),
    _trophy("large_straight", lambda game: game.parts[Box.LARGE_STRAIGHT]),
    _trophy("upper_bonus", lambda game: sum(game.parts[: len(UPPER)]), UPPER_TARGET),
    _trophy("five_alike", lambda game: game.parts[Box.FIVE_OF_A_KIND]),
    _trophy("score_250", lambda game: game.score, 250),
    _trophy("score_300", lambda game: game.score, 300),
    _trophy("no_zeros", lambda game: len(BOXES) - game.parts[:_BONUS].count(0), len(BOXES)),
    _trophy("extra_five", _extra_fives),
    _trophy("score_400", lambda game: game.score, 400),
)
