"""A run from move to move."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import TypeVar

from game.arcade.balance import Balance
from game.arcade.card import Card
from game.arcade.modifiers import Charm, Outcome
from game.arcade.moves import Draw, Move, Take, Use
from game.arcade.state import OFFERED, RIVALS_A_FLOOR, SLOTS, State
from game.errors import IllegalMoveError, Term
from game.faces import Faces, without, write_faces
from game.five_dice import rules as five_dice
from game.five_dice.boxes import Box
from game.five_dice.moves import Roll, Score
from game.rules import Thrower

T = TypeVar("T")

# What is drawn before rival n comes from the throws of turn 100 + n: charms first, then the twist.
DRAWS_FROM, TWIST_THROW = 100, OFFERED + 1


def start(balance: Balance, seats: int, options: frozenset[str]) -> State:
    return State(cards=(Card(),), balance=balance)


def deal(state: State, throw: Thrower) -> State:
    """The first floor's twist is known before the first roll."""
    return _with_twist(state, 0, throw)


def reveals(before: State, move: Move, after: State) -> bool:
    return isinstance(move, Roll | Draw)


def legal_moves(state: State) -> list[Move]:
    if state.offer:
        giving_way = [held.id for held in state.charms] if len(state.charms) == SLOTS else [""]
        return [*(Take(new.id, old) for new in state.offer for old in giving_way), Take()]
    if not (state.turns_left or state.finished):
        return [Draw()]
    usual = five_dice.legal_moves(state)
    return [
        *(move for move in usual if isinstance(move, Score) or may_hold(state, move.keep)),
        *(
            Use(charm.id, face)
            for charm in state.awake
            if charm.change and charm.id not in state.used
            for face in sorted(set(state.dice))
            if charm.change(face) != face
        ),
    ]


def may_hold(state: State, keep: Faces) -> bool:
    return state.twist is None or state.twist.may_hold(keep)


def apply(state: State, move: Move, throw: Thrower) -> State:
    if state.finished:
        raise IllegalMoveError("the game is over", code="game_over")
    if isinstance(move, Take):
        return _take(state, move)
    if state.offer:
        raise IllegalMoveError("a charm must be taken or passed first", code="must_choose")
    if isinstance(move, Draw):
        return _draw(state, throw)
    if not state.turns_left:
        raise IllegalMoveError(
            "this rival's turns are over, so charms must be drawn", code="must_draw"
        )
    five_dice.check_opening(state, move)
    if isinstance(move, Use):
        return _use(state, move)
    if isinstance(move, Score):
        return _score(state, move.box)
    if not may_hold(state, move.keep):
        raise IllegalMoveError(
            "the twist forbids holding {dice}", code="twist_forbids", dice=write_faces(move.keep)
        )
    return five_dice.roll(state, move.keep, throw)


def changed_face(state: State, move: Use) -> int:
    charm = _held(state, move.charm)
    if charm.change is None:
        raise IllegalMoveError("that charm does not change a die", code="not_usable")
    if charm not in state.awake:
        raise IllegalMoveError("that charm is asleep", code="asleep")
    if charm.id in state.used:
        raise IllegalMoveError("that charm has been used in this turn", code="used_up")
    five_dice.check_shown(state, (move.face,))
    if charm.change(move.face) == move.face:
        raise IllegalMoveError(
            "that charm cannot change a {face}", code="no_change", face=move.face
        )
    return charm.change(move.face)


def _use(state: State, move: Use) -> State:
    dice = (*without(state.dice, (move.face,)), changed_face(state, move))
    return replace(state, kept=dice, thrown=(), used=(*state.used, move.charm))


def _score(state: State, box: Box) -> State:
    card = state.card
    if box in card.locked and card.boxes[box] is None:
        raise IllegalMoveError("the twist locks {box}", code="box_locked", box=Term(box.title))
    five_dice.check_open(card, box)
    points = state.pays(box)
    outcome = Outcome(points, state.rolls_left, state.made < state.target <= state.made + points)
    charms = tuple(c.after(outcome) if c in state.awake else c for c in state.charms)
    card = replace(card, boxes=(*card.boxes[:box], points, *card.boxes[box + 1 :]))
    ended = replace(state, throws=0, kept=(), thrown=(), used=())
    return replace(ended, cards=(card,), paid=(*state.paid, points), charms=charms)


def _draw(state: State, throw: Thrower) -> State:
    if state.turns_left:
        raise IllegalMoveError("charms are drawn after a rival's third turn", code="too_soon")
    rival, held = state.rival + 1, {charm.id for charm in state.charms}
    offer: list[Charm] = []
    for number in range(1, OFFERED + 1):
        left = [c for c in state.balance.charms if c.id not in held and c not in offer]
        offer.append(_drawn(left, throw, rival, number))
    state = replace(state, offer=tuple(offer))
    return state if rival % RIVALS_A_FLOOR else _with_twist(state, rival, throw)


def _take(state: State, move: Take) -> State:
    if not state.offer:
        raise IllegalMoveError("no charms are on offer", code="no_offer")
    charms = _charms_after(state, move) if move.charm else state.charms
    state = replace(state, rival=state.rival + 1, charms=charms, offer=())
    card = replace(
        state.card if state.rival % RIVALS_A_FLOOR else Card(),
        locked=state.twist.locks if state.twist else (),
        fits=tuple(charm.fits for charm in state.awake if charm.fits),
    )
    return replace(state, cards=(card,))


def _charms_after(state: State, move: Take) -> tuple[Charm, ...]:
    """The oldest is on the left."""
    new = next((charm for charm in state.offer if charm.id == move.charm), None)
    if new is None:
        offered = ", ".join(charm.id for charm in state.offer)
        raise IllegalMoveError(
            "the charms on offer are {charms}", code="not_offered", charms=offered
        )
    full = len(state.charms) == SLOTS
    if full and not move.instead_of:
        raise IllegalMoveError("five charms are held, so one must make way", code="slots_full")
    if move.instead_of and not full:
        raise IllegalMoveError("no charm makes way until five are held", code="slot_free")
    old = _held(state, move.instead_of) if full else None
    return (*(charm for charm in state.charms if charm is not old), new)


def _held(state: State, charm_id: str) -> Charm:
    for charm in state.charms:
        if charm.id == charm_id:
            return charm
    raise IllegalMoveError("{charm} is not held", code="not_held", charm=charm_id)


def _with_twist(state: State, rival: int, throw: Thrower) -> State:
    left = [twist for twist in state.balance.twists if twist not in state.twists]
    return replace(state, twists=(*state.twists, _drawn(left, throw, rival, TWIST_THROW)))


def _drawn(choices: Sequence[T], throw: Thrower, rival: int, number: int) -> T:
    """A throw's six values are the digits of a number in base six."""
    values = throw(0, DRAWS_FROM + rival + 1, number)
    return choices[reduce(lambda total, value: 6 * total + value - 1, values, 0) % len(choices)]
