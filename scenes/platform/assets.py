"""Where the shipped assets are, which have yet to reach a browser, and the solved tables."""

from enum import StrEnum, auto
from pathlib import Path

from game.tables import TableError, Tables

ASSETS = Path(__file__).parents[2] / "assets"
TABLES_FOLDER = ASSETS / "tables"


class Download(StrEnum):
    """Why something is not here. One that has failed is tried again."""

    COMING = auto()
    FAILED = auto()


class LateTableError(TableError):
    """A table has yet to be downloaded. Once it has, each scene's `on_download` is called."""


# The assets that a browser fetches after the title, until each has come. See web/page/assets.js.
awaited: dict[Path, Download] = {}


def address_of(asset: Path) -> str:
    """Where it lies beside the page."""
    return f"{asset.parent.name}/{asset.name}"


def asset_at(address: str) -> Path:
    return (ASSETS / "sprites" if address.startswith("large/") else ASSETS) / address


def late_table(download: Download) -> LateTableError:
    if download is Download.COMING:
        return LateTableError("the data for hints and reviews is still downloading", code=download)
    return LateTableError("the data for hints and reviews could not be downloaded", code=download)


def awaits_tables() -> bool:
    return any(asset.parent == TABLES_FOLDER for asset in awaited)


def _read_table(name: str) -> bytes:
    path = TABLES_FOLDER / f"{name}.bin"
    if path in awaited:
        raise late_table(awaited[path])
    return path.read_bytes()


TABLES = Tables(_read_table)
