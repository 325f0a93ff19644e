"""The reason for a best move, over the figures of the moves that come closest."""

import re
from collections.abc import Sequence

from game.rules import AnyGame
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.platform.input.actions import Action, Command
from scenes.play.advice import Advice
from scenes.render.area import Area
from scenes.render.dice import MascotFace, Skin
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.ui import widgets
from scenes.ui.dice_strip import dice_strip
from scenes.ui.frame import Frame
from scenes.ui.mascot import Mascot
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _, numeral
from scenes.words.phrases import capital

ROW, PICTURE = 28, 60


class WhyDialog(Dialog):
    def __init__(
        self,
        context: Context,
        game: AnyGame,
        advice: Advice,
        title: str,
        links: Sequence[widgets.Link] = (),
        dice: Sequence[tuple[Skin, int]] = (),
        mood: MascotFace | None = None,
    ) -> None:
        """A puzzle gives its `dice`, which the dialog hides, and a `mood` for the mascot."""
        super().__init__(context)
        self._dice, self._mascot = dice, Mascot(self.timeline, mood) if mood else None
        self._game, self._advice, self._title = game, advice, title
        self._links = links or [widgets.Link("got it", _("Got it"), self.close)]
        self.default_focus = self._links[0].id

    def enter(self) -> None:
        super().enter()
        if self._mascot and self._mascot.mood is MascotFace.HAPPY:
            self._mascot.hop(0 if self.context.settings.reduced_motion else 2)

    def handle(self, action: Action) -> bool:
        if action is Command.ROLL:
            self._links[0].press()
            return True
        return super().handle(action)

    def compose(self, frame: Frame) -> None:
        advice, theme = self._advice, frame.theme
        rows = len(advice.options) + bool(advice.options)
        picture = PICTURE * (bool(self._dice) and frame.area.h >= 480)
        body = self.panel(
            frame, self._title, 480, picture + rows * ROW + (190 if frame.tall else 160)
        )
        if picture:
            strip, body = body.cut_top(picture - Space.L, Space.L)
            mascot, strip = strip.cut_right(picture, Space.S)
            dice_strip(frame, strip, self._dice)
            if self._mascot:
                self._mascot.compose(frame, mascot.centre, mascot.h * 0.85)
        buttons, body = body.cut_bottom(widgets.bar_height(frame) + 2, Space.L)
        paper, words = body.cut_bottom(min(rows * ROW + Space.L, body.h * 0.6), Space.S)
        why = self._headline(frame, words.inset(Space.S, 0))
        frame.paragraph(why, self._reason(), Text.BODY, theme.text, Align.LEFT)
        if rows:
            frame.panel(paper, Radius.CARD, theme.card)
            self._figures(frame, paper.inset(Space.XL, Space.S).rows(rows))
        widgets.button_row(frame, buttons, self._links, primary=True)

    def _headline(self, frame: Frame, area: Area) -> Area:
        """Returns what is left of `area`. A long move is broken at a comma, rather than shrunk."""
        headline = _("Best: {move}", move=self._advice.words)
        lines, height = [headline], min(ROW, area.h * 0.32)
        commas = [comma.end() for comma in re.finditer(", ", headline)]
        too_long = frame.text_width(headline, Text.BODY, Typeface.DISPLAY) > area.w
        if frame.tall and too_long and commas:
            cut = min(commas, key=lambda at: abs(at - len(headline) / 2))
            lines, height = [headline[:cut].rstrip(), headline[cut:]], Text.BODY + Space.S
        for line in lines:
            row, area = area.cut_top(height, Space.XS)
            frame.text(row, line, height * 0.8, frame.theme.gold, Typeface.DISPLAY, Align.LEFT)
        return area

    def _reason(self) -> str:
        sentence, chance = self._advice.why
        if chance is None:
            return sentence
        return " ".join([sentence, _("The exact odds are {chance:.1%}.", chance=chance)])

    def _figures(self, frame: Frame, rows: list[Area]) -> None:
        theme, (heading, *rows) = frame.theme, rows
        title = _("Average score of this turn") if self._game.is_race else _("Average final score")
        frame.text(heading, title, Text.TINY, theme.ink_soft, align=Align.RIGHT)
        for option, row in zip(self._advice.options, rows, strict=True):
            frame.block(row.cut_top(1)[0], theme.card_rule)
            figure, name = row.cut_right(54, Space.S)
            words, size = capital(option.words), min(Text.BODY, row.h * 0.7)
            if option.is_played:
                frame.panel(row.inset(-Space.S, 1), Radius.SMALL, theme.gold_pale)
                words = _("{move} (yours)", move=words)
            frame.text(name, words, size, theme.ink, Typeface.BOLD, Align.LEFT)
            average = numeral(option.average, ".2f" if self._game.is_race else ".1f")
            frame.text(figure, average, size, theme.accent, Typeface.DISPLAY, Align.RIGHT)
