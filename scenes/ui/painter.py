"""Puts sprites on the screen, touching only what differs from the frame before."""

from collections import OrderedDict
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from scenes.host.pictures import QUICK_BLEND
from scenes.ui.art import Art
from scenes.ui.sprites import Sprite

# The cache may hold this many screens' worth of pixels.
CACHE_SCREENS = 6
LEAST_CACHE = 4_000_000
MAX_REGIONS = 40


class Layer(NamedTuple):
    """A sprite, ready to draw."""

    surface: pygame.Surface
    rect: pygame.Rect
    alpha: int
    # The part that hides whatever lies beneath.
    solid: pygame.Rect | None


class Painter:
    def __init__(self) -> None:
        self._cache: OrderedDict[Art, pygame.Surface] = OrderedDict()
        self._cached_pixels = 0
        self._shown: dict[Sprite, Layer] = {}

    def forget_screen(self) -> None:
        """The next frame is painted whole."""
        self._shown = {}

    def paint(self, screen: pygame.Surface, sprites: Sequence[Sprite]) -> list[pygame.Rect]:
        """Returns the regions that changed."""
        before = self._shown
        self._shown = now = {s: before.get(s) or self._place(screen, s) for s in sprites if s.alpha}
        changed = [layer.rect for sprite, layer in before.items() if sprite not in now]
        changed += [layer.rect for sprite, layer in now.items() if sprite not in before]
        regions = _merged(changed, screen.get_rect())
        layers = list(now.values())
        rects = [layer.rect for layer in layers]
        for region in regions:
            screen.set_clip(region)
            for layer in _visible(region, [layers[at] for at in region.collidelistall(rects)]):
                _blit(screen, layer)
        screen.set_clip(None)
        self._trim(max(CACHE_SCREENS * screen.width * screen.height, LEAST_CACHE))
        return regions

    def prepare(self, screen: pygame.Surface, art: Art) -> pygame.Surface:
        """Render `art` in the screen's own order of colours, which is much the quickest to draw."""
        surface = self._cache.get(art)
        if surface is None:
            picture, (red, green, blue, _) = art.render(), screen.get_masks()
            alpha = 0xFFFFFFFF & ~(red | green | blue) if picture.get_masks()[3] else 0
            like = pygame.Surface((1, 1), alpha and pygame.SRCALPHA, 32, (red, green, blue, alpha))
            alike = picture.get_masks() == like.get_masks()
            surface = self._cache[art] = picture if alike else picture.convert(like)
            if art.in_runs:
                surface.set_alpha(255, pygame.RLEACCEL)
            self._cached_pixels += surface.width * surface.height
        self._cache.move_to_end(art)
        return surface

    def _place(self, screen: pygame.Surface, sprite: Sprite) -> Layer:
        surface, place = self.prepare(screen, sprite.art), (sprite.x, sprite.y)
        rect = surface.get_rect(center=place) if sprite.centred else surface.get_rect(topleft=place)
        inset = sprite.art.solid_within() if sprite.alpha == 255 else None
        if inset is None or 2 * inset >= min(rect.size):
            return Layer(surface, rect, sprite.alpha, None)
        return Layer(surface, rect, sprite.alpha, rect.inflate(-2 * inset, -2 * inset))

    def _trim(self, limit: int) -> None:
        while self._cached_pixels > limit:
            _, surface = self._cache.popitem(last=False)
            self._cached_pixels -= surface.width * surface.height


def _visible(region: pygame.Rect, layers: list[Layer]) -> list[Layer]:
    """Without those beneath one that hides the whole region."""
    for at in reversed(range(len(layers))):
        if (solid := layers[at].solid) and solid.contains(region):
            return layers[at:]
    return layers


def _blit(screen: pygame.Surface, layer: Layer) -> None:
    surface, rect, alpha, _ = layer
    if alpha == 255:
        screen.blit(surface, rect, None, QUICK_BLEND)
        return
    usual = surface.get_alpha() if surface.get_masks()[3] else None
    surface.set_alpha(alpha)
    screen.blit(surface, rect, None, QUICK_BLEND)
    surface.set_alpha(usual)


def _merged(rects: Sequence[pygame.Rect], bounds: pygame.Rect) -> list[pygame.Rect]:
    """A few regions that cover `rects` and do not overlap."""
    regions: list[pygame.Rect] = []
    for rect in rects:
        region = rect.clip(bounds)
        if not region:
            continue
        while (touching := region.collidelist(regions)) >= 0:
            region.union_ip(regions.pop(touching))
        regions.append(region)
    return regions if len(regions) <= MAX_REGIONS else [regions[0].unionall(regions)]
