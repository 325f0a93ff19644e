"""Go straight into a game."""

import argparse
import re
from datetime import date

from game.catalog import name_players, parse_game, parse_levels, parse_options
from game.daily import refuse_future
from game.dice import parse_seed
from game.errors import quoted
from game.match import HUMAN
from game.sitting import Setup
from scenes.cli.arguments import add_game_arguments
from scenes.cli.errors import CommandError
from scenes.cli.window import open_window
from scenes.launch import Launch
from scenes.platform.desktop.window_size import MAX_SIDE, MIN_SIDE
from scenes.platform.languages import NAMES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--players", default=HUMAN, metavar="LEVEL[,LEVEL...]", help="such as human,hard"
    )
    add_game_arguments(parser)
    parser.add_argument("--size", metavar="WxH", help="the window's size (default: as you left it)")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--mute", action="store_true", help="no sound")
    add_language_argument(parser)


def add_language_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--language",
        # It may come before the command or after it, and a default would undo the first.
        default=argparse.SUPPRESS,
        metavar="CODE",
        help=f"of the game's screens, for this run: {', '.join(NAMES)}",
    )


def open_title(arguments: argparse.Namespace) -> None:
    open_window(Launch(lang=arguments.language), None)


def run(arguments: argparse.Namespace) -> None:
    game = parse_game(arguments.game)
    players = name_players(parse_levels(arguments.players, [HUMAN, *game.levels], game))
    seed = None if arguments.seed is None else parse_seed(arguments.seed)
    refuse_future(seed, date.today())
    setup = Setup(game, players, parse_options(game, arguments.option), seed)
    size = None if arguments.size is None else _parse_size(arguments.size)
    open_window(Launch(setup, arguments.mute, arguments.fullscreen, lang=arguments.language), size)


def _parse_size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"\s*([0-9]{1,5})\s*[x\xd7]\s*([0-9]{1,5})\s*", text, re.IGNORECASE)
    if not size or not all(MIN_SIDE <= int(side) <= MAX_SIDE for side in size.groups()):
        limits = f"each from {MIN_SIDE} to {MAX_SIDE}"
        raise CommandError(f"--size {quoted(text)} must be WIDTHxHEIGHT, {limits}")
    return int(size[1]), int(size[2])
