"""A picture for each charm and twist, by its id."""

from scenes.cast.costume import mirrored
from scenes.games.arcade.picture_kit import (
    AMBER,
    CREAM,
    GOLD,
    LEAF,
    PINK,
    RED,
    SAND,
    SKY,
    SLATE,
    STEEL,
    WOOD,
    ball,
    die,
    hand,
    line,
    part,
    rod,
    slab,
    spot,
)
from scenes.render.colour import WHITE, Colour
from scenes.render.shapes import INK, oval, placed, shape, spikes, stroke


def _head(fill: Colour) -> str:
    shoulders = part("M-15 25C-15 2 15 2 15 25Z", fill)
    return shoulders + ball(0, -3, 11) + mirrored(spot(4, -5, 1.7)) + line("M-4 1Q0 4.5 4 1")


def _leaf(x: float, y: float, turn: float, size: float = 1) -> str:
    blade = part("M0 0C2 -12 16 -12 24 -4C18 6 6 8 0 0Z", LEAF) + stroke("M3 -1L15 -3", 1.6)
    return placed(blade, x=x, y=y, turn=turn, size=size)


def _coin(x: float, y: float) -> str:
    return ball(x, y, 8, GOLD) + stroke(f"M{x} {y - 3}v6", 2.6, AMBER)


_ADDS = {
    "six_shooter": part(spikes(5, 31, 19), GOLD)
    + "".join(placed(ball(0, -30, 4.2, GOLD), turn=72 * point) for point in range(5))
    + die(6, 24),
    "low_rider": placed(
        mirrored(part("M11 2H23L17 12Z", STEEL) + ball(17, 15, 7.5) + spot(17, 15, 2.6, RED)),
        part("M-33 -11Q-30 -15 -22 -8H22Q30 -15 33 -11Q34 -4 24 3H-24Q-34 -4 -33 -11Z", GOLD),
        stroke("M-10 -5L-13 0M0 -5L-3 0M10 -5L7 0", 3, RED),
        line("M-20 -18H0M-10 -24H12", CREAM),
        turn=-16,
    ),
    "middle_way": slab(-4, -32, 8, 64, WOOD)
    + part("M-17 -25H17L27 -15.5L17 -6H-17Z", GOLD)
    + line("M-9 -15.5H13")
    + part("M19 -1H-20L-30 8.5L-20 18H19Z")
    + line("M-16 8.5H11"),
    "high_five": placed(
        hand(CREAM), slab(-12, 22, 28, 9, GOLD, 3), line("M-4 8Q3 10 3 16", SAND), turn=-8
    ),
    "twins": rod("M-15 4Q-11 -14 3 -25Q4 -8 15 4", 3, LEAF)
    + _leaf(2, -24, 14, 0.95)
    + ball(-15, 11, 14, RED)
    + ball(14, 13, 14, RED)
    + stroke("M-23 9Q-22 4 -17 3M6 11Q7 6 12 5", 3.4, CREAM),
    "rainbow": rod("M-22 10A22 25 0 0 1 22 10", 18, RED)
    + stroke("M-19 10A19 22 0 0 1 19 10", 12, GOLD)
    + stroke("M-16 10A16 19 0 0 1 16 10", 6, LEAF)
    + mirrored(part("M11 21C3 20 4 10 11 10C12 1 26 1 27 9C36 9 35 21 27 21Z")),
    "attic": part("M-27 -3C-27 -30 27 -30 27 -3Z", WOOD)
    + slab(-27, -3, 54, 25, WOOD)
    + mirrored(part("M12 22V-3Q12 -15 9 -22.4L17 -20Q20 -13 20 -3V22Z", GOLD))
    + line("M-27 -3H27")
    + slab(-6.5, -8, 13, 16, CREAM, 3)
    + spot(0, -2, 2.8)
    + shape("M0 -3L2.4 5H-2.4Z", INK),
    "early_bird": rod("M-4 18V27M7 18V27", 2, AMBER)
    + part("M20 -17L33 -11L20 -5Z", AMBER)
    + part("M-32 -10L-8 -5C-12 -32 24 -32 23 -8C28 26 -28 34 -32 -10Z", GOLD)
    + part("M-17 2L5 -1C9 14 -11 18 -17 2Z")
    + spot(11, -14, 3.4)
    + spot(10, -15, 1.1, WHITE),
    "pocket_money": mirrored(ball(5, -23, 5, GOLD))
    + part("M-18 -12C-42 22 -20 26 0 26S42 22 18 -12Z", PINK)
    + slab(-22, -18, 44, 8, GOLD, 4)
    + line("M-13 -5L-16 1M13 -5L16 1")
    + _coin(0, 9),
}

