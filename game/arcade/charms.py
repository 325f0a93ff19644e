"""The charms, as the first balance has them."""

from game.arcade.modifiers import Charm
from game.faces import Faces
from game.five_dice.boxes import OF_A_KIND, STRAIGHTS, UPPER, Box

LIGHT, HEAVY = 14, 24


def _skips_a_number(box: Box, dice: Faces) -> bool:
    faces = sorted(set(dice))
    if box is Box.SMALL_STRAIGHT:
        return any(high - low <= 4 for low, high in zip(faces, faces[3:], strict=False))
    return box is Box.LARGE_STRAIGHT and len(faces) == len(dice)


CHARMS = (
    Charm("six_shooter", adds=15, each=lambda dice, at: dice[at] == 6),
    Charm("low_rider", adds=9, each=lambda dice, at: dice[at] <= 2),
    Charm("middle_way", adds=8, each=lambda dice, at: dice[at] in (3, 4)),
    Charm("high_five", adds=14, each=lambda dice, at: dice[at] == 5),
    Charm("twins", adds=6, each=lambda dice, at: dice.count(dice[at]) > 1),
    Charm("rainbow", adds=6, each=lambda dice, at: dice.index(dice[at]) == at),
    Charm("attic", adds=30, when=lambda box, dice: box in UPPER),
    Charm("early_bird", adds=16, per=lambda moment: moment.rolls_left),
    Charm("pocket_money", adds=20),
    Charm("staircase", times=6, when=lambda box, dice: box in STRAIGHTS),
    Charm("crowd", times=5.5, when=lambda box, dice: box in OF_A_KIND),
    Charm("top_shelf", times=2, when=lambda box, dice: box in UPPER),
    Charm("even_keel", times=3.5, when=lambda box, dice: not any(face % 2 for face in dice)),
    Charm("oddball", times=5, when=lambda box, dice: all(face % 2 for face in dice)),
    Charm("feather", times=3, when=lambda box, dice: sum(dice) <= LIGHT),
    Charm("anvil", times=3, when=lambda box, dice: sum(dice) >= HEAVY),
    Charm("big_finish", times=2.5, per=lambda moment: moment.turn == 3),
    Charm("hole_in_one", times=3, per=lambda moment: moment.throws == 1),
    Charm("second_wind", rolls=1, adds=18, per=lambda moment: moment.rolls_left == 0),
    Charm("pancake", adds=5, change=lambda face: 7 - face),
    Charm("ladder", adds=5, change=lambda face: min(face + 1, 6)),
    Charm(
        "stepping_stone", fits=_skips_a_number, times=4.5, when=lambda box, dice: box in STRAIGHTS
    ),
    Charm("snowball", adds=6, adds_step=1, grows=lambda turn: turn.points > 0),
    Charm("piggy_bank", adds=7, adds_step=1, grows=lambda turn: turn.rolls_left),
    Charm("beanstalk", times_step=0.25, grows=lambda turn: turn.reached_target),
)
