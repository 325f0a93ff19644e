"""Art once it is rendered, in whichever form is quickest to draw."""

import pygame

from scenes.host.pictures import QUICK_BLEND
from scenes.ui.art import Art

# A solid part of so many pixels is worth copying apart from its blended edges.
LEAST_SOLID = 40_000


class Picture:
    def __init__(self, art: Art, screen: pygame.Surface) -> None:
        self._surface = surface = _in_order_of(screen, art.render())
        self.size, self.pixels = surface.size, surface.width * surface.height
        # The part that hides whatever lies beneath.
        self.solid: pygame.Rect | None = None
        self._pieces = [(surface, (0, 0))]
        inset = art.solid_within()
        if inset is not None:
            solid = surface.get_rect().inflate(-2 * inset, -2 * inset)
            if solid.w > 0 and solid.w * solid.h >= LEAST_SOLID:
                parts = (solid, *around(solid, surface.get_rect()))
                self._pieces = [(surface.subsurface(part), part.topleft) for part in parts]
                self._pieces[0][0].set_alpha(None)
                self.solid = solid
        if art.in_runs and not self.solid:
            surface.set_alpha(255, pygame.RLEACCEL)

    def draw(self, screen: pygame.Surface, rect: pygame.Rect, alpha: int) -> None:
        if alpha == 255:
            for piece, (x, y) in self._pieces:
                screen.blit(piece, (rect.x + x, rect.y + y), None, QUICK_BLEND)
            return
        surface = self._surface
        usual = surface.get_alpha() if surface.get_masks()[3] else None
        surface.set_alpha(alpha)
        screen.blit(surface, rect, None, QUICK_BLEND)
        surface.set_alpha(usual)


def _in_order_of(screen: pygame.Surface, surface: pygame.Surface) -> pygame.Surface:
    """With its colours in the screen's own order."""
    red, green, blue, _ = screen.get_masks()
    masks = (red, green, blue, 0xFFFFFFFF & ~(red | green | blue) if surface.get_masks()[3] else 0)
    like = pygame.Surface((1, 1), masks[3] and pygame.SRCALPHA, 32, masks)
    return surface if surface.get_masks() == like.get_masks() else surface.convert(like)


def around(inner: pygame.Rect, outer: pygame.Rect) -> list[pygame.Rect]:
    """What is left of `outer` without `inner`."""
    sides = (
        (outer.x, outer.y, outer.w, inner.y - outer.y),
        (outer.x, inner.bottom, outer.w, outer.bottom - inner.bottom),
        (outer.x, inner.y, inner.x - outer.x, inner.h),
        (inner.right, inner.y, outer.right - inner.right, inner.h),
    )
    return [pygame.Rect(side) for side in sides if side[2] and side[3]]
