"""Five Dice's search of one turn, under charms and a twist."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from game.arcade.card import Card
from game.arcade.memory import remembered
from game.arcade.modifiers import Charm, Modifier, Moment, Outcome, Twist
from game.arcade.moves import Move, Use
from game.faces import DICE, Faces, in_order, subsets, without
from game.five_dice import rules as five_dice
from game.five_dice.boxes import Box
from game.five_dice.moves import Roll, Score
from game.five_dice.search import (
    CHEAPEST_FIRST,
    HOLDS,
    INDEX,
    ROLLS,
    Getter,
    best_of_rolls,
    hold_values,
    points_by_roll,
    prepared,
)
from game.rules import NEGLIGIBLE
from game.thought import Thought

# What a player thinks of putting these points in a box, with so many rolls left.
Worth = Callable[[Box, int, int], float]
Fits = tuple[Callable[[Box, Faces], bool], ...]
Change = Callable[[int], int]

_FORBIDDEN = float("-inf")


class Throw(NamedTuple):
    """The choices after one throw of a turn."""

    # What each of ROLLS is worth in each open box.
    boxes: dict[Box, list[float]]
    # What each of HOLDS is worth. To hold all five is to score them, after any changes.
    holds: list[float]

    def move(self, dice: Faces, changers: Sequence[Charm], *, may_roll: bool) -> Move:
        """Of equal moves, scoring comes first, then larger holds."""
        dice = in_order(dice)
        worth, ending = self._ending(dice, changers)
        if not may_roll:
            return ending
        keep = max(_holds_of(dice), key=lambda hold: self.holds[INDEX[hold]])
        return Roll(keep) if self.holds[INDEX[keep]] > worth + NEGLIGIBLE else ending

    def _ending(self, dice: Faces, changers: Sequence[Charm]) -> tuple[float, Move]:
        roll = INDEX[dice]
        box = max(self.boxes, key=lambda box: self.boxes[box][roll])
        endings: list[tuple[float, Move]] = [(self.boxes[box][roll], Score(box))]
        for charm in changers:
            others = [other for other in changers if other is not charm]
            endings += [
                (self._ending(changed, others)[0], Use(charm.id, face))
                for face, changed in _changes(charm.change, dice).items()
            ]
        return max(endings, key=itemgetter(0))


def solve(
    modifiers: Sequence[Modifier], turn: int, boxes: Iterable[Box], worth: Worth
) -> Thought[list[Throw]]:
    """Each throw of a rival's `turn`, from the first. Dice are changed only just before scoring."""
    yield from prepared()
    charms = [each for each in modifiers if isinstance(each, Charm)]
    forbidden = [i for t in modifiers if isinstance(t, Twist) for i in _forbidden(t.may_hold)]
    rolls = five_dice.ROLLS + sum(each.rolls for each in modifiers)
    in_turn = sorted(boxes, key=CHEAPEST_FIRST.index)
    # Most charms do not care which throw it is, and then one table serves them all.
    endings: dict[Hashable, Throw] = {}
    throws: list[Throw] = []
    for left in range(rolls):
        moment = Moment(turn, rolls - left, left)
        growth = (charm.grows(Outcome(1, left, False)) for charm in charms if charm.grows)
        key = (*(each.per(moment) for each in modifiers), *growth)
        if key not in endings:
            endings[key] = yield from _scored(modifiers, moment, in_turn, worth)
        by_box, holds = endings[key]
        if throws:
            later = best_of_rolls(throws[0].holds) if left > 1 else throws[0].holds
            holds = holds + hold_values(later)[len(ROLLS) :]
            for index in forbidden:
                holds[index] = _FORBIDDEN
            yield
        throws.insert(0, Throw(by_box, holds))
    return throws


def opening_worth(throws: Sequence[Throw]) -> float:
    return hold_values(best_of_rolls(throws[0].holds))[INDEX[()]]


def pays_by_roll(modifiers: Sequence[Modifier], moment: Moment, box: Box) -> list[int]:
    """What `State.pays` gives for each of ROLLS. A `Payout` for each would be too slow."""
    fits = tuple(each.fits for each in modifiers if isinstance(each, Charm) and each.fits)
    effects = tuple(
        (each.when, each.each, each.adds * count, each.times)
        for each in modifiers
        if (each.adds or each.times != 1)
        and (count := each.per(moment))
        and _hits(each.when, each.each, box)
    )
    return _pays(box, fits, effects)


def _scored(
    modifiers: Sequence[Modifier], moment: Moment, boxes: Sequence[Box], worth: Worth
) -> Thought[Throw]:
    by_box = {}
    for box in boxes:
        pays = pays_by_roll(modifiers, moment, box)
        worths = {points: worth(box, points, moment.rolls_left) for points in set(pays)}
        by_box[box] = list(map(worths.__getitem__, pays))
        yield
    best = list(map(max, zip(*by_box.values(), strict=True)))
    for each in modifiers:
        if isinstance(each, Charm) and each.change:
            best = [max(reach(best)) for reach in (yield from _reaches(each.change))]
    return Throw(by_box, best)


_When = Callable[[Box, Faces], bool]
_Each = Callable[[Faces, int], bool] | None


@lru_cache(maxsize=2048)
def _pays(box: Box, fits: Fits, effects: tuple[tuple[_When, _Each, int, float], ...]) -> list[int]:
    usual = _usual(box, fits)
    paid: Sequence[float] = usual
    for when, each, adds, _ in effects:
        if adds:
            paid = [p + adds * n for p, n in zip(paid, _hits(when, each, box), strict=True)]
    for when, each, _, times in effects:
        if times != 1:
            paid = [
                p * times if n else p for p, n in zip(paid, _hits(when, each, box), strict=True)
            ]
    return [int(p) if points else 0 for p, points in zip(paid, usual, strict=True)]


@lru_cache(maxsize=128)
def _usual(box: Box, fits: Fits) -> list[int]:
    card = Card(fits=fits)
    return [card.points(box, roll) for roll in ROLLS] if fits else points_by_roll(box)


@lru_cache(maxsize=1024)
def _hits(when: _When, each: _Each, box: Box) -> list[int]:
    """For each of ROLLS, or empty if none is a hit. A charm keeps these as it grows."""
    modifier = Modifier("", when=when, each=each)
    hits = [modifier.hits(box, roll) for roll in ROLLS]
    return hits if any(hits) else []


@lru_cache(maxsize=32)
def _forbidden(may_hold: Callable[[Faces], bool]) -> list[int]:
    return [INDEX[hold] for hold in HOLDS if len(hold) < DICE and not may_hold(hold)]


@lru_cache(maxsize=len(ROLLS))
def _holds_of(dice: Faces) -> list[Faces]:
    """Largest first, without the hold of all five."""
    return [*subsets(dice)][-2::-1]


@lru_cache(maxsize=2048)
def _changes(change: Change | None, dice: Faces) -> dict[int, Faces]:
    """For each face that can be changed: the dice afterwards."""
    return {
        face: in_order((*without(dice, (face,)), change(face)))
        for face in dice
        if change and change(face) != face
    }


@remembered(16)
def _reaches(change: Change) -> Thought[list[Getter]]:
    """For each of ROLLS: itself, and the rolls that it can be changed into."""
    getters: list[Getter] = []
    for index, roll in enumerate(ROLLS):
        changed = (INDEX[dice] for dice in _changes(change, roll).values())
        # Twice, because a getter of one item gives no tuple.
        getters.append(itemgetter(index, index, *changed))
        yield
    return getters
