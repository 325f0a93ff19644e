"""A GameError in the player's language."""

from functools import reduce

from game.errors import GameError, Term
from scenes.words import _
from scenes.words.phrases import capital


def cause_of(error: GameError) -> str:
    """To follow a colon."""
    return _(error.template, **{name: _shown(value) for name, value in error.arguments.items()})


def as_sentence(error: GameError) -> str:
    return f"{capital(cause_of(error))}."


def _shown(argument: object) -> object:
    if isinstance(argument, GameError):
        return cause_of(argument)
    if isinstance(argument, tuple):
        return reduce(lambda a, b: _("{one} or {other}", one=a, other=b), map(_shown, argument))
    return _(argument) if isinstance(argument, Term) else argument
