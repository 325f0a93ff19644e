"""The levels that play like people. Each takes a state and returns a move."""

from game.cinq_o.moves import Move, Rack, Roll
from game.cinq_o.rules import State
from game.faces import DICE, Faces, in_order, without

# By throw: the least multiplier that Normal will lock.
NORMAL_LOCKS_AT = (3, 3, 2, 1, 1)


def easy(state: State) -> Move:
    """Goes by the arrow as it lies, racks whatever suits it, and never banks."""
    if not state.throws:
        return Roll()
    high = _leans_high(state.rack) if state.rack and not state.locked else state.hi_lo.high
    suited = [face for face in state.table if _height(face, high) >= 5]
    faces = suited or [max(state.bank + state.table, key=lambda face: _height(face, high))]
    lock = state.hi_lo.high == high and state.hi_lo.times >= 2
    return _move(state, in_order(faces), without(state.bank, in_order(faces)), lock)


def normal(state: State) -> Move:
    """Picks a direction, racks one die a throw, banks the other good ones, and waits for a 3."""
    if not state.throws:
        return Roll()
    high = _direction(state)
    good = 6 if state.throws <= 2 else 5
    kept = state.bank + tuple(face for face in state.table if _height(face, high) >= good)
    best = max(kept or state.table, key=lambda face: _height(face, high))
    lock = state.hi_lo.high == high and state.hi_lo.times >= NORMAL_LOCKS_AT[state.throws - 1]
    return _move(state, (best,), without(kept, (best,)), lock)


def _height(face: int, high: bool) -> int:
    """How well a face suits a direction, from 1 to 6."""
    return face if high else 7 - face


def _leans_high(faces: Faces) -> bool:
    return 2 * sum(faces) > 7 * len(faces)


def _direction(state: State) -> bool:
    if state.locked or (state.throws == 1 and state.hi_lo.times == 3):
        return state.hi_lo.high
    return _leans_high(state.rack + state.bank or state.table)


def _move(state: State, faces: Faces, bank: Faces, lock: bool) -> Rack:
    last = len(state.rack) + len(faces) == DICE
    return Rack(faces, bank, lock and not state.locked and not last)
