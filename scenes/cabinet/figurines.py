"""The figure that stands on each trophy's plinth.

Each is SVG on a grid from -50 to 50 across, and from -50 down to the plinth at 40.
"""

from typing import NamedTuple

from scenes.render.colour import WHITE, Colour
from scenes.render.pips import pips
from scenes.render.shapes import INK, oval, placed, shape, spikes, star, stroke


class Metal(NamedTuple):
    light: Colour
    main: Colour
    shade: Colour


BRONZE = Metal("#ffd2a1", "#e8934a", "#b05f27")
SILVER = Metal("#ffffff", "#d3dcf0", "#8f9cc2")
GOLD = Metal("#fff3b8", "#ffc52e", "#dd8f0b")
EDGE = 3
RED, PINK, GREEN, BLUE, VIOLET = "#ff5a5f", "#ff9fc0", "#4fe0a0", "#58b4ff", "#9b7bff"
IVORY, WOOD, SLATE = "#fbf5e6", "#b9713a", "#4b4580"
# Each is 10 wide and 18 high, from its top left corner.
_DIGITS = {
    "0": "M0 5C0 -1.6 10 -1.6 10 5V13C10 19.6 0 19.6 0 13Z",
    "1": "M1.5 3.5L6.5 0V18",
    "2": "M0 4C1 -2 10 -1 10 5C10 10 1 13 0 18H10",
    "3": "M0 2C8 -4 14 7 4 8.5C15 9 9 23 0 16",
    "4": "M8 18V0L0 12.5H11",
    "5": "M9.5 0H1.5L0.5 8C13 3 13 23 0 17",
    "6": "M8 0Q0 3 0 13C0 20 10 19.6 10 12.5C10 6 1 6 0 12",
    "8": "M5 8C-2 7 0 0 5 0C10 0 12 7 5 8C-3 9 -1 18 5 18C11 18 13 9 5 8Z",
    "9": "M2 18Q10 15 10 5C10 -2 0 -1.6 0 5.5C0 12 9 12 10 6",
}


def box(x: float, y: float, w: float, h: float, fill: Colour, radius: float = 4) -> str:
    pen = f'stroke="{INK}" stroke-width="{EDGE}"'
    return f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{radius}" fill="{fill}" {pen}/>'


def _cut(path: str, fill: Colour) -> str:
    return shape(path, fill, EDGE)


def _disc(x: float, y: float, reach: float, fill: Colour, edge: float = EDGE) -> str:
    return oval(x, y, reach, reach, fill, edge)


def _rod(path: str, width: float, colour: Colour) -> str:
    return stroke(path, width + 2 * EDGE) + stroke(path, width, colour)


def _shine(path: str) -> str:
    return stroke(path, 3.4, WHITE, 0.75)


def _number(number: int, y: float, scale: float = 1, colour: Colour = INK) -> str:
    digits = str(number)
    row = "".join(
        placed(stroke(_DIGITS[digit], 4, colour), x=15.5 * (n - len(digits) / 2) + 2.75, y=-9)
        for n, digit in enumerate(digits)
    )
    return placed(row, y=y, size=scale)


def _burst(points: int, outer: float, inner: float, fill: Colour, edge: float = EDGE) -> str:
    return shape(spikes(points, outer, inner), fill, edge)


def _die(face: int, fill: Colour, ink: Colour = INK) -> str:
    return box(-25, -25, 50, 50, fill, 11) + placed(pips(face, ink), x=-25, y=-25, size=0.5)


def _post(metal: Metal) -> str:
    return _cut("M-5 10H5V30L14 40H-14L-5 30Z", metal.main)


def _cup(metal: Metal, emblem: str) -> str:
    return (
        _rod("M-27 -34H-41C-43 -14 -36 -6 -22 -3M27 -34H41C43 -14 36 -6 22 -3", 4.5, metal.shade)
        + _post(metal)
        + _cut("M-30 -42H30C31 -2 20 17 0 17C-20 17 -31 -2 -30 -42Z", metal.main)
        + shape("M22 -40H28.5C29 -3 19 15 0 15.5C16 10 23 -8 22 -40Z", metal.shade)
        + box(-34, -47, 68, 9, metal.light)
        + emblem
    )


def _gem(light: Colour, main: Colour, shade: Colour) -> str:
    outline = "M-24 -30H24L42 -8L0 40L-42 -8Z"
    return (
        shape(outline, main)
        + shape("M-24 -30L-15 -8H-42ZM0 -30L15 -8H-15Z", light)
        + shape("M24 -30L42 -8L0 40L15 -8Z", shade)
        + stroke("M-42 -8H42M-24 -30L-15 -8L0 40L15 -8L24 -30M-15 -8L0 -30L15 -8", 1.6, opacity=0.5)
        + stroke(outline, EDGE)
    )


def crown(metal: Metal, jewel: Colour = RED) -> str:
    tips = ((-40, -20), (0, -34), (40, -20))
    return (
        _cut("M-33 30L-40 -20L-18 2L0 -34L18 2L40 -20L33 30Z", metal.main)
        + shape("M37.5 -15L31.7 29H22Z", metal.shade)
        + "".join(_disc(x, y, 6.5, metal.light) for x, y in tips)
        + box(-36, 27, 72, 13, metal.light, 5)
        + _cut("M0 0L8 11L0 22L-8 11Z", jewel)
    )


