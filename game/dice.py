"""Seeds, and the public formula that turns a seed into dice. The formula never changes."""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from game.errors import UnreadableError, quoted

VALUES_PER_THROW = 6
FRESH_SEED_LENGTH = 12
# No 0/O, 1/I/L, 2/Z, 5/S, 8/B or U/V: people copy seeds by eye.
FRESH_SEED_ALPHABET = "34679ACDEFGHJKMNPQRTWXY"
# Bytes from here up would favour the faces 1 to 4.
_FIRST_UNFAIR_BYTE = 252
_SEED = re.compile(r"[A-Za-z0-9-]{1,32}")


def parse_seed(text: str) -> str:
    seed = text.strip()
    if not _SEED.fullmatch(seed):
        raise UnreadableError(
            "seed {text} must be 1 to 32 of A-Z, 0-9 and -", code="bad_seed", text=quoted(text)
        )
    return seed.upper()


def fresh_seed(choose: Callable[[Sequence[str]], str]) -> str:
    """A new seed, each character picked by `choose`: the engine has no entropy of its own."""
    return "".join(choose(FRESH_SEED_ALPHABET) for _ in range(FRESH_SEED_LENGTH))


def sha256(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def faces_of_digest(digest: bytes) -> Iterator[int]:
    while True:
        yield from (byte % 6 + 1 for byte in digest if byte < _FIRST_UNFAIR_BYTE)
        digest = sha256(digest)


def throw_values(game: str, seed: str, seat: int, turn: int, throw: int) -> tuple[int, ...]:
    """The six values of one throw. `seat`, `turn` and `throw` count from 1."""
    digest = sha256(f"{game}/{seed}/{seat}/{turn}/{throw}".encode())
    return tuple(islice(faces_of_digest(digest), VALUES_PER_THROW))
