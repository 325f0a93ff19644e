"""Storage on the desktop: a folder with one JSON file a document."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

import pygame

from game.document import MAX_BYTES
from scenes.platform.interface import StorageError

# A draft lives for a moment, so one this old was left by a kill.
STALE_SECONDS = 3600
ABSENT = (FileNotFoundError, NotADirectoryError)


class FolderStorage:
    def __init__(self, folder: Path | None = None) -> None:
        self._chosen = folder

    @cached_property
    def folder(self) -> Path:
        home = self._chosen or os.environ.get("FIVE_DICE_HOME")
        folder = Path(home or pygame.system.get_pref_path("", "five-dice")).expanduser()
        _recover_from_kills(folder)
        return folder

    def check(self) -> None:
        """For the command line: raises StorageError, in English, if the folder cannot be listed."""
        with _as_storage_error():
            if self.folder.is_file():
                raise StorageError(f"{self.folder} is not a folder")
        self.names()

    def names(self) -> list[str]:
        with _as_storage_error(), suppress(*ABSENT):
            return [path.stem for path in self.folder.iterdir() if path.suffix == ".json"]
        return []

    def read(self, name: str) -> bytes | None:
        with _as_storage_error(), suppress(*ABSENT), self._path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
        return None

    def write(self, name: str, text: str) -> None:
        """By way of a draft, so that a kill or a power cut leaves the old file or the new one."""
        with _as_storage_error():
            if not self.folder.is_dir():
                self.folder.mkdir(parents=True, exist_ok=True)
            # Named for this process, so that two windows never write the same draft.
            draft = self.folder / f".{os.getpid()}.draft"
            try:
                with draft.open("wb") as file:
                    file.write(text.encode())
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(self._path(name))
            except BaseException:
                draft.unlink(missing_ok=True)
                raise

    def remove(self, name: str) -> None:
        with _as_storage_error():
            self._path(name).unlink(missing_ok=True)

    def rename(self, name: str, new_name: str) -> None:
        with _as_storage_error():
            self._path(name).rename(self._path(new_name))

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.json"


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except (OSError, pygame.error) as error:
        raise StorageError(getattr(error, "strerror", None) or str(error)) from None


def _recover_from_kills(folder: Path) -> None:
    for draft in folder.glob(".[0-9]*.draft"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > STALE_SECONDS:
                draft.unlink()
    # Version 0.2 and earlier wrote NAME.pending first. If it is whole, it is the latest save.
    for pending in folder.glob("*.pending"):
        with suppress(OSError, ValueError, RecursionError):
            if json.loads(pending.read_bytes()):
                pending.replace(pending.with_suffix(".json"))
