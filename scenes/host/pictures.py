"""Where the two platforms go about pictures differently."""

import io
import sys
from pathlib import Path

import pygame

# pygame's own blending needs vector instructions. Without them, SDL's is ten times as quick.
QUICK_BLEND = pygame.BLEND_ALPHA_SDL2 if sys.platform == "emscripten" else 0
# A browser's files live in memory, and are this page's alone.
BROWSER_SCRATCH = Path("/tmp/shape.svg")


def load_svg(text: str) -> pygame.Surface:
    if sys.platform != "emscripten":
        return pygame.image.load(io.BytesIO(text.encode()), "shape.svg")
    # There, pygame can load only what has a file name.
    BROWSER_SCRATCH.write_bytes(text.encode())
    return pygame.image.load(str(BROWSER_SCRATCH))
