"""Each box's par, which is what a turn spent on it would bring, and so how strong charms are.

Each charm is searched box by box, with no others but those that change a die. Together, they are
taken to add and multiply as they do in a score, which finds the ones that suit the same boxes.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from operator import add, mul

from game.arcade.memory import remembered
from game.arcade.modifiers import Charm, Modifier, Moment, Outcome, Twist
from game.arcade.search import opening_worth, solve
from game.arcade.state import RIVALS_A_FLOOR, TURNS_A_RIVAL
from game.five_dice.boxes import BOXES, Box
from game.thought import Thought

TURNS_A_FLOOR = RIVALS_A_FLOOR * TURNS_A_RIVAL
# A charm that grows is searched at this size, and scaled from there.
SAMPLE_ADDS, SAMPLE_TIMES = 10, 2
# How ten turns usually end, for a player who wants a charm to grow.
USUAL_OUTCOMES = (
    *[Outcome(20, 0, False)] * 4,
    *[Outcome(20, 0, True), Outcome(20, 1, True)],
    *[Outcome(20, 1, False), Outcome(20, 2, False), Outcome(20, 2, False), Outcome(0, 2, False)],
)
# No surplus carries over, so nine fair boxes are worth more than one huge one. At 1 they are equal.
EVENNESS = 0.3

Changers = tuple[Modifier, ...]


def pars(modifiers: Sequence[Modifier]) -> Thought[list[float]]:
    """In card order."""
    found = (each for each in modifiers if isinstance(each, Charm) and each.change)
    changers = tuple(sorted(found, key=lambda charm: charm.id))
    base, times = (yield from _searched(changers)), [1.0] * len(BOXES)
    for modifier in modifiers:
        if modifier not in changers:
            gains, ratios = yield from _effect(modifier, changers)
            base, times = list(map(add, base, gains)), list(map(mul, times, ratios))
    return list(map(mul, base, times))


def strength(charms: Sequence[Charm]) -> Thought[float]:
    """About what a turn would bring."""
    best = sorted((yield from pars(charms)))[-TURNS_A_FLOOR:]
    return math.pow(sum(par**EVENNESS for par in best) / TURNS_A_FLOOR, 1 / EVENNESS)


def grown_for(charm: Charm, turns: float) -> Charm:
    """As it will probably be after so many more turns."""
    if not charm.grows:
        return charm
    return charm.grown(round(turns * sum(map(charm.grows, USUAL_OUTCOMES)) / len(USUAL_OUTCOMES)))


@remembered(1024)
def _effect(modifier: Modifier, changers: Changers) -> Thought[tuple[list[float], list[float]]]:
    """What it adds to each box's par, and what it multiplies each by."""
    sample, scale = modifier, 1.0
    if isinstance(modifier, Charm) and modifier.grows and modifier.adds_step:
        sample, scale = replace(modifier, adds=SAMPLE_ADDS), modifier.adds / SAMPLE_ADDS
    elif isinstance(modifier, Charm) and modifier.grows:
        sample = replace(modifier, times=SAMPLE_TIMES)
        scale = (modifier.times - 1) / (SAMPLE_TIMES - 1)
    plain, alone = (yield from _searched(changers)), (yield from _searched((*changers, sample)))
    gains = [scale * (new - old) for old, new in zip(plain, alone, strict=True)]
    if sample.adds:
        return gains, [1.0] * len(BOXES)
    return [0.0] * len(BOXES), [1 + gain / old for old, gain in zip(plain, gains, strict=True)]


@remembered(256)
def _searched(modifiers: tuple[Modifier, ...]) -> Thought[list[float]]:
    """Each box's par, as the mean of a rival's turns. Turns that are alike are searched once."""
    turns = range(1, TURNS_A_RIVAL + 1)
    kinds = [tuple(each.per(Moment(turn, 1, 1)) for each in modifiers) for turn in turns]
    locks = [box for each in modifiers if isinstance(each, Twist) for box in each.locks]
    found = [0.0] * len(BOXES)
    for kind, count in Counter(kinds).items():
        for box in (box for box in BOXES if box not in locks):
            throws = yield from solve(modifiers, turns[kinds.index(kind)], (box,), _points)
            found[box] += opening_worth(throws) * count / TURNS_A_RIVAL
    return found


def _points(box: Box, points: int, rolls_left: int) -> float:
    return points
