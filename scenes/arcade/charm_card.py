"""A charm on a card that can be picked: its coin, its name, its line and dice that show it."""

from pygame.math import clamp

from game.arcade.modifiers import Charm
from scenes.games.arcade import coins, names
from scenes.render.area import Area
from scenes.render.colour import WHITE, faded
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.pips import PITCH, FlatDice
from scenes.render.sprites import Align
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _


def compose_card(frame: Frame, control: Control, charm: Charm, drop: float, *, rises: bool) -> None:
    """It is drawn `drop` below its control. If it `rises`, it does so when pointed at."""
    theme, lit = frame.theme, control.id in frame.highlights
    area = control.area.moved(0, drop - 6 * (lit and rises))
    if lit:
        frame.glow(area.inset(-36), faded(theme.gold, 0.75))
    frame.panel(area.moved(0, 5), Radius.PANEL, theme.shadow)
    frame.panel(area, Radius.PANEL, theme.card)
    (_wide if area.w > 1.7 * area.h else _upright)(frame, area, charm)
    widgets.add(frame, control, Radius.PANEL, area)


def _upright(frame: Frame, area: Area, charm: Charm) -> None:
    side = clamp(min(area.h * (0.42 if area.h > 200 else 0.36), area.w * 0.6), 44, 120)
    # On a small card the colour alone tells the family, and its line gets the room.
    heading = 18 if area.h > 175 or area.w > 140 else 0
    band = area.cut_top(heading + 4 + side * 0.62)[0]
    frame.panel(band, Radius.PANEL, coins.COLOURS[charm.family])
    frame.block(band.cut_bottom(Radius.PANEL)[0], coins.COLOURS[charm.family])
    family, rest = area.inset(Space.M, Space.S).cut_top(heading, Space.XS)
    if heading:
        frame.text(family, _(names.FAMILIES[charm.family]), Text.SMALL, WHITE, Typeface.BOLD)
    picture, rest = rest.cut_top(side, side * 0.1)
    coins.tagged(frame, charm, picture.centre, side)
    _words(frame, rest, charm, Align.CENTRE)


def _wide(frame: Frame, area: Area, charm: Charm) -> None:
    band, rest = area.cut_left(min(area.h, area.w * 0.3), Space.XL)
    frame.panel(band, Radius.PANEL, coins.COLOURS[charm.family])
    frame.block(band.cut_right(Radius.PANEL)[0], coins.COLOURS[charm.family])
    coins.tagged(frame, charm, band.moved(0, -2).centre, min(band.w, band.h) * 0.76)
    rest = rest.cut_right(Space.L)[1].inset(0, Space.S)
    if area.h > 104:
        family, rest = rest.cut_top(16)
        kind, colour = _(names.FAMILIES[charm.family]), coins.COLOURS[charm.family]
        frame.text(family.moved(0, 3), kind, Text.TINY, colour, Typeface.BOLD, Align.LEFT)
    _words(frame, rest, charm, Align.LEFT)


def _words(frame: Frame, area: Area, charm: Charm, align: Align) -> None:
    ink, line, dice = frame.theme.ink, names.line(charm), names.example(charm)
    size = clamp(min(area.h * 0.26, area.w * 0.14), Text.BODY, Text.TITLE)
    text = frame.paragraph_height(line, Text.BODY, area.w)
    die = min(area.h - size - text - 16, area.w / 7, 28) if dice else 0
    die = die if die >= 16 else 0
    # Names stay level with each other, unless the cards lie one above another.
    area = area.centred(area.w, size + text + die + 10 if align is Align.LEFT else 118)
    name, rest = area.cut_top(size + 3, Space.XS)
    frame.text(name, names.name(charm), size, ink, Typeface.DISPLAY, align)
    frame.paragraph(rest, line, Text.BODY, ink, align)
    if die:
        _example(frame, rest.cut_top(text + Space.S)[1].cut_top(die)[0], charm, align)


def _example(frame: Frame, row: Area, charm: Charm, align: Align) -> None:
    """A charm that changes a die shows it before and after."""
    ink, dice = frame.theme.ink, tuple((face, WHITE) for face in names.example(charm))
    wide = row.h * (3 if charm.change else len(dice)) * PITCH / 100
    row = row.cut_left(wide)[0] if align is Align.LEFT else row.centred(wide, row.h)
    if charm.change:
        before, arrow, after = row.columns(3)
        frame.fill(before, FlatDice, dice[:1], ink)
        frame.icon(Icon.RIGHT, arrow.centre, row.h * 0.7, ink)
        frame.fill(after, FlatDice, dice[1:], ink)
    else:
        frame.fill(row, FlatDice, dice, ink)
