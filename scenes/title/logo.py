"""A game's name in big letters that ripple, among floating dice and sparkles."""

import math

from scenes.games.info import Logo
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.title.art import LogoLetter, Sparkle
from scenes.title.entrance import Entrance
from scenes.ui.frame import Frame
from scenes.ui.motion import overshoot

# In sizes of the type: from one line to the next, and the room added between letters.
LEADING, TRACKING = 0.9, 0.035
# Letters are measured at this size, which the menu has opened already.
MEASURE = 20
# Each letter's own lean, in degrees, and how much the whole line climbs.
TILTS = (7, 2, 5, 0, 6, 1, 4)
SLOPE = 0.06
RIPPLE_EVERY, RIPPLE_STEP, HOP_SECONDS = 4.5, 0.09, 0.4
# Where each die floats, from -1 to 1 across and down, with its size and tilt.
BESIDE = ((-1, -0.12, 0.92, 18), (-0.8, 0.92, 0.72, -14), (0.96, -0.82, 0.8, -20), (1, 0.5, 1, 12))
AROUND = ((-0.5, -1.02, 1, 18), (-0.45, 1.12, 0.78, -14), (0.45, -1.1, 0.8, -20), (0.8, 1, 1, 12))
SPARKLES = (
    (-0.6, -0.9), (0.68, -0.08), (-0.74, -0.62), (0.52, -0.86), (-0.58, 0.94), (0.97, -0.2),
    (-0.68, 0.02), (0.62, 0.9), (-0.3, -0.8), (0.12, 0.86),
)  # fmt: skip
TWINKLE_SECONDS, TWINKLE_STEPS = 3.2, 5


def compose_logo(frame: Frame, area: Area, logo: Logo, entrance: Entrance, now: float) -> None:
    """`now` is the time on the title's own clock."""
    lines = len(logo.words)
    longest = max(sum(_widths(frame, word)) for word, _colours in logo.words)
    # The dice go beside a stack of words, and above and below a single one.
    across, down = (longest + 1.75, lines * LEADING + 0.34) if lines > 1 else (longest + 0.5, 2.1)
    size = min(area.w / across, area.h / down)
    _dice(frame, area.centred(size * (across + 0.7), size * 2.4), logo, size, entrance, now)
    _letters(frame, area, logo, size, entrance, now)
    if entrance.finished and not frame.theme.outline:
        _sparkles(frame, area, size, now)


def _widths(frame: Frame, word: str) -> list[float]:
    return [
        frame.text_width(letter * 4, MEASURE, Typeface.DISPLAY) / (4 * MEASURE) + TRACKING
        for letter in word
    ]


def _letters(
    frame: Frame, area: Area, logo: Logo, size: float, entrance: Entrance, now: float
) -> None:
    count, order = sum(len(word) for word, _colours in logo.words), 0
    for row, (word, colours) in enumerate(logo.words):
        widths = _widths(frame, word)
        left, line = -sum(widths) / 2, (row - (len(logo.words) - 1) / 2) * LEADING
        for letter, width in zip(word, widths, strict=True):
            x, left = left + width / 2, left + width
            if arrived := entrance.share(0.42 * order / count):
                hop = (now % RIPPLE_EVERY - 1.2 - order * RIPPLE_STEP) / HOP_SECONDS
                lift = 0.4 * hop * (1 - hop) if 0 < hop < 1 else 0
                y = line - x * SLOPE - lift - 0.5 * (1 - overshoot(arrived))
                tilt = TILTS[order % len(TILTS)]
                frame.place(
                    LogoLetter(letter, max(8, frame.px(size)), *colours, frame.theme.night, tilt),
                    (area.centre[0] + x * size, area.centre[1] + y * size),
                )
            order += 1


def _dice(
    frame: Frame, area: Area, logo: Logo, size: float, entrance: Entrance, now: float
) -> None:
    side = size * 0.58
    reach = area.inset(side * 0.66)
    places = BESIDE if len(logo.words) > 1 else AROUND
    for order, ((skin, face), (x, y, scale, tilt)) in enumerate(
        zip(logo.dice, places, strict=True)
    ):
        if arrived := entrance.share(0.78 + order * 0.07):
            # They fly out from behind the letters.
            out = overshoot(arrived) / 2
            drift = 0.07 * side * math.sin(now * (1.1 + order * 0.13) + order * 2)
            centre = (reach.centre[0] + x * out * reach.w, reach.centre[1] + y * out * reach.h)
            below = Area.around((centre[0], centre[1] + side * 0.3), side * 1.4, side * 1.3)
            frame.glow(below.centred(below.w * scale, below.h * scale), frame.theme.tray)
            frame.die(skin, face, (centre[0], centre[1] + drift), side * scale, tilt)


def _sparkles(frame: Frame, area: Area, size: float, now: float) -> None:
    theme, reach = frame.theme, area.centred(size * 4.6, size * 2.2).inset(size * 0.06)
    colours = (theme.gold_pale, theme.text, theme.gold, theme.seats[1].bright)
    for order, (x, y) in enumerate(SPARKLES):
        swell = math.sin(math.tau * (now / TWINKLE_SECONDS + order * 0.37))
        if (step := round(swell * TWINKLE_STEPS)) > 0:
            side = size * (0.16 + order % 3 * 0.05) * step / TWINKLE_STEPS
            frame.place(
                Sparkle(frame.px(side), colours[order % len(colours)]),
                (reach.centre[0] + x * reach.w / 2, reach.centre[1] + y * reach.h / 2),
            )
