"""The clickable card: a column for each player in view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from pygame.math import clamp

from game.five_dice.boxes import LOWER, UPPER, Box
from game.five_dice.card import EXTRA_FIVE_BONUS, UPPER_BONUS, UPPER_TARGET, Card
from game.five_dice.moves import Score
from game.five_dice.rules import State
from game.match import AnyMatch
from scenes.games.five_dice.card_rows import Paper, Row, short_name, write_box, write_sum
from scenes.games.five_dice.words import box_name
from scenes.render.area import Area
from scenes.render.colour import WHITE, faded
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame, Memo
from scenes.ui.theme import Radius, SeatColours, Space, Text
from scenes.words import _, ngettext
from scenes.words.names import name_of

ROWS = 8
LEAST_CELL = 24
# What the two halves need together, for their margins, names and pictures.
LEAST_FOR_NAMES = 172


def columns_on(card: Area) -> int:
    return max(2, int((card.w - LEAST_FOR_NAMES) / (2 * (LEAST_CELL + Space.XS))))


class CardMemos:
    """The card is cached in layers, so that a throw redraws only the boxes."""

    def __init__(self) -> None:
        self.whole, self.sums, self.paper = Memo[Area](), Memo[None](), Memo[Any]()
        self.names = {box: Memo[None]() for box in Box}


@dataclass(frozen=True)
class CardView:
    match: AnyMatch
    seats: Sequence[int]
    # Only then do the boxes show their points and take the focus.
    dice_settled: bool
    # Whether the last score is still on its way to its box.
    counting: bool
    # The box that the dice fit best, which glows.
    hand: Box | None
    # A box about to be scored: tapped once, or picked by the computer.
    chosen: Box | None
    # The box that a hint is pointing out.
    suggested: Box | None
    press: Callable[[Box], None]

    def _colours(self, frame: Frame, seat: int) -> SeatColours:
        return frame.theme.seat_colours(self.match.players)[seat]

    @cached_property
    def _legal(self) -> tuple[Box, ...]:
        state: State = self.match.state
        return state.card.legal_boxes(state.dice) if self.dice_settled else ()

    @cached_property
    def _leading(self) -> int:
        """The column in bold: the person whose turn it is, or else any person shown."""
        people = [seat for seat in self.seats if self.match.players[seat].is_human]
        return (
            self.match.state.seat if self.match.state.seat in people else (*people, *self.seats)[0]
        )

    @cached_property
    def _just_scored(self) -> tuple[int, Box] | None:
        """It stays lit until the next score."""
        steps = reversed(self.match.steps)
        return next(((s.before.seat, s.move.box) for s in steps if isinstance(s.move, Score)), None)

    @cached_property
    def _cards(self) -> tuple[Card, ...]:
        state: State = self.match.steps[-1].before if self.counting else self.match.state
        return state.cards

    def compose(self, frame: Frame, area: Area, memos: CardMemos) -> Area:
        """Returns the square of the box scored last."""
        rows = self._sheet(frame, area, memos)
        for box, row in rows.items():
            self._box(frame, row, box, memos.names[box])
        if self._just_scored is None:
            return area
        seat, box = self._just_scored
        return rows[box].cells.get(seat, rows[box].area)

    def rehearse(self, frame: Frame, area: Area) -> None:
        """As it would look after a roll."""
        state = replace(self.match.state, throws=1, kept=(), thrown=(3, 3, 3, 2, 2))
        rolled = replace(self, match=replace(self.match, state=state), counting=False)
        replace(rolled, dice_settled=True, hand=Box.FULL_HOUSE).compose(frame, area, CardMemos())

    def _sheet(self, frame: Frame, area: Area, memos: CardMemos) -> dict[Box, Row]:
        """Draws all but the boxes, and returns their places."""
        paper: Paper = frame.part(
            memos.paper, (area, self.seats), partial(self._paper, frame, area)
        )
        inputs = (area, self.seats, self._leading, self._cards)
        frame.part(memos.sums, inputs, partial(self._sums, frame, paper))
        return paper.boxes

    def _is_barred(self, box: Box) -> bool:
        """Whether it is empty, and yet cannot be scored."""
        return self.dice_settled and self.match.state.card.is_open(box) and box not in self._legal

    def _paper(self, frame: Frame, area: Area) -> Paper:
        """Draws what never changes. The boxes' names are drawn later, over any highlight."""
        narrow = area.w < 380
        inner, gap = area.inset(Space.L if narrow else Space.XL, Space.S), 8 if narrow else 12
        seats = len(self.seats)
        cell = clamp(inner.w * (0.14 if seats == 1 else 0.095), 28, 52)
        cell = min(cell, max(LEAST_CELL, (area.w - LEAST_FOR_NAMES - 30) / (2 * seats) - Space.XS))
        # The lower boxes have the longer names.
        names = inner.w - gap - 2 * seats * (cell + Space.XS)
        left, right = inner.cut_left(names * 0.44 + seats * (cell + Space.XS), gap)
        *upper, bonus, upper_total = self._section(frame, left, _("UPPER"), cell)
        *lower, extra_fives = self._section(frame, right, _("LOWER"), cell)
        rows = (self._row(row, cell) for row in upper + lower)
        boxes = dict(zip(UPPER + LOWER, rows, strict=True))
        return Paper(boxes, bonus, self._row(upper_total, cell), self._row(extra_fives, cell))

    def _row(self, area: Area, cell: float) -> Row:
        words, cells = self._columns(area, cell)
        high = min(max(cell, 32), area.h - 7)
        return Row(area, words, {seat: place.centred(cell, high) for seat, place in cells.items()})

    def _sums(self, frame: Frame, paper: Paper) -> None:
        self._bonus(frame, paper.bonus)
        write_sum(frame, paper.upper_total.name, _("Upper total"))
        again = _("again: +{points}", points=EXTRA_FIVE_BONUS)
        write_sum(frame, paper.extra_fives.name, box_name(Box.FIVE_OF_A_KIND), again)
        for row, value in ((paper.upper_total, _upper_total), (paper.extra_fives, _extra_fives)):
            for seat, cell in row.cells.items():
                text, size = value(self._cards[seat]), min(row.area.h * 0.5, Text.BUTTON)
                frame.text(
                    cell.inset(2, 0),
                    text,
                    min(size, cell.w * 0.55),
                    self._colours(frame, seat).deep,
                    Typeface.DISPLAY,
                )

    def _columns(self, row: Area, cell: float) -> tuple[Area, dict[int, Area]]:
        """A row's place for words, and for each seat's number."""
        cells = {}
        for seat in reversed(self.seats):
            cells[seat], row = row.cut_right(cell, Space.XS)
        return row, cells

    def _section(self, frame: Frame, area: Area, title: str, width: float) -> list[Area]:
        heading, body = area.cut_top(clamp(area.h * 0.06, 17, 24))
        words, cells = self._columns(heading, width)
        frame.text(
            words.moved(2, 0), title, Text.TINY, frame.theme.ink_soft, Typeface.DISPLAY, Align.LEFT
        )
        names = {
            s: short_name(frame, name_of(self.match.players[s]), c.w) for s, c in cells.items()
        }
        for seat, cell in cells.items():
            alike = len(set(names.values())) < len(names)
            name = f"{names[seat][:1]}{seat + 1}" if alike else names[seat]
            frame.text(
                cell.inset(0.5, 0), name, Text.TINY, self._colours(frame, seat).deep, Typeface.BOLD
            )
        rows = body.rows(ROWS)
        for row in rows:
            frame.block(row.cut_top(1)[0], frame.theme.card_rule)
        return rows

    def _box(self, frame: Frame, place: Row, box: Box, name: Memo[None]) -> None:
        key, row = f"box:{box.id}", place.area
        offered = box in self._legal and self.match.player.is_human
        barred = self._is_barred(box)
        pointed = offered and key in frame.highlights
        glowing = box is self.chosen or box is self.hand
        if glowing:
            frame.glow(row.inset(-22, -16), faded(frame.theme.gold, 0.5))
        lit = glowing or pointed
        if lit or barred:
            colour = frame.theme.card_lit if lit else frame.theme.card_greyed
            colour = frame.theme.gold_pale if glowing else colour
            frame.panel(row.inset(-3, 1), Radius.MEDIUM, colour)
        if glowing:
            frame.outline(row.inset(-3, 1), Radius.MEDIUM, frame.theme.crown, 3 if pointed else 1.5)
        if box is self.suggested:
            if not lit:
                frame.panel(row.inset(-3, 1), Radius.MEDIUM, frame.theme.card_lit)
            frame.outline(row.inset(-3, 1), Radius.MEDIUM, frame.theme.accent, 2.6)
        ink = frame.theme.ink_soft if barred else frame.theme.ink
        write = partial(write_box, frame, place.name, box, box_name(box), ink)
        frame.part(name, (place.name, ink), write)
        for seat, cell in place.cells.items():
            self._cell(frame, cell, seat, box)
        control = Control(key, row, self._spoken(box), partial(self.press, box), None, offered)
        widgets.add(frame, control, Radius.MEDIUM, row.inset(-1, 2))

    def _cell(self, frame: Frame, cell: Area, seat: int, box: Box) -> None:
        state, radius = self.match.state, min(cell.h * 0.28, Radius.MEDIUM)
        points, size = self._cards[seat].boxes[box], min(cell.h * 0.58, cell.w * 0.62, Text.BUTTON)
        if self._just_scored == (seat, box):
            frame.panel(cell.inset(-3), radius + 3, frame.theme.crown)
        if points is not None:
            fill, figures = self._colours(frame, seat).deep, WHITE
            if seat != self._leading:
                fill, figures = self._colours(frame, seat).pale, fill
            frame.panel(cell, radius, fill)
            frame.text(cell, str(points), size, figures, Typeface.DISPLAY)
        elif seat == state.seat and box in self._legal:
            points = state.pays(box)
            colour = (
                frame.theme.accent
                if self.match.player.is_human
                else self._colours(frame, seat).deep
            )
            frame.outline(
                cell,
                radius,
                colour if points else frame.theme.ink_faint,
                dashed=box is not self.chosen,
            )
            frame.text(
                cell,
                str(points),
                size,
                colour if points else frame.theme.ink_soft,
                Typeface.DISPLAY,
            )
        else:
            frame.panel(cell, radius, frame.theme.card_tint)

    def _spoken(self, box: Box) -> str:
        state, name = self.match.state, box_name(box)
        if box in self._legal:
            points = state.pays(box)
            return ngettext("{box}: {count} point", "{box}: {count} points", points, box=name)
        return (
            _("{box}: open", box=name) if state.card.is_open(box) else _("{box}: filled", box=name)
        )

    def _bonus(self, frame: Frame, row: Area) -> None:
        """Progress in words for the leading column, and a bar for each."""
        seat = self._leading
        cards = self._cards
        bars, words = row.inset(2, 1).cut_bottom(clamp(row.h * 0.16, 5, 9), Space.XS)
        if words.h >= 31:
            title, words = words.centred(words.w, 31).cut_top(31 * 0.53)
            frame.text(
                title,
                _("Bonus +{points}", points=UPPER_BONUS),
                Text.SMALL,
                frame.theme.ink,
                Typeface.BOLD,
                Align.LEFT,
            )
            frame.text(
                words,
                _pace(cards[seat]),
                Text.TINY,
                frame.theme.ink_soft,
                align=Align.LEFT,
            )
        else:
            progress = _(
                "Bonus: {total} of {target}", total=cards[seat].upper_total, target=UPPER_TARGET
            )
            if cards[seat].upper_bonus:
                progress = _("Bonus +{points} earned", points=UPPER_BONUS)
            frame.text(words, progress, Text.SMALL, frame.theme.ink, Typeface.BOLD, Align.LEFT)
        for shown, bar in zip(self.seats, bars.rows(len(self.seats), 1), strict=True):
            colour = self._colours(frame, shown).bar
            widgets.meter(
                frame, bar, cards[shown].upper_total / UPPER_TARGET, colour, frame.theme.track
            )


def _upper_total(card: Card) -> str:
    return str(card.upper_total + card.upper_bonus)


def _extra_fives(card: Card) -> str:
    return str(card.extra_bonus or "-")


def _pace(card: Card) -> str:
    fields = {"total": card.upper_total, "target": UPPER_TARGET, "pace": abs(card.pace)}
    if card.upper_bonus:
        return _("{total} of {target}, earned!", **fields)
    if not card.bonus_in_reach:
        return _("{total} of {target}, out of reach", **fields)
    if not card.pace:
        return _("{total} of {target}", **fields)
    if card.pace > 0:
        return _("{total} of {target}, with {pace} to spare", **fields)
    return _("{total} of {target}, {pace} to make up", **fields)
