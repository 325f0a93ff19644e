"""Dice sprites, cut from the sheets in assets/sprites."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import lru_cache

import pygame

from scenes.platform.assets import awaited
from scenes.render.art import Art
from scenes.render.dye import IVORY, Material
from scenes.render.sprite_sheets import LARGE, SpriteSheet, path_of

TUMBLE_FRAMES = 16
# A frame's width in the small sheets, and the most that it can be stretched and still look crisp.
TUMBLE_PIXELS = 144
MOST_STRETCH = 1.5
# A frame's width divided by the width of the die in it.
REST_REACH = 1.2
TUMBLE_REACH = 1.55


class Skin(StrEnum):
    WHITE = "white"
    HELD = "held"
    HI_LO = "hi-lo"
    MASCOT = "mascot"

    def material(self, dice_set: Material) -> Material:
        """A dice set recolours only the white dice, so the others mean the same in every set."""
        return dice_set if self is Skin.WHITE else IVORY


class MascotFace(IntEnum):
    """The mascot's faces."""

    HAPPY = 1
    THRILLED = 2
    WINKING = 3
    GLUM = 4
    CURIOUS = 5
    DOZING = 6


@dataclass(eq=False, repr=False)
class RestingDie(Art):
    """A die that lies still, turned by `tilt` degrees."""

    skin: Skin
    face: int
    width: int
    tilt: int = 0
    dice_set: Material = IVORY
    has_margin = True

    def render(self) -> pygame.Surface:
        material = self.skin.material(self.dice_set)
        if not self.tilt:
            return _upright(self.skin, self.face, self.width, material)
        picture = at_rest(self.skin, self.face, material)
        side = round(self.width * REST_REACH)
        # Turned at twice its size, so that the edges stay crisp.
        doubled = min(2 * side, picture.get_width())
        picture = pygame.transform.smoothscale(picture, (doubled, doubled))
        picture = pygame.transform.rotozoom(picture, self.tilt, 1)
        side = round(picture.get_width() * side / doubled)
        return pygame.transform.smoothscale(picture, (side, side))


@dataclass(eq=False, repr=False)
class TurnedDie(Art):
    """A die that is turning or swelling. It is quick to make, and too brief to need to be crisp."""

    skin: Skin
    face: int
    width: int
    tilt: int
    zoom: float
    dice_set: Material

    def render(self) -> pygame.Surface:
        upright = _upright(self.skin, self.face, self.width, self.skin.material(self.dice_set))
        return pygame.transform.rotozoom(upright, self.tilt, self.zoom)


@lru_cache(maxsize=24)
def _upright(skin: Skin, face: int, width: int, material: Material) -> pygame.Surface:
    side = round(width * REST_REACH)
    return pygame.transform.smoothscale(at_rest(skin, face, material), (side, side))


# Each takes half a megabyte and is quick to load again, so only one die's faces are kept.
@lru_cache(maxsize=6)
def at_rest(skin: Skin, face: int, material: Material) -> pygame.Surface:
    return SpriteSheet(f"{skin}-{face}", 1, material).frame(0, 0)


# What one dice set needs, so that sets tried and left do not stay in memory.
@lru_cache(maxsize=4)
def tumbling(sheet: str, material: Material) -> SpriteSheet:
    return SpriteSheet(sheet, TUMBLE_FRAMES // 2, material)


@dataclass(eq=False, repr=False)
class TumblingDie(Art):
    """One frame of a throw that ends on `face`."""

    sheet: str
    face: int
    width: int
    index: int
    material: Material
    has_margin = True

    def render(self) -> pygame.Surface:
        landing, column = divmod(self.index, TUMBLE_FRAMES // 2)
        picture = tumbling(self.sheet, self.material).frame(column, landing * self.face)
        side = round(self.width * TUMBLE_REACH)
        return pygame.transform.smoothscale(picture, (side, side))


def large_sheet(skin: Skin, width: int) -> str | None:
    """The large tumbling sheet, if dice so many pixels wide need it."""
    stretched = width * TUMBLE_REACH > TUMBLE_PIXELS * MOST_STRETCH
    return f"{LARGE}{skin}-tumbling" if stretched else None


def sheet_at_hand(skin: Skin, width: int) -> str | None:
    """The best that a browser has fetched so far."""
    sheets = (large_sheet(skin, width), f"{skin}-tumbling")
    return next((sheet for sheet in sheets if sheet and path_of(sheet) not in awaited), None)
