"""A position as someone with real dice describes it."""

from game.cinq_o.rules import State
from game.cinq_o.scoring import HiLo
from game.errors import UnreadableError, quoted
from game.faces import DICE, parse_faces


def parse_position(table: str, hi_lo: str, rack: str, bank: str, locked: bool) -> State:
    """Just after a throw. `rack`, `bank` and `locked` are what earlier throws left."""
    name = hi_lo.strip().upper().replace("-", "").replace("_", "")
    if name not in HiLo.__members__:
        faces = ", ".join(face.id for face in HiLo)
        raise UnreadableError(
            "the Hi/Lo die has no face {hi_lo}: choose from {faces}",
            code="bad_hi_lo",
            hi_lo=quoted(hi_lo),
            faces=faces,
        )
    racked = parse_faces(rack)
    state = State(
        scores=((),),
        throws=len(racked) + 1,
        rack=racked,
        bank=parse_faces(bank),
        table=parse_faces(table),
        hi_lo=HiLo[name],
        locked=locked,
    )
    if len(state.dice) != DICE:
        raise UnreadableError(
            "the table, Rack and Bank must hold five dice, not {count}",
            code="not_five_dice",
            count=len(state.dice),
        )
    if len(racked) == DICE:
        raise UnreadableError("the Rack is full, so the turn is over", code="turn_over")
    if not racked and (state.bank or locked):
        raise UnreadableError(
            "the Rack is empty, so no earlier throw can have banked or locked", code="rack_empty"
        )
    if locked and not state.table:
        raise UnreadableError("nothing was left to throw, so the turn is over", code="turn_over")
    return state
