"""The player's settings, and how they are stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from game.catalog import DEFAULT_GAME, name_players, one_of
from game.document import Document, check_format, field, list_field
from game.errors import UnreadableError
from game.match import HUMAN, Player
from game.record import read_players, write_players
from game.rules import AnyGame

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
    """The defaults, until the player chooses otherwise."""

    volume: int = 8
    music: int = 8
    muted: bool = False
    animation: Speed = Speed.NORMAL
    computer: Speed = Speed.NORMAL
    reduced_motion: bool = False
    high_contrast: bool = False
    confirm_boxes: bool = False
    coach: bool = False
    banter: bool = True
    fullscreen: bool = False
    # A language's code, or "" to follow the system.
    language: str = ""
    # The ids of the chosen looks, or "" until one is chosen.
    dice_set: str = ""
    felt: str = ""
    # The name that challenges are sent under.
    player_name: str = ""
    # What the menus remember.
    game: str = DEFAULT_GAME.id
    house_rules: frozenset[str] = frozenset()
    seats: tuple[Player, ...] = name_players([HUMAN, HUMAN])
    # The games whose practice turn has been played or skipped.
    taught: frozenset[str] = frozenset()
    # Whether the player has been told that this browser may forget their games.
    warned_of_forgetting: bool = False

    def options_for(self, game: AnyGame) -> frozenset[str]:
        return self.house_rules.intersection(game.options)


def write_choices(choices: Mapping[str, Any]) -> Document:
    """Only what the player has chosen is stored. The rest follows the defaults, and the browser."""
    seats = {"seats": write_players(choices["seats"])} if "seats" in choices else {}
    sets = {name: sorted(value) for name, value in choices.items() if type(value) is frozenset}
    return {"format": FORMAT, **choices, **seats, **sets}


def read_choices(document: Mapping[str, Any]) -> dict[str, Any]:
    check_format(document, FORMAT)
    choices: dict[str, Any] = {}
    for name, default in vars(Settings()).items():
        if name not in document:
            continue
        if isinstance(default, Speed):
            choices[name] = Speed(one_of("speed", field(document, name, str), Speed))
        elif isinstance(default, frozenset):
            choices[name] = frozenset(list_field(document, name, str))
        elif name == "seats":
            choices[name] = read_players(document, name)
        else:
            choices[name] = field(document, name, type(default))
    for name in ("volume", "music"):
        if not 0 <= choices.get(name, 0) <= MAX_VOLUME:
            raise UnreadableError('"{key}" must be from 0 to {most}', key=name, most=MAX_VOLUME)
    return choices
