"""The transition to a new screen: dark strips cover it, and fade out one after another.

Unlike a fade, this changes only a part of the screen in any one frame.
"""

from pygame.math import clamp

from scenes.render.art import Block
from scenes.render.colour import Colour
from scenes.render.sprites import Sprite
from scenes.ui.frame import Frame

SLATS = 60
# How many slats are fading at any moment.
LIFTING = 7


def veil(frame: Frame, colour: Colour, opacity: float) -> None:
    """Over the whole screen. One slat, many times, is quicker to make than one large block."""
    slat = _slat(frame, colour)
    frame.sprites += (Sprite(slat, 0, n * slat.h, alpha=round(255 * opacity)) for n in range(SLATS))


def _slat(frame: Frame, colour: Colour) -> Block:
    # In whole pixels, so that no seam shows.
    return Block(frame.viewport.width, -(-frame.viewport.height // SLATS), colour)


def wipe(frame: Frame, progress: float, *, sweeping: bool) -> None:
    """From the top down. Unless `sweeping`, all the slats fade together."""
    slat = _slat(frame, frame.theme.night)
    for number in range(SLATS):
        lifted = (progress * (SLATS + LIFTING) - number) / LIFTING if sweeping else progress
        alpha = round(255 * (1 - clamp(lifted, 0, 1)))
        frame.sprites.append(Sprite(slat, 0, number * slat.h, alpha=alpha))
