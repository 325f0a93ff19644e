"""Storage on the desktop: a folder with one JSON file a document.

A document is written as a draft and renamed NAME.pending, and is then safe from a kill. Once the
disk has it, and it is safe from a power cut too, it is renamed NAME.json. That wait can outlast a
frame, so the game leaves it to a thread.
"""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread

import pygame

from game.document import MAX_BYTES
from scenes.platform.interface import StorageError

# A draft lives for a moment, so one this old was left by a kill.
STALE_SECONDS = 3600
ABSENT = (FileNotFoundError, NotADirectoryError)
PENDING, SETTLED = ".pending", ".json"


class FolderStorage:
    def __init__(self, folder: Path | None = None, *, in_background: bool = False) -> None:
        self._folder = folder
        self._in_background = in_background
        self._swept = False
        self._settling: Thread | None = None
        self._unsettled: Path | None = None

    @property
    def folder(self) -> Path:
        if self._folder is None:
            home = os.environ.get("FIVE_DICE_HOME") or pygame.system.get_pref_path("", "five-dice")
            self._folder = Path(home).expanduser()
        return self._folder

    def names(self) -> list[str]:
        with self._in_turn(), suppress(*ABSENT):
            # Making a Path of each would take ten times as long.
            files = os.listdir(self.folder)  # noqa: PTH208
            return [file.rpartition(".")[0] for file in files if file.endswith((PENDING, SETTLED))]
        return []

    def read(self, name: str) -> bytes | None:
        with self._in_turn():
            return self._read_pending(name) or _read(self._path(name, SETTLED))

    def write(self, name: str, text: str) -> None:
        with self._changing():
            if not self.folder.is_dir():
                self.folder.mkdir(parents=True, exist_ok=True)
            self._sweep()
            # Named for this process, so that two windows never write the same draft.
            draft, pending = self.folder / f".{os.getpid()}.draft", self._path(name, PENDING)
            try:
                with draft.open("wb") as file:
                    file.write(text.encode())
                draft.replace(pending)
            except BaseException:
                draft.unlink(missing_ok=True)
                raise
            self._unsettled = pending
            if self._in_background:
                self._settling = Thread(target=self._try_to_settle)
                self._settling.start()
            else:
                self._settle()

    def remove(self, name: str) -> None:
        with self._changing():
            for stage in (PENDING, SETTLED):
                self._path(name, stage).unlink(missing_ok=True)

    def rename(self, name: str, new_name: str) -> None:
        with self._changing():
            stage = PENDING if self._read_pending(name) else SETTLED
            self._path(name, stage).rename(self._path(new_name, SETTLED))

    def wait(self) -> None:
        """Until the last write has settled."""
        if self._settling:
            self._settling.join()

    @contextmanager
    def _in_turn(self) -> Iterator[None]:
        """So changes reach the disk in order. And Windows cannot rename a file that is open."""
        self.wait()
        try:
            yield
        except (OSError, pygame.error) as error:
            raise StorageError(getattr(error, "strerror", None) or str(error)) from None

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """None goes ahead of a write that has not settled: it may rely on that."""
        with self._in_turn():
            self._settle()
            yield

    def _settle(self) -> None:
        if pending := self._unsettled:
            # Another window may have settled or removed it.
            with suppress(*ABSENT):
                with pending.open("r+b") as file:
                    os.fsync(file.fileno())
                pending.replace(pending.with_suffix(SETTLED))
        self._unsettled = None

    def _try_to_settle(self) -> None:
        """The next change tries again, and reports a failure."""
        with suppress(OSError):
            self._settle()

    def _read_pending(self, name: str) -> bytes | None:
        """A power cut can leave it in part, and the one before it then stands."""
        data = _read(self._path(name, PENDING))
        with suppress(ValueError, RecursionError):
            return data if data and json.loads(data) else None
        return None

    def _sweep(self) -> None:
        for draft in () if self._swept else self.folder.glob(".[0-9]*.draft"):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > STALE_SECONDS:
                    draft.unlink()
        self._swept = True

    def _path(self, name: str, stage: str) -> Path:
        return self.folder / f"{name}{stage}"


def _read(path: Path) -> bytes | None:
    with suppress(*ABSENT), path.open("rb") as file:
        return file.read(MAX_BYTES + 1)
    return None
