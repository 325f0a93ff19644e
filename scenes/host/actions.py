"""What a player can do, whichever device they do it with."""

from enum import Enum, auto
from typing import NamedTuple


class Device(Enum):
    MOUSE = auto()
    TOUCH = auto()
    KEYBOARD = auto()
    GAMEPAD = auto()

    @property
    def points(self) -> bool:
        return self in (Device.MOUSE, Device.TOUCH)


class Command(Enum):
    PRESS = auto()
    ROLL = auto()
    UNDO = auto()
    HINT = auto()
    BANK = auto()
    RACK_ALL = auto()
    ERASE = auto()
    SUBMIT = auto()
    BACK = auto()
    MENU = auto()
    HELP = auto()
    NEXT = auto()
    PREVIOUS = auto()


class Direction(Enum):
    UP = (0, -1)
    DOWN = (0, 1)
    LEFT = (-1, 0)
    RIGHT = (1, 0)


class Signal(Enum):
    """Something that happened to the game rather than in it."""

    QUIT = auto()
    REDRAW = auto()
    PAUSE = auto()
    RESUME = auto()
    MUTE = auto()
    UNMUTE = auto()
    COPIED = auto()
    NOT_COPIED = auto()
    FULLSCREEN = auto()


class PickDie(NamedTuple):
    """A die chosen by its place on the table, from 0."""

    position: int


class Typed(NamedTuple):
    """Text for the field on the screen: more of it, or with `whole` all of it."""

    text: str
    whole: bool = False


class Opened(NamedTuple):
    """A file that the player has chosen or dropped. It has no data if it cannot be read."""

    name: str
    data: bytes | None


class Phase(Enum):
    MOVE = auto()
    DOWN = auto()
    UP = auto()


class Pointer(NamedTuple):
    phase: Phase
    pixel: tuple[int, int]


Action = Command | Direction | Signal | PickDie | Pointer | Typed | Opened
