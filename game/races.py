"""How a race against a friend came out, and the tally between the two."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.challenge import Challenge
from game.result import Verdict, own_seat
from game.sitting import AnySitting

_VERDICTS = {1: Verdict.WIN, 0: Verdict.DRAW, -1: Verdict.LOSS}


class Race(NamedTuple):
    """One line of the tally. It is stored as a list in this order."""

    game: str
    seed: str
    # Whose dice they had, from 0.
    seat: int
    friend: str
    verdict: str


class Finish(NamedTuple):
    """The player's score beside the challenger's, after as many turns if that can be known."""

    total: int
    turns: int
    to_beat: Challenge
    verdict: Verdict


def finish_of(sitting: AnySitting) -> Finish | None:
    """For a finished game that one person played as a challenge."""
    match, stamp, seat = sitting.match, sitting.stamp, own_seat(sitting.match)
    if stamp.challenge is None or seat is None:
        return None
    to_beat = stamp.ghost.challenge_to(match, seat) if stamp.ghost else stamp.challenge
    total, turns = to_beat.standing(match, seat)
    return Finish(total, turns, to_beat, _VERDICTS[to_beat.compare(total, turns)])


def race_of(sitting: AnySitting) -> Race | None:
    """For a finished game against a ghost."""
    ghost, finish = sitting.stamp.ghost, finish_of(sitting)
    if not (ghost and finish):
        return None
    game, seed, seat, *_score = ghost.challenge
    return Race(game.id, seed, seat, ghost.name, finish.verdict.value)


def tally(races: Iterable[Race], friend: str) -> Counter[str]:
    """The count of each Verdict against that name, in any game. Only a first try counts."""
    verdicts: dict[tuple[str, str, int], str] = {}
    for race in races:
        if race.friend.casefold() == friend.casefold():
            verdicts.setdefault((race.game, race.seed, race.seat), race.verdict)
    return Counter(verdicts.values())
