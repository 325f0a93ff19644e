"""Five Dice's moves and their text."""

from dataclasses import dataclass

from game.errors import UnreadableError, quoted
from game.faces import Faces, parse_faces, write_faces
from game.five_dice.boxes import BOXES, Box
from game.rules import normal_id


@dataclass(frozen=True)
class Roll:
    """Throw every die but those kept, whose faces are in rising order."""

    keep: Faces = ()

    def __str__(self) -> str:
        return f"keep {write_faces(self.keep)}" if self.keep else "roll"


@dataclass(frozen=True)
class Score:
    """End the turn in this box."""

    box: Box

    def __str__(self) -> str:
        return f"score {self.box.id}"


Move = Roll | Score


def parse_box(text: str) -> Box:
    for box in BOXES:
        if box.id == normal_id(text):
            return box
    raise UnreadableError("there is no box {text}", code="unknown_box", text=quoted(text))


def parse_move(text: str) -> Move:
    match text.lower().split():
        case ["roll"]:
            return Roll()
        case ["keep", *words] if faces := parse_faces(" ".join(words)):
            return Roll(faces)
        case ["score", box]:
            return Score(parse_box(box))
    raise UnreadableError('a move is "roll", "keep FACES" or "score BOX"', code="not_a_move")
