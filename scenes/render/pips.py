"""Flat little dice, for the pictures on the card."""

from dataclasses import dataclass

import pygame

from scenes.render.art import Art, paint, svg
from scenes.render.colour import Colour

# For each face, its pips' places on a grid of three by three, read like a page.
PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}
# From one die to the next, on the grid of 100 that each is drawn on.
PITCH = 112


def pips(face: int, colour: Colour) -> str:
    """In SVG, on a grid of 100."""
    places = (divmod(int(place), 3) for place in PIPS[face])
    return "".join(
        f'<circle cx="{28 + 22 * x}" cy="{27 + 23 * y}" r="10" {paint("fill", colour)}/>'
        for y, x in places
    )


@dataclass(eq=False, repr=False)
class FlatDice(Art):
    """A row of dice, each with its own fill. A face of 0 is any die, and is left blank."""

    w: int
    h: int
    dice: tuple[tuple[int, Colour | None], ...]
    ink: Colour

    def render(self) -> pygame.Surface:
        row = "".join(
            f'<g transform="translate({PITCH * place} 0)">{self._die(face, fill)}</g>'
            for place, (face, fill) in enumerate(self.dice)
        )
        # The two sides are rounded to pixels apart, so either may be the tighter.
        scale = min(self.h / 100, self.w / (PITCH * (len(self.dice) - 1) + 100))
        return svg(self.w, self.h, f'<g transform="scale({scale})">{row}</g>')

    def _die(self, face: int, fill: Colour | None) -> str:
        dashes = "" if face else 'stroke-dasharray="18 16.5" opacity="0.5"'
        pen = f'{paint("stroke", self.ink)} stroke-width="7" {dashes}'
        shell = f'<rect x="4" y="4" width="92" height="92" rx="22" {paint("fill", fill)} {pen}/>'
        return shell + (pips(face, self.ink) if face else "")
