"""What is worth a show in Cinq-O: which dice hop, which one decides, and how they are counted."""

from collections.abc import Sequence
from itertools import accumulate

from game.cinq_o.rules import GOAL, State
from game.cinq_o.scoring import HiLo
from game.cinq_o.tray import HI_LO
from game.faces import DICE, FACES, Faces
from scenes.play.board import Grade, Hand
from scenes.play.count_up import Pop

POOR_TURN, GOOD_TURN, BIG_TURN = 5, 15, 21


def points_of(faces: Faces) -> int:
    return HiLo(faces[HI_LO]).points(sum(faces[:DICE]))


def new_hand(before: State, now: State) -> Hand | None:
    """All six dice, if the roll has raised them to a good score."""
    if now.points < GOOD_TURN or (before.throws and now.points <= before.points):
        return None
    return Hand(range(DICE + 1), 2 if now.points >= BIG_TURN else 1)


def deciding_die(state: State, faces: Faces, loose: Sequence[int]) -> int | None:
    """A die rolled alone, if it may yet win the game or make a perfect score, and may not."""
    if len(loose) > 1:
        return None
    at, needed = loose[0], GOAL - state.totals[state.seat]
    outcomes = [(*faces[:at], face, *faces[at + 1 :]) for face in FACES]
    wins = {points_of(dice) >= needed for dice in outcomes}
    perfect = any(HiLo(dice[HI_LO]).row(sum(dice[:DICE])) == 0 for dice in outcomes)
    return at if perfect or len(wins) > 1 else None


def pops(faces: Faces) -> list[Pop]:
    """The five add up, and then the Hi/Lo die turns their total into points."""
    totals = (Pop(at, total, is_points=False) for at, total in enumerate(accumulate(faces[:DICE])))
    return [*totals, Pop(HI_LO, points_of(faces))]


def grade(points: int) -> Grade:
    if points >= GOOD_TURN:
        return Grade.GREAT if points >= BIG_TURN else Grade.GOOD
    return Grade.POOR if points <= POOR_TURN else Grade.FAIR
