"""Handfuls of dice: how they are written, read and taken apart."""

import math
from collections.abc import Iterable, Iterator
from itertools import combinations

from game.errors import UnreadableError, quoted

FACES = range(1, 7)
DICE = 5

Faces = tuple[int, ...]


def in_order(faces: Iterable[int]) -> Faces:
    return tuple(sorted(faces))


def write_faces(faces: Iterable[int], between: str = " ") -> str:
    return between.join(map(str, sorted(faces)))


def parse_faces(text: str) -> Faces:
    """Read `116`, `1 1 6` or `1,1,6`, in any order."""
    digits = "".join(text.replace(",", " ").split())
    if len(digits) > DICE:
        raise UnreadableError(
            "{text} is more than five dice", code="too_many_dice", text=quoted(text.strip())
        )
    for digit in digits:
        if digit not in "123456":
            raise UnreadableError(
                "{digit} is not a face from 1 to 6", code="bad_face", digit=quoted(digit)
            )
    return in_order(map(int, digits))


def includes(faces: Faces, part: Faces) -> bool:
    return all(part.count(face) <= faces.count(face) for face in part)


def without(faces: Faces, part: Faces) -> Faces:
    """What is left of `faces`, in order, once any of `part` that it has are taken out."""
    left = sorted(faces)
    for face in part:
        if face in left:
            left.remove(face)
    return tuple(left)


def chance_of(faces: Faces) -> float:
    """The chance of throwing these faces, in any order."""
    orders = math.factorial(len(faces)) / math.prod(math.factorial(faces.count(f)) for f in FACES)
    return float(orders / 6 ** len(faces))


def subsets(faces: Faces) -> Iterator[Faces]:
    """Each different selection from `faces`, from none to all."""
    ordered = in_order(faces)
    for size in range(len(ordered) + 1):
        yield from dict.fromkeys(combinations(ordered, size))


def pick(faces: Faces, wanted: Faces, preferred: Iterable[int]) -> list[int]:
    """Positions in `faces` that show `wanted`, taken in the order of `preferred`."""
    missing = list(wanted)
    picked = []
    for position in preferred:
        if faces[position] in missing:
            missing.remove(faces[position])
            picked.append(position)
    return picked
