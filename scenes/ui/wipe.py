"""The transition to a new screen: dark strips cover it, and fade out one after another.

Unlike a fade, this changes only a part of the screen in any one frame.
"""

from pygame.math import clamp

from scenes.render.art import Block
from scenes.render.sprites import Sprite
from scenes.ui.frame import Frame

SLATS = 60
# How many slats are fading at any moment.
LIFTING = 7
DARKEST = 230


def wipe(frame: Frame, progress: float, *, sweeping: bool) -> None:
    """From the top down. Unless `sweeping`, all the slats fade together."""
    # In whole pixels, so that no seam shows.
    width, height = frame.viewport.width, -(-frame.viewport.height // SLATS)
    slat = Block(width, height, frame.theme.night)
    for number in range(SLATS):
        lifted = (progress * (SLATS + LIFTING) - number) / LIFTING if sweeping else progress
        alpha = round(DARKEST * (1 - clamp(lifted, 0, 1)))
        frame.sprites.append(Sprite(slat, 0, number * height, alpha=alpha))
