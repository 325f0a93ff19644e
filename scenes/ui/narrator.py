"""Picks what to announce to a screen reader: only what has changed since the last frame."""

from scenes.ui.frame import Frame
from scenes.words.phrases import sentences


class Narrator:
    def __init__(self) -> None:
        self._speech: list[str] = []
        self._said: list[str] = []

    def news(self, speech: list[str] | None, frame: Frame, notice: str | None) -> str:
        # While the picture settles, the scene has nothing new to say but the focus may.
        self._speech = speech or self._speech
        focused = [
            control.label for control in frame.controls if control.id == frame.highlights.focused
        ]
        parts = [notice or "", *self._speech, *focused]
        new = [part for part in parts if part and part not in self._said]
        self._said = parts
        return sentences(new)
