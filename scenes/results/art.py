"""The pictures that only the results use."""

from dataclasses import dataclass

import pygame

from scenes.render.art import Art, Panel, paint, svg
from scenes.render.colour import WHITE, Colour, faded
from scenes.render.shapes import placed, spikes

# A beam has no detail, so it is drawn at this size and stretched.
BEAM_SIDE = 96


@dataclass(eq=False, repr=False)
class Beam(Art):
    """A spotlight's cone, which fades in from the top."""

    w: int
    h: int
    colour: Colour

    def render(self) -> pygame.Surface:
        side = BEAM_SIDE
        cones = "".join(
            f'<path d="M{50 - top} 0H{50 + top}L{50 + foot} 100H{50 - foot}Z"/>'
            for top, foot in ((14, 49), (10, 43), (6, 36))
        )
        style = paint("fill", faded(self.colour, 0.2))
        light = svg(side, side, f'<g transform="scale({side / 100})" {style}>{cones}</g>')
        fade = Panel(side, side, 0, faded(WHITE, 0.1), WHITE).render()
        light.blit(fade, (0, 0), None, pygame.BLEND_RGBA_MULT)
        return pygame.transform.smoothscale(light, (max(self.w, 1), max(self.h, 1)))


@dataclass(eq=False, repr=False)
class Star(Art):
    """Without a `fill` it is only an outline."""

    side: int
    fill: Colour | None
    line: Colour

    def render(self) -> pygame.Surface:
        pen = f'{paint("stroke", self.line)} stroke-width="1.8" stroke-linejoin="round"'
        star = f'<path d="{spikes(5, 10.4, 5.2)}" {paint("fill", self.fill)} {pen}/>'
        return svg(self.side, self.side, placed(placed(star, x=12, y=13), size=self.side / 24))


@dataclass(eq=False, repr=False)
class Chip(Art):
    """A gaming chip from the side. `turn` is 0 or 1, and moves the marks on its edge."""

    w: int
    h: int
    colour: Colour
    marks: Colour
    turn: int

    def render(self) -> pygame.Surface:
        w, h = self.w, self.h
        # The marks look narrower as they go round the edge.
        spans = ((0.08, 0.09), (0.42, 0.16), (0.83, 0.09)), ((0.22, 0.13), (0.65, 0.13))
        body = f'<rect width="{w}" height="{h}" rx="{h * 0.4}" fill="{self.colour}"/>'
        body += "".join(
            f'<rect x="{x * w}" width="{wide * w}" height="{h}" fill="{self.marks}"/>'
            for x, wide in spans[self.turn]
        )
        shade = f'x="{h * 0.1}" y="{h * 0.72}" width="{w - h * 0.2}" height="{h * 0.28}"'
        return svg(w, h, f'{body}<rect {shade} rx="{h * 0.14}" fill-opacity="0.3"/>')
