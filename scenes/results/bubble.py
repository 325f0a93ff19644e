"""The speech bubble that holds a rival's parting line."""

from pygame.math import clamp

from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.results.art import Tail
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text

HEIGHT, TAIL = 28, 8


def above(frame: Frame, area: Area, face: Area, words: str) -> None:
    """At the top of `area`, pointing down at the face."""
    wide = min(area.w, frame.text_width(words, Text.BODY, Typeface.BOLD) + 2 * Space.XXL)
    x = face.centre[0]
    body = Area(clamp(x - wide / 2, area.x, max(area.x, area.right - wide)), area.y, wide, HEIGHT)
    frame.place(Tail(frame.px(2 * TAIL), frame.theme.card), (x, body.bottom))
    frame.panel(body, Radius.MEDIUM, frame.theme.card)
    frame.text(body.inset(Space.L, 0), words, Text.BODY, frame.theme.ink, Typeface.BOLD)


def beside(frame: Frame, area: Area, face: Area, words: str) -> None:
    """On whichever side of the face is towards the nearer edge of `area`."""
    right = face.centre[0] > area.centre[0]
    gap = face.w / 2 + Space.S
    room = area.w / 2 - abs(face.centre[0] - area.centre[0]) - gap
    wide = min(room, frame.text_width(words, Text.BODY) + 2 * Space.XXL)
    high = frame.paragraph_height(words, Text.BODY, wide - 2 * Space.L) + 2 * Space.L
    edge, y = face.centre[0] + (gap if right else -gap), face.centre[1]
    body = Area(edge if right else edge - wide, y - min(high, face.h) / 2, wide, high)
    frame.place(Tail(frame.px(2 * TAIL), frame.theme.card), (edge, y))
    frame.panel(body, Radius.MEDIUM, frame.theme.card)
    frame.paragraph(body.inset(Space.L), words, Text.BODY, frame.theme.ink)
