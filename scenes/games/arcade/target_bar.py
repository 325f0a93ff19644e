"""The bar that fills towards a rival's target."""

from scenes.render.area import Area
from scenes.render.colour import faded
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.ui.frame import Frame
from scenes.ui.theme import Space, Text
from scenes.words import _


def compose_bar(frame: Frame, area: Area, made: int, target: int, offered: int) -> None:
    """What is `offered` by the box that the player points at shows as a paler stretch."""
    theme, beaten = frame.theme, made >= target
    goal, size = _("Target {points}", points=target), min(Text.BUTTON, area.h * 0.7)
    words, track = area.cut_right(frame.text_width(goal, size, Typeface.DISPLAY) + 4, Space.M)
    frame.text(words, goal, size, theme.gold_pale, Typeface.DISPLAY, Align.RIGHT)
    if beaten:
        frame.glow(track.inset(-16, -12), faded(theme.gold, 0.5))
    frame.panel(track, track.h / 2, theme.night)
    frame.outline(track, track.h / 2, faded(theme.text, 0.3), 1.2)
    inside = track.inset(3)
    # The figure always has some of the bar to stand on.
    least = frame.text_width(str(made), size, Typeface.DISPLAY) + inside.h * 0.8

    def stretch(points: int) -> Area:
        return inside.cut_left(least + (inside.w - least) * min(1, points / target))[0]

    if offered and not beaten:
        enough = made + offered >= target
        colour = theme.gold if enough else faded(theme.positive, 0.45)
        frame.panel(stretch(made + offered), inside.h / 2, colour)
    frame.panel(stretch(made), inside.h / 2, theme.gold if beaten else theme.positive)
    frame.text(inside.cut_left(least)[0], str(made), size, theme.night, Typeface.DISPLAY)
    if beaten or made + offered >= target:
        frame.icon(
            Icon.TICK, inside.cut_right(inside.h * 1.3)[0].centre, inside.h * 0.8, theme.night
        )
