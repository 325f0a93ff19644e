"""The figures that a run is played under. A record names its version, and replays under it.

So a released balance never changes, nor do its charms and twists: tuning adds a version.
"""

from dataclasses import dataclass

from game.arcade.charms import CHARMS
from game.arcade.modifiers import Charm, Twist
from game.arcade.twists import TWISTS


@dataclass(frozen=True, eq=False, repr=False)
class Balance:
    targets: tuple[int, ...]
    # For each heart left after a cleared run: enough that a lost run seldom outscores one.
    heart_bonus: int
    # The seed picks from these by position, so their order is part of the balance.
    charms: tuple[Charm, ...]
    twists: tuple[Twist, ...]


BALANCES = {
    1: Balance((40, 80, 100, 200, 250, 350, 700, 750, 850), 2000, CHARMS, TWISTS),
}
