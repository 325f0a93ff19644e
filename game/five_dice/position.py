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
        raise UnreadableError(
            "five dice are needed, not {count}", code="not_five_dice", count=len(faces)
        )
    if not 0 <= rolls_left < ROLLS:
        raise UnreadableError(
            "rolls left must be 0, 1 or 2, not {rolls_left}",
            code="bad_rolls_left",
            rolls_left=rolls_left,
        )
    return State((_parse_card(card),), throws=ROLLS - rolls_left, thrown=faces)


def _parse_card(text: str) -> Card:
    boxes: list[int | None] = [None] * len(BOXES)
    for item in filter(str.strip, text.split(",")):
        name, equals, points = (part.strip() for part in item.partition("="))
        if not equals:
            raise UnreadableError("{item} must be BOX=POINTS", code="bad_card", item=quoted(item))
        box = parse_box(name)
        if boxes[box] is not None:
            raise UnreadableError("{box} is given twice", code="box_twice", box=box.id)
        if points not in map(str, points_by_roll(box)):
            raise UnreadableError(
                "{box} cannot hold {points}", code="bad_points", box=box.id, points=quoted(points)
            )
        boxes[box] = int(points)
    if None not in boxes:
        raise UnreadableError("the card is full, so there is no move to make", code="card_full")
    return Card(tuple(boxes))
