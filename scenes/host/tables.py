"""The shipped tables of solved values, read from assets/tables."""

from game.tables import Tables
from scenes.host.base import ASSETS

FOLDER = ASSETS / "tables"
TABLES = Tables(lambda name: (FOLDER / f"{name}.bin").read_bytes())
