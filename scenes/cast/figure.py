"""Draws a character in a mood. The hat is a picture of its own, so that it can fly up."""

import math
from dataclasses import dataclass

import pygame

from scenes.cast.costume import EDGE, Costume
from scenes.cast.expressions import EXPRESSIONS, Brow, Expression, Eyes, Mood
from scenes.render.art import Art, svg
from scenes.render.colour import WHITE
from scenes.render.shapes import INK, oval, shape, star, stroke

# The picture's size in widths of the die, and where its centre is on the grid.
ACROSS, HIGH = 1.25, 1.6
MIDDLE = (6, -25)
EYE_X, EYE_Y = 17.5, -7
GLOVE = (
    "M-7.4 0C-9 -9 -3.4 -9.6 -2.6 -6.4C-2.4 -11 2.4 -11 2.6 -6.4C3.6 -9.6 8.4 -8.4 7 -1.4"
    "C12.4 -3 12.4 3 6.4 5.6C3 10 -6.6 9.6 -7.4 0Z"
)
# Where the pips lie down the die's side.
SIDE_PIPS = {1: (0,), 2: (-13, 13), 3: (-19, 0, 19), 4: (-24, -8, 8, 24)}


@dataclass(eq=False, repr=False)
class Figure(Art):
    """All but the hat. `width` is the die's, in pixels."""

    costume: Costume
    mood: Mood
    width: int
    blinking: bool
    has_margin = True

    def render(self) -> pygame.Surface:
        costume, face = self.costume, _expression(self.costume, self.mood)
        eyes = "".join(_eye(costume, face, side, blinking=self.blinking) for side in (-1, 1))
        brows = "".join(map(_brow, (costume, costume), face.brows, (-1, 1)))
        hands = _hand(*face.hands[0]) + _other_hand(costume, *face.hands[1])
        features = costume.marks + eyes + face.mouth + costume.worn + brows + face.prop
        upper = _body(costume) + features + hands
        return _picture(self.width, costume.behind + _feet(costume) + _tilted(face, upper))


@dataclass(eq=False, repr=False)
class Hat(Art):
    """The hat, with any sweat or sparks, which lie over it. It shares the Figure's centre."""

    costume: Costume
    mood: Mood
    width: int
    has_margin = True

    def render(self) -> pygame.Surface:
        face = _expression(self.costume, self.mood)
        return _picture(self.width, _tilted(face, self.costume.hat) + face.extra)


def _expression(costume: Costume, mood: Mood) -> Expression:
    return costume.expressions.get(mood) or EXPRESSIONS[mood]


def _picture(width: int, drawing: str) -> pygame.Surface:
    w, h = int(width * ACROSS), int(width * HIGH)
    place = f"translate({w / 2} {h / 2}) scale({width / 100}) translate({-MIDDLE[0]} {-MIDDLE[1]})"
    return svg(w, h, f'<g transform="{place}">{drawing}</g>')


def _tilted(face: Expression, drawing: str) -> str:
    return f'<g transform="rotate({face.tilt} 6 10)">{drawing}</g>'


def _body(costume: Costume) -> str:
    """A die seen a little from the right, so that one side shows its pips."""
    skin = costume.skin
    span = 'gradientUnits="userSpaceOnUse" x1="-20" y1="-46" x2="0" y2="40"'
    light = (
        f'<linearGradient id="skin" {span}><stop offset="0" stop-color="{skin.light}"/>'
        f'<stop offset="0.6" stop-color="{skin.main}"/></linearGradient>'
    )
    whole = "M-21 -45H33Q55 -45 55 -23V24Q55 46 33 46H-21Q-43 46 -43 24V-23Q-43 -45 -21 -45Z"
    front = "M-21 -43.5H22Q42 -43.5 42 -23V20Q42 40 22 40H-21Q-41.5 40 -41.5 20V-23"
    front += "Q-41.5 -43.5 -21 -43.5Z"
    return (
        light
        + shape(whole, skin.shade, EDGE + 0.4)
        + shape("M-36 39Q-30 44.4 -21 44.4H33Q50 44.4 53 30Q47 39 32 41Z", skin.deep)
        + shape(front, "url(#skin)")
        + "".join(oval(47.8, y - 3, 2.8, 5.4, WHITE) for y in SIDE_PIPS[costume.pips])
        + stroke("M-36 -17V-23Q-36 -33 -29 -36", 3.4, WHITE, 0.8)
    )


def _feet(costume: Costume) -> str:
    return "".join(
        shape(f"M{x - 12} 53C{x - 20} 39 {x + 20} 39 {x + 12} 53Z", costume.shoes, 2.6)
        for x in (-18, 29)
    )


def _hand(x: float, y: float) -> str:
    """A glove. Low at the side it hangs, and anywhere else its fingers point up."""
    glove = shape(GLOVE, WHITE, 2.2) + stroke("M-2.6 -6V-2M2.6 -6V-2", 1.4, opacity=0.7)
    hangs = y > 24 and abs(x) > 40
    flip = f"scale({-1 if x > 0 else 1} {-1 if hangs else 1})"
    return f'<g transform="translate({x} {y}) {flip}">{glove}</g>'


def _other_hand(costume: Costume, x: float, y: float) -> str:
    """A hand with a prop stays at the side and below the hat, where the prop hides nothing."""
    if not costume.hand:
        return _hand(x, y)
    return f'<g transform="translate(53 {max(y, 8)})">{costume.hand}</g>'


def _brow(costume: Costume, brow: Brow, side: int) -> str:
    y = EYE_Y - 18 - brow.lift
    inner, outer = y + brow.frown / 2, y - brow.frown / 2
    path = f"M{side * 8} {inner}Q{side * 18} {y - 3.5} {side * 28} {outer}"
    return stroke(path, costume.brow_width, costume.brow_colour)


def _eye(costume: Costume, face: Expression, side: int, *, blinking: bool) -> str:
    x, y = side * EYE_X, EYE_Y
    if face.eyes is Eyes.SMILING:
        return stroke(f"M{x - 9} {y + 3}Q{x} {y - 11} {x + 9} {y + 3}", 4.4)
    if blinking:
        return stroke(f"M{x - 9} {y + 1}Q{x} {y + 8} {x + 9} {y + 1}", 4)
    if face.eyes is Eyes.STARRY:
        return oval(x, y, 11.5, 13, INK) + star(x, y, 11, "#ffe27a") + star(x, y, 5, WHITE)
    if face.eyes is Eyes.WIDE:
        return oval(x, y, 12.5, 14.5, WHITE, 2.4) + oval(x, y, 3.4, 3.6, INK)
    across, down = 10.5, 12.5
    at_x, at_y = x - side * 0.6 + face.gaze[0] * 3.2, y + 0.6 + face.gaze[1] * 3.6
    eye = (
        oval(x, y, across, down, WHITE, 2.2)
        + oval(at_x, at_y, 6.8, 7.8, costume.iris)
        + oval(at_x, at_y, 4.6, 5.4, INK)
        + oval(at_x - 2.4, at_y - 2.8, 2.4, 2.4, WHITE)
    )
    if face.lids:
        drop = 2 * face.lids - 1
        half = across * math.sqrt(1 - drop**2)
        lid = f"M{x - half} {y + drop * down}A{across} {down} 0 0 1 {x + half} {y + drop * down}Z"
        eye += shape(lid, costume.skin.shade, 2.4)
    return eye
