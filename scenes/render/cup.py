"""The dice cup: stitched leather, with dice peeping over its rim."""

from dataclasses import dataclass

import pygame

from scenes.render.art import Art, svg
from scenes.render.pips import pips

# The picture's side, in heights of the cup. It leaves room to tip.
REACH = 1.3
# Each die in the mouth: its centre on a grid of 100, its turn and its face.
PEEPING = ((50, 15, 40, 4), (33, 21, -24, 3), (67, 20, 18, 2), (42, 27, 12, 5), (59, 28, -10, 6))
LEATHER = (
    '<linearGradient id="l" gradientUnits="userSpaceOnUse" x1="16" y1="0" x2="84" y2="0">'
    '<stop offset="0" stop-color="#c2403f"/><stop offset="0.28" stop-color="#ff7d68"/>'
    '<stop offset="0.62" stop-color="#d9484a"/><stop offset="1" stop-color="#8c2136"/>'
    "</linearGradient>"
)
MOUTH = (
    '<ellipse cx="50" cy="27" rx="35" ry="12" fill="#e0a100"/>'
    '<ellipse cx="50" cy="27.5" rx="30.5" ry="9" fill="#3a0d1f"/>'
)
STITCH = 'fill="none" stroke="#ffeb9e" stroke-width="1.1" stroke-dasharray="2.6 2.2"'
FRONT = (
    '<path d="M16 29Q50 47 84 29L76 90Q50 105 24 90Z" fill="url(#l)"/>'
    '<path d="M23.2 84Q50 98 76.8 84L76 90Q50 105 24 90Z" fill="#6d1730"/>'
    '<path d="M16.5 28Q50 46 83.5 28" fill="none" stroke="#ffc52e" stroke-width="5.5"'
    ' stroke-linecap="round"/>'
    '<path d="M22 30Q31 34.5 42 35.7" fill="none" stroke="#fff3b8" stroke-width="1.6"'
    ' stroke-linecap="round"/>'
    f'<path d="M19 39Q50 54 81 39" {STITCH}/><path d="M24 79.5Q50 93 76 79.5" {STITCH}/>'
    '<path d="M50 54L53.5 62.2L62.4 63L55.7 68.9L57.6 77.5L50 73L42.4 77.5'
    'L44.3 68.9L37.6 63L46.5 62.2Z" fill="#ffc52e" stroke="#ffc52e"'
    ' stroke-width="2" stroke-linejoin="round"/>'
)


@dataclass(eq=False, repr=False)
class CupArt(Art):
    """`height` pixels tall, tipped by `tilt` degrees. Its dice jump the way that it tips."""

    height: int
    tilt: int
    full: bool
    has_margin = True

    def render(self) -> pygame.Surface:
        side = round(self.height * REACH)
        dice = "".join(self._die(number) for number in range(len(PEEPING) * self.full))
        pose = f"translate({side / 2} {side / 2}) scale({self.height / 100}) rotate({self.tilt})"
        body = f'<g transform="{pose} translate(-50 -50)">{MOUTH}{dice}{FRONT}</g>'
        return svg(side, side, LEATHER + body)

    def _die(self, number: int) -> str:
        x, y, turn, face = PEEPING[number]
        jump = abs(self.tilt) * (0.55 if (number % 2) == (self.tilt > 0) else 0.1)
        pose = f"translate({x} {y - jump}) rotate({turn + 2 * self.tilt}) scale(0.21)"
        shell = 'width="100" height="100" rx="22" fill="#fbf5e6" stroke="#b9ab91" stroke-width="6"'
        return (
            f'<g transform="{pose} translate(-50 -50)"><rect {shell}/>{pips(face, "#221c45")}</g>'
        )
