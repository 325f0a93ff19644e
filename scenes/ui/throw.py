"""Dice in motion: tumbling in, bouncing and settling one after another."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

from game.faces import FACES
from scenes.render.area import Area, Point
from scenes.render.art import Art
from scenes.render.colour import faded
from scenes.render.dice import (
    TUMBLE_FRAMES,
    RestingDie,
    Skin,
    TumblingDie,
    sheet_at_hand,
    wanted_sheet,
)
from scenes.render.sprite_sheets import path_of
from scenes.ui.frame import Frame
from scenes.ui.motion import Timeline, Tween, ease_out

FIRST_LANDS = 0.4
LAST_LANDS = 0.62
# For dice left lying from a turn that is over.
SPENT_OPACITY = 0.4
# For each place, in die widths: how far the die comes, and how high it bounces.
SCATTER = ((0.6, 1.25), (1.7, 0.6), (0.9, 1.45), (1.9, 0.75), (0.5, 1.1), (1.5, 0.7))
# Degrees by which loose dice lie askew.
TILTS = (-5, 6, -3)


class Throw:
    def __init__(self, dice: int, timeline: Timeline) -> None:
        self.timeline = timeline
        self._flights = [Tween(self.timeline, 1) for _ in range(dice)]

    @property
    def in_the_air(self) -> bool:
        return self.timeline.moving

    def start(self, positions: Sequence[int], on_landing: Callable[[], None]) -> None:
        stagger = (LAST_LANDS - FIRST_LANDS) / max(1, len(self._flights) - 1)
        for order, position in enumerate(positions):
            seconds = FIRST_LANDS + stagger * order
            self._flights[position].play(seconds)
            self.timeline.after(seconds * 0.86, on_landing)

    def when_settled(self, cue: Callable[[], None]) -> None:
        self.timeline.after(self.timeline.left, cue)

    def preload(self, frame: Frame, width: float, skins: Sequence[Skin]) -> None:
        """Ask for every picture of these dice to be rendered in idle frames."""
        pixels, loose = frame.px(width), tuple(dict.fromkeys(skins))
        dice_set = frame.theme.dice_set
        sheets = tuple(sheet_at_hand(dice_set + skin, pixels) for skin in loose)
        frame.wanted_files += [path_of(wanted_sheet(dice_set + skin, pixels)) for skin in loose]
        frame.to_preload.append(_pictures(pixels, loose, sheets, dice_set))

    def draw(
        self, frame: Frame, position: int, centre: Point, width: float, face: int, skin: Skin,
        *, askew: bool = True, opacity: float = 1, reach: float = 1,
    ) -> None:  # fmt: skip
        """A smaller `reach` throws from nearer, where there is no room below the dice."""
        flight = self._flights[position].value
        if flight >= 1:
            tilt = _tilt(position, face) if askew else 0
            resting_die(frame, centre, width, face, skin, tilt=tilt, opacity=opacity)
            return
        # From the thrower's hand, below and to the right, with two bounces on the way.
        away = 1 - ease_out(flight)
        distance, spring = SCATTER[position]
        x = centre[0] + away * width * (0.5 - 0.14 * position)
        y = centre[1] + away * width * distance * reach
        height = abs(math.sin(math.pi * 2 * flight**1.35)) * (1 - flight) * width * spring
        appearing = flight * 9
        shadow(frame, (x, y), width, appearing * (1 - height / width))
        index = int(flight * TUMBLE_FRAMES)
        # Every throw opens with the same frames, whatever the face.
        shown = face if index >= TUMBLE_FRAMES // 2 else 1
        art = TumblingDie(
            sheet_at_hand(frame.theme.dice_set + skin, frame.px(width)),
            shown,
            frame.px(width),
            index,
        )
        frame.place(art, (x, y - height), appearing)


def _tilt(position: int, face: int) -> int:
    return TILTS[(position + face) % len(TILTS)]


@lru_cache(maxsize=4)
def _pictures(
    width: int, loose: tuple[Skin, ...], sheets: tuple[str, ...], dice_set: str
) -> tuple[Art, ...]:
    half = TUMBLE_FRAMES // 2
    frames = [(1, n) for n in range(half)] + [
        (f, n) for f in FACES for n in range(half, TUMBLE_FRAMES)
    ]
    # Dice at rest are the slowest to make, so they come first.
    return (
        *(
            RestingDie(f, face, width, tilt, dice_set)
            for f in loose
            for face in FACES
            for tilt in TILTS
        ),
        *(RestingDie(f, face, width, 0, dice_set) for f in (*loose, Skin.HELD) for face in FACES),
        *(TumblingDie(sheet, face, width, index) for sheet in sheets for face, index in frames),
    )


def resting_die(
    frame: Frame, centre: Point, width: float, face: int, skin: Skin = Skin.WHITE,
    *, tilt: int = 0, opacity: float = 1,
) -> None:  # fmt: skip
    shadow(frame, centre, width, opacity)
    if skin is Skin.HELD:
        frame.glow(Area.around(centre, width * 1.7, width * 1.7), faded(frame.theme.gold, 0.4))
    frame.die(skin, face, centre, width, tilt, opacity)


def shadow(frame: Frame, centre: Point, width: float, opacity: float) -> None:
    area = Area.around(
        (centre[0] + width * 0.05, centre[1] + width * 0.36), width * 1.4, width * 0.9
    )
    frame.glow(area, frame.theme.die_shadow, opacity)
