"""Value every move in a position, for a game with real dice."""

import argparse
import json

from game.catalog import DEFAULT_GAME, GAMES, one_of
from game.document import Document
from game.rules import AnyGame
from game.thought import conclude
from scenes.cli.arguments import add_json_argument
from scenes.cli.errors import CommandError
from scenes.cli.positions import POSITIONS
from scenes.cli.printing import print_columns
from scenes.platform.assets import TABLES

GAME_IDS = [game.id for game in POSITIONS]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("dice", nargs="*", metavar="DICE", help="just thrown, such as 11666")
    parser.add_argument("--game", default=DEFAULT_GAME.id, metavar="G", help=" or ".join(GAME_IDS))
    for game, position in POSITIONS.items():
        group = parser.add_argument_group(game.title)
        for flag, keywords in position.flags.items():
            group.add_argument(flag, **keywords)
    add_json_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    game = GAMES[one_of("game", arguments.game, GAME_IDS)]
    _refuse_other_games_flags(game, arguments)
    position = POSITIONS[game]
    state = position.parse(" ".join(arguments.dice), arguments)
    moves: list[Document] = []
    for move, value in conclude(game.values(state, TABLES)):
        moves.append({"move": str(move), "value": round(value, 6)})
        if (points := position.points(state, move)) is not None:
            moves[-1]["points"] = points
    if arguments.json:
        print(json.dumps({"moves": moves}))
    else:
        _print_moves(moves, position.heading)


def _refuse_other_games_flags(game: AnyGame, arguments: argparse.Namespace) -> None:
    for other in POSITIONS.keys() - {game}:
        for flag in POSITIONS[other].flags:
            if getattr(arguments, flag[2:].replace("-", "_")) is not None:
                raise CommandError(f"{flag} is not for --game {game.id}")


def _print_moves(moves: list[Document], heading: str) -> None:
    best = moves[0]["value"]
    rows = [[m["move"], f"{m['value']:.2f}", f"{best - m['value']:.2f}"] for m in moves]
    header = ["Move", heading, "Costs"]
    if any("points" in move for move in moves):
        header.append("Points")
        rows = [[*row, str(move.get("points", ""))] for row, move in zip(rows, moves, strict=True)]
    print_columns(header, rows, text_columns=1)
