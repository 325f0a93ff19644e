"""The title's own pictures: the rays, the logo's letters and the sparkles."""

import math
from dataclasses import dataclass

import pygame

from scenes.platform.surfaces import QUICK_BLEND, blank
from scenes.render import fonts
from scenes.render.art import Art, Panel, svg
from scenes.render.colour import BLACK, WHITE, Colour, mixed
from scenes.render.fonts import Typeface
from scenes.render.shapes import star

RAYS = 14
# The light is drawn on this many pixels along its longer side, and stretched.
LIGHT_SIDE = 320
RINGS = 96


@dataclass(eq=False, repr=False)
class Sunburst(Art):
    """Rays from (x, y). `colours` are spread evenly from there out to `reach`, and beyond."""

    w: int
    h: int
    x: int
    y: int
    reach: int
    colours: tuple[Colour, ...]

    def render(self) -> pygame.Surface:
        picture, rays = self._light(0), self._light(0.16)
        far = 2 * (self.w + self.h)
        for gap in range(RAYS):
            angles = (math.tau * (gap + edge) / RAYS for edge in (0.1, 0.6))
            ends = [(self.x + far * math.cos(a), self.y + far * math.sin(a)) for a in angles]
            pygame.draw.polygon(rays, BLACK, [(self.x, self.y), *ends])
        rays.set_colorkey(BLACK)
        picture.blit(rays, (0, 0))
        return picture

    def _light(self, brighter: float) -> pygame.Surface:
        """Rings of plain colour are much quicker to draw than a gradient."""
        scale = LIGHT_SIDE / max(self.w, self.h, 1)
        light = blank(round(self.w * scale), round(self.h * scale), opaque=True)
        light.fill(self.colours[-1])
        for ring in range(RINGS, 0, -1):
            out = ring / RINGS
            step, share = divmod(out * (len(self.colours) - 1) * 0.999, 1)
            inner, outer = self.colours[int(step) : int(step) + 2]
            colour = pygame.Color(inner).lerp(outer, share)
            colour = colour.lerp(self.colours[0], brighter * min(1, 5 * (1 - out) ** 2))
            centre = (self.x * scale, self.y * scale)
            pygame.draw.circle(light, colour, centre, self.reach * out * scale)
        return pygame.transform.scale(light, (max(self.w, 1), max(self.h, 1)))


@dataclass(eq=False, repr=False)
class LogoLetter(Art):
    """A glossy letter with a thick side and an outline, turned by `tilt` degrees."""

    letter: str
    pixels: int
    colour: Colour
    colour_below: Colour
    outline: Colour
    tilt: int
    has_margin = True

    def render(self) -> pygame.Surface:
        edge, depth = max(2, self.pixels // 15), max(1, self.pixels // 16)
        glyph = fonts.render(self.letter, Typeface.DISPLAY, self.pixels, WHITE)
        # A capital leaves the top and the bottom of its line clear.
        glyph = glyph.subsurface(glyph.get_rect().inflate(0, -glyph.height // 4))
        white = pygame.transform.rotozoom(glyph, self.tilt, 1).convert(blank(1, 1))
        white.fill(WHITE + "00", None, pygame.BLEND_RGBA_MAX)
        w, h = white.size
        picture = blank(w + 2 * edge, h + 2 * edge + 2 * depth)
        picture.blit(_tinted(white, self.outline), (edge, edge), None, QUICK_BLEND)
        fonts.smear(picture, edge, QUICK_BLEND)
        for _ in range(2):
            picture.blit(picture.copy(), (0, round(depth * 0.8)), None, QUICK_BLEND)
        side = _tinted(white, mixed(self.colour_below, self.outline, 0.36))
        for down in (depth, depth // 2):
            picture.blit(side, (edge, edge + down), None, QUICK_BLEND)
        picture.blit(white, (edge, edge), None, QUICK_BLEND)
        face = _tinted(white, self.colour, self.colour_below)
        picture.blit(face, (edge, edge + max(1, depth // 3)), None, QUICK_BLEND)
        return picture


def _tinted(white: pygame.Surface, colour: Colour, below: Colour | None = None) -> pygame.Surface:
    tinted = Panel(*white.size, 0, colour, below).render()
    tinted.blit(white, (0, 0), None, pygame.BLEND_RGBA_MULT)
    return tinted


@dataclass(eq=False, repr=False)
class Sparkle(Art):
    side: int
    colour: Colour

    def render(self) -> pygame.Surface:
        half = self.side / 2
        return svg(self.side, self.side, star(half, half, half, self.colour))
