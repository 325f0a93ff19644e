"""Storage in a browser: localStorage, with one key a document."""

from typing import Any

from scenes.platform.browser import bridge
from scenes.platform.interface import StorageError
from scenes.words import _


def _call(name: str, *values: object) -> Any:
    try:
        return bridge.call(name, *values)
    except bridge.PageError as error:
        full = "quota" in str(error).lower()
        reason = _("the browser's storage is full") if full else _("the browser refuses storage")
        raise StorageError(reason) from None


class BrowserStorage:
    def names(self) -> list[str]:
        return list(_call("names"))

    def read(self, name: str) -> bytes | None:
        text: str | None = _call("read", name)
        return None if text is None else text.encode(errors="replace")

    def write(self, name: str, text: str) -> None:
        _call("write", name, text)

    def remove(self, name: str) -> None:
        _call("remove", name)

    def rename(self, name: str, new_name: str) -> None:
        _call("write", new_name, _call("read", name))
        _call("remove", name)
