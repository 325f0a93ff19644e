"""Storage on the desktop: a folder with one JSON file a document."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

from game.document import MAX_BYTES
from scenes.host.base import StorageError

# A draft lives for a moment, so one this old was left by a kill.
STALE_SECONDS = 3600
ABSENT = (FileNotFoundError, NotADirectoryError)


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except (OSError, pygame.error) as error:
        raise StorageError(getattr(error, "strerror", None) or str(error)) from None


class FolderStorage:
    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._swept = False

    @property
    def folder(self) -> Path:
        if self._folder is None:
            home = os.environ.get("FIVE_DICE_HOME") or pygame.system.get_pref_path("", "five-dice")
            self._folder = Path(home).expanduser()
        return self._folder

    def names(self) -> list[str]:
        with _as_storage_error(), suppress(*ABSENT):
            # Making a Path of each would take ten times as long.
            files = os.listdir(self.folder)  # noqa: PTH208
            return [file.removesuffix(".json") for file in files if file.endswith(".json")]
        return []

    def read(self, name: str) -> bytes | None:
        with _as_storage_error(), suppress(*ABSENT), self._path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
        return None

    def write(self, name: str, text: str) -> None:
        with _as_storage_error():
            if not self.folder.is_dir():
                self.folder.mkdir(parents=True, exist_ok=True)
            self._sweep()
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

    def _sweep(self) -> None:
        for draft in () if self._swept else self.folder.glob(".[0-9]*.draft"):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > STALE_SECONDS:
                    draft.unlink()
        self._swept = True

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.json"
