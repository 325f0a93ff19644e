"""Every sentence that a player sees or hears goes through these gettext functions.

A message is a whole sentence or label, written out at the call so that Babel can extract it.
What varies goes in named fields: `_("Turn {turn} of {turns}", turn=3, turns=13)`. A number in a
field is written as the language writes it.
"""

from gettext import NullTranslations

# What gettext puts between a message's meaning and the message.
_GLUE = "\x04"

_catalogue = NullTranslations()
# From the marks in an English number to the language's own.
_number_marks: dict[int, str] = {}


def use_catalogue(chosen: NullTranslations) -> None:
    global _catalogue, _number_marks
    _catalogue = chosen
    _number_marks = {
        ord(","): pgettext("between the thousands of a number", ","),
        ord("."): pgettext("the decimal point", "."),
        ord("%"): pgettext("after a percentage", "%"),
    }


def catalogue() -> NullTranslations:
    """Whatever keeps words from frame to frame can tell by this that they are out of date."""
    return _catalogue


def _(message: str, /, **fields: object) -> str:
    # To gettext, the empty message means the catalogue's header.
    text = message and _catalogue.gettext(message).rpartition(_GLUE)[2]
    return _filled(text, fields) if fields else text


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """For a message that depends on a number, which it may use as {count}."""
    return _filled(
        _catalogue.ngettext(singular, plural, count), {"count": numeral(count), **fields}
    )


def pgettext(meaning: str, message: str, /, **fields: object) -> str:
    """For English that has two meanings, such as Score the button and Score the heading."""
    return _(NP_(meaning, message), **fields)


def N_(message: str) -> str:  # noqa: N802  (gettext's usual name)
    """Marks a message in a constant. Pass it to `_` when it is shown."""
    return message


def NP_(meaning: str, message: str) -> str:  # noqa: N802
    """As `N_`, for English that has two meanings."""
    return f"{meaning}{_GLUE}{message}"


def numeral(number: float, spec: str = ",") -> str:
    """`format(number, spec)`, with the language's own marks."""
    return format(number, spec).translate(_number_marks)


class _Number:
    def __init__(self, value: float) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        return numeral(self._value, spec)


def _filled(text: str, fields: dict[str, object]) -> str:
    return text.format_map(
        {name: _Number(it) if isinstance(it, int | float) else it for name, it in fields.items()}
    )
