"""Puts sprites on the screen, touching only what differs from the frame before."""

import time
from collections import OrderedDict
from collections.abc import Iterator, Sequence

import pygame

from scenes.render.art import Art
from scenes.render.picture import Drawing, Picture
from scenes.render.rays import Rays
from scenes.render.sprites import Sprite
from scenes.render.still import Still

# The cache may hold this many screens' worth of pixels.
CACHE_SCREENS = 7
LEAST_CACHE = 4_000_000
# Enough for confetti, which would otherwise have the whole screen painted for every frame.
MAX_REGIONS = 160

# A sprite, ready to draw: its picture, place and alpha.
Layer = tuple[Picture | Drawing, pygame.Rect, int]


class Painter:
    def __init__(self) -> None:
        self._cache: OrderedDict[Art, Picture] = OrderedDict()
        self._cached_pixels = 0
        self._shown: dict[Sprite, Layer] = {}

    def forget_screen(self) -> None:
        """The next frame is painted whole."""
        self._shown = {}

    def paint(self, screen: pygame.Surface, sprites: Sequence[Sprite]) -> list[pygame.Rect]:
        """Returns the regions that changed."""
        if sprites and isinstance(sprites[0].art, Still):
            self.prepare(screen, sprites[0].art)
        before = self._shown
        self._shown = now = {s: before.get(s) or self._place(screen, s) for s in sprites if s.alpha}
        changed = [before[sprite][1] for sprite in before.keys() - now.keys()]
        changed += [now[sprite][1] for sprite in now.keys() - before.keys()]
        regions = _merged(changed, screen.get_rect())
        layers = list(now.values())
        rects = [rect for _, rect, _ in layers]
        for region in regions:
            screen.set_clip(region)
            for index in region.collidelistall(rects):
                picture, rect, alpha = layers[index]
                picture.draw(screen, rect, alpha)
        screen.set_clip(None)
        self._trim(max(CACHE_SCREENS * screen.width * screen.height, LEAST_CACHE))
        return regions

    def ready(
        self, screen: pygame.Surface, sprites: Sequence[Sprite], until: float
    ) -> list[Sprite]:
        """Render new art until that `perf_counter` time. Returns the sprites that have theirs."""
        missing = dict.fromkeys(self._missing(sprites))
        for art in list(missing):
            if time.perf_counter() > until:
                break
            self.prepare(screen, art)
            del missing[art]
        # Nothing can be shown without what lies under it all, so `paint` would make that.
        return [s for s in sprites if s.art not in missing or isinstance(s.art, Still)]

    def _missing(self, sprites: Sequence[Sprite]) -> Iterator[Art]:
        for art in (s.art for s in sprites if s.art not in self._cache):
            if isinstance(art, Still):
                yield from self._missing(art.sprites)
            if not isinstance(art, Rays):
                yield art

    def prepare(self, screen: pygame.Surface, art: Art) -> Picture:
        picture = self._cache.get(art)
        if picture is None:
            surface = self._flatten(screen, art) if isinstance(art, Still) else art.render()
            picture = self._cache[art] = Picture(art, surface, screen)
            self._cached_pixels += picture.pixels
        self._cache.move_to_end(art)
        return picture

    def _flatten(self, screen: pygame.Surface, still: Still) -> pygame.Surface:
        """Painted on the screen, which mostly shows it already. Its own sprite then covers all."""
        self.paint(screen, still.sprites)
        return screen.copy()

    def _place(self, screen: pygame.Surface, sprite: Sprite) -> Layer:
        art = sprite.art
        picture = Drawing(art) if isinstance(art, Rays) else self.prepare(screen, art)
        return picture, picture.place(sprite.x, sprite.y, centred=sprite.centred), sprite.alpha

    def _trim(self, limit: int) -> None:
        if self._cached_pixels <= limit:
            return
        # What is on show is in use, however long ago it was placed.
        for art in (sprite.art for sprite in self._shown if sprite.art in self._cache):
            self._cache.move_to_end(art)
        # Well below the limit, so that this is seldom done.
        while self._cached_pixels > limit * 0.9:
            self._cached_pixels -= self._cache.popitem(last=False)[1].pixels


def _merged(rects: Sequence[pygame.Rect], bounds: pygame.Rect) -> list[pygame.Rect]:
    """A few regions that cover `rects`. They may overlap, where joining would paint much more."""
    regions: list[pygame.Rect] = []
    for rect in sorted(rects, key=_pixels, reverse=True):
        if not (region := rect.clip(bounds)):
            continue
        if region == bounds:
            return [bounds]
        joining = True
        while joining:
            touching = region.collidelistall(regions)
            near = (index for index in touching if _worth_joining(region, regions[index]))
            if joining := (index := next(near, -1)) >= 0:
                region.union_ip(regions.pop(index))
        regions.append(region)
    scattered = len(regions) > MAX_REGIONS or sum(map(_pixels, regions)) > _pixels(bounds)
    return [regions[0].unionall(regions)] if scattered else regions


def _worth_joining(one: pygame.Rect, other: pygame.Rect) -> bool:
    return _pixels(one.union(other)) <= 1.25 * (_pixels(one) + _pixels(other))


def _pixels(rect: pygame.Rect) -> int:
    return rect.w * rect.h
