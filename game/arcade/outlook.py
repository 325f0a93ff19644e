"""What Hard thinks of a score: how many of the floor's rivals it then expects to beat."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from game.arcade.modifiers import Outcome
from game.arcade.pars import TURNS_A_FLOOR, pars, strength
from game.arcade.search import Worth
from game.arcade.state import RIVALS, RIVALS_A_FLOOR, TURNS_A_RIVAL, State
from game.five_dice.boxes import Box
from game.thought import Thought

# A turn's points as a multiple of its boxes' pars, and how widely they are spread.
PACE, SPREAD = 1.35, 0.4
# In rivals beaten: a target's worth of points for the score, and twice the strength for one rival.
POINTS_WORTH, GROWTH_WORTH = 0.02, 0.3


def outlook(state: State) -> Thought[Worth]:
    boxes, needed = state.card.open_boxes, state.target - state.made
    turns, target = state.turns_left - 1, state.target
    paces = yield from _paces(state, state)
    later = dict.fromkeys(boxes, 0.0)
    for rival in range(state.rival + 1, (state.floor + 1) * RIVALS_A_FLOOR):
        then = replace(state, rival=rival)
        for box, pace in (yield from _paces(state, then)).items():
            later[box] += _stake(state, rival) * _chance(then.target, TURNS_A_RIVAL, pace)
    growth, stake = (yield from _growth(state)), _stake(state, state.rival)

    def worth(box: Box, points: int, rolls_left: int) -> float:
        total = stake * _chance(needed - points, turns, paces[box]) + later[box]
        for grows, step in growth:
            total += step * grows(Outcome(points, rolls_left, 0 < needed <= points))
        return total + POINTS_WORTH * points / target

    return worth


def _stake(state: State, rival: int) -> float:
    """No heart makes up for missing the last target."""
    return state.hearts if rival == RIVALS - 1 else 1


def _paces(state: State, then: State) -> Thought[dict[Box, float]]:
    """For each box that could be spent now: what a turn would then bring against that rival."""
    par = yield from pars(then.modifiers)
    turns = max(1, TURNS_A_FLOOR - 1 - state.card.filled)
    unfilled = [box for box in Box if state.card.boxes[box] is None]
    *best, spare = sorted((par[box] for box in unfilled), reverse=True)[: turns + 1]
    pace = PACE / turns
    return {box: pace * (sum(best) - max(0, par[box] - spare)) for box in state.card.open_boxes}


def _chance(needed: int, turns: int, pace: float) -> float:
    """Of making the points in so many turns, by a logistic curve."""
    if needed <= 0 or not turns or not pace:
        return float(needed <= 0)
    return 0.5 + 0.5 * math.tanh((turns - needed / pace) / (2 * SPREAD * math.sqrt(turns)))


def _growth(state: State) -> Thought[Sequence[tuple[Callable[[Outcome], int], float]]]:
    """For each charm that grows: how it does, and what one step is worth."""
    growth = []
    for charm in state.awake:
        if charm.grows:
            grown = [held.grown(1) if held is charm else held for held in state.charms]
            gain = (yield from strength(grown)) / (yield from strength(state.charms))
            growth.append((charm.grows, GROWTH_WORTH * (gain - 1) * (RIVALS - 1 - state.rival)))
    return growth
