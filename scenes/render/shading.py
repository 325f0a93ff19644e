"""A fill for SVG drawn on a grid that is 100 wide, with (0, 0) in the middle."""

from scenes.render.colour import Colour


def shading(name: str, *ends: tuple[Colour, float]) -> str:
    """Defines `url(#name)`, from the top left to the bottom. An end is a colour and opacity."""
    span = 'gradientUnits="userSpaceOnUse" x1="-20" y1="-40" x2="10" y2="25"'
    stops = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for at, (colour, opacity) in enumerate(ends)
    )
    return f'<linearGradient id="{name}" {span}>{stops}</linearGradient>'
