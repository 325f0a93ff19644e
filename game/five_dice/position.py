"""A position as someone with real dice describes it."""

from game.errors import UnreadableError, quoted
from game.faces import DICE, parse_faces
from game.five_dice.boxes import BOXES
from game.five_dice.card import Card
from game.five_dice.moves import parse_box
from game.five_dice.rules import ROLLS, State
from game.five_dice.search import points_by_roll


def parse_position(dice: str, rolls_left: int, card: str) -> State:
    """`card` lists the filled boxes, such as `ones=3,full_house=25`."""
    faces = parse_faces(dice)
    if len(faces) != DICE:
        raise UnreadableError(f"five dice are needed, not {len(faces)}")
    if not 0 <= rolls_left < ROLLS:
        raise UnreadableError(f"rolls left must be 0, 1 or 2, not {rolls_left}")
    return State((_parse_card(card),), throws=ROLLS - rolls_left, thrown=faces)


def _parse_card(text: str) -> Card:
    boxes: list[int | None] = [None] * len(BOXES)
    for item in filter(str.strip, text.split(",")):
        name, equals, points = (part.strip() for part in item.partition("="))
        if not equals:
            raise UnreadableError(f"{quoted(item)} must be BOX=POINTS")
        box = parse_box(name)
        if boxes[box] is not None:
            raise UnreadableError(f"{box.id} is given twice")
        if points not in map(str, points_by_roll(box)):
            raise UnreadableError(f"{box.id} cannot hold {quoted(points)}")
        boxes[box] = int(points)
    if None not in boxes:
        raise UnreadableError("the card is full, so there is no move to make")
    return Card(tuple(boxes))
