"""A question, with a button for each answer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.render.sprites import Align
from scenes.ui import widgets
from scenes.ui.frame import Frame
from scenes.ui.press_guard import ScreenChange
from scenes.ui.theme import Space, Text


class Answer(NamedTuple):
    id: str
    label: str
    then: Callable[[], None] = lambda: None


class Question(Dialog):
    """The first answer is the safe one, and has the focus."""

    def __init__(
        self,
        context: Context,
        title: str,
        words: str,
        answers: Sequence[Answer],
        *,
        arrival: ScreenChange = ScreenChange.HARMLESS,
    ) -> None:
        super().__init__(context)
        self.arrival = arrival
        self._title, self._words, self._answers = title, words, answers
        self.default_focus = answers[0].id

    def compose(self, frame: Frame) -> None:
        w = min(380, frame.area.w - 52)
        body = self.panel(
            frame, self._title, w, frame.paragraph_height(self._words, Text.BODY, w - 8) + 72
        )
        buttons, words = body.cut_bottom(54, Space.XXL)
        frame.paragraph(
            words.inset(Space.S, 0), self._words, Text.BODY, frame.theme.text, Align.LEFT
        )
        for answer, area in zip(
            self._answers, buttons.columns(len(self._answers), Space.XL), strict=True
        ):
            style = frame.theme.primary_key if answer is self._answers[0] else frame.theme.plain_key
            widgets.button(
                frame, area, answer.id, answer.label, partial(self._answer, answer), style
            )

    def _answer(self, answer: Answer) -> None:
        self.close()
        answer.then()
