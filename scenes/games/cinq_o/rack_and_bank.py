"""The Rack, the Bank, the table and the Hi/Lo die's box. Each die keeps to a column of its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame.math import lerp

from game.cinq_o.tray import HI_LO, Place, Tray
from scenes.games.cinq_o.words import spoken_die
from scenes.platform.input.actions import Device
from scenes.play.dice_view import DiceView, Die
from scenes.render.area import Area, Point
from scenes.render.colour import faded
from scenes.render.dice import Skin
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame, Memo
from scenes.ui.theme import Radius, Text
from scenes.ui.throw import Stage
from scenes.words import N_, _, pgettext

COLUMNS = HI_LO + 1
LABEL_HEIGHT, LABEL_WIDTH = 18, 46


PLACE_NAMES = {Place.RACK: N_("Rack"), Place.BANK: N_("Bank"), Place.TABLE: N_("Table")}

Cells = dict[Place, list[Area]]


class PlacesMemos:
    """The places are cached in two layers, so that moving a die redraws only their marks."""

    def __init__(self) -> None:
        self.empty, self.marks = Memo[tuple[Cells, float]](), Memo[None]()


@dataclass(frozen=True)
class PlacesView:
    tray: Tray
    dice: DiceView
    # Each die's Place, or somewhere between two while it travels.
    heights: Sequence[float]
    in_turn: bool
    # Whether a person may move the dice now.
    live: bool
    # Whether the game has ended, so that the dice stay out of the cup.
    over: bool
    # Where a hint would have the dice, or else where they are.
    goal: Tray
    toggle: Callable[[int], None]
    take_face: Callable[[int], None]
    send: Callable[[int, Place], None]

    def compose(self, frame: Frame, area: Area, memos: PlacesMemos) -> Area:
        """Returns where the cup stands."""
        cells, width = frame.part(memos.empty, area, partial(self._places, frame, area))
        inputs = (area, self.tray, self.in_turn, self.live, self.goal)
        frame.part(memos.marks, inputs, partial(self._marks, frame, cells, width))
        table, throw = cells[Place.TABLE], self.dice.throw
        homes = [
            (low.centre[0], lerp(low.centre[1], top.centre[1], height / 2))
            for low, top, height in zip(table, cells[Place.RACK], self.heights, strict=True)
        ]
        side = min(width * 2.3, table[0].bottom - _well(cells[Place.BANK][0], width).bottom)
        cup = Area(table[COLUMNS // 2].x - side / 2, table[0].bottom - side, side, side)
        lane = (table[0].centre[1] - area.y) / area.h
        throw.stage = Stage(area.inset(-6, 0), width, homes, cup.centre, lane)
        throw.preload(frame, width, [Skin.WHITE, Skin.HI_LO])
        # Those set aside first, so that thrown ones fly over them.
        for position in sorted(range(len(self.tray.faces)), key=lambda at: at in throw.flying()):
            self._die(frame, position, cells, width)
        return cup

    def _places(self, frame: Frame, area: Area) -> tuple[Cells, float]:
        """Draws the empty places. Returns where the dice go, and their width."""
        area = area.cut_bottom(4)[1]
        # The names stand beside the rows, or above them if the window is narrow.
        beside = area.h / 3 - LABEL_HEIGHT < (area.w - LABEL_WIDTH) / COLUMNS * 0.95
        across, above = (LABEL_WIDTH, 0) if beside else (0, LABEL_HEIGHT)
        side = min((area.w - across) / COLUMNS, 84)
        pitch = min(area.h / 3, side * 1.3 + above)
        area = area.centred(side * COLUMNS + across, pitch * 3)
        cells: Cells = {}
        for place, row in zip(reversed(Place), area.rows(3), strict=True):
            label, row = row.cut_left(LABEL_WIDTH) if beside else row.cut_top(LABEL_HEIGHT)
            frame.text(
                label.inset(2, 0),
                _(PLACE_NAMES[place]),
                Text.SMALL,
                frame.theme.felt_text,
                Typeface.DISPLAY,
                Align.LEFT,
            )
            cells[place] = row.columns(COLUMNS)
        width = min(side * 0.8, cells[Place.RACK][0].h * 0.76)
        self._trays(frame, cells, width)
        for cell in (*cells[Place.RACK], *cells[Place.BANK][:HI_LO]):
            frame.panel(_well(cell, width), width * 0.2, frame.theme.well)
        return cells, width

    def _trays(self, frame: Frame, cells: Cells, width: float) -> None:
        trays: dict[int, Area] = {
            Place.RACK: _tray(cells[Place.RACK][:HI_LO], width),
            Place.BANK: _tray(cells[Place.BANK][:HI_LO], width),
            HI_LO: _tray(cells[Place.RACK][HI_LO:], width),
        }
        for zone, tray in trays.items():
            frame.panel(
                tray,
                width * 0.26,
                faded(frame.theme.hi_lo, 0.4) if zone == HI_LO else frame.theme.tray,
            )
            frame.outline(
                tray,
                width * 0.26,
                frame.theme.hi_lo_pale if zone == HI_LO else faded(frame.theme.felt_text, 0.19),
                1.2,
            )

    def _marks(self, frame: Frame, cells: Cells, width: float) -> None:
        if self.tray.faces and self.in_turn and self.tray.places[HI_LO] is Place.RACK:
            box = _tray(cells[Place.RACK][HI_LO:], width)
            tag = Area(box.x - 2, box.bottom + 1, box.w + 4, 14)
            frame.text(
                tag,
                pgettext("of a die", "Locked"),
                Text.TINY,
                frame.theme.felt_text,
                Typeface.DISPLAY,
            )
        for position in range(COLUMNS) if self.live else ():
            self._ways(frame, position, cells, width)

    def _ways(self, frame: Frame, position: int, cells: Cells, width: float) -> None:
        """A tap on an empty place sends its column's die there."""
        for place, row in cells.items():
            if self.tray.places[position] is place or not self.tray.may_move(position, place):
                continue
            well = _well(row[position], width)
            key = f"{place.name.lower()}:{position}"
            word = _("Lock") if position == HI_LO else _(PLACE_NAMES[place])
            if frame.highlights.hovered == key:
                frame.outline(well, width * 0.2, frame.theme.felt_text, dashed=True)
            if self.goal.places[position] is place:
                frame.outline(well, width * 0.2, frame.theme.positive, 3)
                arrow = Icon.UP if place > self.tray.places[position] else Icon.DOWN
                frame.icon(arrow, well.centre, width * 0.5, frame.theme.positive)
            elif place is Place.RACK and position == HI_LO:
                frame.icon(Icon.LOCK, well.centre, width * 0.45, frame.theme.hi_lo_pale)
            elif frame.device.points and place is not Place.RACK:
                arrow = Icon.UP if place > self.tray.places[position] else Icon.DOWN
                frame.icon(arrow, well.centre, width * 0.3, faded(frame.theme.felt_text, 0.55))
            send = partial(self.send, position, place)
            frame.controls.append(
                Control(key, row[position], word, send, None, focusable=False, lane=position)
            )

    def _die(self, frame: Frame, position: int, cells: Cells, width: float) -> None:
        tray, key = self.tray, f"die:{position}"
        top, bottom = cells[Place.RACK][position], cells[Place.TABLE][position]
        centre, place = self.dice.throw.stage.homes[position], tray.places[position]
        # Yellow marks a choice that can still be changed.
        chosen = self.in_turn and place is not tray.settled[position]
        skin = Skin.HI_LO if position == HI_LO else Skin.HELD if chosen else Skin.WHITE
        die = Die(tray.faces[position], skin, askew=self.heights[position] == 0 and not chosen)
        if not self.in_turn:
            self.dice.compose_scored_die(frame, position, die, stays=self.over)
            return
        if chosen and position == HI_LO:
            frame.panel(
                Area.around(centre, width * 1.12, width * 1.2), width * 0.24, frame.theme.gold
            )
        self.dice.compose_die(frame, position, die)
        movable = self.live and tray.settled[position] is not Place.RACK
        flying, press = position in self.dice.throw.flying(), partial(self.toggle, position)
        label = _("Die {number}", number=position + 1) if flying else spoken_die(tray, position)
        frame.controls.append(
            Control(
                f"tap:{position}",
                cells[place][position],
                label,
                press,
                None,
                False,
                lane=position,
                other=partial(self.take_face, position),
            )
        )
        # The focus goes by columns, so that left and right lead from die to die wherever they lie.
        column = Area(top.x, top.y, top.w, bottom.bottom - top.y)
        focus = Control(key, column, label, press, None, focusable=movable, tappable=False)
        if flying:
            frame.controls.append(focus)
        else:
            widgets.add(frame, focus, width * 0.2, Area.around(centre, width * 1.06, width * 1.14))
        # Last, so that the ring does not cut through the die's key.
        if movable and not frame.device.points and not self.dice.throw.in_the_air:
            self._keys(frame, position, centre, width, cells[Place.BANK][position])

    def _keys(self, frame: Frame, position: int, centre: Point, width: float, bank: Area) -> None:
        """The die's own key on its corner, and the Bank's key in the slot that it would fill."""
        keyboard = frame.device is Device.KEYBOARD
        if keyboard:
            badge = Area.around((centre[0] + width * 0.42, centre[1] + width * 0.46), 15, 15)
            frame.panel(badge, Radius.SMALL, frame.theme.night)
            frame.text(badge, str(position + 1), Text.TINY, frame.theme.text, Typeface.BOLD)
        may_bank = position != HI_LO and self.tray.places[position] is not Place.BANK
        if may_bank and frame.highlights.focused == f"die:{position}" and self.goal == self.tray:
            frame.text(
                bank.centred(width * 0.84, bank.h),
                "B" if keyboard else _(frame.pad.bank),
                Text.BODY,
                frame.theme.felt_text,
                Typeface.DISPLAY,
            )


def _well(cell: Area, width: float) -> Area:
    """The hollow for one die, which is `width` wide."""
    return Area.around(cell.centre, width * 0.9, width * 0.96)


def _tray(cells: Sequence[Area], width: float) -> Area:
    left, right = cells[0], cells[-1]
    whole = Area(left.x, left.y, right.right - left.x, left.h)
    return whole.centred(whole.w - 3, min(whole.h - 2, width * 1.3))
