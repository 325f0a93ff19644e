"""The `five-dice` command line."""

import io
import os
import sys
from collections.abc import Sequence

from game.errors import GameError, harmless
from game.tables import TableError
from scenes.cli.errors import CANNOT_RUN, WRONG_ARGUMENTS, CommandError
from scenes.cli.parser import parse
from scenes.cli.window import open_window
from scenes.launch import Launch

INTERRUPTED = 130
PIPE_CLOSED = 141


def main() -> int:
    return run(sys.argv[1:])


def run(argv: Sequence[str]) -> int:
    """Carry out one command and return its exit code."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if argv:
            arguments = parse(argv)
            arguments.run(arguments)
        else:
            open_window(Launch(), None)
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


def _fail(error: Exception, exit_code: int) -> int:
    print(f"five-dice: {harmless(str(error))}", file=sys.stderr)
    return exit_code
