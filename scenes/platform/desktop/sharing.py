"""The desktop's clipboard and files. pygame has no file dialog, so files go by way of Downloads."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

import pygame

from scenes.platform.input.actions import Action, Opened, Signal, Typed
from scenes.platform.interface import MAX_FILE_BYTES, StorageError
from scenes.words import _


class DesktopSharing:
    address = None
    has_share_sheet = False

    def __init__(self) -> None:
        self._news: list[Action] = []

    def news(self, events: list[pygame.Event]) -> list[Action]:
        news, self._news = self._news, []
        return news + [_opened(Path(e.file)) for e in events if e.type == pygame.DROPFILE]

    def paste(self) -> Typed:
        with suppress(pygame.error, UnicodeError):
            return Typed(pygame.scrap.get_text())
        return Typed("")

    def share(self, text: str) -> None:
        self.copy(text)

    def copy(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
            self._news.append(Signal.COPIED)
        except pygame.error:
            self._news.append(Signal.NOT_COPIED)

    def save_file(self, name: str, text: str) -> str:
        paths = (_downloads() / (f"{name}-{n}.json" if n > 1 else f"{name}.json") for n in count(1))
        path = next(path for path in paths if not os.path.lexists(path))
        try:
            path.write_bytes(text.encode())
        except OSError as error:
            # Half a file would be taken for the newest export.
            with suppress(OSError):
                path.unlink()
            raise StorageError(error.strerror) from None
        return _("Saved as {file}", file=path)

    def ask_for_file(self, prefix: str) -> None:
        found = [path for path in _downloads().glob(f"{prefix}*.json") if path.is_file()]
        if not found:
            raise StorageError(
                _("there is none in {folder}. Drop one on this window instead", folder=_downloads())
            )
        self._news.append(_opened(max(found, key=lambda path: path.stat().st_mtime)))


def _downloads() -> Path:
    downloads = Path.home() / "Downloads"
    return downloads if downloads.is_dir() else Path.home()


def _opened(path: Path) -> Opened:
    try:
        with path.open("rb") as file:
            return Opened(path.name, file.read(MAX_FILE_BYTES + 1))
    except OSError:
        return Opened(path.name, None)
