"""A challenge: the very dice that someone had, and their score, in a code to pass on."""

import re
import zlib
from typing import NamedTuple

from game.catalog import GAMES, name_players
from game.dice import FRESH_SEED_ALPHABET
from game.errors import UnreadableError, quoted
from game.match import HUMAN, AnyMatch, Player, check_seats
from game.rules import AnyGame

_BY_LETTER = {game.letter: game for game in GAMES.values()}
# Game and seat, total, turns, seed, and two characters that catch a slip in copying.
CODE = re.compile(
    rf"\b([{''.join(_BY_LETTER)}])([1-6])" r"-(\d{1,6})-(\d{1,3})-([A-Z0-9-]{1,32})-(\w\w)\b",
    re.ASCII,
)


class Challenge(NamedTuple):
    game: AnyGame
    seed: str
    # From 0.
    seat: int
    total: int
    turns: int

    @classmethod
    def of(cls, match: AnyMatch, seat: int) -> "Challenge":
        return cls(match.game, match.seed, seat, match.state.totals[seat], match.state.turns[seat])

    @property
    def code(self) -> str:
        body = f"{self.game.letter}{self.seat + 1}-{self.total}-{self.turns}-{self.seed}"
        first, second = divmod(zlib.crc32(body.encode()), size := len(FRESH_SEED_ALPHABET))
        return f"{body}-{FRESH_SEED_ALPHABET[first % size]}{FRESH_SEED_ALPHABET[second]}"

    @property
    def players(self) -> tuple[Player, ...]:
        """Dice go by seat, so computers fill any seats before this one."""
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


def parse_challenge(text: str) -> Challenge:
    """The code in `text`, which may be a whole pasted message or link."""
    found = CODE.search(text.upper())
    if not found:
        raise UnreadableError(
            "{text} is not a challenge code", code="not_a_code", text=quoted(text.strip())
        )
    letter, seat, total, turns, seed, _ = found.groups()
    challenge = Challenge(_BY_LETTER[letter], seed, int(seat) - 1, int(total), int(turns))
    if challenge.code != found[0]:
        raise UnreadableError("that code has a slip in it: check each character", code="code_slip")
    check_seats(challenge.seat + 1, challenge.game)
    return challenge
