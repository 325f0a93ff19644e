"""Pictures described by value, in pixels. Equal descriptions share one cached surface.

pygame's own rounded shapes have jagged corners, so shapes go through SDL's SVG rasteriser.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING, ClassVar
from weakref import WeakValueDictionary

import pygame

from scenes.platform.surfaces import QUICK_BLEND, blank, load_picture
from scenes.render import fonts
from scenes.render.colour import WHITE, Colour, alpha_of, faded
from scenes.render.fonts import Typeface

GLOW_SIDE = 64
# The backdrop is drawn at this size and stretched. Its gradient is too gentle to show steps.
BACKDROP_SIDE = 128


_living = WeakValueDictionary[object, object]()


@lru_cache(maxsize=4096)
def _intern(kind: type, *args: object, **kwargs: object) -> object:
    """The cache is for speed. Art that it has forgotten may still be held, and must be found."""
    made = type.__call__(kind, *args, **kwargs)
    return _living.setdefault((kind, args, *kwargs.items()), made)


class _Interned(type):
    """Equal arguments give the same object, so art can be compared and hashed by identity."""

    if not TYPE_CHECKING:
        __call__ = _intern


class Art(metaclass=_Interned):
    # Whether it is mostly solid or clear, and so quicker to draw run-length encoded.
    in_runs: ClassVar[bool] = False
    # Whether it has a clear border, which need not be drawn.
    has_margin: ClassVar[bool] = False

    def render(self) -> pygame.Surface:
        raise NotImplementedError


def svg(w: int, h: int, body: str) -> pygame.Surface:
    text = f'<svg width="{max(w, 1)}" height="{max(h, 1)}">{body}</svg>'
    return load_picture(text.encode(), ".svg").convert(blank(1, 1))


def paint(kind: str, colour: Colour | None) -> str:
    """SVG attributes for a "fill" or a "stroke"."""
    if colour is None:
        return f'{kind}="none"'
    return f'{kind}="{colour[:7]}" {kind}-opacity="{alpha_of(colour):.3f}"'


def _stops(*stops: tuple[float, Colour]) -> str:
    return "".join(
        f'<stop offset="{at}" stop-color="{c[:7]}" stop-opacity="{alpha_of(c)}"/>'
        for at, c in stops
    )


def _radial(side: int, centre: tuple[float, float], reach: float, stops: str) -> pygame.Surface:
    """A soft light needs no detail, so it is drawn small, to be stretched."""
    shape = f'cx="{centre[0] * side}" cy="{centre[1] * side}" r="{reach * side}"'
    light = (
        f'<radialGradient id="g" gradientUnits="userSpaceOnUse" {shape}>{stops}</radialGradient>'
    )
    return svg(side, side, f'{light}<rect width="{side}" height="{side}" fill="url(#g)"/>')


def _widened(narrow: pygame.Surface, w: int) -> pygame.Surface:
    """Widens a picture by stretching its middle column, so that its ends keep their shape."""
    end, h = narrow.width // 2, narrow.height
    wide = pygame.transform.scale(narrow.subsurface(end, 0, 1, h), (w, h))
    for x, source in ((0, 0), (w - end, end + 1)):
        pygame.transform.scale(
            narrow.subsurface(source, 0, end, h), (end, h), wide.subsurface(x, 0, end, h)
        )
    return wide


def _heightened(low: pygame.Surface, h: int) -> pygame.Surface:
    return pygame.transform.rotate(_widened(pygame.transform.rotate(low, 90), h), -90)


@dataclass(eq=False, repr=False)
class Panel(Art):
    """A rounded rectangle. With `fill_below` it shades from top to bottom."""

    w: int
    h: int
    radius: int
    fill: Colour | None
    fill_below: Colour | None = None
    line: Colour | None = None
    line_width: int = 0
    dashed: bool = False
    in_runs = True

    def render(self) -> pygame.Surface:
        """Only the corners are rasterised, or the two ends if it shades. The rest is stretched."""
        least = 2 * (min(self.radius, self.h // 2) + self.line_width + 1) + 1
        if self.dashed or self.w <= least:
            return self._rasterise()
        if self.fill_below or self.h <= least:
            return _widened(replace(self, w=least)._rasterise(), self.w)
        return _widened(_heightened(replace(self, w=least, h=least)._rasterise(), self.h), self.w)

    def _rasterise(self) -> pygame.Surface:
        edge = self.line_width
        w, h = self.w - edge, self.h - edge
        radius = max(0, min(self.radius - edge / 2, w / 2, h / 2))
        style, shading = paint("fill", self.fill), ""
        if self.fill and self.fill_below:
            stops = _stops((0, self.fill), (1, self.fill_below))
            span = f'gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{self.h}"'
            style, shading = (
                'fill="url(#g)"',
                f'<linearGradient id="g" {span}>{stops}</linearGradient>',
            )
        style += f' {paint("stroke", self.line)} stroke-width="{edge}"'
        if self.dashed:
            # A whole number of dashes, so that the ends meet.
            around = 2 * (w + h) - 1.717 * radius
            step = around / max(4, round(around / (edge * 4.2)))
            style += f' stroke-dasharray="{step * 0.62:.3f} {step * 0.38:.3f}"'
        place = f'x="{edge / 2}" y="{edge / 2}" width="{w}" height="{h}" rx="{radius}"'
        return svg(self.w, self.h, f"{shading}<rect {place} {style}/>")


@dataclass(eq=False, repr=False)
class Block(Art):
    """A plain rectangle: rules, bars and veils."""

    w: int
    h: int
    colour: Colour

    def render(self) -> pygame.Surface:
        block = blank(self.w, self.h, opaque=True)
        block.fill(self.colour)
        return block


@dataclass(eq=False, repr=False)
class Label(Art):
    """One line of text."""

    text: str
    typeface: Typeface
    pixels: int
    colour: Colour
    wide: int

    def render(self) -> pygame.Surface:
        return fonts.render(self.text, self.typeface, self.pixels, self.colour, self.wide)


@dataclass(eq=False, repr=False)
class Lettering(Art):
    """Big, outlined letters with a shadow, for headings and celebrations and the celebrations."""

    text: str
    pixels: int
    colour: Colour
    colour_below: Colour
    outline: Colour

    def render(self) -> pygame.Surface:
        face = fonts.render(self.text, Typeface.DISPLAY, self.pixels, WHITE).convert(blank(1, 1))
        w, h = face.get_size()
        face.blit(
            Panel(w, h, 0, self.colour, self.colour_below).render(),
            (0, 0),
            None,
            pygame.BLEND_RGBA_MULT,
        )
        ink = fonts.render(self.text, Typeface.DISPLAY, self.pixels, self.outline).convert(face)
        edge = max(2, self.pixels // 14)
        picture = blank(w + 2 * edge, h + 4 * edge)
        picture.blit(ink, (edge, 2 * edge), None, QUICK_BLEND)
        fonts.smear(picture, edge, QUICK_BLEND)
        picture.blit(picture.copy(), (0, edge), None, QUICK_BLEND)
        picture.blit(face, (edge, 2 * edge), None, QUICK_BLEND)
        return picture


@dataclass(eq=False, repr=False)
class Glow(Art):
    """A soft oval of light or shadow."""

    w: int
    h: int
    colour: Colour

    def render(self) -> pygame.Surface:
        strength = alpha_of(self.colour)
        falloff = ((0, 1), (0.35, 0.85), (0.6, 0.42), (0.8, 0.12), (1, 0))
        stops = _stops(*((at, faded(self.colour, strength * left)) for at, left in falloff))
        light = _radial(min(GLOW_SIDE, max(self.w, self.h, 1)), (0.5, 0.5), 0.5, stops)
        return pygame.transform.smoothscale(light, (max(self.w, 1), max(self.h, 1)))


@dataclass(eq=False, repr=False)
class Backdrop(Art):
    """The background of every screen."""

    w: int
    h: int
    lit: Colour
    dark: Colour

    def render(self) -> pygame.Surface:
        sky = _radial(BACKDROP_SIDE, (0.3, 0), 0.95, _stops((0, self.lit), (1, self.dark)))
        return pygame.transform.scale(sky.convert(blank(1, 1, opaque=True)), (self.w, self.h))


@dataclass(eq=False, repr=False)
class Baize(Art):
    """Lit cloth inside a dark rim."""

    w: int
    h: int
    radius: int
    rim: int
    lit: Colour
    dark: Colour
    rim_colour: Colour
    in_runs = True

    def render(self) -> pygame.Surface:
        w, h, rim = max(self.w, 1), max(self.h, 1), self.rim
        lit = _stops((0.1, self.lit), (1, self.dark))
        felt = pygame.transform.scale(_radial(BACKDROP_SIDE, (0.5, 0.48), 0.72, lit), (w, h))
        shade = Panel(w, 3 * rim, 0, "#00000050", "#00000000").render()
        felt.blit(shade, (0, rim), None, QUICK_BLEND)
        for edge in ((0, 0, w, rim), (0, h - rim, w, rim), (0, 0, rim, h), (w - rim, 0, rim, h)):
            felt.fill(self.rim_colour, edge)
        self._round_off(felt)
        return felt

    def _round_off(self, felt: pygame.Surface) -> None:
        """Each corner takes a quarter of a ring, and is cut to a quarter of a disc."""
        radius, side = self.radius, 2 * self.radius
        disc = Panel(side, side, radius, WHITE).render()
        place = f'cx="{radius}" cy="{radius}" r="{radius}" fill="none"'
        pen = f'{paint("stroke", self.rim_colour)} stroke-width="{2 * self.rim}"'
        ring = svg(side, side, f"<circle {place} {pen}/>")
        for right, low in product((0, 1), repeat=2):
            corner = (right * (self.w - radius), low * (self.h - radius))
            quarter = (right * radius, low * radius, radius, radius)
            felt.blit(ring, corner, quarter, QUICK_BLEND)
            felt.blit(disc, corner, quarter, pygame.BLEND_RGBA_MULT)
