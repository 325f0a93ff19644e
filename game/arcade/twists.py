"""The twists, as the first balance has them."""

from game.arcade.modifiers import Twist
from game.five_dice.boxes import OF_A_KIND, STRAIGHTS, UPPER

TWISTS = (
    Twist("short_fuse", rolls=-1),
    Twist("banana_skin", may_hold=lambda keep: 6 not in keep),
    Twist("butterfingers", may_hold=lambda keep: len(keep) <= 3),
    Twist("roadblock", locks=STRAIGHTS),
    Twist("padlock", locks=OF_A_KIND),
    Twist("lullaby", sleeps=1),
    Twist("low_ceiling", times=0.5, when=lambda box, dice: box in UPPER),
    Twist("snake_eyes", times=0.5, when=lambda box, dice: 1 in dice),
    Twist("slow_start", times=0.5, per=lambda moment: moment.turn == 1),
)
