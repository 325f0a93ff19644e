"""A game of Five Dice from turn to turn."""

from dataclasses import dataclass, replace
from typing import TypeVar

from game.errors import IllegalMoveError, Term
from game.faces import DICE, Faces, includes, subsets, write_faces
from game.five_dice.boxes import BOXES, Box
from game.five_dice.card import Card
from game.five_dice.moves import Move, Roll, Score
from game.rules import Thrower

ROLLS = 3
TURNS = len(BOXES)


@dataclass(frozen=True)
class State:
    """The cards, and the dice of the turn: those kept, then those just thrown."""

    cards: tuple[Card, ...]
    seat: int = 0
    throws: int = 0
    kept: Faces = ()
    thrown: Faces = ()

    @property
    def dice(self) -> Faces:
        return self.kept + self.thrown

    @property
    def card(self) -> Card:
        return self.cards[self.seat]

    @property
    def rolls(self) -> int:
        """How many a turn has."""
        return ROLLS

    @property
    def rolls_left(self) -> int:
        return self.rolls - self.throws

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(card.total for card in self.cards)

    @property
    def turns(self) -> tuple[int, ...]:
        return tuple(card.filled for card in self.cards)

    @property
    def finished(self) -> bool:
        return self.cards[-1].filled == TURNS

    def parts(self, seat: int) -> tuple[int, ...]:
        """Each box, then 1 if the upper bonus was won."""
        card = self.cards[seat]
        return (*(points or 0 for points in card.boxes), int(card.upper_bonus > 0))

    def pays(self, box: Box) -> int:
        """What the dice would put in `box`."""
        return self.card.points(box, self.dice)


AnyState = TypeVar("AnyState", bound=State)


def start(seats: int, options: frozenset[str]) -> State:
    return State((Card(),) * seats)


def legal_moves(state: State) -> list[Move]:
    if state.finished:
        return []
    if not state.throws:
        return [Roll()]
    moves: list[Move] = [Score(box) for box in state.card.legal_boxes(state.dice)]
    if state.rolls_left:
        moves += [Roll(keep) for keep in subsets(state.dice) if len(keep) < DICE]
    return moves


def apply(state: State, move: Move, throw: Thrower) -> State:
    if state.finished:
        raise IllegalMoveError("the game is over", code="game_over")
    check_opening(state, move)
    return roll(state, move.keep, throw) if isinstance(move, Roll) else _score(state, move.box)


def check_opening(state: State, move: object) -> None:
    if not state.throws and move != Roll():
        raise IllegalMoveError("a turn opens with a roll of all five dice", code="must_roll")


def check_shown(state: State, faces: Faces) -> None:
    if not includes(state.dice, faces):
        raise IllegalMoveError(
            "the dice show {dice}", code="not_the_dice", dice=write_faces(state.dice)
        )


def check_open(card: Card, box: Box) -> None:
    if not card.is_open(box):
        raise IllegalMoveError("{box} is already filled", code="box_filled", box=Term(box.title))


def roll(state: AnyState, keep: Faces, throw: Thrower) -> AnyState:
    if not state.rolls_left:
        raise IllegalMoveError("no rolls are left, so a box must be scored", code="no_rolls_left")
    check_shown(state, keep)
    if len(keep) == DICE:
        raise IllegalMoveError(
            "all five dice are held, so there is nothing to roll", code="all_held"
        )
    values = throw(state.seat, state.turns[state.seat] + 1, state.throws + 1)
    return replace(state, throws=state.throws + 1, kept=keep, thrown=values[: DICE - len(keep)])


def _score(state: State, box: Box) -> State:
    card, seat = state.card, state.seat
    check_open(card, box)
    legal = card.legal_boxes(state.dice)
    if box not in legal:
        boxes = tuple(Term(choice.title) for choice in legal)
        raise IllegalMoveError("the joker must go in {boxes}", code="joker_elsewhere", boxes=boxes)
    cards = (*state.cards[:seat], card.scored(box, state.dice), *state.cards[seat + 1 :])
    return State(cards, (seat + 1) % len(cards))
