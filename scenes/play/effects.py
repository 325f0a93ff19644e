"""Listens to the game's events, and answers them with the throw, sounds and celebrations."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.events import Event, Held, Released, Scored, Thrown, Undone
from scenes.platform.audio import Sound
from scenes.play.board import Board
from scenes.ui.celebration import Celebration


class Effects:
    def __init__(self, board: Board[Any, Any], celebration: Celebration) -> None:
        self._board, self._celebration = board, celebration
        self._play = board.context.play_sound

    def on_events(self, events: Sequence[Event]) -> None:
        for event in events:
            self._answer(event, events)

    def _answer(self, event: Event, events: Sequence[Event]) -> None:
        """`events` are all those of the same move, which share one celebration."""
        match event:
            case Held():
                self._play(Sound.HOLD)
            case Released():
                self._play(Sound.RELEASE)
            case Undone():
                self._celebration.stop()
                self._play(Sound.UNDO)
            case Thrown():
                board = self._board
                self._play(Sound.RATTLE)
                board.throw.start(board.loose_dice(), partial(self._play, Sound.CLACK))
                # Celebrate only after the dice land, so as not to reveal the result.
                board.throw.when_settled(partial(self._celebrate, events))
            case Scored(points=points):
                self._celebrate(events, otherwise=Sound.SCORE if points else Sound.ZERO)

    def _celebrate(self, events: Sequence[Event], otherwise: Sound | None = None) -> None:
        """Start the biggest celebration that a person has earned, or else play `otherwise`."""
        board = self._board
        cheers = filter(None, map(board.cheer_for, filter(board.controller.is_persons, events)))
        if cheer := max(cheers, key=lambda cheer: cheer.size.pieces, default=None):
            self._celebration.start(cheer, confetti=not board.context.settings.reduced_motion)
            self._play(cheer.size.sound)
            return
        self._celebration.hide_words()
        if otherwise:
            self._play(otherwise)
