"""How each game's position is described to `advise`."""

import argparse
from collections.abc import Callable
from typing import Any, NamedTuple

from game.cinq_o import CINQ_O
from game.cinq_o import position as cinq_o
from game.five_dice import FIVE_DICE
from game.five_dice import position as five_dice
from game.five_dice.moves import Score
from game.rules import AnyGame
from scenes.cli.errors import CommandError


class PositionFlags(NamedTuple):
    # Each flag's keywords for argparse. A flag that is not given must come out as None.
    flags: dict[str, dict[str, Any]]
    # Makes a state from the dice and the flags.
    parse: Callable[[str, argparse.Namespace], Any]
    # The heading of the column of values.
    heading: str
    # Given a state and a move, the points that it writes on a card, or None.
    points: Callable[[Any, Any], int | None] = lambda state, move: None


def _five_dice(dice: str, flags: argparse.Namespace) -> Any:
    rolls_left = 2 if flags.rolls_left is None else flags.rolls_left
    return five_dice.parse_position(dice, rolls_left, ",".join(flags.card or ()))


def _box_points(state: Any, move: Any) -> int | None:
    return state.card.points(move.box, state.dice) if isinstance(move, Score) else None


def _cinq_o(dice: str, flags: argparse.Namespace) -> Any:
    if flags.hi_lo is None:
        raise CommandError("--hi-lo is needed: the face of the Hi/Lo die, such as hi3")
    rack, bank = (" ".join(words or ()) for words in (flags.rack, flags.bank))
    return cinq_o.parse_position(dice, flags.hi_lo, rack, bank, bool(flags.locked))


POSITIONS: dict[AnyGame, PositionFlags] = {
    FIVE_DICE: PositionFlags(
        {
            "--rolls-left": {"type": int, "metavar": "N", "help": "0, 1 or 2 (default: 2)"},
            "--card": {"action": "append", "metavar": "BOX=POINTS,...", "help": "the filled boxes"},
        },
        _five_dice,
        "To come",
        _box_points,
    ),
    CINQ_O: PositionFlags(
        {
            "--hi-lo": {"metavar": "FACE", "help": "lo1 to hi3"},
            "--rack": {"nargs": "+", "metavar": "DICE", "help": "racked after earlier throws"},
            "--bank": {"nargs": "+", "metavar": "DICE", "help": "banked after earlier throws"},
            "--locked": {"action": "store_true", "default": None, "help": "Hi/Lo is locked"},
        },
        _cinq_o,
        "This turn",
    ),
}
