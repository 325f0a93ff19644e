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
    """Over the whole screen."""
    _slats(frame, colour, [opacity] * SLATS)


def wipe(frame: Frame, progress: float, *, sweeping: bool) -> None:
    """From the top down. Unless `sweeping`, all the slats fade together."""
    edge = progress * (SLATS + LIFTING)
    lifted = ((edge - number) / LIFTING if sweeping else progress for number in range(SLATS))
    _slats(frame, frame.theme.night, [1 - clamp(share, 0, 1) for share in lifted])


def _slats(frame: Frame, colour: Colour, opacities: list[float]) -> None:
    """One slat, many times, is quicker to make than one large block."""
    # In whole pixels, so that no seam shows.
    slat = Block(frame.viewport.width, -(-frame.viewport.height // SLATS), colour)
    for number, opacity in enumerate(opacities):
        frame.sprites.append(Sprite(slat, 0, number * slat.h, alpha=round(255 * opacity)))
