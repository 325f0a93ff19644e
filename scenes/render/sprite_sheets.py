"""Sprite sheets: square frames in a grid, in assets/sprites."""

from functools import cache
from pathlib import Path

import pygame

from scenes.platform.assets import ASSETS

FOLDER = ASSETS / "sprites"
# The sheets in this folder are for big screens, and are left out of a browser's first download.
LARGE = "large/"


def path_of(name: str) -> Path:
    return FOLDER / f"{name}.png"


class SpriteSheet:
    def __init__(self, name: str, columns: int) -> None:
        self._picture = pygame.image.load(str(path_of(name)))
        self._side = self._picture.width // columns

    def frame(self, column: int, row: int) -> pygame.Surface:
        side = self._side
        return self._picture.subsurface(column * side, row * side, side, side)


sheet = cache(SpriteSheet)
