"""The player's settings, and how they are stored."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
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

    def to_json(self) -> Document:
        return {"format": FORMAT} | asdict(self)

    @classmethod
    def from_json(cls, document: Mapping[str, Any]) -> "Settings":
        """A setting that is missing takes its default, so that settings can be added."""
        check_format(document, FORMAT)
        values: dict[str, Any] = {}
        for setting in fields(cls):
            name, default = setting.name, setting.default
            if isinstance(default, Speed):
                values[name] = Speed(one_of("speed", field(document, name, str, default), Speed))
            else:
                values[name] = field(document, name, type(default), default)
        if not 0 <= values["volume"] <= MAX_VOLUME:
            raise UnreadableError(f'"volume" must be from 0 to {MAX_VOLUME}')
        return cls(**values)
