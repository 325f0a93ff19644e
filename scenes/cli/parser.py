"""Reads the command line."""

import argparse
from collections.abc import Sequence
from typing import Any, NoReturn

from game.version import VERSION
from scenes.cli import advise, play, review, simulate, stats, verify
from scenes.cli.errors import CommandError


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        """argparse passes a subcommand's parser more options in each new Python."""
        # An abbreviation that works today would break when a flag is added.
        super().__init__(**options, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="five-dice", description="An arcade dice game. With no command: the title screen."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    play.add_language_argument(parser)
    parser.set_defaults(run=play.open_title, language="")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (play, simulate, verify, review, advise, stats):
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser.parse_args(argv)
