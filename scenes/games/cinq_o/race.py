"""Beside the felt: the race to 100, and the points chart with the current row lit."""

from functools import partial

from pygame.math import clamp

from game.cinq_o.moves import Move
from game.cinq_o.rules import GOAL, State
from game.cinq_o.scoring import HIGHEST_TOTAL, LOWEST_TOTAL, ROW_POINTS
from game.match import Match
from scenes.render.area import Area, Point
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.ui import backdrops, widgets
from scenes.ui.frame import Frame, Memo
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _
from scenes.words.phrases import name_of


class Race:
    def __init__(self) -> None:
        self._track, self._points_chart = Memo[None](), Memo[Point]()

    def compose(
        self, frame: Frame, area: Area, match: Match[State, Move], dice: State | None, title: str
    ) -> Point:
        """`dice` is the throw whose row is lit; with no `title` the race is left out.

        Returns the centre of the lit row's points.
        """
        backdrops.card(frame, area)
        chart, lying_down = area.inset(Space.XL, Space.L), area.w > area.h * (1.4 if title else 1.8)
        if title:
            most = chart.h * (0.44 if lying_down else 0.3)
            track, chart = chart.cut_top(min(most, 17 + len(match.players) * 19), Space.S)
            inputs = (track, match.state.totals, title)
            frame.part(self._track, inputs, partial(_track, frame, track, match, title))
        lit = (dice.hi_lo.row(sum(dice.dice)), dice.hi_lo.high) if dice else None
        compose = partial(_points_chart, frame, chart, lit, lying_down)
        return frame.part(self._points_chart, compose.args[1:], compose)


def _track(frame: Frame, area: Area, match: Match[State, Move], title: str) -> None:
    heading, lanes = area.cut_top(15, 1)
    frame.text(
        heading, title.upper(), Text.TINY, frame.theme.ink_soft, Typeface.DISPLAY, Align.LEFT
    )
    frame.text(heading, str(GOAL), Text.TINY, frame.theme.ink_soft, Typeface.DISPLAY, Align.RIGHT)
    colours = frame.theme.seat_colours(match.players)
    rows = lanes.rows(len(match.players), Space.XS if len(match.players) > 3 else Space.S)
    for player, total, colour, lane in zip(
        match.players, match.state.totals, colours, rows, strict=True
    ):
        widgets.meter(frame, lane, total / GOAL, colour.bright, frame.theme.lane)
        frame.outline(lane, lane.h / 2, colour.bar, 1.2)
        if lane.h >= 13:
            # The name runs ahead of its bar, and inside it once there is no room ahead.
            run, ahead = lane.cut_left(clamp(lane.w * total / GOAL, lane.h if total else 2, lane.w))
            if ahead.w >= run.w:
                frame.text(
                    ahead.inset(Space.M, 0),
                    name_of(player),
                    Text.TINY,
                    frame.theme.ink,
                    Typeface.BOLD,
                    Align.LEFT,
                )
            else:
                frame.text(
                    run.inset(Space.M, 0),
                    name_of(player),
                    Text.TINY,
                    frame.theme.ink,
                    Typeface.BOLD,
                    Align.RIGHT,
                )


def _points_chart(
    frame: Frame, area: Area, lit: tuple[int, bool] | None, lying_down: bool
) -> Point:
    """Each line is one row of the chart in the rules. Lying down, the lines run left to right.

    `lit` is a row, and whether its Hi side counts.
    """
    count = len(ROW_POINTS)
    if lying_down:
        heading, body = area.cut_left(42)
        last, body = body.cut_right(body.w / count * 1.5)
        lines = [heading, *body.columns(count - 1), last]
    else:
        lines = area.rows(count + 1)
    origin = area.centre
    for row, line in enumerate(lines, -1):
        cells = line.rows(3) if lying_down else line.columns(3)
        if lit and row == lit[0]:
            frame.panel(line, Radius.MEDIUM, frame.theme.card_lit)
            frame.outline(cells[0 if lit[1] else 1], Radius.MEDIUM, frame.theme.hi_lo, 2.4)
            origin = cells[2].centre
        elif not lying_down and row >= 0:
            frame.block(line.cut_top(1)[0], frame.theme.card_rule)
        if row < 0:
            _heading(frame, cells)
            continue
        high, low = str(HIGHEST_TOTAL - row), str(LOWEST_TOTAL + row)
        if row == count - 1:
            roomy = cells[0].w >= 66
            high, low = (
                (_("{total} or less", total=high), _("{total} or more", total=low))
                if roomy
                else (f"5-{high}", f"{low}-30")
            )
        size = min(
            cells[0].h * 0.62, cells[0].w * 0.52, Text.LABEL if row < count - 1 else Text.SMALL
        )
        for cell, text, colour in zip(
            cells,
            (high, low, str(ROW_POINTS[row])),
            (frame.theme.ink, frame.theme.ink, frame.theme.accent),
            strict=True,
        ):
            frame.text(cell.inset(2, 0), text, size, colour, Typeface.DISPLAY)
    return origin


def _heading(frame: Frame, cells: list[Area]) -> None:
    for cell, word, icon in zip(cells, (_("HI"), _("LO")), (Icon.UP, Icon.DOWN), strict=False):
        written = frame.text(
            cell.moved(7, 0), word, Text.SMALL, frame.theme.ink_soft, Typeface.DISPLAY
        )
        frame.icon(icon, (written.x - 9, cell.centre[1]), 12, frame.theme.hi_lo)
    frame.text(
        cells[2],
        _("POINTS") if cells[2].w > 50 else _("PTS"),
        Text.TINY,
        frame.theme.ink_soft,
        Typeface.DISPLAY,
    )
