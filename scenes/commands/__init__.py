"""The `five-dice` command line."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from game.errors import GameError
from game.tables import TableError
from scenes.commands import advise, play, review, simulate, verify
from scenes.commands.common import CANNOT_RUN, WRONG_ARGUMENTS, CommandError

INTERRUPTED = 130
PIPE_CLOSED = 141


class _Parser(argparse.ArgumentParser):
    def __init__(self, *, prog: str, description: str) -> None:
        # An abbreviation that works today would break when a flag is added.
        super().__init__(prog, description=description, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message} (see {self.prog} --help)")


def run(argv: Sequence[str]) -> int:
    """Carry out one command and return its exit code."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        arguments = _parser().parse_args(argv)
        arguments.run(arguments)
        sys.stdout.flush()
    except CommandError as error:
        return _fail(error, error.exit_code)
    except TableError as error:
        return _fail(error, CANNOT_RUN)
    except GameError as error:
        return _fail(error, WRONG_ARGUMENTS)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more on the way out, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="five-dice", description="An arcade dice game. With no command: the title screen."
    )
    parser.set_defaults(run=play.run_title)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (play, simulate, verify, review, advise):
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def _fail(error: Exception, exit_code: int) -> int:
    line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(error))
    print(f"five-dice: {line}", file=sys.stderr)
    return exit_code
