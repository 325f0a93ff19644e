"""The players' totals along the top of the play scene."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.match import AnyMatch
from scenes.render.area import Area
from scenes.render.colour import Colour, faded
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.motion import Timeline, Tween
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _
from scenes.words.names import name_of

COUNTING_SECONDS = 0.3
WIDEST_CHIP = 132
# In a race each chip is also a lane, which fills as the total nears the goal.
WIDEST_LANE = 330
TITLE_ROOM = 112


class Target(NamedTuple):
    """The score to beat, which has a chip after the players'."""

    name: str
    score: int


class Scoreboard:
    def __init__(self, timeline: Timeline, match: AnyMatch, target: Target | None) -> None:
        self._totals = [Tween(timeline, total) for total in match.state.totals]
        self._match, self.target = match, target

    @property
    def chips(self) -> int:
        return len(self._totals) + (self.target is not None)

    @property
    def shown(self) -> list[int]:
        """The totals, as far as they have counted up."""
        return [round(total.value) for total in self._totals]

    def show(self, totals: Sequence[int], delay: float = 0) -> None:
        """With a `delay`, the totals count up after it. A ghost's may be left out."""
        for shown, total in zip(self._totals, totals, strict=False):
            if delay:
                shown.to(total, COUNTING_SECONDS, delay=delay)
            else:
                shown.jump(total)

    def places(self, frame: Frame, area: Area, rows: int) -> list[Area]:
        columns = math.ceil(self.chips / rows)
        if not frame.tall:
            widest = WIDEST_LANE if self._match.game.is_race else WIDEST_CHIP
            area = area.cut_right(min(area.w - TITLE_ROOM * (area.w > 440), columns * widest))[0]
        return area.grid(rows, columns, Space.S if self.chips > 3 else Space.L)[: self.chips]

    def compose(
        self,
        frame: Frame,
        places: Sequence[Area],
        match: AnyMatch,
        view: Callable[[int], None] | None,
    ) -> None:
        """With `view`, a chip can be pressed to see that player's card."""
        names = [*map(name_of, match.players), *([self.target.name] if self.target else [])]
        longest = max(frame.text_width(name, Text.SMALL, Typeface.BOLD) for name in names)
        chip = partial(_chip, frame, stacked=longest + 68 > places[0].w)
        seats = zip(match.players, self.shown, places, strict=False)
        for seat, (player, total, area) in enumerate(seats):
            on_turn = seat == match.state.seat and not match.state.finished
            chip(
                area,
                name_of(player),
                str(total),
                frame.theme.seat_colours(self._match.players)[seat].bright,
                on_turn,
                min(1, total / match.game.goal) if match.game.goal else None,
            )
            if view:
                label = _(
                    "{name}, {total}: show card",
                    name=name_of(player),
                    total=match.state.totals[seat],
                )
                control = Control(f"seat:{seat}", area, label, partial(view, seat))
                widgets.add(frame, control, Radius.CONTROL)
        if self.target is not None:
            chip(
                places[-1],
                self.target.name,
                str(self.target.score),
                frame.theme.gold,
                False,
                None,
            )


def _chip(
    frame: Frame,
    area: Area,
    name: str,
    total: str,
    colour: Colour,
    lit: bool,
    run: float | None,
    *,
    stacked: bool,
) -> None:
    radius = min(Radius.CONTROL, area.h * 0.32)
    frame.panel(area, radius, faded(colour, 0.16) if lit else frame.theme.glass)
    whole = area
    if run is not None and not (stacked and area.h < 44):
        lane, area = area.cut_bottom(min(12, area.h * 0.2))
        lane = lane.inset(radius * 0.8, 0).moved(0, -3).cut_top(lane.h * 0.7)[0]
        widgets.meter(frame, lane, run, colour, frame.theme.night)
        area = area.moved(0, -1)
    if lit:
        frame.outline(whole, radius, colour, 2.4)
        # A pointer as well as a colour says whose turn it is.
        frame.icon(Icon.DOWN, (whole.centre[0], whole.bottom + 1), 13, colour)
    if not stacked:
        number, words = area.inset(Space.XL, 0).cut_right(42, Space.XS)
        frame.text(words, name, Text.BODY, frame.theme.text, Typeface.BOLD, Align.LEFT)
        frame.text(number, total, Text.TITLE, colour, Typeface.DISPLAY, Align.RIGHT)
    else:
        words, number = area.centred(area.w - 8, 34).inset(0, 1).cut_top(13)
        frame.text(words, name, Text.TINY, frame.theme.text, Typeface.BOLD)
        frame.text(number, total, max(Text.TINY, number.h - 2), colour, Typeface.DISPLAY)
