"""Every sentence that a player sees or hears goes through these gettext functions.

A message is a whole sentence or label, written out at the call so that Babel can extract it.
What varies goes in named fields: `_("Turn {turn} of {turns}", turn=3, turns=13)`.
"""

from gettext import NullTranslations

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(message: str, /, **fields: object) -> str:
    text = _catalogue.gettext(message)
    return text.format(**fields) if fields else text


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """For a message that depends on a number, which it may use as {count}."""
    return _catalogue.ngettext(singular, plural, count).format(count=f"{count:,}", **fields)


def pgettext(meaning: str, message: str, /, **fields: object) -> str:
    """For English that has two meanings, such as Roll the button and roll the noun."""
    return _catalogue.pgettext(meaning, message).format(**fields)


def N_(message: str) -> str:  # noqa: N802  (gettext's usual name)
    """Marks a message in a constant. Pass it to `_` when it is shown."""
    return message
