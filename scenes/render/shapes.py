"""The pieces of SVG that the cast, the trophies, the charms and the emblems are drawn with."""

import math

from scenes.render.colour import Colour

INK = "#221338"


def stroke(path: str, width: float, colour: str = INK, opacity: float = 1) -> str:
    pen = f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-opacity="{opacity}" {pen}/>'


def shape(path: str, fill: str, edge: float = 0) -> str:
    pen = f' stroke="{INK}" stroke-width="{edge}" stroke-linejoin="round"' if edge else ""
    return f'<path d="{path}" fill="{fill}"{pen}/>'


def oval(x: float, y: float, across: float, down: float, fill: str, edge: float = 0) -> str:
    arc = f"A{across} {down} 0 0 0"
    return shape(f"M{x - across} {y}{arc} {x + across} {y}{arc} {x - across} {y}Z", fill, edge)


def star(x: float, y: float, reach: float, fill: str, edge: float = 0) -> str:
    """A sparkle with four points."""
    r, c = reach, reach * 0.2
    curves = (
        f"q{c} {r - c} {r} {r}q{c - r} {c} {-r} {r}q{-c} {c - r} {-r} {-r}q{r - c} {-c} {r} {-r}"
    )
    return shape(f"M{x} {y - r}{curves}Z", fill, edge)


def placed(*pieces: str, x: float = 0, y: float = 0, turn: float = 0, size: float = 1) -> str:
    """`turn` is in degrees, clockwise."""
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({size})">{"".join(pieces)}</g>'


def spikes(count: int, outer: float, inner: float) -> str:
    """The path of a star with a point at the top."""
    corners = ((inner if step % 2 else outer, math.pi * step / count) for step in range(2 * count))
    points = (f"{r * math.sin(angle):.1f} {-r * math.cos(angle):.1f}" for r, angle in corners)
    return f"M{'L'.join(points)}Z"


def shading(name: str, *ends: tuple[Colour, float]) -> str:
    """Defines `url(#name)`, from the top left to the bottom of a grid 100 wide about (0, 0).

    An end is a colour and an opacity.
    """
    span = 'gradientUnits="userSpaceOnUse" x1="-20" y1="-40" x2="10" y2="25"'
    stops = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for at, (colour, opacity) in enumerate(ends)
    )
    return f'<linearGradient id="{name}" {span}>{stops}</linearGradient>'
