"""Compiles a translator's .po file into what gettext reads."""

import polib

from scenes.platform.languages import FOLDER


def compiled(language: str) -> bytes:
    """Raises OSError or ValueError if the file cannot be read."""
    return polib.pofile((FOLDER / f"{language}.po").read_text("utf-8-sig")).to_binary()
