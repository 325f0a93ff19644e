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

from game.arcade.balance import BALANCES
from scenes.cabinet.words import TROPHY_WORDS
from scenes.cast.lines import SCRIPTS
from scenes.games.arcade.names import WORDS
from scenes.platform.desktop.catalogues import FIELD
from scenes.render.fonts import Typeface, width
from scenes.words import _, catalogue, use_catalogue
from tools.make_messages import extract_messages

# No ASCII letter is left, so any that shows has missed the catalogue.
ACCENTED = str.maketrans(ascii_letters, "áßçðéƒğħíĵķĺмñóþφŕšťúνŵχýžÁБÇĐÉФĞĦÍĴĶĹМÑÓÞΘŔŠŤÚЏŴЖÝŽ")
LONGER_BY = 0.4
TEXT = Typeface.TEXT


def pseudo(message: str) -> str:
    parts = re.split(f"({FIELD.pattern})", message)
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
        if re.search("[A-Za-z]", FIELD.sub("", f"{forms}")):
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


class Longest(NullTranslations):
    """The language in use, but with the widest of its kind for any rival's line, charm or trophy.

    A tour meets only a few of each.
    """

    def __init__(self) -> None:
        super().__init__()
        self.add_fallback(catalogue())
        charms = {charm.id for charm in BALANCES[max(BALANCES)].charms}
        kinds = [
            [line for script in SCRIPTS.values() for cue in script.values() for line in cue.lines],
            *([words[n] for key, words in WORDS.items() if key in charms] for n in (0, 1)),
            *([words[n] for key, words in WORDS.items() if key not in charms] for n in (0, 1)),
            *([words[n] for words in TROPHY_WORDS.values()] for n in (0, 1)),
        ]
        self._widest: dict[str, str] = {}
        for kind in kinds:
            widest = max(map(_, kind), key=lambda text: width(FIELD.sub("00", text), TEXT, 12))
            self._widest |= dict.fromkeys(kind, widest)

    def gettext(self, message: str) -> str:
        return self._widest.get(message) or super().gettext(message)
