"""A score played out as a sum: the dice count, and then each charm takes its turn."""

import math
from typing import NamedTuple

from pygame.math import Vector2

from game.arcade.modifiers import Family, Modifier
from game.arcade.state import SLOTS, State
from game.faces import DICE, Faces
from game.five_dice.boxes import Box
from scenes.games.arcade import names
from scenes.games.arcade.coins import COLOURS
from scenes.games.five_dice import drama
from scenes.platform.audio import Sound
from scenes.play.count_up import CountUp, Pop
from scenes.render.area import Area, Point
from scenes.render.art import Lettering
from scenes.render.colour import WHITE, Colour, mixed
from scenes.ui.frame import Frame
from scenes.ui.throw import Stage

# In seconds: a charm on one die, on the whole hand, as a multiplier, and the look at the answer.
ON_A_DIE, ADDING, MULTIPLYING, ANSWER = 0.15, 0.3, 0.4, 0.3
# A pop's position is a die's, or else one of these, or DICE more than a charm's slot.
NOWHERE = -1
EQUALS = "="


class Beat(NamedTuple):
    """A pop, with the sum as it then stands."""

    pop: Pop
    base: int
    times: float
    # The charm or twist whose turn it is, and what it shows.
    source: Modifier | None = None
    label: str = ""


def beats_of(state: State, faces: Faces, box: Box) -> list[Beat]:
    """For scoring `box` with the dice lying as in `faces`. The last figure is the points."""
    beats = [Beat(pop, pop.figure, 1) for pop in drama.pops(state.card, faces, box)]
    payout = state.payout(box)
    base, times = payout.usual, 1.0
    for source, adds, factor in payout.effects:
        place = DICE + slot_of(state, source)
        dice = [at for at in range(DICE) if source.each and source.each(faces, at)]
        for at in (dice or [place]) if adds else ():
            share = adds // (len(dice) or 1)
            base += share
            pop = Pop(at, base, seconds=ON_A_DIE if len(dice) > 1 else ADDING)
            beats.append(Beat(pop, base, times, source, f"+{share}"))
        if factor != 1:
            times *= factor
            pop = Pop(
                place, base, seconds=MULTIPLYING, sound=Sound.HAND if factor > 1 else Sound.BUMP
            )
            beats.append(Beat(pop, base, times, source, names.times(factor)))
    if payout.effects:
        beats.append(Beat(Pop(NOWHERE, payout.points, seconds=ANSWER), base, times))
    return beats


class SumCountUp(CountUp):
    leaves_room = False
    # Where the figure sets out from for its box. `compose_sum` keeps it up to date.
    answer: Point = (0, 0)

    def compose(self, frame: Frame, stage: Stage, box: Point, total: Point, colour: Colour) -> None:
        if self.swept or not self.score.pops:
            super().compose(frame, stage, box, total, frame.theme.gold)

    def compose_sum(self, frame: Frame, area: Area, beats: list[Beat]) -> None:
        """Points times multiplier, as two tiles, and the answer."""
        beat, theme = beats[self.beat], frame.theme
        high = min(area.h - 4, area.w / 5.6, 58)
        plain = all(each.times == 1 for each in beats)
        row = area.centred(high * (1.7 if plain else 5.6), high)
        base, rest = row.cut_left(high * 1.7)
        swell = math.sin(math.pi * (self.popped(beat.pop.position) or 0))
        multiplying = beat.times != beats[max(0, self.beat - 1)].times
        _tile(frame, base, str(beat.base), COLOURS[Family.ADDS], 0 if multiplying else swell)
        self.answer = base.centre
        if plain:
            return
        sign, rest = rest.cut_left(high * 0.55)
        times, rest = rest.cut_left(high * 1.35)
        equals, answer = rest.cut_left(high * 0.55)
        shown = names.times(beat.times)
        _figure(frame, sign.centre, shown[0], high * 0.55, WHITE)
        _tile(frame, times, shown[1:], COLOURS[Family.MULTIPLIES], swell * multiplying)
        self.answer = answer.centre
        if beat.pop.position == NOWHERE:
            _figure(frame, equals.centre, EQUALS, high * 0.55, theme.gold)
            if not self.swept:
                frame.lettering(
                    answer.inset(-14, 0), str(beat.pop.figure), high * (0.85 + _step(swell))
                )

    def _over_dice(self, stage: Stage) -> tuple[Pop, Vector2]:
        pops = self.score.pops
        return (pops[-1], Vector2(self.answer)) if pops else super()._over_dice(stage)


def slot_of(state: State, source: Modifier) -> int:
    """The twist's comes after the charms'."""
    return next((slot for slot, charm in enumerate(state.charms) if charm is source), SLOTS)


def compose_label(frame: Frame, beat: Beat, above: Point, side: float) -> None:
    """What a charm gives, over the die or the coin that gives it."""
    colour = COLOURS[Family.ADDS if beat.label[0] == "+" else Family.MULTIPLIES]
    _figure(frame, above, beat.label, max(22, side * 0.5), mixed(colour, WHITE, 0.5))


def _tile(frame: Frame, area: Area, figure: str, colour: Colour, swell: float) -> None:
    area = area.inset(-area.h * _step(swell))
    frame.panel(area.moved(0, area.h * 0.08), area.h * 0.22, mixed(colour, frame.theme.night, 0.5))
    frame.panel(area, area.h * 0.22, mixed(colour, WHITE, 0.15), colour)
    _figure(frame, area.centre, figure, min(area.h * 0.68, area.w * 1.45 / len(figure)), WHITE)


def _figure(frame: Frame, centre: Point, text: str, size: float, colour: Colour) -> None:
    frame.place(Lettering(text, frame.px(size), WHITE, colour, frame.theme.night), centre)


def _step(swell: float) -> float:
    """Each size is a picture to render, so there are only two."""
    return 0.1 * (swell > 0.5)
