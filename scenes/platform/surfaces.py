"""Making and blending surfaces, where a browser differs from the desktop."""

import io
import sys
from pathlib import Path

import pygame

# pygame's own blending needs vector instructions. Without them, SDL's is ten times as quick.
QUICK_BLEND = pygame.BLEND_ALPHA_SDL2 if sys.platform == "emscripten" else 0
# Red, green, blue and alpha, as a canvas has them or as most desktops do.
MASKS = (
    (0xFF, 0xFF00, 0xFF0000, 0xFF000000)
    if sys.platform == "emscripten"
    else (0xFF0000, 0xFF00, 0xFF, 0xFF000000)
)
# A browser's files live in memory, and are this page's alone.
BROWSER_SCRATCH = Path("/tmp/picture")


def blank(w: int, h: int, *, opaque: bool = False) -> pygame.Surface:
    """In the screen's likely order of colours, so that a large picture needs no converting."""
    masks = (*MASKS[:3], 0) if opaque else MASKS
    return pygame.Surface((max(w, 1), max(h, 1)), 0 if opaque else pygame.SRCALPHA, 32, masks)


def load_picture(data: bytes, suffix: str) -> pygame.Surface:
    if sys.platform != "emscripten":
        return pygame.image.load(io.BytesIO(data), suffix)
    # There, pygame can load only what has a file name.
    (scratch := BROWSER_SCRATCH.with_suffix(suffix)).write_bytes(data)
    return pygame.image.load(str(scratch))
