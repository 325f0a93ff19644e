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


def _two_pairs(box: Box, dice: Faces) -> bool:
    return box is Box.FULL_HOUSE and sum(dice.count(face) > 1 for face in set(dice)) == 2


CHARMS = (
    Charm("six_shooter", adds=6, each=lambda dice, at: dice[at] == 6),
    Charm("low_rider", adds=6, each=lambda dice, at: dice[at] <= 2),
    Charm("middle_way", adds=5, each=lambda dice, at: dice[at] in (3, 4)),
    Charm("high_five", adds=7, each=lambda dice, at: dice[at] == 5),
    Charm("twins", adds=3, each=lambda dice, at: dice.count(dice[at]) > 1),
    Charm("rainbow", adds=3, each=lambda dice, at: dice.index(dice[at]) == at),
    Charm("attic", adds=20, when=lambda box, dice: box in UPPER),
    Charm("early_bird", adds=12, per=lambda moment: moment.rolls_left),
    Charm("pocket_money", adds=10),
    Charm("staircase", times=2, when=lambda box, dice: box in STRAIGHTS),
    Charm("house_party", times=3, when=lambda box, dice: box is Box.FULL_HOUSE),
    Charm("crowd", times=2, when=lambda box, dice: box in OF_A_KIND),
    Charm("top_shelf", times=2, when=lambda box, dice: box in UPPER),
    Charm("horseshoe", times=3, when=lambda box, dice: box is Box.CHANCE),
    Charm("even_keel", times=2, when=lambda box, dice: not any(face % 2 for face in dice)),
    Charm("oddball", times=2, when=lambda box, dice: all(face % 2 for face in dice)),
    Charm("feather", times=2, when=lambda box, dice: sum(dice) <= LIGHT),
    Charm("anvil", times=2, when=lambda box, dice: sum(dice) >= HEAVY),
    Charm("big_finish", times=2, per=lambda moment: moment.turn == 3),
    Charm("hole_in_one", times=2, per=lambda moment: moment.throws == 1),
    Charm("second_wind", rolls=1),
    Charm("pancake", change=lambda face: 7 - face),
    Charm("ladder", change=lambda face: min(face + 1, 6)),
    Charm("stepping_stone", fits=_skips_a_number),
    Charm("cottage", fits=_two_pairs),
    Charm("snowball", adds=2, adds_step=1, grows=lambda turn: turn.points > 0),
    Charm("piggy_bank", adds=4, adds_step=2, grows=lambda turn: turn.rolls_left),
    Charm("phoenix", times_step=0.5, grows=lambda turn: turn.points == 0),
    Charm("beanstalk", times_step=0.25, grows=lambda turn: turn.reached_target),
)
