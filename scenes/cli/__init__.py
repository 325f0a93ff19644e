"""The `five-dice` command line."""

import io
import os
import sys
from collections.abc import Sequence

from game.errors import GameError, harmless
from game.tables import TableError
from scenes.cli.errors import CANNOT_RUN, WRONG_ARGUMENTS, CommandError
from scenes.cli.parser import parse

INTERRUPTED = 130
PIPE_CLOSED = 141


def main() -> int:
    return run(sys.argv[1:])


def run(argv: Sequence[str]) -> int:
    """Carry out one command and return its exit code."""
    # A stream that was closed before Python started is None.
    if sys.stderr is None:
        sys.stderr = io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _carry_out(argv)
    except CommandError as error:
        return _fail(error, error.exit_code)
    except TableError as error:
        return _fail(error, CANNOT_RUN)
    except GameError as error:
        return _fail(error, WRONG_ARGUMENTS)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return PIPE_CLOSED
    except OSError as error:
        _drop_output()
        return _fail(f"cannot write the output: {error.strerror}", WRONG_ARGUMENTS)
    return 0


def _carry_out(argv: Sequence[str]) -> None:
    if sys.stdout is None and argv and argv[0].partition("=")[0] not in ("play", "--language"):
        raise CommandError("cannot write the output: it is closed")
    try:
        arguments = parse(argv)
        arguments.run(arguments)
    finally:
        # Also after --help and --version, which exit by themselves.
        if sys.stdout:
            sys.stdout.flush()


def _drop_output() -> None:
    """Python flushes once more on the way out, which must not fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def _fail(error: Exception | str, exit_code: int) -> int:
    print(f"five-dice: {harmless(str(error))}", file=sys.stderr)
    return exit_code
