"""The exact value of every move in one turn, given what each number of points is worth.

Dice set aside are never thrown again, so only their count and their sum matter, along with how
many are in the Rack. Racking more than one at a time gains nothing over banking the others.
"""

import math
from array import array
from collections.abc import Iterator, Mapping, MutableSequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from operator import itemgetter, mul

from game.cinq_o.moves import Rack
from game.cinq_o.rules import State
from game.cinq_o.scoring import HIGHEST_TOTAL, LOWEST_TOTAL, ROW_POINTS, HiLo
from game.faces import DICE, FACES, chance_of
from game.thought import Thought

POSSIBLE_POINTS = tuple(sorted({row * face.times for row in ROW_POINTS for face in HiLo}))
UNLOCKED = 0
# A count of dice and their sum make one index, so that setting dice aside is an addition.
STRIDE = 32
_ROLLS_PER_SLICE = 100

# What a turn of each of POSSIBLE_POINTS is worth.
Payoff = tuple[float, ...]


@cache
def throws_of(count: int, must_keep: bool) -> list[tuple[float, tuple[int, ...]]]:
    """For each throw of `count` dice: its chance, and the index of each way to set some aside."""
    throws = []
    for roll in combinations_with_replacement(FACES, count):
        ways = {0}
        for face in roll:
            ways |= {way + STRIDE + face for way in ways}
        throws.append((chance_of(roll), tuple(ways - {0} if must_keep else ways)))
    return throws


@cache
def _pickers(
    count: int, must_keep: bool
) -> tuple[list[float], list["itemgetter[tuple[float, ...]]"]]:
    throws = throws_of(count, must_keep)
    # One index twice, as a getter of one item would not return a tuple.
    return [chance for chance, _ in throws], [itemgetter(ways[0], *ways) for _, ways in throws]


class Turn:
    """One turn, solved for one payoff. Run `solved` to its end before any other method."""

    def __init__(self, payoff: Payoff) -> None:
        self._worth: Mapping[int, float] = dict(zip(POSSIBLE_POINTS, payoff, strict=True))
        # Before a throw: by dice in the Rack, then the locked face, then the index of those aside.
        self._values: list[list[MutableSequence[float]]] = [
            [[-math.inf] * (STRIDE * (DICE + 1)) for _ in range(len(HiLo) + 1)]
            for _ in range(DICE + 1)
        ]
        self._solving = self._solve()

    def solved(self) -> Thought["Turn"]:
        # Not `yield from`, which would end the solving for good if this thought were dropped.
        for _ in self._solving:
            yield
        return self

    @property
    def opening(self) -> float:
        """The value of a turn before its first throw."""
        return self._values[0][UNLOCKED][0]

    def value(self, state: State, move: Rack) -> float:
        if state.ends_turn(move):
            return self._worth[state.points]
        aside = state.rack + move.faces + move.bank
        lock = state.hi_lo if state.locked or move.lock else UNLOCKED
        return self._values[len(aside) - len(move.bank)][lock][STRIDE * len(aside) + sum(aside)]

    def _solve(self) -> Iterator[None]:
        for face in HiLo:
            for total in range(LOWEST_TOTAL, HIGHEST_TOTAL + 1):
                self._values[DICE][face][STRIDE * DICE + total] = self._worth[face.points(total)]
        work = 0
        for racked in reversed(range(DICE)):
            for aside in range(racked, DICE + 1) if racked else (0,):
                if aside < 2:
                    # The throws of four and five dice take a slice of their own to list.
                    yield
                    _pickers(DICE - aside, must_keep=aside == racked)
                    yield
                for total in range(aside, 6 * aside + 1):
                    if work >= _ROLLS_PER_SLICE:
                        work = 0
                        yield
                    work += 2 + self._solve_throw(racked, aside, STRIDE * aside + total)
        yield
        # The garbage collector would drop a frame to walk a cache full of lists. It skips arrays.
        self._values = [[array("d", values) for values in locks] for locks in self._values]

    def _solve_throw(self, racked: int, aside: int, index: int) -> int:
        """Returns the number of different throws that it looked at."""
        chances, pickers = _pickers(DICE - aside, must_keep=aside == racked)
        rests = [values[index:] for values in self._values[racked + 1]]
        unlocked, *locked = ([max(picker(rest)) for picker in pickers] for rest in rests)
        here = self._values[racked]
        here[UNLOCKED][index] = 0
        for face, bests in zip(HiLo, locked, strict=True):
            here[face][index] = sum(map(mul, chances, bests))
            here[UNLOCKED][index] += sum(map(mul, chances, map(max, bests, unlocked))) / len(HiLo)
        return len(chances)


# Each holds some 200 kB once it has been searched.
@lru_cache(maxsize=16)
def turn_for(payoff: Payoff) -> Turn:
    return Turn(payoff)


def for_points() -> Thought[Turn]:
    return turn_for(POSSIBLE_POINTS).solved()


def for_at_least(points: int) -> Thought[Turn]:
    """Its values are chances."""
    return turn_for(tuple(float(each >= points) for each in POSSIBLE_POINTS)).solved()
