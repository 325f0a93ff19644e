"""A QR code."""

from dataclasses import dataclass
from itertools import product

import pygame
from qrcodegen import QrCode, QrSegment

from scenes.platform.surfaces import blank
from scenes.render.art import Art
from scenes.render.colour import BLACK, WHITE

# The white border that scanners need, in modules.
QUIET_ZONE = 4
# With more, the modules would be too fine to scan from a phone's screen.
MOST_BYTES = 600
# Any mask can be read. Trying all eight for the evenest would stall a browser.
MASK = 2


@dataclass(eq=False, repr=False)
class QrArt(Art):
    """No larger than `side`: a module is a whole number of pixels, so that its edges are sharp."""

    text: str
    side: int

    def render(self) -> pygame.Surface:
        code = QrCode.encode_segments(QrSegment.make_segments(self.text), QrCode.Ecc.LOW, mask=MASK)
        size = code.get_size()
        module = max(1, self.side // (size + 2 * QUIET_ZONE))
        picture = blank(*[module * (size + 2 * QUIET_ZONE)] * 2)
        picture.fill(WHITE)
        for x, y in product(range(size), repeat=2):
            if code.get_module(x, y):
                corner = (module * (x + QUIET_ZONE), module * (y + QUIET_ZONE))
                picture.fill(BLACK, (corner, (module, module)))
        return picture
