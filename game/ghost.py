"""A ghost: a friend's name and moves, to race against. It travels as a long code.

That is the challenge's short code, a dot, and then in Base32: the length of the rest, flags, the
name, the moves and a checksum. So a release from before ghosts still finds the challenge in it.
"""

import base64
import re
import unicodedata
import zlib
from functools import lru_cache
from typing import NamedTuple

from game.challenge import CODE, Challenge, parse_challenge
from game.errors import NewerFormatError, UnreadableError
from game.match import HUMAN, AnyMatch, Match, Player
from game.move_number import number_of, replay

LONGEST_NAME = 12
# After the dot. The longest game of Cinq-O needs under 700.
LONGEST_TAIL = 1000
_ASSISTED, _REPLY = 1, 2
_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_CHECK_BYTES = 3
_LONG_CODE = re.compile(CODE.pattern + r"\.(?=\w)", re.ASCII | re.IGNORECASE)


class Ghost(NamedTuple):
    challenge: Challenge
    # Empty if the sender gave none.
    name: str
    # See `move_number`.
    moves: int
    assisted: bool = False
    # Whether it answers a challenge.
    is_reply: bool = False

    @classmethod
    def of(
        cls,
        match: AnyMatch,
        seat: int,
        name: str,
        *,
        assisted: bool = False,
        is_reply: bool = False,
    ) -> "Ghost":
        moves = number_of(match.alone(seat))
        return cls(Challenge.of(match, seat), tidy_name(name), moves, assisted, is_reply)

    @property
    def code(self) -> str:
        name, flags = self.name.encode(), _ASSISTED * self.assisted + _REPLY * self.is_reply
        moves = self.moves.to_bytes((self.moves.bit_length() + 7) // 8)
        data = bytes([flags, len(name)]) + name + moves
        tail = base64.b32encode(data + _check(self.challenge, data)).decode().rstrip("=")
        length = "".join(_DIGITS[digit] for digit in divmod(len(tail), len(_DIGITS)))
        return f"{self.challenge.code}.{length}{tail}"

    @property
    def match(self) -> AnyMatch:
        """Its game, as a solo one."""
        return _replayed(self)

    def after(self, turns: int) -> AnyMatch:
        """Its game as it stood after so many turns, or after all that it had."""
        match = self.match
        later = (n for n, step in enumerate(match.steps) if step.before.turns[0] == turns)
        return next(map(match.up_to, later), match)

    def challenge_to(self, match: AnyMatch, seat: int) -> Challenge:
        """What that seat's finished game has to beat: the ghost's, over no more turns."""
        return Challenge.of(self.after(match.state.turns[seat]), 0)


def tidy_name(name: str) -> str:
    """One short line of printable text."""
    words = unicodedata.normalize("NFC", name).split()
    return "".join(filter(str.isprintable, " ".join(words))).strip()[:LONGEST_NAME].strip()


def find_ghost(text: str) -> Ghost | None:
    """The long code in a message or a link, if any. It is replayed, and only then believed."""
    if not (found := _LONG_CODE.search(text)):
        return None
    challenge = parse_challenge(found[0])
    data = _read_tail(text[found.end() :].upper())
    data, check = data[:-_CHECK_BYTES], data[-_CHECK_BYTES:]
    if len(data) < 2 or check != _check(challenge, data):
        raise _damaged()
    flags, name, moves = data[0], data[2 : 2 + data[1]], data[2 + data[1] :]
    if flags > _ASSISTED + _REPLY:
        raise NewerFormatError("that race is from a newer Five Dice: update it", code="newer_race")
    if challenge.game.is_run:
        raise UnreadableError("{game} has no races", code="no_races", game=challenge.game.title)
    assisted, is_reply = bool(flags & _ASSISTED), bool(flags & _REPLY)
    ghost = Ghost(challenge, _read_name(name), int.from_bytes(moves), assisted, is_reply)
    _check_score(ghost)
    return ghost


def _read_tail(text: str) -> bytes:
    if re.match(rf"\w{{{LONGEST_TAIL + 1}}}", text):
        raise UnreadableError(
            "that code is longer than the limit of {limit} characters",
            code="long_code",
            limit=LONGEST_TAIL,
        )
    # Mail programs break long lines.
    text = "".join(text[: 2 * LONGEST_TAIL].split())
    if len(text) >= 2 and not set(text[:2]) <= set(_DIGITS):
        raise _damaged()
    length = _DIGITS.find(text[:1]) * len(_DIGITS) + _DIGITS.find(text[1:2])
    if len(text) < 2 + length:
        raise UnreadableError("that code is cut short: copy the whole of it", code="short_code")
    try:
        return base64.b32decode(text[2 : 2 + length] + "=" * (-length % 8))
    except ValueError:
        raise _damaged() from None


def _read_name(data: bytes) -> str:
    name = data.decode(errors="replace")
    # Not `isprintable`, whose answer depends on the version of Python.
    if len(name) > LONGEST_NAME or any(unicodedata.category(c) in ("Cc", "Cf") for c in name):
        raise UnreadableError(
            "its name must be plain text of up to {limit} characters",
            code="bad_name",
            limit=LONGEST_NAME,
        )
    return name


def _check_score(ghost: Ghost) -> None:
    match, claimed = ghost.match, ghost.challenge
    if (actual := Challenge.of(match, 0)).total != claimed.total:
        raise UnreadableError(
            "it claims {claimed}, but its moves give {actual}",
            code="false_score",
            claimed=claimed.total,
            actual=actual.total,
        )
    # Another player's win may cut a race short, but only between turns.
    ended = match.state.finished or (claimed.game.is_race and not match.state.throws)
    if not (ended and 0 < actual.turns == claimed.turns):
        raise UnreadableError("its moves do not end with its last turn", code="false_turns")


@lru_cache(maxsize=16)
def _replayed(ghost: Ghost) -> AnyMatch:
    game, seed, seat, *_score = ghost.challenge
    start = Match.start(game, seed, (Player(ghost.name, HUMAN),), dice_seat=seat)
    return replay(start, ghost.moves)


def _check(challenge: Challenge, data: bytes) -> bytes:
    return zlib.crc32(challenge.code.encode() + data).to_bytes(4)[:_CHECK_BYTES]


def _damaged() -> UnreadableError:
    return UnreadableError("part of that code is missing or changed", code="damaged_code")
