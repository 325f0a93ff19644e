"""The card on the results: what two players' totals are made of, or the ranking of more."""

from functools import partial

from game.match import AnyMatch
from scenes.games.catalog import INFO
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.ui.frame import Frame
from scenes.ui.theme import Space, Text
from scenes.words import N_, _
from scenes.words.phrases import name_of

PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"), N_("6th"))


def compose(frame: Frame, area: Area, match: AnyMatch) -> None:
    (_breakdown if len(match.players) <= 2 else _ranking)(frame, area, match)


def ranked(match: AnyMatch) -> list[int]:
    """The seats, the winner's first."""
    return sorted(range(len(match.players)), key=partial(_ahead_of, match))


def _ahead_of(match: AnyMatch, seat: int) -> int:
    """Equal totals share a place."""
    totals = match.state.totals
    return sum(total > totals[seat] for total in totals)


def _breakdown(frame: Frame, area: Area, match: AnyMatch) -> None:
    seats, colours = range(len(match.players)), frame.theme.seat_colours(match.players)
    parts = [INFO[match.game].breakdown(match.state, seat) for seat in seats]
    lines = [
        ("", [name_of(player) for player in match.players]),
        *((name, [part[name] for part in parts]) for name in parts[0]),
        (_("Total"), [str(total) for total in match.state.totals]),
    ]
    rows = area.rows(len(lines))
    for (name, values), row in zip(lines, rows, strict=True):
        frame.block(row.cut_bottom(1)[0], frame.theme.card_rule)
        numbers, words = row.cut_right(min(row.w * 0.6, 100 * len(seats)))
        size = min(row.h * 0.62, 28 if row is rows[-1] else Text.HEADING)
        frame.text(words, name, size * 0.8, frame.theme.ink, Typeface.BOLD, Align.LEFT)
        size, typeface = (size, Typeface.DISPLAY) if name else (Text.BODY, Typeface.BOLD)
        for seat, cell in enumerate(numbers.columns(len(seats), Space.S)):
            frame.text(cell, values[seat], size, colours[seat].deep, typeface)


def _ranking(frame: Frame, area: Area, match: AnyMatch) -> None:
    colours, count = frame.theme.seat_colours(match.players), len(match.players)
    for seat, row in zip(ranked(match), area.centred(area.w, 58 * count).rows(count), strict=True):
        ahead, colour = _ahead_of(match, seat), colours[seat].deep
        size = min(row.h * 0.55, Text.TITLE)
        frame.block(row.cut_bottom(1)[0], frame.theme.card_rule)
        place, row = row.cut_left(46)
        total, row = row.cut_right(54)
        crown, name = row.cut_right(28)
        frame.text(
            place, _(PLACES[ahead]), size * 0.8, frame.theme.ink_soft, Typeface.DISPLAY, Align.LEFT
        )
        frame.text(
            name, name_of(match.players[seat]), size * 0.85, colour, Typeface.BOLD, Align.LEFT
        )
        frame.text(
            total, str(match.state.totals[seat]), size, colour, Typeface.DISPLAY, Align.RIGHT
        )
        if not ahead:
            frame.icon(Icon.CROWN, crown.centre, 20, frame.theme.crown)
