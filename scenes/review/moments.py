"""The moments that mattered most, one at a time, each with the dice and the card as they stood."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from game.challenge import Challenge
from game.match import AnyMatch
from game.moments import Mark, Moment, mark_for, moments
from game.thought import Thought
from scenes.games.catalog import INFO
from scenes.games.info import CardLine
from scenes.platform.assets import TABLES
from scenes.play.advice import advise
from scenes.render.area import Area
from scenes.render.colour import WHITE
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.ui import widgets
from scenes.ui.dice_strip import dice_strip
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import N_, _
from scenes.words.phrases import about_points, capital, labelled, listed, sentences

HIGHEST_LINE = 40
# A card with no more lines than this has one column.
ONE_COLUMN = 7


class MomentPages:
    def __init__(self, match: AnyMatch, seat: int, try_again: Callable[[AnyMatch], None]) -> None:
        self._match, self._seat, self._try_again = match, seat, try_again
        self._info = INFO[match.game]
        self._moments: list[tuple[Moment[Any, Any], str]] = []
        self._page = 0
        # The pages whose better move is in view. Until then, Try again is a real test.
        self._told: set[int] = set()

    def load(self, challenge: Challenge | None) -> Thought[None]:
        for moment in (yield from moments(self._match, self._seat, TABLES, challenge)):
            state = moment.position.state
            advice = yield from advise(self._match.game, self._info.board, state, moment.move)
            self._moments.append((moment, advice.why.sentence))

    def compose(self, frame: Frame, area: Area) -> None:
        if not self._moments:
            words = _("No move in this game made much difference.")
            frame.paragraph(area.centred(area.w, 60), words, Text.BODY, frame.theme.text)
            return
        strip, paper = area.cut_bottom(widgets.bar_height(frame), Space.L)
        frame.panel(paper, Radius.CARD, frame.theme.card)
        inner = paper.inset(Space.XL, min(Space.XL, paper.h * 0.03))
        story, card = (
            inner.cut_top(inner.h * 0.52, Space.S) if frame.tall else inner.columns(2, Space.XXL)
        )
        self._story(frame, story)
        _card(frame, card, self._info.card_lines(self._moment.position.state))
        arrows, again = strip.cut_right(2 * widgets.TARGET + 58, Space.XL)
        place, gold = again.cut_left(min(again.w, 200))[0], frame.theme.gold_key
        widgets.button(
            frame, place, "try again", _("Try again"), self._retry, gold, size=Text.LABEL
        )
        widgets.pager(frame, arrows, self._page, len(self._moments), self._turn)

    def speech(self) -> list[str]:
        if not self._moments:
            return [_("No move in this game made much difference.")]
        state = self._moment.position.state
        card = listed(f"{line.name} {line.figure}" for line in self._info.card_lines(state))
        dice = self._info.spoken_dice(state)
        story = [self._heading(), labelled(self._when(), dice), self._played(), card]
        return [sentences(story), *([self._lesson()] if self._is_told else [])]

    @property
    def _moment(self) -> Moment[Any, Any]:
        return self._moments[self._page][0]

    @property
    def _is_told(self) -> bool:
        return self._moment.is_good or self._page in self._told

    def _turn(self, by: int) -> None:
        self._page = (self._page + by) % len(self._moments)

    def _retry(self) -> None:
        self._try_again(self._moment.position)

    def _story(self, frame: Frame, area: Area) -> None:
        theme, moment, roomy = frame.theme, self._moment, area.h > 230
        top, area = area.cut_top(32 if roomy else 20, Space.L if roomy else Space.XS)
        when, heading = top.cut_right(92, Space.S)
        colour = theme.accent if moment.is_good else theme.ink
        frame.text(heading, self._heading(), top.h * 0.8, colour, Typeface.DISPLAY, Align.LEFT)
        frame.text(when, self._when(), Text.TINY, theme.ink_soft, Typeface.BOLD, Align.RIGHT)
        dice, area = area.cut_top(58 if roomy else 32, Space.L if roomy else Space.XS)
        dice_strip(frame, dice, self._info.dice_of(moment.position.state))
        size = Text.LABEL if roomy else Text.SMALL if area.h > 110 else Text.TINY
        high = frame.paragraph_height(self._played(), size, area.w)
        played, area = area.cut_top(high, Space.L if roomy else Space.XS)
        frame.paragraph(played, self._played(), size, theme.ink, Align.LEFT)
        if self._is_told:
            frame.paragraph(area, self._lesson(), size, theme.accent, Align.LEFT)
            return
        place, label = area.cut_top(widgets.bar_height(frame))[0], _("Show the better move")
        widgets.button(frame, place, "show", label, self._tell, size=Text.BODY)

    def _tell(self) -> None:
        self._told.add(self._page)

    def _heading(self) -> str:
        if self._moment.is_good:
            return _("Well played!")
        if self._match.players[self._seat].takes_risks:
            return _("A risk")
        costly = mark_for(self._match.game, self._moment.gap) is Mark.COSTLY
        return _("A costly move") if costly else _("A small slip")

    def _when(self) -> str:
        state = self._moment.position.state
        return _("Turn {turn}, roll {roll}", turn=state.turns[0] + 1, roll=state.throws)

    def _played(self) -> str:
        moment, say = self._moment, self._info.board.say
        move, other = (say(moment.position.state, move) for move in (moment.move, moment.other))
        points, message = about_points(moment.gap), N_("“{move}” gave up {points}.")
        if moment.is_good:
            message = N_("“{move}” beats “{other}” by {points}.")
        return _(message, move=capital(move), other=other, points=points)

    def _lesson(self) -> str:
        moment, why = self._moments[self._page]
        if moment.is_good:
            return why
        better = self._info.board.say(moment.position.state, moment.other)
        return " ".join([_("Better: {move}.", move=better), why])


def _card(frame: Frame, area: Area, lines: Sequence[CardLine]) -> None:
    """Filled boxes are solid, and open ones show what the dice would score, as at the table."""
    theme, columns = frame.theme, 1 if len(lines) <= ONE_COLUMN else 2
    rows = math.ceil(len(lines) / columns)
    area = area.centred(area.w, rows * HIGHEST_LINE)
    halves = area.cut_left(area.w * 0.42, Space.L) if columns == 2 else (area,)
    for line, row in zip(lines, (row for half in halves for row in half.rows(rows)), strict=False):
        size = min(Text.SMALL if columns == 2 else Text.LABEL, row.h * 0.6)
        frame.block(row.cut_top(1)[0], theme.card_rule)
        wide = max(28, frame.text_width(line.figure, size, Typeface.DISPLAY) + Space.XL)
        cell, name = row.inset(0, row.h * 0.07).cut_right(wide, Space.XS)
        frame.text(name, line.name, size, theme.ink, Typeface.BOLD, Align.LEFT)
        if line.is_open:
            frame.outline(cell, Radius.SMALL, theme.accent, 1.5, dashed=True)
        else:
            frame.panel(cell, Radius.SMALL, theme.ink)
        frame.text(
            cell, line.figure, size, theme.accent if line.is_open else WHITE, Typeface.DISPLAY
        )
