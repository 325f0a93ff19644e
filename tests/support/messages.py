"""The messages that Babel finds, and a pseudo-language made from them."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations, NullTranslations
from string import ascii_letters

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from scenes.words import use_catalogue
from tools.make_messages import extract_messages

# No ASCII letter is left, so any that shows has missed the catalogue.
ACCENTED = str.maketrans(ascii_letters, "áßçðéƒğħíĵķĺмñóþφŕšťúνŵχýžÁБÇĐÉФĞĦÍĴĶĹМÑÓÞΘŔŠŤÚЏŴЖÝŽ")
LONGER_BY = 0.4
FIELD = r"(\{[^}]*\})"


def pseudo(message: str) -> str:
    parts = re.split(FIELD, message)
    parts[::2] = (part.translate(ACCENTED) for part in parts[::2])
    padding = round(LONGER_BY * sum(map(len, parts[::2])))
    return "".join(parts) + ("øøøøø " * padding)[:padding].rstrip().ljust(padding, "ø")


@cache
def pseudo_catalogue() -> GNUTranslations:
    """By way of a real .mo file, so it holds only what a translator would have been given."""
    catalog, compiled = Catalog(locale="en"), io.BytesIO()
    for message in extract_messages():
        forms = message.id
        # Some are only marks and figures.
        if re.search("[A-Za-z]", re.sub(FIELD, "", f"{forms}")):
            text = pseudo(forms) if isinstance(forms, str) else tuple(map(pseudo, forms))
            catalog.add(forms, text, context=message.context)
    write_mo(compiled, catalog)
    return GNUTranslations(io.BytesIO(compiled.getvalue()))


@contextmanager
def pseudo_language() -> Iterator[None]:
    use_catalogue(pseudo_catalogue())
    try:
        yield
    finally:
        use_catalogue(NullTranslations())
