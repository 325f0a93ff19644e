"""Art once it is rendered, in whichever form is quickest to draw."""

import pygame

from scenes.platform.surfaces import QUICK_BLEND
from scenes.render.art import Art
from scenes.render.rays import Rays


class Picture:
    def __init__(self, art: Art, rendered: pygame.Surface, screen: pygame.Surface) -> None:
        surface = _in_order_of(screen, rendered)
        self.size, self.pixels = surface.size, surface.width * surface.height
        # The part that is not clear.
        self._extent = surface.get_bounding_rect() if art.has_margin else surface.get_rect()
        self._surface = surface.subsurface(self._extent) if art.has_margin else surface
        if art.in_runs:
            surface.set_alpha(255, pygame.RLEACCEL)
            # SDL encodes it at its first blit, so that is done now, on one pixel.
            corner = screen.get_at((0, 0))
            screen.blit(surface, (0, 0), (0, 0, 1, 1), QUICK_BLEND)
            screen.set_at((0, 0), corner)

    def place(self, x: int, y: int, *, centred: bool) -> pygame.Rect:
        """Where the part that is not clear falls."""
        whole = pygame.Rect((x, y), self.size)
        if centred:
            whole.center = x, y
        return self._extent.move(whole.topleft)

    def draw(self, screen: pygame.Surface, place: pygame.Rect, alpha: int) -> None:
        surface = self._surface
        if alpha < 255:
            surface.set_alpha(alpha)
        screen.blit(surface, place, None, QUICK_BLEND)
        if alpha < 255:
            surface.set_alpha(255 if surface.get_masks()[3] else None)


class Drawing:
    """Rays, which have no surface to keep."""

    def __init__(self, rays: Rays) -> None:
        self._rays = rays

    def place(self, x: int, y: int, *, centred: bool) -> pygame.Rect:
        return pygame.Rect((0, 0), self._rays.size).move_to(center=(x, y))

    def draw(self, screen: pygame.Surface, place: pygame.Rect, alpha: int) -> None:
        self._rays.draw(screen, place)


def _in_order_of(screen: pygame.Surface, surface: pygame.Surface) -> pygame.Surface:
    """Converts it to the screen's order of colour channels."""
    red, green, blue, _ = screen.get_masks()
    masks = (red, green, blue, 0xFFFFFFFF & ~(red | green | blue) if surface.get_masks()[3] else 0)
    like = pygame.Surface((1, 1), masks[3] and pygame.SRCALPHA, 32, masks)
    return surface if surface.get_masks() == like.get_masks() else surface.convert(like)
