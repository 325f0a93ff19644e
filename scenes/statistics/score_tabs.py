"""The tabs of plain figures: totals, the top ten and the boxes."""

from collections.abc import Callable, Sequence
from datetime import date

from game.arcade.summary import Summary
from game.daily import streak
from game.profile import TOP, Profile
from game.tables import TableError
from game.thought import conclude
from scenes.games.catalog import INFO
from scenes.platform.assets import TABLES
from scenes.render.area import Area
from scenes.render.dice import MascotFace, Skin
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _, ngettext, numeral
from scenes.words.dates import day_in_figures
from scenes.words.errors import as_sentence
from scenes.words.names import level_name, rival_name


def nothing_yet(frame: Frame, area: Area, words: str) -> None:
    picture, area = area.centred(320, 200).cut_top(min(area.h * 0.5, 104))
    heading, text = area.cut_top(34)
    frame.die(Skin.MASCOT, MascotFace.DOZING, picture.centre, picture.h * 0.72, -8)
    frame.text(heading, _("Nothing here yet"), Text.TITLE, frame.theme.accent, Typeface.DISPLAY)
    frame.paragraph(text, words, Text.BODY, frame.theme.ink)


def columns(
    frame: Frame, area: Area, lines: Sequence[Sequence[str]], rows: int, column: float
) -> None:
    """The first line heads it. Each is a name, then figures in columns `column` wide."""
    for number, (line, row) in enumerate(
        zip(lines, area.centred(area.w, 46 * rows).rows(rows), strict=False)
    ):
        frame.block(row.cut_bottom(1)[0], frame.theme.card_rule)
        cells, name = row.cut_right(column * (len(line) - 1))
        size, colour = (
            (min(row.h * 0.6, 17), frame.theme.ink) if number else (12, frame.theme.ink_soft)
        )
        frame.text(name, line[0], size - 1, colour, Typeface.BOLD, Align.LEFT)
        for figure, cell in zip(line[1:], cells.columns(len(line) - 1, Space.M), strict=True):
            frame.text(cell, figure, size, colour, Typeface.DISPLAY, Align.RIGHT)


def _halves(frame: Frame, area: Area, lines: list[list[str]], count: int, column: float) -> None:
    """Places for a heading and `count` lines, split into two halves if the window is wide."""
    if frame.tall:
        columns(frame, area, lines, count + 1, column)
        return
    half = (count + 1) // 2
    for start, side in zip((1, 1 + half), area.columns(2, Space.GUTTER), strict=True):
        columns(frame, side, [lines[0], *lines[start : start + half]], half + 1, column)


def _shown(figure: float | None, form: str) -> str:
    return "-" if figure is None else numeral(figure, form)


def totals(profile: Profile, today: date, frame: Frame, area: Area) -> None:
    race = profile.game.is_race
    tiles = {
        ngettext("game played", "games played", profile.played): numeral(profile.played),
        _("fewest turns") if race else _("best score"): _shown(profile.best, ","),
        _("average turns") if race else _("average score"): _shown(profile.average, ",.1f"),
    }
    if profile.game.is_run:
        cleared = profile.average_part(Summary._fields.index("cleared"))
        tiles[_("of runs cleared")] = _shown(cleared, ".0%")
    else:
        tiles[_("daily games in a row")] = str(streak(profile.dailies, today))
    levels = INFO[profile.game].levels
    first, second = area.rows(2, Space.XL) if frame.tall else area.columns(2, Space.GUTTER)
    first = first if levels else area.centred(420, area.h)
    for (name, figure), tile in zip(
        tiles.items(), first.centred(first.w, 230).grid(2, 2, Space.L), strict=True
    ):
        frame.panel(tile, Radius.CONTROL, frame.theme.card_tint)
        label, number = tile.centred(tile.w - 10, 64).cut_bottom(18)
        frame.text(number, figure, number.h * 0.84, frame.theme.accent, Typeface.DISPLAY)
        frame.text(label, name, Text.SMALL, frame.theme.ink)
    if not levels:
        return
    lines = [[_rival(level), *map(str, profile.against(level).values())] for level in levels]
    columns(
        frame, second, [[_("AGAINST"), _("WON"), _("DRAWN"), _("LOST")], *lines], len(lines) + 1, 54
    )


def _rival(level: str) -> str:
    return _("{rival} ({level})", rival=rival_name(level), level=level_name(level))


def top_ten(profile: Profile, frame: Frame, area: Area) -> None:
    if not profile.top:
        words = _(
            "Finish a game without hints to get on this list. Daily games and codes don't count."
        )
        if profile.game.is_race:
            words = _(
                "Finish a solo game without hints to get on this list. Daily games and "
                "codes don't count."
            )
        nothing_yet(frame, area, words)
        return
    lines = [
        [f"{place}.  {day_in_figures(day)}", numeral(score)]
        for place, (score, day) in enumerate(profile.top, 1)
    ]
    lines += [[f"{place}.", "-"] for place in range(len(lines) + 1, TOP + 1)]
    _halves(
        frame,
        area,
        [[_("DATE"), _("TURNS") if profile.game.is_race else _("SCORE")], *lines],
        TOP,
        60,
    )


def boxes_tab(profile: Profile) -> Callable[[Frame, Area], None]:
    """Reads the solved table now, so that drawing the tab does not."""
    info = INFO[profile.game]
    try:
        perfect = conclude(TABLES.get(info.perfect_averages)) if info.perfect_averages else None
    except TableError as error:
        words = as_sentence(error)
        return lambda frame, area: frame.paragraph(
            area.centred(area.w, 60), words, Text.BODY, frame.theme.ink
        )
    lines = [[_("AVERAGE"), _("YOU"), _("PERFECT")]]
    for part, name, form in info.averages:
        theirs = perfect.at(0, part) if perfect else None
        lines.append([_(name), _shown(profile.average_part(part), form), _shown(theirs, form)])
    return lambda frame, area: _halves(
        frame, area, lines, len(info.averages), 62 if frame.area.w < 700 else 76
    )