_MULTIPLIES = {
    "staircase": part("M-26 22V8H-13V-3H0V-14H13V-25H24V22Z")
    + shape("M-24.6 20.6L22.6 -4V20.6Z", SAND)
    + "".join(slab(13 * step - 28, 5 - 11 * step, 15, 6, GOLD) for step in range(4)),
    "crowd": mirrored(placed(_head(SKY), x=17, y=-10, size=0.92)) + placed(_head(GOLD), y=3),
    "top_shelf": slab(-25, -17, 12, 33, SKY)
    + slab(-13, -26, 13, 42)
    + line("M-22 -9H-16M-9 -17H-4M-9 8H-4")
    + placed(slab(0, -36, 12, 36, GOLD), line("M3 -28H9M3 -8H9"), x=14, y=16, turn=-20)
    + slab(-29, 15, 58, 8, WOOD),
    "even_keel": part("M3 -32Q22 -16 25 5H3Z")
    + part("M-3 -23Q-10 -6 -24 5H-3Z", SKY)
    + part("M-29 10H29Q25 26 14 26H-14Q-25 26 -29 10Z", GOLD)
    + spot(-11, 17, 2.2)
    + spot(0, 17, 2.2)
    + spot(11, 17, 2.2),
    "oddball": part("M-4 -28C16 -33 31 -13 28 5C25 27 2 30 -13 25C-37 16 -29 -21 -4 -28Z", GOLD)
    + ball(-9, -7, 10.5)
    + ball(13, -10, 6.5)
    + spot(-6, -4, 4.2)
    + spot(14, -12, 2.6)
    + part("M2 13C1 26 14 24 12 10Z", PINK)
    + stroke("M-13 12Q2 18 18 6", 3.2),
    "feather": part(
        "M24 -25C2 -28 -13 -15 -17 -2L-12 0L-19 4Q-20 11 -17 17"
        "Q-6 19 3 14L-2 10L10 9Q15 5 18 -1L11 -3L21 -7Q25 -16 24 -25Z"
    )
    + shape("M22 -22Q-2 -10 -14 15Q-6 17 0 14L-5 9L9 7.6Q13 4 16 0L7 -3L20 -8Z", SKY)
    + rod("M-16 15L-23 26", 1.6, GOLD)
    + line("M-17 16Q-4 -9 16 -19"),
    "anvil": part(
        "M-33 -13H-13V-18H28V-7Q13 -5 12 4Q12 12 22 14V23H-17V14C0 10 -8 0 -13 -1Q-28 -2 -33 -13Z",
        STEEL,
    )
    + shape("M-15.6 16H20.6V21.6H-15.6ZM-7 -3H14Q9 2 11 8H-6Z", SLATE)
    + stroke("M-7 -13H22", 3, WHITE),
    "big_finish": placed(
        part("M-20 -23H25V13H-20Z"),
        *(
            shape(f"M{-20 + 11.25 * x} {-23 + 12 * y}h11.25v12h-11.25Z", INK)
            for x in range(4)
            for y in range(3)
            if (x + y) % 2
        ),
        rod("M-21 -24V27", 3.4, GOLD),
        ball(-21, -25, 3.6, GOLD),
        x=2,
        y=2,
        turn=-10,
        size=0.94,
    ),
    "hole_in_one": oval(0, 17, 28, 11, LEAF, 2.8)
    + oval(-7, 17, 10, 4.4, INK)
    + part("M-7 -30L23 -18L-7 -6Z", GOLD)
    + rod("M-7 -30V15", 2.6)
    + ball(15, 10, 7),
}

