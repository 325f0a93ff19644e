"""The caption over the dice, and what a screen reader is told of the game."""

from collections.abc import Sequence
from typing import Any

from pygame.math import clamp

from game.events import Event, Scored
from scenes.platform.input.actions import Device
from scenes.play.adviser import Adviser
from scenes.play.board import Board, Caption
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import N_, _
from scenes.words.names import friend_name, is_you, name_of
from scenes.words.phrases import listed


class Captions:
    def __init__(self, board: Board[Any, Any], adviser: Adviser[Any, Any]) -> None:
        # Why the last press was not allowed.
        self.refusal = ""
        self._board, self._adviser = board, adviser
        match = board.controller.sitting.match
        # The game as it stood after the last score.
        self._scored = match if match.steps and not match.state.throws else None
        self._word_last_score()

    @property
    def remark(self) -> str:
        """A refusal or the coach's comment, which is shown instead of the caption's detail."""
        comment = self._adviser.comment
        if self.refusal or comment is None or self._board.is_asking:
            return self.refusal
        return comment.words

    def on_events(self, events: Sequence[Event]) -> None:
        self.refusal = ""
        if isinstance(events[0], Scored):
            self._scored = self._board.controller.sitting.match
            self._word_last_score()

    def on_language(self) -> None:
        self.refusal = ""
        self._word_last_score()

    def caption(self, device: Device, turn_headline: str = "") -> Caption:
        """Between turns it names who is up, unless it is given a `turn_headline`."""
        board, match = self._board, self._board.controller.sitting.match
        if match.state.throws:
            hint = None if board.is_asking else self._adviser.hint
            return hint or board.caption(device)
        if own := board.between_turns(device):
            return own
        if comment := self._adviser.comment:
            # The turn has passed on, so it says whom the comment is for.
            return Caption(self._to(comment.seat, N_("Your last move"), N_("{name}'s last move")))
        detail = self._last_score if match.steps else self._opening()
        if match.state.finished:
            return Caption(_("That's the game!"), detail)
        whose = self._to(match.state.seat, N_("Your turn"), N_("{name}'s turn"))
        return Caption(turn_headline or whose, detail)

    def compose(self, frame: Frame, area: Area, turn_headline: str) -> None:
        """It makes way for dice that are flying or being counted."""
        board, match, remark = self._board, self._board.controller.sitting.match, self.remark
        if board.dice.count_up.counting or (board.throw.in_the_air and match.player.is_human):
            return
        if board.controller.computers_turn and match.state.throws:
            # Its steps go by too fast to read, and the dice show them.
            words = Caption(_("{name}'s turn", name=name_of(match.player)), self._last_score)
        else:
            words = self.caption(frame.device, turn_headline)
        size = clamp(area.h * 0.36, Text.LABEL, Text.TITLE)
        headline, detail = area.cut_top(max(0, area.h - 66) * 0.5)[1].cut_top(size + 3, 1)
        frame.text(headline, words.headline, size, frame.theme.text, Typeface.DISPLAY)
        colour = frame.theme.gold_pale if remark else frame.theme.felt_text
        frame.paragraph(detail, remark or words.detail, Text.SMALL, colour)

    def speech(self, device: Device, turn_headline: str) -> list[str] | None:
        board, match = self._board, self._board.controller.sitting.match
        if board.throw.in_the_air:
            return None
        state, caption, dice = match.state, self.caption(device, turn_headline), []
        if state.throws:
            faces, set_aside = board.speech()
            # With the turn and throw in it, a throw that repeats the last is still announced.
            throw = self._to(
                state.seat,
                N_("Your turn {turn}, roll {throw}: {faces}"),
                N_("{name}'s turn {turn}, roll {throw}: {faces}"),
                turn=state.turns[state.seat] + 1,
                throw=state.throws,
                faces=faces,
            )
            # The computer may be under way before a person's score has been told.
            untold = [self._last_score] if board.controller.computers_turn else []
            dice = [*untold, throw, set_aside]
        shown = board.scene.shown_match
        scores = zip(shown.players, shown.state.totals, strict=True)
        totals = (f"{name_of(player)} {total}" for player, total in scores)
        return [
            *dice,
            caption.headline,
            self.remark or caption.detail,
            _("Totals: {totals}", totals=listed(totals)),
        ]

    def _word_last_score(self) -> None:
        self._last_score = self._board.last_turn(self._scored) if self._scored else ""

    def _opening(self) -> str:
        match, tally = self._board.controller.sitting.match, self._board.context.couch.tally
        if ghost := self._board.controller.sitting.stamp.ghost:
            message = N_("Race {name}'s ghost!") if ghost.name else N_("Race your friend's ghost!")
            message = N_("{name} had hints.") if ghost.assisted else message
            return _(message, name=friend_name(ghost.name))
        if not tally.games(match):
            return _("Roll the dice to begin.")
        wins = zip(map(name_of, match.players), tally.wins(match), strict=True)
        winners = listed(f"{name} {won}" for name, won in wins if won)
        return _("Wins so far: {wins}.", wins=winners) if winners else _("Nobody has won yet.")

    def _to(self, seat: int, as_you: str, by_name: str, **fields: object) -> str:
        match = self._board.controller.sitting.match
        message = as_you if is_you(match, seat) else by_name
        return _(message, name=name_of(match.players[seat]), **fields)


def compose_lesson(frame: Frame, area: Area, words: Caption) -> None:
    """A caption on a yellow note, for someone who is learning."""
    theme, area = frame.theme, area.centred(min(area.w, 400), 90)
    frame.panel(area, Radius.CONTROL, *theme.lesson)
    size = Text.HEADING if area.h > 75 else Text.BODY
    inner = area.inset(Space.L, Space.L if area.h > 75 else Space.XS)
    heading, text = inner.cut_top(size + 2, 1)
    frame.text(heading, words.headline, size, theme.ink, Typeface.DISPLAY)
    frame.paragraph(text, words.detail, Text.BODY, theme.ink)
