"""Value every move in a position, for a game with real dice."""

import argparse
import json
from typing import Any

from game.catalog import DEFAULT_GAME, GAMES, parse_game
from game.cinq_o import CINQ_O
from game.cinq_o import position as cinq_o
from game.five_dice import position as five_dice
from game.five_dice.moves import Score
from game.rules import AnyGame
from game.thought import conclude
from scenes.commands.common import add_json_argument, print_table
from scenes.commands.errors import CommandError
from scenes.host.tables import TABLES

CINQ_O_FLAGS = ("hi_lo", "rack", "bank", "locked")
FIVE_DICE_FLAGS = ("rolls_left", "card")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "dice", nargs="*", metavar="DICE", help="the dice just thrown, such as 11666"
    )
    parser.add_argument("--game", default=DEFAULT_GAME.id, metavar="G", help=" or ".join(GAMES))
    five = parser.add_argument_group("Five Dice")
    five.add_argument("--rolls-left", type=int, metavar="N", help="0, 1 or 2 (default: 2)")
    five.add_argument("--card", action="append", metavar="BOX=POINTS,...", help="the filled boxes")
    cinq = parser.add_argument_group("Cinq-O")
    cinq.add_argument("--hi-lo", metavar="FACE", help="lo1 to hi3")
    cinq.add_argument("--rack", nargs="+", metavar="DICE", help="racked after earlier throws")
    cinq.add_argument("--bank", nargs="+", metavar="DICE", help="banked after earlier throws")
    cinq.add_argument("--locked", action="store_true", default=None, help="the Hi/Lo die is locked")
    add_json_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    game = parse_game(arguments.game)
    state = _position(game, arguments)
    moves: list[dict[str, Any]] = []
    for move, value in conclude(game.values(state, TABLES)):
        written = (
            {"points": state.card.points(move.box, state.dice)} if isinstance(move, Score) else {}
        )
        moves.append({"move": str(move), "value": round(value, 6), **written})
    if arguments.json:
        print(json.dumps({"moves": moves}))
        return
    rows = [
        [
            m["move"],
            f"{m['value']:.2f}",
            f"{moves[0]['value'] - m['value']:.2f}",
            str(m.get("points", "")),
        ]
        for m in moves
    ]
    header = (
        ["Move", "This turn", "Costs"] if game is CINQ_O else ["Move", "To come", "Costs", "Points"]
    )
    print_table(header, [row[: len(header)] for row in rows], text_columns=1)


def _position(game: AnyGame, arguments: argparse.Namespace) -> Any:
    for flag in FIVE_DICE_FLAGS if game is CINQ_O else CINQ_O_FLAGS:
        if getattr(arguments, flag) is not None:
            raise CommandError(f"--{flag.replace('_', '-')} is not for --game {game.id}")
    dice = " ".join(arguments.dice)
    if game is not CINQ_O:
        rolls_left = 2 if arguments.rolls_left is None else arguments.rolls_left
        return five_dice.parse_position(dice, rolls_left, ",".join(arguments.card or ()))
    if arguments.hi_lo is None:
        raise CommandError("--hi-lo is needed: the face of the Hi/Lo die, such as hi3")
    rack, bank = (" ".join(words or ()) for words in (arguments.rack, arguments.bank))
    return cinq_o.parse_position(dice, arguments.hi_lo, rack, bank, bool(arguments.locked))