def _charms(*colours: Colour) -> str:
    places = ((-20, 20), (20, 20), (-20, -20), (20, -20))
    return "".join(
        placed(box(-18, -18, 36, 36, colour, 10) + star(0, 0, 12, WHITE), x=x, y=y, turn=x * y / 70)
        for colour, (x, y) in zip(colours, places, strict=True)
    )


_BOLT = "M6 -46L-20 4H-3L-9 40L21 -14H4L16 -46Z"
_HEART = "M0 40C-62 -2 -38 -54 0 -24C38 -54 62 -2 0 40Z"
_ICE, _ROSE = ("#e4f8ff", "#7fd6ff", "#3f9be8"), ("#ffe3ee", PINK, "#ec5f95")
_MINT = ("#dcffee", GREEN, "#1fae78")

FIGURINES = {
    "full_house": box(17, -40, 11, 24, WOOD, 2)
    + box(-31, -8, 62, 48, IVORY)
    + _cut("M-43 -4L0 -45L43 -4Z", RED)
    + "".join(_disc(x, -17, 5, WHITE, 0) for x in (-9, 9))
    + "".join(_disc(x, 18 + x / 2, 6, INK, 0) for x in (-17, 0, 17)),
    "large_straight": "".join(
        box(-42.5 + 17 * n, 18 - 15 * n, 17, 22 + 15 * n, colour)
        + "".join(_disc(-34 + 17 * n, 29 - 15 * pip, 3.8, INK, 0) for pip in range(n + 1))
        for n, colour in enumerate((RED, GOLD.main, GREEN, BLUE, VIOLET))
    ),
    "upper_bonus": _cut("M-20 5L-31 40L-17 35L-8 41L0 12L8 41L17 35L31 40L20 5Z", RED)
    + placed(_burst(14, 37, 31, BLUE) + _disc(0, 0, 24, IVORY) + _number(35, 0, 1.15), y=-11),
    "five_alike": _post(GOLD)
    + placed(_burst(10, 43, 30, RED) + placed(_die(5, GOLD.main), size=0.95, turn=-10), y=-7),
    "score_250": _cup(BRONZE, _number(250, -18)),
    "score_300": _cup(SILVER, _number(300, -18)),
    "no_zeros": box(-31, -42, 62, 82, IVORY, 7)
    + box(-14, -48, 28, 12, SILVER.shade)
    + "".join(
        stroke(f"M-21 {y}l5 5l9 -11", 5, "#12a56f") + stroke(f"M2 {y}H21", 4.5, SLATE)
        for y in (-19, 2, 23)
    )
    + star(35, -33, 13, GOLD.light, 2),
    "extra_five": placed(_cut(_BOLT, BLUE), x=19, y=3, size=0.92, turn=5)
    + placed(_cut(_BOLT, GOLD.main), x=-16),
    "score_400": _cup(GOLD, _number(400, -18)),
    "hundred": _rod("M-33 38V-42", 4, SILVER.main)
    + _cut("M-30 -40Q-12 -49 6 -40T43 -40V6Q24 15 6 6T-30 6Z", RED)
    + placed(_number(100, -17, 1.15, WHITE), x=6)
    + _disc(-33, -44, 5, GOLD.main),
    "big_turn": _post(BRONZE)
    + placed(
        box(-32, -32, 64, 64, VIOLET, 14) + _cut("M0 -23L21 1H9V22H-9V1H-21Z", WHITE), y=-10, turn=8
    ),
    "perfect_rack": _gem(*_ICE) + star(31, -35, 13, WHITE, 2),
    "perfect_thirty": _post(GOLD)
    + placed(_burst(5, 46, 28, GOLD.main) + _number(30, 1, 1.2), y=-4),
    "eight_turns": _rod("M0 -42V-30M24 -22L30 -29", 6, SILVER.shade)
    + box(-10, -48, 20, 9, RED)
    + _disc(0, 4, 36, SILVER.main)
    + _disc(0, 4, 27, WHITE, 2)
    + shape("M0 4V-22A26 26 0 0 1 26 4Z", "#ffd9dd")
    + _number(8, 4, 1.6),
    "steady": _rod("M0 -26V35M-17 -13H17M-33 8C-30 44 30 44 33 8", 7, BLUE)
    + _cut("M-43 16L-35 -3L-21 12ZM43 16L35 -3L21 12Z", BLUE)
    + _disc(0, -35, 11, BLUE)
    + _disc(0, -35, 3.5, INK, 0),
    "comeback": _rod("M-27 -34V6C-27 41 21 41 21 6V-14", 14, GREEN)
    + _cut("M0 -14L21 -46L42 -14Z", GREEN)
    + _shine("M-30 -32V0"),
    "three_perfect": placed(_gem(*_ROSE), x=-24, y=18, size=0.56)
    + placed(_gem(*_MINT), x=24, y=18, size=0.56)
    + placed(_gem(*_ICE), y=-24, size=0.7),
    "six_turns": _cut("M-11 18Q-12 34 0 42Q12 34 11 18Z", GOLD.main)
    + _cut("M-16 -6L-34 14V32L-14 19ZM16 -6L34 14V32L14 19Z", RED)
    + _cut("M0 -49C24 -28 22 2 15 21H-15C-22 2 -24 -28 0 -49Z", IVORY)
    + _cut("M0 -49Q10 -40 14.5 -29H-14.5Q-10 -40 0 -49Z", RED)
    + _number(6, -4, 1.3),
    "photo_finish": _cut("M-20 -16L-13 -29H13L20 -16Z", SILVER.main)
    + box(-42, -17, 84, 57, RED, 9)
    + _disc(0, 11, 22, SILVER.main)
    + _disc(0, 11, 13, SLATE)
    + _disc(-4, 7, 3.6, WHITE, 0)
    + star(31, -31, 17, GOLD.light, 2.4),
    "hat_trick": _cut("M-25 -8H25L22 40H-22Z", SLATE)
    + shape("M-23.4 0H23.4L22.7 12H-22.7Z", RED)
    + box(-40, -13, 80, 11, VIOLET, 5.5)
    + "".join(
        placed(_burst(5, 14, 7, GOLD.main, 2.4), x=x, y=abs(x) / 4 - 37) for x in (-30, 0, 30)
    ),
    "both_masters": _rod("M0 -45V-26M-8 -38H8", 5, GOLD.light)
    + _cut("M-11 0H11Q11 18 22 31H-22Q-11 18 -11 0Z", GOLD.main)
    + _cut("M-24 -21Q0 -33 24 -21L14 -1H-14Z", GOLD.main)
    + box(-20, -4, 40, 9, VIOLET)
    + box(-28, 29, 56, 11, GOLD.light, 5)
    + _shine("M-15 -18L-11 -10"),
    "half_the_crowns": crown(SILVER, BLUE),
    "every_crown": _cut("M-34 20C-56 -46 56 -46 34 20Z", "#d62f55")
    + crown(GOLD, GREEN)
    + star(-32, -41, 9, WHITE)
    + star(33, -42, 7, WHITE),
    "first_floor": box(-33, -16, 66, 56, BRONZE.main)
    + box(-24, -7, 24, 47, SILVER.main, 1)
    + box(0, -7, 24, 47, SILVER.main, 1)
    + _cut("M-19 -23L0 -48L19 -23Z", GREEN),
    "second_floor": _rod("M0 -47V-36", 2, SILVER.main)
    + box(-38, 2, 76, 38, VIOLET, 2)
    + box(-12, -38, 24, 14, GOLD.main, 2)
    + box(-21, -26, 42, 66, BLUE, 2)
    + "".join(shape(f"M{x} {y}h9v9h-9Z", GOLD.light) for x in (-13, 4) for y in (-18, -4, 10, 24)),
    "cleared": _cup(GOLD, placed(_burst(5, 19, 9, RED, 2.4), y=-15)),
    "on_the_nose": _rod("M-14 20L-22 38M14 20L22 38", 4, WOOD)
    + _disc(0, -5, 37, RED)
    + "".join(_disc(0, -5, r, c, 0) for r, c in ((27, IVORY), (18, RED), (9, GOLD.main)))
    + _cut("M24 -29L25 -41L35 -49L36 -41L45 -40L36 -30Z", BLUE)
    + _rod("M0 -5L34 -39", 2.4, IVORY),
    "every_family": _charms(VIOLET, GREEN, BLUE, RED),
    "specialist": _charms(BLUE, BLUE, BLUE, BLUE),
    "big_box": box(-36, -40, 72, 42, "#7d4423", 12)
    + "".join(
        _disc(x, y, 10, GOLD.main, 2.4)
        for x, y in ((0, -19), (-13, -11), (14, -12), (-25, -2), (25, -2), (0, -3))
    )
    + box(-40, 1, 80, 39, WOOD)
    + box(-31, 1, 9, 39, GOLD.main, 0)
    + box(22, 1, 9, 39, GOLD.main, 0)
    + box(-8, 1, 16, 19, GOLD.light)
    + star(34, -38, 12, WHITE, 2),
    "last_heart": _cut(_HEART, RED)
    + _shine("M-30 -10Q-31 -23 -20 -24")
    + placed(
        box(-23, -8, 46, 16, BRONZE.light, 8) + box(-7, -8, 14, 16, IVORY, 0), x=8, y=-1, turn=-35
    ),
    "flawless": _cut(
        "M0 -48Q18 -36 38 -37C41 4 26 29 0 41C-26 29 -41 4 -38 -37Q-18 -36 0 -48Z", GOLD.main
    )
    + shape(
        "M0 -37Q14 -29 29 -28C30 2 19 21 0 31C-19 21 -30 2 -29 -28Q-14 -29 0 -37Z", "#6f4ae8", 2
    )
    + _number(9, -4, 1.9, WHITE),
}
