"""A save folder that fills up or turns read-only, as this process alone sees it.

The system's errors are raised beneath Python's file functions, so no privilege is needed.
"""

import errno
import io
import os
import sys
from pathlib import Path
from typing import Any
from unittest.mock import patch

CHANGES = ("os.rename", "os.remove", "os.truncate")


def _failure(code: int) -> OSError:
    return OSError(code, os.strerror(code))


class _CrampedFile(io.FileIO):
    room = 0

    def write(self, content: Any) -> int:
        written = super().write(content[: max(0, self.room - self.tell())])
        if written < len(content):
            raise _failure(errno.ENOSPC)
        return written


class Disk:
    """It stays in place until the process ends."""

    def __init__(self, folder: Path) -> None:
        self.read_only = False
        # The size at which a write is cut short.
        self.room: int | None = None
        self._folder, self._open_freely = folder, io.open
        sys.addaudithook(self._refuse_changes)
        patch("io.open", self._open).start()

    def _holds(self, path: object) -> bool:
        return isinstance(path, str | Path) and Path(path).is_relative_to(self._folder)

    def _refuse_changes(self, event: str, details: tuple[Any, ...]) -> None:
        changes = event in CHANGES or (event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR))
        if self.read_only and changes and self._holds(details[0]):
            raise _failure(errno.EROFS)

    def _open(self, path: Any, mode: str = "r", *others: Any, **named: Any) -> Any:
        if self.room is None or mode != "wb" or not self._holds(path):
            return self._open_freely(path, mode, *others, **named)
        file = _CrampedFile(path, mode)
        file.room = self.room
        return file
