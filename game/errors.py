"""What the engine raises, and how it quotes the text that caused it."""

QUOTE_LIMIT = 80


class Term(str):
    """An argument of an error that is the game's own English, and so is translated with it."""


class GameError(ValueError):
    """Something the engine refuses. Its `str` is one line of English, fit to show a player.

    `code` names the fault for a program. A screen translates `template` and fills it in with
    `arguments`, which may hold another GameError, a Term, or a tuple of alternatives.
    """

    def __init__(
        self, template: object = "", *details: object, code: str = "", **arguments: object
    ) -> None:
        fields = {
            name: " or ".join(value) if isinstance(value, tuple) else value
            for name, value in arguments.items()
        }
        super().__init__(str(template).format(**fields) if fields else template, *details)
        self.code, self.template, self.arguments = code, str(template), arguments


class UnreadableError(GameError):
    """Text or data that does not say what it should."""


class NewerFormatError(UnreadableError):
    """Data written by a later release."""


class IllegalMoveError(GameError):
    """A move that can be read, but that the rules forbid here."""


def harmless(text: str) -> str:
    """`text` as one line that cannot drive a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def escaped(text: str) -> str:
    """`text` made harmless, and short."""
    shown = harmless(text[: QUOTE_LIMIT + 1])
    return shown if len(shown) <= QUOTE_LIMIT else shown[: QUOTE_LIMIT - 3] + "..."


def quoted(text: str) -> str:
    return f'"{escaped(text)}"'


def as_sentence(error: GameError) -> str:
    reason = str(error)
    return f"{reason[0].upper()}{reason[1:]}."
