"""Arcade's art: a charm's coin, a twist's badge and a heart."""

from dataclasses import dataclass

import pygame

from scenes.games.arcade.picture_book import CHARM_PICTURES, TWIST_PICTURES
from scenes.games.arcade.picture_kit import part, spot
from scenes.render.art import Art, paint, svg
from scenes.render.colour import WHITE, Colour
from scenes.render.shapes import INK, placed, shading, shape, spikes, stroke

PICTURES = CHARM_PICTURES | TWIST_PICTURES

# Each half runs from the heart's tip, round one lobe, to the dip between the lobes.
_LEFT_LOBE = "M0 42C-22 26 -43 9 -43 -14C-43 -42 -10 -46 0 -22"
_RIGHT_LOBE = "M0 42C22 26 43 9 43 -14C43 -42 10 -46 0 -22"
_CRACK = "L-8 -6L7 6L-5 21Z"


@dataclass(eq=False, repr=False)
class Coin(Art):
    """A gold-rimmed coin with a face of `colour`, bearing a charm's picture."""

    id: str
    colour: Colour
    side: int

    def render(self) -> pygame.Surface:
        rim = shading("rim", ("#fff3b0", 1), ("#f5b32a", 1)) + spot(0, 0, 45.5, "url(#rim)")
        face = spot(0, 0, 40, "#8a5200") + spot(0, 0, 38.8, self.colour)
        gloss = shading("gloss", (WHITE, 0.28), (WHITE, 0)) + spot(0, 0, 38.8, "url(#gloss)")
        glint = stroke("M-40 -15A42.7 42.7 0 0 1 -15 -40", 2.4, WHITE)
        edge = spot(0, 5, 47, INK) + spot(0, 0, 47, INK) + spot(0, 5, 45.5, "#a86a08")
        picture = PICTURES[self.id]
        return _square(self.side, placed(edge, rim, face, gloss, glint, picture, y=-2.4, size=0.99))


@dataclass(eq=False, repr=False)
class TwistBadge(Art):
    """A dark disc in a ring of red spikes, bearing a twist's picture."""

    id: str
    side: int

    def render(self) -> pygame.Surface:
        ring = shading("ring", ("#ff7a6b", 1), ("#c4163f", 1)) + part(
            spikes(12, 48.4, 38), "url(#ring)"
        )
        face = (
            shading("face", ("#3a1850", 1), ("#7a2458", 1))
            + spot(0, 0, 36, INK)
            + spot(0, 0, 34, "url(#face)")
        )
        return _square(self.side, ring + face + placed(PICTURES[self.id], size=0.92))


@dataclass(eq=False, repr=False)
class Heart(Art):
    """A broken one lies in two halves, so that it differs by more than colour."""

    side: int
    colour: Colour
    broken: bool = False

    def render(self) -> pygame.Surface:
        if self.broken:
            left = placed(self._piece(_LEFT_LOBE + _CRACK), x=-6, turn=-8, size=0.9)
            right = placed(self._piece(_RIGHT_LOBE + _CRACK), x=6, y=3, turn=8, size=0.9)
            return _square(self.side, left + right)
        whole = self._piece(_LEFT_LOBE + _RIGHT_LOBE)
        shade = shape("M0 39C22 23 43 5 40 -18C34 4 16 20 -8 33Z", INK)
        glint = stroke("M-33 -13Q-33 -25 -22 -27", 6, WHITE, 0.85)
        return _square(self.side, f'{whole}<g opacity="0.22">{shade}</g>{glint}')

    def _piece(self, path: str) -> str:
        return f'<path d="{path}" {paint("fill", self.colour)}/>' + stroke(path, 5)


def _square(side: int, drawing: str) -> pygame.Surface:
    return svg(side, side, placed(drawing, x=side / 2, y=side / 2, size=side / 100))
