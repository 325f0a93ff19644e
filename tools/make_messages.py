"""Bring the template and every .po file up to date with the messages in the source."""

import argparse
import io
from functools import cache
from typing import Any

import polib
from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import write_po

from scenes.cast.lines import SCRIPTS
from scenes.platform.languages import FOLDER
from web.shell import ROOT

TEMPLATE = FOLDER / "template.pot"
HEADER = {
    "Project-Id-Version": "Five Dice",
    "Content-Type": "text/plain; charset=utf-8",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
}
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
    catalog = Catalog()
    for pattern, language in SOURCES.items():
        for path in sorted(ROOT.glob(pattern)):
            if any(map(path.match, ENGLISH_ONLY)):
                continue
            for line, message, _, context in extract_from_file(language, path, KEYWORDS):
                place = (path.relative_to(ROOT).as_posix(), line)
                catalog.add(message, locations=[place], context=context)
    return catalog


def template() -> Catalog:
    """With no line numbers or dates, so that the files change only when the messages do."""
    cues = {
        line: f"{character.name} says this on the cue {cue.name}."
        for character, script in SCRIPTS.items()
        for cue, reaction in script.items()
        for line in reaction.lines
    }
    catalog = Catalog()
    for message in extract_messages():
        if message.id:
            files = [(file, None) for file in dict(message.locations)]
            notes = [cues[message.id]] if message.id in cues else []
            catalog.add(message.id, None, files, auto_comments=notes, context=message.context)  # type: ignore[arg-type]
    return catalog


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    written = io.BytesIO()
    write_po(written, template(), width=0, omit_header=True)
    blank = polib.pofile(written.getvalue().decode(), wrapwidth=0)
    blank.metadata = HEADER
    blank.save(str(TEMPLATE))
    for path in sorted(FOLDER.glob("*.po")):
        po = polib.pofile(path.read_text("utf-8-sig"), wrapwidth=0)
        po.merge(blank)
        kept = {entry.msgid_with_context: entry for entry in po}
        po[:] = [kept[entry.msgid_with_context] for entry in blank]
        po.save(str(path))
        print(f"{path.name}: {len(po) - len(po.translated_entries())} of {len(po)} to translate")


if __name__ == "__main__":
    main()
