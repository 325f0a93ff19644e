"""A browser's clipboard, downloads and file picker. Their answers come back as messages."""

from scenes.host import bridge
from scenes.host.base import MAX_FILE_BYTES


class BrowserExchange:
    def __init__(self, address: str) -> None:
        self.address: str | None = address

    def copy(self, text: str) -> None:
        bridge.call("copy", text)

    def save_file(self, name: str, text: str) -> str:
        bridge.call("download", f"{name}.json", text)
        return f"Downloading {name}.json"

    def ask_for_file(self, prefix: str) -> None:
        bridge.call("pick", MAX_FILE_BYTES + 1)
