"""Arcade's top ten, as a cabinet shows it."""

from collections.abc import Sequence

from game.high_scores import HighScore
from game.profile import TOP
from scenes.render.area import Area
from scenes.render.colour import Colour
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import numeral
from scenes.words.phrases import how_far

LETTERS = 3
WIDEST, HIGHEST_ROW = 560, 54
# With less height than this, the ten go in two columns.
ONE_COLUMN_FROM = 290


def compose(scores: Sequence[HighScore], frame: Frame, area: Area, lit_id: str = "") -> None:
    """`scores` has the best first. The run with the id `lit_id` is picked out."""
    across = 1 if frame.tall or area.h >= ONE_COLUMN_FROM else 2
    down = TOP // across
    columns = area.centred(WIDEST * across, HIGHEST_ROW * down).columns(across, Space.XL)
    rows = [row for column in columns for row in column.rows(down, 3)]
    for place, row in enumerate(rows):
        score = scores[place] if place < len(scores) else None
        _row(frame, row, place, score, lit=score is not None and score.id == lit_id)


def _row(frame: Frame, area: Area, place: int, score: HighScore | None, *, lit: bool) -> None:
    theme = frame.theme
    frame.panel(
        area, Radius.MEDIUM, theme.gold if lit else theme.shadow if score else theme.glass_faint
    )
    rainbow = (theme.gold, *(theme.seats[seat].bright for seat in (1, 0, 3, 4, 5)))
    colour = theme.ink if lit else rainbow[place % len(rainbow)] if score else theme.text_soft
    size = min(28, area.h * 0.7, area.w / 15)
    rank, rest = area.inset(size * 0.4, 0).cut_left(size * 1.1, size * 0.6)
    initials, rest = rest.cut_left(size * 3, Space.L)
    reached, points = rest.cut_right(rest.w * 0.5, size * 0.6)
    frame.text(rank, str(place + 1), size * 0.8, colour, Typeface.DISPLAY, Align.RIGHT)
    # A cell for each letter keeps them in columns, and has a screen reader spell them.
    letters = score.initials if score else ""
    for letter, cell in zip(letters.ljust(LETTERS), initials.columns(LETTERS), strict=False):
        if letter == " ":
            _dash(frame, cell, colour)
        else:
            frame.text(cell, letter, size, colour, Typeface.DISPLAY)
    if score is None:
        for cell in points.cut_right(size * 2.1)[0].columns(3):
            _dash(frame, cell, colour)
        return
    frame.text(points, numeral(score.score), size, colour, Typeface.DISPLAY, Align.RIGHT)
    _reached(frame, reached, score, size, lit=lit)


def _dash(frame: Frame, cell: Area, colour: Colour) -> None:
    frame.block(cell.centred(cell.w * 0.6, 2.5), colour)


def _reached(frame: Frame, area: Area, score: HighScore, size: float, *, lit: bool) -> None:
    theme = frame.theme
    colour = theme.ink if lit else theme.gold if score.cleared else theme.text_soft
    if score.cleared:
        crown, area = area.cut_right(size * 0.9, Space.S)
        frame.icon(Icon.CROWN, crown.centre, crown.w, colour)
    words = how_far(score.reached, cleared=score.cleared)
    frame.text(area, words, max(Text.TINY, size * 0.62), colour, Typeface.BOLD, Align.RIGHT)
