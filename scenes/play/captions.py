"""What the table says: its caption, and the same for a screen reader."""

from typing import Any

from scenes.platform.input.actions import Device
from scenes.play.adviser import Adviser
from scenes.play.board import Board, Caption
from scenes.words.phrases import owns


class Captions:
    def __init__(self, board: Board[Any, Any], adviser: Adviser[Any, Any]) -> None:
        # Why the last press was not allowed.
        self.refusal = ""
        self._board, self._adviser = board, adviser

    @property
    def remark(self) -> str:
        """What takes the place of the caption's detail."""
        comment = self._adviser.comment
        if self.refusal or comment is None or self._board.is_asking:
            return self.refusal
        return f"Coach: {comment.words}"

    def caption(self, device: Device, *, with_progress: bool) -> Caption:
        """`with_progress` is for when the header has no room to say which turn it is."""
        board, match = self._board, self._board.controller.sitting.match
        if board.throw.in_the_air:
            return Caption("Rolling..." if match.player.is_human else owns(match.player, "roll"))
        if match.state.throws:
            hint = None if board.is_asking else self._adviser.hint
            return hint or board.caption(device)
        if comment := self._adviser.comment:
            # The turn has passed on, so it says whom it is for.
            return Caption(owns(match.players[comment.seat], "last move"))
        detail = board.last_turn() if match.steps else "Roll the dice to begin."
        if match.state.finished:
            return Caption("That's the game!", detail)
        if with_progress and len(match.players) == 1:
            return Caption(board.progress(), detail)
        return Caption(owns(match.player, "turn"), detail)

    def speech(self, device: Device) -> list[str] | None:
        board, match = self._board, self._board.controller.sitting.match
        if board.throw.in_the_air:
            return None
        state, caption = match.state, self.caption(device, with_progress=True)
        totals = (f"{p.name} {n}" for p, n in zip(match.players, state.totals, strict=True))
        # With the turn and throw in it, a throw that repeats the last is still news.
        throw = f"{owns(match.player, 'turn')} {state.turns[state.seat] + 1}, throw {state.throws}"
        return [
            *(board.speech(throw) if state.throws else ()),
            caption.headline,
            self.remark or caption.detail,
            *board.lesson(device),
            f"Totals: {', '.join(totals)}",
        ]
