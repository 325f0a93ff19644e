"""What each box usually brings under some charms, and so how strong those charms are.

Each charm is searched once by itself, box by box. Together, they are taken to add and multiply
as they do in a score, which finds the pairs that suit the same boxes.
"""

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
# A box can wait for good dice, so its par is what this many turns spent on it would bring.
TRIES = 2
# A charm that grows is searched at this size, and scaled from there.
SAMPLE_ADDS, SAMPLE_TIMES = 10, 2
# How ten turns usually end.
USUAL_OUTCOMES = (
    *[Outcome(20, 0, False)] * 3,
    *[Outcome(20, 0, True)] * 2,
    Outcome(20, 1, True),
    Outcome(20, 1, False),
    Outcome(20, 2, False),
    *[Outcome(0, 0, False)] * 2,
)


def pars(modifiers: Sequence[Modifier]) -> Thought[list[float]]:
    """In card order."""
    plain = yield from _alone(Modifier(""))
    base, times = plain, [1.0] * len(BOXES)
    for modifier in modifiers:
        gains, ratios = yield from _effect(modifier)
        base, times = list(map(add, base, gains)), list(map(mul, times, ratios))
    return list(map(mul, base, times))


def strength(charms: Sequence[Charm]) -> Thought[float]:
    """About what a floor's card would bring."""
    return sum(sorted((yield from pars(charms)))[-TURNS_A_FLOOR:])


def grown_for(charm: Charm, turns: float) -> Charm:
    """As it will probably be after so many more turns."""
    if not charm.grows:
        return charm
    return charm.grown(round(turns * sum(map(charm.grows, USUAL_OUTCOMES)) / len(USUAL_OUTCOMES)))


@remembered(512)
def _effect(modifier: Modifier) -> Thought[tuple[list[float], list[float]]]:
    """What it adds to each box's par, and what it multiplies each by."""
    sample, scale = modifier, 1.0
    if isinstance(modifier, Charm) and modifier.grows and modifier.adds_step:
        sample, scale = replace(modifier, adds=SAMPLE_ADDS), modifier.adds / SAMPLE_ADDS
    elif isinstance(modifier, Charm) and modifier.grows:
        sample = replace(modifier, times=SAMPLE_TIMES)
        scale = (modifier.times - 1) / (SAMPLE_TIMES - 1)
    plain, alone = (yield from _alone(Modifier(""))), (yield from _alone(sample))
    gains = [scale * (new - old) for old, new in zip(plain, alone, strict=True)]
    if sample.adds:
        return gains, [1.0] * len(BOXES)
    return [0.0] * len(BOXES), [1 + gain / old for old, gain in zip(plain, gains, strict=True)]


@remembered(128)
def _alone(modifier: Modifier) -> Thought[list[float]]:
    """Each box's par with this one modifier, as the mean of a rival's turns."""
    counts = [modifier.per(Moment(turn, 1, 1)) for turn in range(1, TURNS_A_RIVAL + 1)]
    locks = modifier.locks if isinstance(modifier, Twist) else ()
    found = [0.0] * len(BOXES)
    for count in dict.fromkeys(counts):
        for box in (box for box in BOXES if box not in locks):
            par = yield from _par(modifier, counts.index(count) + 1, box)
            found[box] += par * counts.count(count) / TURNS_A_RIVAL
    return found


def _par(modifier: Modifier, turn: int, box: Box) -> Thought[float]:
    par = 0.0

    def worth(box: Box, points: int, rolls_left: int) -> float:
        return max(points, par)

    for _ in range(TRIES):
        par = opening_worth((yield from solve((modifier,), turn, (box,), worth)))
    return par
