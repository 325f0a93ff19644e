"""The review's list of one player's decisions, a page at a time."""

from functools import cache, partial
from typing import Any

from game.challenge import Challenge
from game.finish_line import winning_move
from game.match import AnyMatch
from game.moments import MISSED_WIN, Mark, blame, mark_for
from game.review import AnyAccount, Decision
from scenes.games.catalog import INFO
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.ui import widgets
from scenes.ui.dice_strip import dice_strip
from scenes.ui.frame import Frame
from scenes.ui.paging import Paging
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _, numeral
from scenes.words.phrases import capital, sentences

DIE = 21
# The room for "Turn 10, roll 3".
WHEN = 88
# A row's height with the dice beside the words, and with the dice above them.
ROW, STACKED_ROW = 42, 70
WORST_SHOWN = 5


class DecisionList:
    def __init__(
        self, match: AnyMatch, seat: int, account: AnyAccount, challenge: Challenge | None
    ) -> None:
        self._info = INFO[match.game]
        self._seat = seat
        self._decisions = account.decisions
        self._deliberate = match.players[seat].takes_risks
        self._game, self._challenge = match.game, challenge
        self._blame = cache(partial(blame, match.game, account, challenge=challenge))
        self.missed_a_win = any(map(self._missed_win, account.decisions))
        costly = [n for n, d in enumerate(account.decisions) if self._mark(d) is not Mark.GOOD]
        self._worst = sorted(costly, key=lambda n: -self._blame(account.decisions[n]))[:WORST_SHOWN]
        self._paging = Paging()
        # Which of the worst mistakes the player has jumped to, from 0.
        self._rank: int | None = None
        self._on_page: list[int] = []

    def compose(self, frame: Frame, area: Area) -> None:
        strip, paper = area.cut_bottom(widgets.bar_height(frame), Space.L)
        frame.panel(paper, Radius.CARD, frame.theme.card)
        inner, stacked = paper.inset(Space.L, Space.S), paper.w < 500
        arrows, jump = strip.cut_right(2 * widgets.TARGET + 58, Space.XL)
        height = STACKED_ROW if stacked else ROW
        rows = self._paging.compose(frame, arrows, inner, height, len(self._decisions))
        self._on_page = [number for number, _row in rows]
        marked = None if self._rank is None else self._worst[self._rank]
        for number, row in rows:
            if number == marked:
                frame.panel(row.inset(-3, 1), Radius.MEDIUM, frame.theme.gold_pale)
            elif number != rows[0][0]:
                frame.block(row.cut_top(1)[0], frame.theme.card_rule)
            self._row(frame, row.inset(Space.S, 2), self._decisions[number], stacked)
        if not self._worst:
            frame.text(
                jump,
                _("No real mistakes!"),
                Text.LABEL,
                frame.theme.gold,
                Typeface.DISPLAY,
                Align.LEFT,
            )
            return
        if self._rank in (None, len(self._worst) - 1):
            label = _("Biggest risk") if self._deliberate else _("Biggest mistake")
        else:
            label = _("Next risk") if self._deliberate else _("Next mistake")
        place = jump.cut_left(min(jump.w, 200))[0]
        widgets.button(
            frame, place, "worst", label, self._jump, frame.theme.gold_key, size=Text.LABEL
        )

    def speech(self) -> list[str]:
        """The decision that has been jumped to, or else all that are on the page."""
        if self._rank is not None and self._worst[self._rank] in self._on_page:
            return [
                " ".join(
                    [
                        _("Number {rank}.", rank=self._rank + 1),
                        self._spoken(self._worst[self._rank]),
                    ]
                )
            ]
        return [self._spoken(number) for number in self._on_page]

    def _spoken(self, number: int) -> str:
        decision = self._decisions[number]
        state, move = decision.state, self._info.board.say(decision.state, decision.move)
        turn, dice = state.turns[self._seat] + 1, self._info.spoken_dice(state)
        when = _("Turn {turn}, roll {roll}: {dice}.", turn=turn, roll=state.throws, dice=dice)
        if self._missed_win(decision):
            return sentences([when, capital(move), self._better(decision)])
        if not decision.lost:
            return " ".join([when, capital(_("{move}, the best move.", move=move))])
        if self._mark(decision) is Mark.GOOD:
            return " ".join([when, capital(_("{move}, a good move.", move=move))])
        made = _("{move}, which cost {points:.1f}.", move=move, points=decision.lost)
        return sentences([when, capital(made), self._better(decision)])

    def _mark(self, decision: Decision[Any, Any]) -> Mark:
        return mark_for(self._game, self._blame(decision))

    def _missed_win(self, decision: Decision[Any, Any]) -> bool:
        return self._blame(decision) == MISSED_WIN

    def _better(self, decision: Decision[Any, Any]) -> str:
        if self._missed_win(decision):
            winning = winning_move(self._game, decision.state, self._challenge)
            return _("A sure finish: {move}", move=self._info.board.say(decision.state, winning))
        move = self._info.board.say(decision.state, decision.best)
        return (
            _("Most points: {move}", move=move)
            if self._deliberate
            else _("Better: {move}", move=move)
        )

    def _jump(self) -> None:
        self._rank = 0 if self._rank is None else (self._rank + 1) % len(self._worst)
        self._paging.anchor = self._worst[self._rank]

    def _row(self, frame: Frame, area: Area, decision: Decision[Any, Any], stacked: bool) -> None:
        state, say = decision.state, self._info.board.say
        if stacked:
            top, words = area.cut_top(Space.S)[1].cut_top(DIE + 4)
        else:
            top, words = area.cut_left(WHEN + 156, Space.L)
        cost, words = words.cut_right(52, Space.S)
        turn, dice = top.cut_left(WHEN)
        label = _("Turn {turn}, roll {roll}", turn=state.turns[self._seat] + 1, roll=state.throws)
        frame.text(
            turn.cut_right(Space.S)[1],
            label,
            Text.TINY,
            frame.theme.ink_soft,
            Typeface.BOLD,
            Align.LEFT,
        )
        dice_strip(frame, dice.centred(dice.w, DIE + 7), self._info.dice_of(state))
        made = capital(say(state, decision.move))
        if (mark := self._mark(decision)) is Mark.GOOD:
            frame.text(words, made, Text.BODY, frame.theme.ink, Typeface.BOLD, Align.LEFT)
            frame.icon(Icon.TICK, cost.cut_right(24)[0].centre, 18, frame.theme.accent)
            return
        first, second = words.centred(words.w, 33).rows(2)
        frame.text(first, made, Text.BODY, frame.theme.ink, Typeface.BOLD, Align.LEFT)
        frame.text(second, self._better(decision), Text.SMALL, frame.theme.accent, align=Align.LEFT)
        frame.text(
            cost,
            "!" if self._missed_win(decision) else "-" + numeral(decision.lost, ".1f"),
            Text.LABEL,
            frame.theme.loss if mark is Mark.COSTLY else frame.theme.ink_soft,
            Typeface.DISPLAY,
            Align.RIGHT,
        )
