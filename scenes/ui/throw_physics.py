"""Where thrown dice go: discs that slide, bounce off the rim and each other, and stop.

Lengths are in widths of a die. The whole throw is worked out at once, and knows no faces.
"""

import random
from collections.abc import Sequence
from typing import NamedTuple

from pygame.math import Vector2, clamp

STEPS = 24
# Until this step the dice are in the air together, and pass over whatever lies on the felt.
AIRBORNE = 3
RADIUS = 0.62
BOUNCE = 0.8
# Each step's share of the whole distance: fast out of the hand, and dying away.
_PACES = [(1 - step / STEPS) ** 1.05 for step in range(STEPS)]
PACES = [pace / sum(_PACES) for pace in _PACES]


class Paths(NamedTuple):
    # For each die, where it is at each step from 0 to STEPS.
    places: list[list[Vector2]]
    # The steps at which a die hits something.
    knocks: list[int]


def simulate(
    size: Vector2, hand: Vector2, count: int, still: Sequence[Vector2], variation: int
) -> Paths:
    """Throw `count` dice from `hand` across a felt of this `size`, on which `still` dice lie."""
    draw, across = random.Random(variation).uniform, 1 if hand.x < size.x / 2 else -1
    dice = [hand + Vector2(0, draw(-0.2, 0.2)) for _ in range(count)]
    fan = random.Random(variation).sample(range(count), count)
    speeds = [
        Vector2(across * size.x * (0.95 + 0.7 * (number + draw(0.2, 0.8)) / count), 0).rotate(
            -32 + 64 * (fan[number] + draw(0.1, 0.9)) / count
        )
        for number in range(count)
    ]
    paths = Paths([[die.copy()] for die in dice], [])
    for step, pace in enumerate(PACES, 1):
        knocked = False
        for die, speed in zip(dice, speeds, strict=True):
            die += speed * pace
        # More than once, as parting two dice may push one into a third.
        for _ in range(3):
            touching = step > AIRBORNE and _part(dice, speeds, still)
            knocked |= _keep_inside(dice, speeds, size) or touching
            if not touching:
                break
        for path, die in zip(paths.places, dice, strict=True):
            path.append(die.copy())
        if knocked:
            paths.knocks.append(step)
    return paths


def _keep_inside(dice: Sequence[Vector2], speeds: Sequence[Vector2], size: Vector2) -> bool:
    """Returns whether any die has met the rim."""
    knocked, right, bottom = False, max(RADIUS, size.x - RADIUS), max(RADIUS, size.y - RADIUS)
    for die, speed in zip(dice, speeds, strict=True):
        if RADIUS <= die.x <= right and RADIUS <= die.y <= bottom:
            continue
        knocked, inside = True, (clamp(die.x, RADIUS, right), clamp(die.y, RADIUS, bottom))
        for axis in (0, 1):
            if (die[axis] - inside[axis]) * speed[axis] > 0:
                speed[axis] *= -BOUNCE
        die.update(inside)
    return knocked


def _part(dice: Sequence[Vector2], speeds: Sequence[Vector2], still: Sequence[Vector2]) -> bool:
    """Returns whether any two were touching."""
    touching = False
    for first, die in enumerate(dice):
        for second, other in enumerate((*dice[:first], *still)):
            if not 1e-3 < (apart := die.distance_to(other)) < 2 * RADIUS - 1e-3:
                continue
            touching, push = True, (die - other) * (2 * RADIUS / apart - 1)
            # Two loose dice share the push and the blow. One that lies still gives no ground.
            shared = second < first
            speed, theirs = speeds[first], speeds[second] if shared else Vector2()
            closing, share = theirs - speed, 0.5 if shared else 1
            blow = closing.project(push) * (1 + BOUNCE) * share * (closing.dot(push) > 0)
            die += push * share
            speed += blow
            if shared:
                other -= push * share
                theirs -= blow
    return touching
