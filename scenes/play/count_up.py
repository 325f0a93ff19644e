"""A score played out: the dice that count pop, and the number flies to its box and the total."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from pygame.math import Vector2, clamp

from scenes.platform.audio import Sound
from scenes.render.area import Point
from scenes.render.art import Lettering
from scenes.render.colour import WHITE, Colour
from scenes.ui.frame import Frame
from scenes.ui.motion import Timeline, ease_in_out
from scenes.ui.throw import Stage

# In seconds: from one die to the next, one die's pop, each flight, and the rest in the box.
BEAT, POP, TO_BOX, IN_BOX, TO_TOTAL = 0.085, 0.2, 0.26, 0.14, 0.3
REACTION = 0.25
# A zero falls for so many seconds, and is shown for as long as so many dice take to pop.
FALL, ZERO_BEATS = 0.15, 3
# The figure's size over the dice, in their widths; and in flight, in layout units.
OVER_DICE, IN_FLIGHT, PLAIN = 1.0, 38, 22


class Pop(NamedTuple):
    """A die that counts, and the figure so far."""

    position: int
    figure: int
    # A figure that is only a step on the way to the points is shown small and plain.
    is_points: bool = True
    # Until the next one pops.
    seconds: float = BEAT
    sound: Sound = Sound.POP


class CountedScore(NamedTuple):
    seat: int
    pops: Sequence[Pop]
    # What goes in the box, and what the total gains, which includes any bonus.
    points: int
    gain: int


class CountUp:
    # Whether a small cheer's words can take the caption's place while it counts.
    leaves_room = True

    def __init__(self, timeline: Timeline, play: Callable[[Sound, int | None], None]) -> None:
        self._timeline, self._play = timeline, play
        self.score = CountedScore(0, (), 0, 0)
        self._started = -math.inf
        # When each pop starts, and when the last is over.
        self._beats: list[float] = [0]

    @property
    def to_box(self) -> float:
        """Seconds from the start until the number is in its box."""
        return self._leaves + TO_BOX

    @property
    def to_total(self) -> float:
        return self.to_box + IN_BOX + TO_TOTAL

    @property
    def counting(self) -> bool:
        """Whether the number has yet to reach its box."""
        return self._now < self.to_box

    @property
    def just_begun(self) -> bool:
        """Whether a press now would have been decided on before the score was made."""
        return self._now < REACTION

    @property
    def landed(self) -> float:
        """How hard the box is still ringing from the number's landing, from 1 down to 0."""
        return 0 if self.counting else max(0, 1 - (self._now - self.to_box) / 0.3)

    @property
    def jolt(self) -> float:
        """How far a zero's thud has knocked the dice down, from 0 to 1 and back."""
        since = (self._now - FALL) / 0.16
        return math.sin(math.pi * since) if 0 < since < 1 and not self.score.pops else 0

    @property
    def swept(self) -> float:
        """How far the dice have gone back into the cup."""
        return ease_in_out(clamp((self._now - self._leaves) / TO_BOX, 0, 1))

    @property
    def beat(self) -> int:
        """Which of the pops is the latest."""
        return sum(start <= self._now for start in self._beats[1:-1])

    def popped(self, position: int) -> float | None:
        """How far this die is through its latest pop, or None if it does not count."""
        pops = zip(self.score.pops, self._beats, strict=False)
        ages = [self._now - start for pop, start in pops if pop.position == position]
        return min(1, min((age for age in ages if age >= 0), default=0) / POP) if ages else None

    def start(self, score: CountedScore) -> None:
        self.score, self._started = score, self._timeline.now
        after = self._timeline.after
        self._beats = list(accumulate((pop.seconds for pop in score.pops), initial=0))
        for step, (pop, start) in enumerate(zip(score.pops, self._beats, strict=False)):
            after(start, partial(self._play, pop.sound, step))
        if score.points:
            after(self.to_box, partial(self._play, Sound.LAND, None))
        else:
            after(FALL, partial(self._play, Sound.ZERO, None))
        if score.gain:
            after(self.to_total, partial(self._play, Sound.SCORE, None))
        self._timeline.run_for(self.to_total + 0.01)

    def compose(self, frame: Frame, stage: Stage, box: Point, total: Point, colour: Colour) -> None:
        now, score = self._now, self.score
        if now >= self.to_total:
            return
        pop, start = self._over_dice(stage)
        if not pop.is_points:
            plain = Lettering(str(pop.figure), frame.px(PLAIN), WHITE, WHITE, frame.theme.night)
            frame.place(plain, (start.x, start.y + stage.width * 0.2))
            return
        if now < self._leaves:
            text, place = str(pop.figure), start
        elif self.counting:
            text, place = str(score.points), _arc(start, box, (now - self._leaves) / TO_BOX)
        elif (flown := (now - self.to_box - IN_BOX) / TO_TOTAL) > 0 and score.gain:
            text, place = f"+{score.gain}", _arc(Vector2(box), total, flown)
        else:
            return
        colours = (WHITE, colour) if score.points else (frame.theme.text_soft,) * 2
        size = max(IN_FLIGHT, stage.width * OVER_DICE * (now < self._leaves + TO_BOX / 2))
        art = Lettering(text, frame.px(size), *colours, frame.theme.night)
        frame.place(art, (place.x, place.y))

    @property
    def _now(self) -> float:
        return self._timeline.now - self._started

    @property
    def _leaves(self) -> float:
        return (self._beats[-1] or ZERO_BEATS * BEAT) + 0.14

    def _over_dice(self, stage: Stage) -> tuple[Pop, Vector2]:
        """The die that has just popped, and where its figure hangs."""
        if not (pops := self.score.pops):
            # It drops on the dice like a stone, and does not bounce.
            fall = min(1, self._now / FALL) ** 2
            middle = sum(map(Vector2, stage.homes), Vector2()) / len(stage.homes)
            return Pop(0, 0), middle - (0, stage.width * (2 - fall))
        pop = pops[self.beat]
        rise = stage.width * (1.05 + 0.2 * (self.popped(pop.position) or 0))
        return pop, Vector2(stage.homes[pop.position]) - (0, rise)


def _arc(start: Vector2, end: Point, share: float) -> Vector2:
    lift = math.sin(math.pi * share) * start.distance_to(end) * 0.1
    return start.lerp(end, share**1.8) - (0, lift)
