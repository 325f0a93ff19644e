"""Cinq-O's moves and their text."""

import re
from dataclasses import dataclass

from game.errors import UnreadableError
from game.faces import Faces, parse_faces, write_faces

_RACK = re.compile(r"rack (?P<rack>[\d, ]+?)(?: bank (?P<bank>[\d, ]+?))?(?P<lock> lock)?")


@dataclass(frozen=True)
class Roll:
    """Open a turn."""

    def __str__(self) -> str:
        return "roll"


@dataclass(frozen=True)
class Rack:
    """The faces racked now, the whole Bank afterwards, and whether the Hi/Lo die is locked now."""

    faces: Faces
    bank: Faces = ()
    lock: bool = False

    def __str__(self) -> str:
        bank = f" bank {write_faces(self.bank)}" if self.bank else ""
        lock = " lock" if self.lock else ""
        return f"rack {write_faces(self.faces)}{bank}{lock}"


Move = Roll | Rack


def parse_move(text: str) -> Move:
    plain = " ".join(text.lower().split())
    if plain == "roll":
        return Roll()
    if (found := _RACK.fullmatch(plain)) and (faces := parse_faces(found["rack"])):
        return Rack(faces, parse_faces(found["bank"] or ""), bool(found["lock"]))
    raise UnreadableError(
        'a move is "roll" or "rack FACES", then "bank FACES" and "lock" if any', code="not_a_move"
    )
