"""Gives a site its languages: a catalogue for each, and the page's own words in all of them."""

from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from scenes.platform.desktop.catalogues import compiled
from scenes.platform.languages import ENGLISH, FOLDER, NAMES
from web.hosting import in_script, replace_in
from web.pack import PAGE
from web.shell import BuildError


def add_languages(site: Path) -> dict[str, int]:
    """Returns the size of each catalogue, by its address."""
    # Imported late, so that a build without Babel gets as far as saying how to install it.
    from babel.messages.extract import extract_from_file

    calls = (call for path in PAGE.glob("*.js") for call in extract_from_file("javascript", path))
    messages = sorted({str(call[1]) for call in calls})
    words: dict[str, dict[str, str]] = {code: {} for code in NAMES}
    sizes = {}
    (site / FOLDER.name).mkdir()
    for code in (code for code in NAMES if code != ENGLISH):
        address, data = f"{FOLDER.name}/{code}.mo", _catalogue(code)
        sizes[address] = (site / address).write_bytes(data)
        translate = GNUTranslations(BytesIO(data)).gettext
        words[code] = {message: translate(message) for message in messages}
    script = (PAGE / "language.js").read_text("utf-8").replace("__MESSAGES__", in_script(words))
    replace_in(site / "index.html", {"/* language.js */": script})
    return sizes


def _catalogue(code: str) -> bytes:
    try:
        return compiled(code)
    except (OSError, ValueError) as error:
        raise BuildError(f"cannot read {FOLDER / code}.po: {error}") from None
