"""The arguments that several commands take."""

import argparse
import sys
from pathlib import Path

from game.catalog import DEFAULT_GAME, GAMES
from game.document import MAX_BYTES, parse_document
from game.errors import GameError, quoted
from game.match import AnyMatch
from game.record import read_record
from scenes.cli.errors import REFUSED, CommandError


def add_game_arguments(parser: argparse.ArgumentParser) -> None:
    games = ", ".join(GAMES)
    parser.add_argument("--game", default=DEFAULT_GAME.id, metavar="G", help=games)
    parser.add_argument("--seed", metavar="S", help="1 to 32 of A-Z, 0-9 and - (default: random)")
    parser.add_argument(
        "--option", action="append", default=[], metavar="NAME", help="turn on a house rule"
    )


def add_json_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def add_record_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("record", metavar="RECORD", help="a file, or - for standard input")
    add_json_argument(parser)


def load_record(source: str) -> AnyMatch:
    """Replay the record in the file `source`, or on standard input for `-`."""
    if source == "-" and sys.stdin is None:
        raise CommandError("cannot read standard input: it is closed")
    try:
        with sys.stdin.buffer if source == "-" else Path(source).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"cannot read {quoted(source)}: {error.strerror}") from None
    try:
        return read_record(parse_document(data))
    except GameError as error:
        raise CommandError(f"record refused: {error}", REFUSED) from None