_CHANGES_THE_DICE = {
    "second_wind": rod("M-28 -6H4A9.5 9.5 0 1 0 -5 -18", 5.4)
    + rod("M-22 17H0A6 6 0 1 1 -5 26", 4.6, SKY)
    + rod("M-30 5.5H22A8 8 0 1 0 19 -10", 5, GOLD),
    "pancake": rod("M12 13L31 5", 5, WOOD)
    + part("M-29 10H15Q13 25 4 25H-18Q-27 25 -29 10Z", STEEL)
    + oval(-7, 10, 22, 5, SLATE, 2.8)
    + line("M-25 -1L-27 -7M16 -3L20 -8", CREAM)
    + placed(
        oval(0, 3, 20, 8, AMBER, 2.8),
        oval(0, -1, 20, 8, GOLD, 2.8),
        slab(-5, -8, 10, 7),
        x=-3,
        y=-16,
        turn=-14,
    ),
    "ladder": placed(
        rod("M-12 -20H12M-12 -7H12M-12 6H12M-12 19H12", 3.6),
        rod("M-13 -29V28M13 -29V28", 4.4, GOLD),
        turn=14,
    ),
    "stepping_stone": mirrored(
        part("M5 18C2 2 28 -2 31 13Q30 21 18 21Q8 22 5 18Z", STEEL)
        + line("M12 11Q15 8 19 8", WHITE)
    )
    + stroke("M-16 27q4 -4 8 0t8 0t8 0t8 0", 3, SKY)
    + rod("M-19 -4C-17 -30 12 -32 17 -13", 5, GOLD)
    + part("M7 -14L28 -18L20 -2Z", GOLD),
}

_GROWS = {
    "snowball": rod("M-29 -10H-22M-31 2H-26M-27 14H-21", 2.6, SKY)
    + ball(6, 0, 25)
    + shape("M26 -12A23.6 23.6 0 0 1 -12 15C10 22 28 6 26 -12Z", SKY)
    + placed(
        *(
            placed(stroke("M0 -13V13M-4 -12L0 -8L4 -12M-4 12L0 8L4 12", 2.4, "#3f8fe0"), turn=turn)
            for turn in (0, 60, 120)
        ),
        x=4,
        y=-3,
    ),
    "piggy_bank": _coin(-3, -25)
    + rod("M-25 0Q-33 -1 -30 -8", 2, PINK)
    + rod("M-14 16V23M9 16V23", 6, PINK)
    + oval(-2, 3, 25, 19, PINK, 2.8)
    + part("M7 -12L15 -23L19 -8", PINK)
    + slab(20, -3, 11, 14, "#ff86ab", 4)
    + spot(13, -2, 2.6)
    + spot(26.5, 4, 1.6)
    + stroke("M-10 -9H2", 3.2)
    + line("M-20 2Q-19 -3 -16 -5", WHITE),
    "beanstalk": rod("M0 24C-14 8 12 2 0 -12C-8 -24 4 -33 10 -27Q12 -22 7 -21", 4.4, LEAF)
    + _leaf(1, 6, -12, 1.2)
    + _leaf(-2, -6, 208, 1.15)
    + _leaf(-5, 14, 190, 0.9)
    + part("M-16 30C-14 17 14 17 16 30Z", WOOD),
}

CHARM_PICTURES = _ADDS | _MULTIPLIES | _CHANGES_THE_DICE | _GROWS

