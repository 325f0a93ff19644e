"""Arcade's moves and their text. Rolling and scoring are Five Dice's."""

from dataclasses import dataclass

from game.arcade.balance import BALANCES
from game.errors import UnreadableError, quoted
from game.faces import parse_faces
from game.five_dice import moves as five_dice
from game.rules import normal_id

_CHARM_IDS = {charm.id for balance in BALANCES.values() for charm in balance.charms}


@dataclass(frozen=True)
class Use:
    """Change one die that shows `face`, with this charm."""

    charm: str
    face: int

    def __str__(self) -> str:
        return f"use {self.charm} {self.face}"


@dataclass(frozen=True)
class Draw:
    """Turn over the charms on offer. Until then a rival's last score can be undone."""

    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True)
class Take:
    """Take a charm on offer, or none, and go on to the next rival."""

    charm: str = ""
    # The charm that makes way for a sixth.
    instead_of: str = ""

    def __str__(self) -> str:
        if self.instead_of:
            return f"take {self.charm} for {self.instead_of}"
        return f"take {self.charm}" if self.charm else "pass"


Move = five_dice.Move | Use | Draw | Take


def parse_charm(text: str) -> str:
    if normal_id(text) not in _CHARM_IDS:
        raise UnreadableError("there is no charm {text}", code="unknown_charm", text=quoted(text))
    return normal_id(text)


def parse_move(text: str) -> Move:
    match text.lower().split():
        case ["roll"] | ["keep", _, *_] | ["score", _]:
            return five_dice.parse_move(text)
        case ["use", charm, die] if len(faces := parse_faces(die)) == 1:
            return Use(parse_charm(charm), faces[0])
        case ["draw"]:
            return Draw()
        case ["take", charm]:
            return Take(parse_charm(charm))
        case ["take", charm, "for", other]:
            return Take(parse_charm(charm), parse_charm(other))
        case ["pass"]:
            return Take()
    raise UnreadableError(
        'a move is "roll", "keep FACES", "score BOX", "use CHARM FACE", "draw", "take CHARM", '
        '"take CHARM for CHARM" or "pass"',
        code="not_a_move",
    )
