"""The credits: the game with its version and its cast, and the software that it runs on."""

import math
from collections.abc import Sequence
from functools import partial

from game.catalog import DEFAULT_GAME
from game.version import VERSION
from scenes.cast.actor import Actor
from scenes.cast.characters import CAST
from scenes.cast.figure import ACROSS, HIGH
from scenes.context import Context
from scenes.credits.software import (
    EVERYWHERE,
    FREETYPE,
    IN_A_BROWSER,
    ON_THE_DESKTOP,
    TEXTS_ON_THE_DESKTOP,
    TEXTS_ON_THE_WEB,
    Software,
)
from scenes.dialogs.dialog import Dialog
from scenes.games.catalog import INFO
from scenes.render.area import Area
from scenes.render.colour import Colour
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.title.entrance import Entrance
from scenes.title.logo import compose_logo
from scenes.ui import widgets
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import N_, _
from scenes.words.phrases import labelled

TRANSLATIONS = N_(
    "The translations are model-translated, and have not been read by native speakers."
)
TABS = {"game": N_("The game"), "software": N_("Built with")}
# By game. Each is shown only where that game is on offer.
NOTICES = {
    "cinq-o": N_("Cinq-O is Mattel's game. We are not affiliated with or endorsed by Mattel."),
}
# Below this height, in layout units, the small print is smaller still.
ROOMY = 260


class CreditsDialog(Dialog):
    default_focus = "tab:game"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._tab = "game"
        self._actors = [Actor(self.timeline, character, character.keen) for character in CAST]
        in_browser = not context.can_quit
        self._software = EVERYWHERE + (IN_A_BROWSER if in_browser else ON_THE_DESKTOP)
        self._small_print = (FREETYPE, TEXTS_ON_THE_WEB if in_browser else TEXTS_ON_THE_DESKTOP)

    def compose(self, frame: Frame) -> None:
        body = self.reading_panel(frame, _("Credits"))
        strip, page = body.cut_bottom(widgets.bar_height(frame), Space.L)
        (self._game_page if self._tab == "game" else self._software_page)(frame, page)
        tabs = [widgets.Tab(key, _(title), partial(self._open, key)) for key, title in TABS.items()]
        widgets.tabs(frame, strip.centred(440, strip.h), tabs, self._tab)

    def speech(self, frame: Frame) -> list[str] | None:
        """Read as it is drawn, the table would run each licence into the next name."""
        if self._tab == "game":
            return super().speech(frame)
        pairs = (labelled(_(name), _(licence)) for name, licence in self._software)
        return [*pairs, *map(_, self._small_print)]

    def _open(self, tab: str) -> None:
        self._tab = tab

    def _game_page(self, frame: Frame, area: Area) -> None:
        size = Text.SMALL if area.h > ROOMY else Text.TINY
        words = [_("The code, art, sound and music are under the MIT licence.")]
        words += [_(TRANSLATIONS)]
        words += [_(NOTICES[game.id]) for game in self.context.launch.games if game.id in NOTICES]
        if frame.tall:
            height = _height_of(frame, words, size, area.w) + 2 * Text.HEADING
            notes, rest = area.cut_bottom(height, Space.L)
            cast, logo = rest.cut_bottom(min(rest.h * 0.55, rest.w * 0.54), Space.L)
        else:
            cast, rest = area.cut_bottom(area.h * 0.34, Space.S)
            logo, notes = rest.cut_left(rest.w * 0.5, Space.XXL)
            notes = notes.centred(notes.w, _height_of(frame, words, size, notes.w) + Text.TITLE)
        design = INFO[DEFAULT_GAME].logo
        compose_logo(frame, logo.inset(Space.XXL, 0), design, Entrance(self.timeline), 0)
        self._cast(frame, cast)
        heading, notes = notes.cut_top(Text.TITLE, Space.S)
        version = _("Version {version}", version=VERSION)
        frame.text(heading, version, Text.HEADING, frame.theme.gold, Typeface.DISPLAY)
        _paragraphs(frame, notes, words, size, frame.theme.text, Align.CENTRE)

    def _cast(self, frame: Frame, area: Area) -> None:
        """A curtain call, in two rows if the window is upright."""
        rows = [self._actors[:4], self._actors[4:]] if frame.tall else [self._actors]
        step = area.w / len(rows[-1])
        width = min(step / ACROSS, area.h / len(rows) / HIGH)
        for actors, row in zip(rows, area.rows(len(rows)), strict=True):
            cells = row.centred(step * len(actors), row.h).columns(len(actors))
            for actor, cell in zip(actors, cells, strict=True):
                actor.compose(frame, cell.centre, width)

    def _software_page(self, frame: Frame, area: Area) -> None:
        frame.panel(area, Radius.CARD, frame.theme.card)
        size, area = Text.SMALL if area.h > ROOMY else Text.TINY, area.inset(Space.XXL, Space.L)
        words = [_(text) for text in self._small_print]
        notes, table = area.cut_bottom(_height_of(frame, words, size, area.w), Space.L)
        columns = table.columns(1 if frame.tall else 2, Space.GUTTER)
        down = math.ceil(len(self._software) / len(columns))
        rows = [row for column in columns for row in column.rows(down)]
        for entry, row in zip(self._software, rows, strict=False):
            _software_row(frame, row, entry, size)
        _paragraphs(frame, notes, words, size, frame.theme.ink_soft, Align.LEFT)


def _software_row(frame: Frame, area: Area, software: Software, size: float) -> None:
    theme, name = frame.theme, _(software.name)
    taken = frame.text(area, name, size + 2, theme.ink, Typeface.DISPLAY, Align.LEFT)
    rest = area.cut_left(taken.w, Space.L)[1]
    frame.text(rest, _(software.licence), size, theme.accent, align=Align.RIGHT)
    frame.block(area.cut_bottom(1)[0], theme.card_rule)


def _paragraphs(
    frame: Frame, area: Area, paragraphs: Sequence[str], size: float, colour: Colour, align: Align
) -> None:
    for text in paragraphs:
        place, area = area.cut_top(frame.paragraph_height(text, size, area.w), Space.M)
        frame.paragraph(place, text, size, colour, align)


def _height_of(frame: Frame, paragraphs: Sequence[str], size: float, room: float) -> float:
    return sum(frame.paragraph_height(text, size, room) + Space.M for text in paragraphs)