TWIST_PICTURES = {
    "short_fuse": rod("M8 -12Q12 -22 19 -19", 3, SAND)
    + placed(slab(-7, -27, 14, 10, STEEL), x=-4, y=6, turn=32)
    + ball(-4, 6, 22, SLATE)
    + stroke("M-18 4Q-17 -6 -8 -8", 4, CREAM)
    + placed(shape(spikes(7, 12, 6), GOLD), spot(0, 0, 3.6, RED), x=21, y=-19),
    "banana_skin": rod("M6 -22L13 -28", 4, WOOD)
    + part("M2 -23L10 -20Q6 -8 13 3C22 12 28 10 32 3C35 24 12 25 2 10Z", GOLD)
    + part("M2 -23C-12 -14 -10 0 -17 8Q-24 14 -33 9C-28 27 -6 24 0 8L7 -20Z", GOLD)
    + shape("M-29 13Q-18 17 -10 6Q-14 24 -29 13ZM30 9Q24 17 13 8Q22 25 30 9Z", CREAM)
    + part("M2 -23C-9 -14 -10 -2 -7 8C-5 20 2 27 12 28C6 18 12 8 9 -2Q7 -12 10 -20Z", GOLD)
    + line("M1 -10Q-2 4 3 16", AMBER),
    "butterfingers": placed(hand(CREAM), x=-9, y=6, turn=-18, size=0.88)
    + placed(slab(-11, -7, 24, 14, GOLD, 3), line("M-6 -2H4", CREAM), x=17, y=-18, turn=32)
    + "".join(shape(f"M{x} {y}c9 13 -9 13 0 0Z", GOLD) for x, y in ((24, -1), (16, 11))),
    "roadblock": mirrored(rod("M17 -12V23", 4, STEEL) + ball(17, -20, 5.5, GOLD))
    + slab(-30, -12, 60, 21)
    + "".join(shape(f"M{x} 7.6l10 -18.2h9l-10 18.2Z", RED) for x in (-28, -9.5, 9)),
    "padlock": rod("M-13 0V-14A13 13 0 0 1 13 -14V0", 6, STEEL)
    + slab(-22, -6, 44, 33, GOLD, 6)
    + spot(0, 7, 5)
    + shape("M-2 8H2L4 20H-4Z", INK)
    + line("M-16 1V12", CREAM),
    "lullaby": part("M2 -29A29 29 0 1 0 27 13C4 20 -12 -10 2 -29Z", GOLD)
    + line("M-20 0Q-16 5 -11 1M-10 15Q-5 19 0 16")
    + spot(-18, 10, 3, AMBER)
    + rod("M10 -19H23L10 -5H23", 3, SKY),
    "low_ceiling": placed(die(3, 24), y=19)
    + mirrored(shape("M8 -16H17V-7H24L12.5 6L1 -7H8Z", RED))
    + slab(-25, -27, 50, 13, GOLD)
    + "".join(shape(f"M{x} -14l6 -13h6l-6 13Z", INK) for x in (-20, -6, 8)),
    "snake_eyes": rod("M0 18V27M-5 32L0 27L5 32", 2, RED)
    + part("M0 -28C24 -28 34 -8 24 4Q14 22 0 22T-24 4C-34 -8 -24 -28 0 -28Z", LEAF)
    + mirrored(
        part("M6 14L13 12L11 24Z")
        + placed(die(1, 17), x=13, y=-6, turn=-12)
        + stroke("M3 -12L23 -19", 4)
        + spot(3.5, 8, 1.5)
    )
    + line("M-17 10Q0 19 17 10"),
    "slow_start": line("M19 -8L15 -19M25 -8L28 -17", CREAM)
    + ball(15, -20, 3.4)
    + ball(28, -18, 3.4)
    + part("M-32 22Q-24 12 -10 12H13V-2C13 -14 31 -14 30 -1C30 14 26 22 14 22Z", LEAF)
    + ball(-7, -3, 20, AMBER)
    + stroke("M-7 -2C-1 -1 0 -11 -8 -11C-20 -10 -18 8 -6 8Q8 7 7 -8", 3)
    + spot(24, -3, 2)
    + line("M22 4Q25 7 29 4"),
}
