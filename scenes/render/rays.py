"""Rays from a point. They turn every frame, so they are drawn straight on the screen."""

from dataclasses import dataclass

import pygame
from pygame.math import Vector2

from scenes.render.art import Art
from scenes.render.colour import Colour


@dataclass(eq=False, repr=False)
class Rays(Art):
    """`count` spikes round the middle of a square, each from `inner` to `outer` pixels out.

    Each is widest at `waist`, where it fills the share `width` of its room. With `between`, the
    gaps are filled in that colour.
    """

    count: int
    inner: int
    waist: int
    outer: int
    width: float
    turn: float
    colour: Colour
    between: Colour | None = None

    @property
    def size(self) -> tuple[int, int]:
        return 2 * self.outer + 2, 2 * self.outer + 2

    def draw(self, screen: pygame.Surface, place: pygame.Rect) -> None:
        centre, step = Vector2(place.center), 360 / self.count
        half = step * self.width / 2

        def at(distance: float, angle: float) -> Vector2:
            return centre + Vector2(distance, 0).rotate(self.turn + angle)

        if self.between and self.waist > max(centre.length(), centre.distance_to(screen.size)):
            screen.fill(self.between)
        elif self.between:
            pygame.draw.circle(screen, self.between, centre, self.waist)
        for angle in (number * step for number in range(self.count)):
            corners = (self.inner, 0), (self.waist, -half), (self.outer, 0), (self.waist, half)
            pygame.draw.polygon(screen, self.colour, [at(d, angle + by) for d, by in corners])
