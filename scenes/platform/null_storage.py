"""Storage that holds nothing, for playing on while the real saves are left alone."""

from scenes.platform.interface import StorageError
from scenes.words import _


class NullStorage:
    def names(self) -> list[str]:
        return []

    def read(self, name: str) -> bytes | None:
        return None

    def write(self, name: str, text: str) -> None:
        raise StorageError(_("your saves are being left alone"))

    def remove(self, name: str) -> None:
        """There is nothing to remove."""

    def rename(self, name: str, new_name: str) -> None:
        """There is nothing to rename."""
