"""Write the template that translations start from: every message, as Babel extracts it."""

import argparse
from functools import cache
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import write_po

from game.version import VERSION
from web.shell import ROOT

SOURCES = {"game/**/*.py": "python", "scenes/**/*.py": "python", "web/page/*.js": "javascript"}
# Only the command line shows their errors, and it is in English.
ENGLISH_ONLY = ("scenes/cli/*", "game/*/position.py")
# The first argument of each of these is a message too: see game/errors.py.
ERRORS = (
    *("GameError", "UnreadableError", "NewerFormatError", "IllegalMoveError"),
    *("TableError", "LateTableError"),
)
KEYWORDS: dict[str, Any] = {
    **DEFAULT_KEYWORDS,
    **dict.fromkeys((*ERRORS, "Term", "one_of")),
    "NP_": DEFAULT_KEYWORDS["pgettext"],
}


@cache
def extract_messages() -> Catalog:
    catalog = Catalog(project="Five Dice", version=VERSION)
    for pattern, language in SOURCES.items():
        for path in sorted(ROOT.glob(pattern)):
            if any(map(path.match, ENGLISH_ONLY)):
                continue
            for line, message, _, context in extract_from_file(language, path, KEYWORDS):
                place = (path.relative_to(ROOT).as_posix(), line)
                catalog.add(message, locations=[place], context=context)
    return catalog


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "five-dice.pot")
    out, catalog = parser.parse_args().out, extract_messages()
    out.parent.mkdir(parents=True, exist_ok=True)
    with out.open("wb") as file:
        write_po(file, catalog, width=100)
    print(f"{len(catalog)} messages in {out}")


if __name__ == "__main__":
    main()
