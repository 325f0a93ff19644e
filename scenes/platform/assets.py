"""Where the shipped assets are, and the solved tables among them."""

from pathlib import Path

from game.tables import Tables

ASSETS = Path(__file__).parents[2] / "assets"
FOLDER = ASSETS / "tables"
TABLES = Tables(lambda name: (FOLDER / f"{name}.bin").read_bytes())
