"""What is worth a show in Five Dice: which dice hop, which one decides, and which ones count."""

from collections.abc import Sequence
from itertools import accumulate

from game.faces import DICE, FACES, Faces
from game.five_dice.boxes import FIXED_POINTS, STRAIGHTS, UPPER, Box, all_alike
from game.five_dice.card import Card
from scenes.play.board import Grade, Hand
from scenes.play.count_up import Pop

FINEST_FIRST = (
    Box.FIVE_OF_A_KIND,
    Box.LARGE_STRAIGHT,
    Box.SMALL_STRAIGHT,
    Box.FULL_HOUSE,
    Box.FOUR_OF_A_KIND,
    Box.THREE_OF_A_KIND,
)
BIG = (Box.FIVE_OF_A_KIND, Box.LARGE_STRAIGHT)
# In the boxes that add up all five dice.
GOOD_SUM, POOR_SUM = 24, 15


def best_hand(card: Card, dice: Faces) -> Box | None:
    """The finest open box that these dice fit. A joker has a caption of its own."""
    if not dice or card.is_joker(dice):
        return None
    return next((box for box in FINEST_FIRST if card.is_open(box) and card.points(box, dice)), None)


def new_hand(card: Card, before: Faces, faces: Faces) -> Hand | None:
    """The hand in `faces`, if it is finer than any that the dice made `before` the roll."""
    if all_alike(faces):
        return Hand(range(DICE), 3)
    box, old = best_hand(card, faces), best_hand(card, before)
    if box is None or (old is not None and FINEST_FIRST.index(old) <= FINEST_FIRST.index(box)):
        return None
    return Hand(_making(box, faces), 2 if box in BIG else 1)


def deciding_die(card: Card, faces: Faces, loose: Sequence[int]) -> int | None:
    """The last loose die, if the other four leave something big to it. Its own face is ignored.

    A straight is so often one die away that it counts only when that die is rolled alone.
    """
    others = (*faces[: loose[-1]], *faces[loose[-1] + 1 :])
    outcomes = ((*others, face) for face in FACES)
    big = len(loose) == 1 and any(best_hand(card, dice) in BIG for dice in outcomes)
    return loose[-1] if big or len(set(others)) == 1 else None


def pops(card: Card, faces: Faces, box: Box) -> list[Pop]:
    if not (points := card.points(box, faces)):
        return []
    if box in FIXED_POINTS:
        dice = range(DICE) if card.is_joker(faces) else _making(box, faces)
        return [Pop(at, points * beat // len(dice)) for beat, at in enumerate(dice, 1)]
    dice = [at for at in range(DICE) if box not in UPPER or faces[at] == box.face]
    return list(map(Pop, dice, accumulate(faces[at] for at in dice)))


def grade(card: Card, dice: Faces, box: Box) -> Grade:
    points = card.points(box, dice)
    if card.scored(box, dice).total - card.total >= FIXED_POINTS[Box.LARGE_STRAIGHT]:
        return Grade.GREAT
    if not points:
        return Grade.ZERO
    if box in UPPER:
        count = points // box.face
        return Grade.GOOD if count > 3 else Grade.POOR if count < 2 else Grade.FAIR
    return Grade.GOOD if points >= GOOD_SUM else Grade.POOR if points <= POOR_SUM else Grade.FAIR


def _making(box: Box, faces: Faces) -> Sequence[int]:
    """The positions of the dice that make this hand. A straight's run from low to high."""
    if box in STRAIGHTS:
        rising = sorted(set(faces))
        runs = [rising] if box is Box.LARGE_STRAIGHT else [rising[-4:], rising[:4]]
        return [faces.index(face) for face in min(runs, key=lambda run: run[-1] - run[0])]
    return [at for at in range(DICE) if box is Box.FULL_HOUSE or faces.count(faces[at]) >= 3]
