"""Art once it is rendered, in whichever form is quickest to draw."""

import pygame

from scenes.platform.surfaces import QUICK_BLEND
from scenes.render.art import Art

# A solid part of so many pixels is worth copying apart from its blended edges.
LEAST_SOLID = 40_000


class Picture:
    def __init__(self, art: Art, screen: pygame.Surface) -> None:
        surface = _in_order_of(screen, art.render())
        self.size, self.pixels = surface.size, surface.width * surface.height
        # The part that shows at all, and the part of that which hides whatever lies beneath.
        self.extent = surface.get_bounding_rect() if art.has_margin else surface.get_rect()
        self.solid = _solid_part(art, self.extent)
        if self.solid:
            # In the screen's own format, it is copied a row at a time.
            self._pieces = [(surface.subsurface(self.solid).convert(screen), self.solid.topleft)]
            for edge in around(self.solid, self.extent):
                self._pieces.append((surface.subsurface(edge).copy(), edge.topleft))
        else:
            self._pieces = [
                (surface.subsurface(self.extent) if art.has_margin else surface, (0, 0))
            ]
            if art.in_runs:
                surface.set_alpha(255, pygame.RLEACCEL)

    def place(self, x: int, y: int, *, centred: bool) -> pygame.Rect:
        """Where its extent falls."""
        whole = pygame.Rect((x, y), self.size)
        if centred:
            whole.center = x, y
        return self.extent.move(whole.topleft)

    def draw(self, screen: pygame.Surface, place: pygame.Rect, alpha: int) -> None:
        for piece, (x, y) in self._pieces:
            if alpha < 255:
                piece.set_alpha(alpha)
            screen.blit(piece, (place.x + x, place.y + y), None, QUICK_BLEND)
            if alpha < 255:
                piece.set_alpha(255 if piece.get_masks()[3] else None)


def _solid_part(art: Art, whole: pygame.Rect) -> pygame.Rect | None:
    if (inset := art.solid_within()) is None:
        return None
    solid = whole.inflate(-2 * inset, -2 * inset)
    return solid if solid.w > 0 and solid.w * solid.h >= LEAST_SOLID else None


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
