"""A challenge: the very dice that someone had, and their score, in a code to pass on."""

import re
import zlib
from itertools import product
from typing import NamedTuple

from game.catalog import GAMES, name_players
from game.dice import FRESH_SEED_ALPHABET, FRESH_SEED_LENGTH
from game.errors import UnreadableError, quoted
from game.match import HUMAN, AnyMatch, Player, check_seats
from game.rules import AnyGame

_BY_LETTER = {game.letter: game for game in GAMES.values()}
# Game and seat, total, turns, seed, and two characters that catch a slip in copying.
CODE = re.compile(
    rf"\b([{''.join(_BY_LETTER)}])([1-6])" r"-(\d{1,6})-(\d{1,3})-([A-Z0-9-]{1,32})-(\w\w)\b",
    re.ASCII,
)
# What people type for the digits that come before the seed.
_LOOK_ALIKES = str.maketrans("ILO", "110")
_OPENS_AS_A_CODE = re.compile(rf"[{''.join(_BY_LETTER)}][1-6IL]-?[\dILO]\D*\d", re.ASCII)
_ENDS_AS_A_CODE = re.compile(r"\w{0,3}-\w?\d+\w?-\d{1,3}-[\w-]+-\w\w", re.ASCII)
# A long code's tail, and as much of the short code before it as is left.
_TAIL = re.compile(r"(^|-)\w{0,2}\.[A-Z2-7]{16}", re.ASCII)


class Challenge(NamedTuple):
    game: AnyGame
    seed: str
    # From 0.
    seat: int
    total: int
    turns: int

    @classmethod
    def of(cls, match: AnyMatch, seat: int) -> "Challenge":
        state = match.state
        return cls(
            match.game, match.seed, match.dice_seat + seat, state.totals[seat], state.turns[seat]
        )

    @property
    def code(self) -> str:
        body = f"{self.game.letter}{self.seat + 1}-{self.total}-{self.turns}-{self.seed}"
        first, second = divmod(zlib.crc32(body.encode()), size := len(FRESH_SEED_ALPHABET))
        return f"{body}-{FRESH_SEED_ALPHABET[first % size]}{FRESH_SEED_ALPHABET[second]}"

    @property
    def players(self) -> tuple[Player, ...]:
        """A table that deals this seat's dice by seating computers before it.

        A race has no need of them: see `race_against`.
        """
        return name_players([*["easy"] * self.seat, HUMAN])

    @property
    def score(self) -> str:
        turns = "1 turn" if self.turns == 1 else f"{self.turns} turns"
        return f"{self.total} in {turns}" if self.game.is_race else str(self.total)

    def compare(self, total: int, turns: int) -> int:
        """1 if this result beats the challenge, 0 if it equals it, and -1 if not."""
        mine, theirs = (0, total), (0, self.total)
        if self.game.goal and min(total, self.total) >= self.game.goal:
            mine, theirs = (-turns, total), (-self.turns, self.total)
        elif self.game.is_race:
            # Someone's race was cut short, so go by points a turn.
            mine, theirs = (0, total * self.turns), (0, self.total * turns)
        return (mine > theirs) - (mine < theirs)

    def standing(self, match: AnyMatch, seat: int) -> tuple[int, int]:
        """That seat's total and turns, to `compare`. In a race, later turns do not count."""
        states = match.states_after() if self.game.is_race else []
        state = next((s for s in states if s.turns[seat] == self.turns), match.state)
        return state.totals[seat], state.turns[seat]


def parse_challenge(text: str) -> Challenge:
    """The code in `text`, which may be a whole pasted message or link."""
    found = CODE.search(text.upper())
    challenge = _challenge(*found.groups()[:-1]) if found else None
    if not (found and challenge and challenge.code == found[0]):
        challenge = _mended(text)
    if challenge is None and not found and _TAIL.search(text.strip().upper()):
        raise UnreadableError(
            "the start of that code is missing or changed: copy the whole of it", code="short_code"
        )
    if challenge is None and (found or looks_like_a_code(text)):
        raise UnreadableError("that code has a slip in it: check each character", code="code_slip")
    if challenge is None:
        raise UnreadableError(
            "{text} is not a challenge code", code="not_a_code", text=quoted(text.strip())
        )
    check_seats(challenge.seat + 1, challenge.game)
    return challenge


def looks_like_a_code(text: str) -> bool:
    """Whether `text` was meant as a code, with a slip or without, and so is no bare seed."""
    text = text.strip().upper()
    long = text.count("-") >= 3 or len(text) > FRESH_SEED_LENGTH
    shaped = (long and _OPENS_AS_A_CODE.match(text)) or _ENDS_AS_A_CODE.fullmatch(text)
    return bool(shaped or CODE.search(text) or _TAIL.search(text) or _mended(text))


def _challenge(letter: str, seat: str, total: str, turns: str, seed: str) -> Challenge:
    return Challenge(_BY_LETTER[letter], seed, int(seat) - 1, int(total), int(turns))


def _mended(text: str) -> Challenge | None:
    """A code typed without its dashes, or with letters for digits, if its check agrees."""
    plain = re.sub(r"[^A-Z0-9]", "", text.upper())
    digits = plain.translate(_LOOK_ALIKES)
    for total, turns in product(range(3, 9), (1, 2)):
        figures = (digits[1:2], digits[2:total], digits[total : total + turns])
        code = "-".join(
            [plain[:1] + figures[0], *figures[1:], plain[total + turns : -2], plain[-2:]]
        )
        if (found := CODE.fullmatch(code)) and _challenge(*found.groups()[:-1]).code == code:
            return _challenge(*found.groups()[:-1])
    return None
