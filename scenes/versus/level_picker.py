"""Choosing a rival, and with it the computer's level."""

from collections.abc import Sequence
from functools import partial

from game.catalog import name_players
from game.match import HUMAN
from game.result import Verdict
from game.rules import AnyGame
from game.sitting import Setup
from scenes.cabinet.crowns import compose_crowns
from scenes.cabinet.words import crowns_held
from scenes.cast.actor import Actor
from scenes.cast.characters import character_for
from scenes.cast.expressions import Mood
from scenes.cast.figure import ACROSS, HIGH
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.games.catalog import INFO
from scenes.platform.input.actions import Device
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.setup.house_rule import house_rule
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _, ngettext
from scenes.words.names import level_name, rival_name
from scenes.words.phrases import listed

# A rival has a row on an upright screen, and a column on a wide one.
ROW, COLUMN = (400, 112), (180, 316)
# A line up to this many times too long is condensed rather than wrapped.
MOST_SQUEEZE = 1.3
# The rivals step in one by one, so that no frame has to draw them all.
STEP_SECONDS = 0.04


class LevelPicker(Dialog):
    default_focus = "normal"

    def __init__(self, context: Context, game: AnyGame, chosen: str | None) -> None:
        super().__init__(context)
        self.focus.id = chosen
        self._game = game
        history = context.saves.history()
        self._profile, earnings = history.profile(game), history.earnings()
        self._crowns = {level: earnings.crowns(game, level) for level in INFO[game].levels}
        self._rivals = {
            level: Actor(self.timeline, character_for(level)) for level in INFO[game].levels
        }
        self._arrived: set[str] = set()
        self._noticed: set[str | None] = set()

    def enter(self) -> None:
        super().enter()
        for order, level in enumerate(self._rivals, 1):
            if self.context.settings.reduced_motion:
                self._arrived.add(level)
            else:
                self.timeline.after(order * STEP_SECONDS, partial(self._arrived.add, level))

    def update(self, elapsed: float, stretch: float) -> None:
        noticed = {self.focus.id, self.focus.highlights(Device.MOUSE).hovered}
        for level, rival in self._rivals.items():
            if level in noticed - self._noticed:
                rival.react(rival.character.keen, still=self.context.settings.reduced_motion)
        self._noticed = noticed
        super().update(elapsed, stretch)

    def compose(self, frame: Frame) -> None:
        count, rule = len(self._rivals), INFO[self._game].house_rule
        w, h = ROW if frame.tall else COLUMN
        across, down = (1, count) if frame.tall else (count, 1)
        w, h = across * (w + Space.L) - Space.L, down * (h + Space.L) - Space.L
        body = self.panel(frame, _("Pick your rival"), w, h + (widgets.TARGET + 10 if rule else 0))
        if rule:
            place, body = body.cut_bottom(min(widgets.TARGET, body.h * 0.15), Space.L)
            house_rule(frame, place.centred(440, place.h), self.context, rule)
        for level, cell in zip(self._rivals, body.grid(down, across, Space.L), strict=True):
            spoken = _(
                "{level}: {name}. {manner}. {crowns} {record}",
                level=level_name(level),
                name=rival_name(level),
                manner=self._manner(level),
                crowns=crowns_held(self._crowns[level]),
                record=self._record(level),
            )
            control = Control(level, cell, spoken, partial(self._play, level))
            face = widgets.key_cap(frame, control, frame.theme.plain_key).inset(Space.M)
            (self._row if frame.tall else self._column)(frame, face, level)

    def _row(self, frame: Frame, area: Area, level: str) -> None:
        portrait, words = area.cut_left(min(area.h, area.w * 0.3), Space.XL)
        self._portrait(frame, portrait, level)
        heading, words = words.centred(words.w, 88).cut_top(min(28, words.h * 0.32))
        badge, name = heading.cut_right(68, Space.S)
        self._name(frame, name, level, Align.LEFT)
        self._badge(frame, badge, level)
        record, words = words.cut_bottom(18)
        crowns, record = record.cut_right(58, Space.XS)
        compose_crowns(frame, crowns, self._crowns[level])
        self._describe(frame, words, level, Align.LEFT)
        frame.text(record, self._record(level), Text.TINY, frame.theme.positive, align=Align.LEFT)

    def _column(self, frame: Frame, area: Area, level: str) -> None:
        name_height, line = (28, 18) if area.h > 220 else (22, 15)
        lines = max(len(self._description(frame, other, area.w)) for other in self._rivals)
        record, area = area.cut_bottom(line)
        description, area = area.cut_bottom(lines * line + Space.S)
        crowns, area = area.cut_bottom(name_height - Space.S, Space.XS)
        compose_crowns(frame, crowns, self._crowns[level])
        badge, area = area.cut_bottom(20)
        name, portrait = area.cut_bottom(name_height, Space.XS)
        self._portrait(frame, portrait, level)
        self._name(frame, name, level, Align.CENTRE)
        self._badge(frame, badge.centred(76, badge.h), level)
        self._describe(frame, description, level, Align.CENTRE)
        frame.text(record, self._record(level), Text.TINY, frame.theme.positive)

    def _portrait(self, frame: Frame, area: Area, level: str) -> None:
        rival = self._rivals[level]
        skin, lit = rival.character.costume.skin, level in frame.highlights
        if not frame.theme.outline:
            shading = (skin.shade, skin.light) if lit else (frame.theme.dialog[1], skin.deep)
            frame.panel(area, Radius.MEDIUM + 2, *shading)
        if level in self._arrived:
            width = min(area.w / ACROSS * 0.94, area.h / HIGH)
            centre = (area.centre[0], area.bottom - width * HIGH / 2 - area.h * 0.03)
            rival.compose(frame, centre, width, face=rival.character.keen if lit else Mood.CALM)

    def _name(self, frame: Frame, area: Area, level: str, align: Align) -> None:
        size = min(Text.TITLE, area.h - 2)
        frame.text(area, rival_name(level), size, frame.theme.text, Typeface.DISPLAY, align)

    def _badge(self, frame: Frame, area: Area, level: str) -> None:
        area = area.centred(area.w, 20)
        frame.panel(area, area.h / 2, character_for(level).colour)
        size = min(Text.SMALL, area.h - 4)
        frame.text(
            area.inset(Space.S, 0), level_name(level), size, frame.theme.ink, Typeface.DISPLAY
        )

    def _describe(self, frame: Frame, area: Area, level: str, align: Align) -> None:
        lines = self._description(frame, level, area.w)
        size = Text.SMALL if area.h >= 18 * len(lines) and area.w > 150 else Text.TINY
        rows = area.centred(area.w, len(lines) * (size + 4)).rows(len(lines))
        for line, row in zip(lines, rows, strict=True):
            frame.text(row, line, size, frame.theme.plain_key.note, align=align)

    def _description(self, frame: Frame, level: str, width: float) -> Sequence[str]:
        """A sentence to a line, so that the averages line up, unless one is far too long."""
        manner, room = self._manner(level), width * MOST_SQUEEZE
        sentences = manner.replace(". ", ".\n").splitlines()
        fits = all(frame.text_width(sentence, Text.TINY) <= room for sentence in sentences)
        return sentences if fits else frame.lines(manner, Text.TINY, room)

    def _manner(self, level: str) -> str:
        return _(INFO[self._game].levels[level])

    def _record(self, level: str) -> str:
        tally = self._profile.against(level)
        wins, draws, losses = (tally[key] for key in (Verdict.WIN, Verdict.DRAW, Verdict.LOSS))
        parts = (
            wins and ngettext("{count} won", "{count} won", wins),
            draws and ngettext("{count} drawn", "{count} drawn", draws),
            losses and ngettext("{count} lost", "{count} lost", losses),
        )
        return listed(filter(None, parts)) or _("Not played yet")

    def _play(self, level: str) -> None:
        options = self.context.settings.options_for(self._game)
        self.context.go.new_game(Setup(self._game, name_players([HUMAN, level]), options))
