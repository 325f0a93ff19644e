"""Was it me or the dice? One player's accuracy, luck and mistakes, and a chart of the game."""

from collections.abc import Sequence

from pygame.math import clamp

from game.match import AnyMatch
from game.review import AnyAccount
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.ui.chart import Series, chart
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _, ngettext, pgettext
from scenes.words.names import name_of

# Luck of less than this share of what was expected is hardly luck.
USUAL_LUCK = 0.04


def compose_summary(
    frame: Frame,
    area: Area,
    match: AnyMatch,
    accounts: Sequence[AnyAccount],
    seat: int,
    *,
    missed_win: bool,
) -> None:
    theme = frame.theme
    frame.panel(area, Radius.CARD, theme.card)
    inner = area.inset(Space.XXL, clamp(area.h * 0.03, 6, 14))
    figures, plot = (
        inner.cut_top(min(inner.h * 0.52, 210), Space.L)
        if frame.tall
        else inner.columns(2, Space.GUTTER)
    )
    account, deliberate = accounts[seat], match.players[seat].takes_risks
    _figures(frame, figures, account, deliberate=deliberate, missed_win=missed_win)
    heading, plot = plot.cut_top(20, Space.XS)
    title = _("Where the score was heading")
    frame.text(heading, title, Text.BODY, theme.accent, Typeface.DISPLAY, Align.LEFT)
    colours, series = theme.seat_colours(match.players), []
    for other, (player, account) in enumerate(zip(match.players, accounts, strict=True)):
        line = Series(name_of(player), account.outlook, colours[other].bar, other == seat)
        # The key has no room for six names.
        crowd = len(accounts) > 2 and other != seat
        series.append(line._replace(name=_("Others"), colour=theme.ink_faint) if crowd else line)
    ends = pgettext("of a chart", "Start"), _("Turn {turn}", turn=max(match.state.turns))
    chart(frame, plot, series, ends)


def _figures(
    frame: Frame, area: Area, account: AnyAccount, *, deliberate: bool, missed_win: bool
) -> None:
    theme, expected, lost = frame.theme, round(account.expected), round(account.lost)
    # Whole numbers that still add up.
    luck = account.total - expected + lost
    parts = (
        (_("par"), str(expected), theme.card_tint),
        (_("luck"), f"{luck:+}" if luck else "0", theme.card_tint),
        (_("risks") if deliberate else _("choices"), str(-lost), theme.card_tint),
        (_("total"), str(account.total), theme.card_lit),
    )
    badge, rest = area.cut_top(area.h * 0.3, Space.S)
    sums, notes = rest.cut_top(area.h * 0.3, Space.S)
    ring, words = badge.cut_left(min(badge.h, 72), Space.XL)
    frame.panel(ring.centred(ring.w, ring.w), ring.w / 2, theme.gold)
    percent, remark = int(account.accuracy * 100), _notes(account, lost)
    grade, headline = account.grade, _("{percent}% accuracy", percent=percent)
    if deliberate:
        grade, headline = pgettext("the grade of Master", "M"), _("Takes risks to win")
    elif missed_win:
        grade, headline = "!", _("A finish was missed")
        remark = _(
            "Stopping would have won. For points alone, accuracy was {percent}%.",
            percent=percent,
        )
    frame.text(ring, grade, ring.w * 0.52, theme.ink, Typeface.DISPLAY)
    first, second = words.centred(words.w, 42).cut_top(24)
    frame.text(first, headline, Text.HEADING, theme.ink, Typeface.DISPLAY, Align.LEFT)
    frame.text(second, _dice(luck, expected), Text.SMALL, theme.ink_soft, align=Align.LEFT)
    for (name, figure, fill), cell in zip(parts, sums.columns(len(parts), Space.S), strict=True):
        cell = cell.centred(cell.w, 62)
        frame.panel(cell, Radius.MEDIUM, fill)
        number, label = cell.centred(cell.w - 4, 40).cut_top(min(25, cell.h - 17))
        frame.text(number, figure, number.h - 3, theme.ink, Typeface.DISPLAY)
        frame.text(label, name, Text.TINY, theme.ink_soft)
    frame.paragraph(notes.cut_top(4)[1], remark, Text.BODY, theme.ink, Align.LEFT)


def _notes(account: AnyAccount, lost: int) -> str:
    par = ngettext(
        "Par is what the best moves score in {count} turn with average luck.",
        "Par is what the best moves score in {count} turns with average luck.",
        account.turns,
    )
    if not lost:
        return " ".join([par, _("These choices lost next to nothing.")])
    worth = _("With this luck, they are worth about {score}.", score=account.total + lost)
    return " ".join([par, worth])


def _dice(luck: int, expected: int) -> str:
    if abs(luck) <= USUAL_LUCK * expected:
        return _("The dice were about average.")
    return _("The dice were lucky.") if luck > 0 else _("The dice were unlucky.")
