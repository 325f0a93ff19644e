"""The player's settings, and how they are stored."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from enum import StrEnum, auto
from typing import Any

from game.catalog import one_of
from game.document import Document, check_format, field
from game.errors import UnreadableError

FORMAT = 1
MAX_VOLUME = 10


class Speed(StrEnum):
    SLOW = auto()
    NORMAL = auto()
    FAST = auto()
    INSTANT = auto()

    @property
    def stretch(self) -> float:
        """What a duration is multiplied by at this speed."""
        return {Speed.SLOW: 1.5, Speed.NORMAL: 1.0, Speed.FAST: 0.5, Speed.INSTANT: 0.0}[self]


@dataclass(frozen=True)
class Settings:
    volume: int = 8
    muted: bool = False
    animation: Speed = Speed.NORMAL
    computer: Speed = Speed.NORMAL
    reduced_motion: bool = False
    confirm_boxes: bool = False
    fullscreen: bool = False


def write_choices(choices: Mapping[str, Any]) -> Document:
    """Only what the player has chosen is stored. The rest follows the defaults, and the browser."""
    return {"format": FORMAT, **choices}


def read_choices(document: Mapping[str, Any]) -> dict[str, Any]:
    check_format(document, FORMAT)
    choices: dict[str, Any] = {}
    for name, default in asdict(Settings()).items():
        if name not in document:
            continue
        if isinstance(default, Speed):
            choices[name] = Speed(one_of("speed", field(document, name, str), Speed))
        else:
            choices[name] = field(document, name, type(default))
    if not 0 <= choices.get("volume", 0) <= MAX_VOLUME:
        raise UnreadableError(f'"volume" must be from 0 to {MAX_VOLUME}')
    return choices
