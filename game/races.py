"""How a race against a friend came out, and the tally between the two."""

from collections import Counter
from collections.abc import Sequence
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
    friends_total: int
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
    game, seed, seat, total, _turns = ghost.challenge
    return Race(game.id, seed, seat, ghost.name, total, finish.verdict.value)


def tallies(races: Sequence[Race]) -> dict[str, Counter[str]]:
    """By friend, with the latest last: the count of each Verdict, in any game.

    Names are in any letter case, and a friend's first go at some dice is the one that counts.
    """
    named = {race._replace(friend="") for race in races if race.friend}
    verdicts: dict[str, dict[tuple[str, str, int], str]] = {}
    # A reply may come first without a name, and then again with one.
    for race in (race for race in races if race not in named):
        known = next((name for name in verdicts if name.casefold() == race.friend.casefold()), None)
        earlier = {} if known is None else verdicts.pop(known)
        verdicts[race.friend] = {(race.game, race.seed, race.seat): race.verdict} | earlier
    return {name: Counter(by_dice.values()) for name, by_dice in verdicts.items()}


def tally(races: Sequence[Race], friend: str) -> Counter[str]:
    same = (won for name, won in tallies(races).items() if name.casefold() == friend.casefold())
    return next(same, Counter())
