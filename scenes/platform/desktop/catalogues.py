"""Compiles a translator's .po file into what gettext reads."""

import re

import polib

from scenes.platform.languages import FOLDER

# A lone brace counts too, as it could not be filled in.
FIELD = re.compile(r"\{[^{}]*\}|[{}]")
# polib would take the line's last letter for the mark, and drop it.
UNCLOSED = re.compile(r'^(msg\S+ )?".*[^"\s] *$', re.MULTILINE)


def compiled(language: str) -> bytes:
    """Raises OSError or ValueError if the file cannot be read."""
    text = (FOLDER / f"{language}.po").read_text("utf-8-sig")
    if line := UNCLOSED.search(text):
        raise ValueError(f"a quotation mark is missing: {line[0]}")
    po = polib.pofile(text)
    for entry in po.translated_entries():
        if fields_differ(entry):
            raise ValueError(f'the fields differ in "{entry.msgid}"')
    return po.to_binary()


def forms(entry: polib.POEntry) -> list[str]:
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def fields_differ(entry: polib.POEntry) -> bool:
    fields = set(FIELD.findall(entry.msgid))
    return any(set(FIELD.findall(form)) != fields for form in forms(entry))
