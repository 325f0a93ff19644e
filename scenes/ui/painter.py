"""Puts sprites on the screen, touching only what differs from the frame before."""

from collections import OrderedDict
from collections.abc import Sequence

import pygame

from scenes.ui.art import Art
from scenes.ui.page import Sprite

# The cache may hold this many screens' worth of pixels.
CACHE_SCREENS = 8
MAX_REGIONS = 12


class Painter:
    def __init__(self) -> None:
        self._cache: OrderedDict[Art, pygame.Surface] = OrderedDict()
        self._cached_pixels = 0
        self._shown: dict[Sprite, tuple[pygame.Surface, pygame.Rect]] = {}

    def forget_screen(self) -> None:
        """The next frame is painted whole."""
        self._shown = {}

    def paint(self, screen: pygame.Surface, sprites: Sequence[Sprite]) -> list[pygame.Rect]:
        """Returns the regions that changed."""
        before = self._shown
        self._shown = now = {s: before.get(s) or self._prepare(s) for s in sprites if s.alpha}
        changed = [rect for sprite, (_, rect) in before.items() if sprite not in now]
        changed += [rect for sprite, (_, rect) in now.items() if sprite not in before]
        regions = _merged(changed, screen.get_rect())
        for region in regions:
            screen.set_clip(region)
            for sprite, (surface, rect) in now.items():
                if region.colliderect(rect):
                    _blit(screen, surface, rect, sprite.alpha)
        screen.set_clip(None)
        self._trim(CACHE_SCREENS * max(screen.width * screen.height, 640 * 480))
        return regions

    def _prepare(self, sprite: Sprite) -> tuple[pygame.Surface, pygame.Rect]:
        surface = self._cache.get(sprite.art)
        if surface is None:
            surface = self._cache[sprite.art] = sprite.art.render()
            self._cached_pixels += surface.width * surface.height
        self._cache.move_to_end(sprite.art)
        place = (sprite.x, sprite.y)
        rect = surface.get_rect(center=place) if sprite.centred else surface.get_rect(topleft=place)
        return surface, rect

    def _trim(self, limit: int) -> None:
        while self._cached_pixels > limit:
            _, surface = self._cache.popitem(last=False)
            self._cached_pixels -= surface.width * surface.height


def _blit(screen: pygame.Surface, surface: pygame.Surface, rect: pygame.Rect, alpha: int) -> None:
    if alpha == 255:
        screen.blit(surface, rect)
        return
    usual = surface.get_alpha() if surface.get_masks()[3] else None
    surface.set_alpha(alpha)
    screen.blit(surface, rect)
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
