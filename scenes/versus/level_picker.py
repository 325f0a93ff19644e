"""Choosing the computer's level."""

from functools import partial

from game.catalog import name_players
from game.match import HUMAN
from game.result import Verdict
from game.rules import AnyGame
from game.sitting import Setup
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.games.catalog import INFO
from scenes.render.dice import Skin
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.setup.house_rule import house_rule
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import Space, Text
from scenes.words import _, ngettext
from scenes.words.phrases import level_name, listed

ROW = 72


class LevelPicker(Dialog):
    default_focus = "normal"

    def __init__(self, context: Context, game: AnyGame) -> None:
        super().__init__(context)
        self._game = game
        self._profile = context.saves.profile(game)

    def compose(self, frame: Frame) -> None:
        levels, rule = INFO[self._game].levels, INFO[self._game].house_rule
        height = len(levels) * (ROW + 8) - 8 + (widgets.TARGET + 10 if rule else 0)
        body = self.panel(frame, _("Pick your rival"), 400, height)
        if rule:
            place, body = body.cut_bottom(min(widgets.TARGET, body.h * 0.17), Space.XL)
            house_rule(frame, place, self.context, rule)
        rows = body.rows(len(levels), Space.L)
        for rank, ((level, words), row) in enumerate(zip(levels.items(), rows, strict=True), 1):
            control = Control(
                level, row, f"{level_name(level)}. {_(words)}", partial(self._play, level)
            )
            face = widgets.key_cap(frame, control, frame.theme.plain_key).inset(Space.XL, 0)
            die, face = face.cut_left(min(42, face.h * 0.7), Space.XL)
            frame.die(Skin.HELD, rank, die.centre, die.w, 6)
            top, below = face.centred(face.w, 44).cut_top(min(26, face.h * 0.58))
            name, record = top.cut_left(82)
            frame.text(
                name, level_name(level), name.h - 4, frame.theme.text, Typeface.DISPLAY, Align.LEFT
            )
            frame.text(
                record, self._record(level), Text.TINY, frame.theme.positive, align=Align.RIGHT
            )
            frame.text(below, _(words), Text.SMALL, frame.theme.plain_key.note, align=Align.LEFT)

    def _record(self, level: str) -> str:
        tally = self._profile.against(level)
        wins, draws, losses = (tally[key] for key in (Verdict.WIN, Verdict.DRAW, Verdict.LOSS))
        parts = (
            wins and ngettext("{count} won", "{count} won", wins),
            draws and ngettext("{count} drawn", "{count} drawn", draws),
            losses and ngettext("{count} lost", "{count} lost", losses),
        )
        return listed(filter(None, parts))

    def _play(self, level: str) -> None:
        options = self.context.settings.options_for(self._game)
        self.context.go.new_game(Setup(self._game, name_players([HUMAN, level]), options))
