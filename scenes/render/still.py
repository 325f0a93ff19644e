"""Many sprites painted once into one picture, to lie under whatever moves."""

from dataclasses import dataclass

from scenes.render.art import Art
from scenes.render.sprites import Sprite


@dataclass(eq=False, repr=False)
class Still(Art):
    """The painter renders it from the sprites. They fill the screen, and it comes first."""

    sprites: tuple[Sprite, ...]
