"""A look at the floor's card, for someone who is choosing a charm."""

from game.match import AnyMatch
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.games.arcade.card import FloorCard
from scenes.games.five_dice.card import CardMemos
from scenes.games.five_dice.words import box_name
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius
from scenes.words import _
from scenes.words.phrases import listed


class OpenBoxesDialog(Dialog):
    def __init__(self, context: Context, match: AnyMatch) -> None:
        super().__init__(context)
        self._match, self._memos = match, CardMemos()

    def speech(self, frame: Frame) -> list[str] | None:
        boxes = listed(map(box_name, self._match.state.card.open_boxes))
        return [_("Still open: {boxes}", boxes=boxes)]

    def compose(self, frame: Frame) -> None:
        paper = self.panel(frame, _("This floor's card"), 420, 340)
        frame.panel(paper, Radius.CARD, frame.theme.card)
        own = len(frame.controls)
        card = FloorCard(self._match, [0], False, False, None, None, None, lambda box: None)
        card.compose(frame, paper, self._memos)
        # It is only to be read.
        del frame.controls[own:]
