"""The moments in a game that a rival reacts to, and what a reaction is."""

from enum import Enum, auto

from scenes.cast.expressions import Mood


class Cue(Enum):
    GREETING = auto()
    # The rival's own roll or score.
    OWN_GOOD = auto()
    OWN_GREAT = auto()
    OWN_POOR = auto()
    OWN_ZERO = auto()
    PLAYER_GOOD = auto()
    PLAYER_GREAT = auto()
    PLAYER_POOR = auto()
    PLAYER_ZERO = auto()
    # These and the results are from the rival's side: WON is the rival's win.
    TAKES_LEAD = auto()
    LOSES_LEAD = auto()
    LAST_TURN = auto()
    # The player took a move back.
    UNDONE = auto()
    WON = auto()
    LOST = auto()
    DREW = auto()
    # In Arcade the rival only watches. It sets a target, which the player reaches or misses.
    CHALLENGE = auto()
    TARGET_BEATEN = auto()
    TARGET_MISSED = auto()


class Reaction:
    """A face, and the lines that may go with it."""

    def __init__(self, mood: Mood, *lines: str) -> None:
        self.mood, self.lines = mood, lines
