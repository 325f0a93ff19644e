"""The podium: each player rides up out of the stage on a stack of chips as high as their total."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame.math import clamp

from game.match import AnyMatch
from scenes.cast.actor import Actor
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.results.art import Beam, Chip
from scenes.results.race import TotalsCount
from scenes.results.runners import Runner
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, SeatColours, Space, Text
from scenes.words import N_, _, ngettext

PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"), N_("6th"))
WIDEST_LANE = 190
# In lanes narrower than this the names take turns on two lines, so that each has more room.
NAME_ROOM = 84
# Heights go by this power of the totals, so that a close game still shows its winner.
STEEPNESS = 2
# On a plate this wide the place stands beside the total, and not under it.
PLACE_BESIDE = 80
# A rival's height with its hat, and how far its middle is above its feet, in widths of the die.
FIGURE_HEIGHT, FIGURE_MIDDLE = 1.6, 0.76
PERSON_MIDDLE = 0.56
# The distance between the footlights.
BULB_STEP = 22


class Sizes(NamedTuple):
    chip: float
    stack: float
    plate: float
    face: float


class Podium:
    def __init__(
        self, match: AnyMatch, runners: Sequence[Runner], race: TotalsCount, wins: Sequence[int]
    ) -> None:
        """`wins` is the tally by seat, or empty if there is none to show."""
        self._match, self._runners, self._race, self._wins = match, runners, race, wins
        self._highest = max(1, *(runner.figure for runner in runners))

    def compose(
        self, frame: Frame, area: Area, lit: Sequence[Runner], *, decided: bool
    ) -> dict[int, Area]:
        """`lit` are those in the spotlight. Returns the room over each seat's stack."""
        count = len(self._runners)
        width = min(WIDEST_LANE, max(area.h * 0.8, 110), (area.w - 2 * Space.M) / count)
        lines = (2 if width < NAME_ROOM else 1) + bool(self._wins)
        line = clamp(area.h * 0.075, 16, 24)
        stage, air = area.cut_bottom(lines * line + 2 * Space.M)
        lanes = air.centred(width * count, air.h).columns(count)
        sizes = Sizes(
            chip=clamp(air.h * 0.05, 9, 13),
            stack=min(width - Space.M, 124, max(air.h * 0.62, 84)),
            plate=clamp(min(air.h * 0.2, width * 0.62), 24, 54),
            face=max(8, min(width * 0.68, air.h * 0.24, 84)),
        )
        for runner, lane in zip(self._runners, lanes, strict=True):
            if runner in lit and not frame.theme.outline:
                beam = Area(lane.centre[0] - sizes.stack, 0, 2 * sizes.stack, lane.bottom)
                frame.fill(beam, Beam, frame.theme.hi_lo_pale)
        faces = {}
        for runner, lane in zip(self._runners, lanes, strict=True):
            face = self._stack(frame, lane, runner, sizes, decided=decided)
            if runner.seat is not None:
                faces[runner.seat] = face
        self._stage(frame, stage, lanes, lines, decided=decided)
        return faces

    def speech(self) -> list[str]:
        said = []
        for runner in self._runners:
            said.append(_("{name}: {total}.", name=runner.name, total=runner.figure))
            if self._wins and runner.seat is not None:
                said.append(self._tally(runner.seat))
        return said

    def _stack(
        self, frame: Frame, lane: Area, runner: Runner, sizes: Sizes, *, decided: bool
    ) -> Area:
        theme, colours = frame.theme, self._colours(frame, runner)
        ranked = len(self._runners) > 2
        badge = 18 if ranked and sizes.stack < PLACE_BESIDE else 0
        climb = lane.h - sizes.face * FIGURE_HEIGHT - sizes.plate - badge
        share = min(self._race.count, runner.figure) / self._highest
        top = lane.bottom - sizes.plate - badge - max(0, climb) * share**STEEPNESS
        plate = Area(lane.centre[0] - sizes.stack / 2, top, sizes.stack, sizes.plate + badge)
        # The lowest chip is still partly behind the stage.
        chip = (frame.px(sizes.stack - 6), frame.px(sizes.chip), colours.bar, colours.pale)
        y, number = plate.bottom, 0
        while y < lane.bottom:
            frame.place(Chip(*chip, number % 2), (plate.centre[0], y + sizes.chip / 2))
            y, number = y + sizes.chip, number + 1
        won = decided and runner.won
        key = theme.gold_key
        frame.panel(plate, Radius.MEDIUM, *((key.top, key.bottom) if won else (theme.card,)))
        place, figure = plate.inset(3, 0).cut_bottom(badge)
        place = place.moved(0, -3)
        if decided and ranked and not badge:
            place, figure = figure.cut_left(figure.w * 0.36)
        if won and not ranked:
            crown, figure = figure.cut_left(figure.w * 0.28)
            frame.icon(Icon.CROWN, crown.moved(3, 0).centre, sizes.plate * 0.5, theme.ink)
        if decided and ranked:
            ahead = sum(other.figure > runner.figure for other in self._runners)
            frame.text(place, _(PLACES[ahead]), Text.SMALL, theme.ink, Typeface.DISPLAY)
        shown = str(min(self._race.figure, runner.figure))
        frame.text(figure, shown, sizes.plate * 0.76, theme.ink, Typeface.DISPLAY)
        middle = FIGURE_MIDDLE if isinstance(runner.face, Actor) else PERSON_MIDDLE
        centre = (plate.centre[0], top - sizes.face * middle)
        if runner.face:
            runner.face.compose(frame, centre, sizes.face)
        return Area.around(centre, sizes.stack, sizes.face * FIGURE_HEIGHT)

    def _stage(
        self, frame: Frame, area: Area, lanes: Sequence[Area], lines: int, *, decided: bool
    ) -> None:
        theme = frame.theme
        frame.panel(area, Radius.MEDIUM, theme.felt.dark, theme.night)
        edge, below = area.cut_top(Space.L)
        frame.panel(edge, Space.S, theme.gold_key.lip)
        for socket in edge.inset(Space.S, 0).columns(max(1, int(edge.w // BULB_STEP))):
            frame.panel(socket.centred(5, 5), 2.5, theme.gold_pale)
        inner = below.inset(Space.S, Space.XS)
        rows = inner.rows(lines)
        tally = rows.pop(0 if lines > 2 else -1) if self._wins else None
        for number, (runner, lane) in enumerate(zip(self._runners, lanes, strict=True)):
            row, size = rows[number % len(rows)], min(rows[0].h - 2, Text.BUTTON)
            reach, middle = (lane.w * len(rows) - Space.M) / 2, lane.centre[0]
            left, right = max(inner.x, middle - reach), min(inner.right, middle + reach)
            if len(rows) > 1:
                size = Text.SMALL
            wide = min(right - left, frame.text_width(runner.name, size, Typeface.DISPLAY) + 1)
            x = max(left, min(middle - wide / 2, right - wide))
            colour = self._colours(frame, runner).bright
            frame.text(Area(x, row.y, wide, row.h), runner.name, size, colour, Typeface.DISPLAY)
            # It already counts this game.
            if tally and decided and runner.seat is not None:
                cell = Area(lane.x + 2, tally.y, lane.w - 4, tally.h)
                words = self._tally(runner.seat)
                frame.text(cell, words, size - 3, theme.gold_pale, Typeface.BOLD)

    def _tally(self, seat: int) -> str:
        return ngettext("{count} win", "{count} wins", self._wins[seat])

    def _colours(self, frame: Frame, runner: Runner) -> SeatColours:
        theme = frame.theme
        if runner.seat is None:
            return SeatColours(theme.felt_text, theme.ink, theme.hi_lo, theme.hi_lo_pale)
        return theme.seat_colours(self._match.players)[runner.seat]
