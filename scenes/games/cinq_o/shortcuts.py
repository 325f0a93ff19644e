"""What saves presses in Cinq-O: where the focus lands, and taking a whole face at once."""

from itertools import permutations

from game.cinq_o.moves import Move
from game.cinq_o.rules import State
from game.cinq_o.tray import HI_LO, Place, Tray
from game.faces import DICE


def likeliest_die(state: State, tray: Tray) -> int:
    """The free die that lies furthest the way that the turn is going. It is no advice."""
    kept = state.rack + state.bank or state.table
    high = state.hi_lo.high if state.locked else sum(kept) > 3.5 * len(kept)
    free = [at for at in range(DICE) if tray.places[at] is not Place.RACK]
    return min(free, key=lambda at: (tray.faces[at] * (-1 if high else 1), tray.places[at]))


def with_face_taken(tray: Tray, position: int) -> Tray:
    """This die is racked, as every roll needs one to be, and its like are banked for later."""
    tray = tray.moved(position, Place.RACK)
    for at in range(DICE * (position != HI_LO)):
        if tray.faces[at] == tray.faces[position] and tray.places[at] is Place.TABLE:
            tray = tray.moved(at, Place.BANK)
    return tray


def ready_for(tray: Tray, move: Move) -> Tray:
    """The tray that makes `move`, with the Bank left alone where a like die would refill it."""
    goal = (tray, *tray.steps_to(move))[-1]
    for old, new in permutations(range(len(tray.faces[:DICE])), 2):
        leaves = (tray.settled[old], goal.places[old]) == (Place.BANK, Place.RACK)
        refills = (tray.settled[new], goal.places[new]) == (Place.TABLE, Place.BANK)
        if leaves and refills and tray.faces[old] == tray.faces[new]:
            goal = goal.moved(old, Place.BANK).moved(new, Place.RACK)
    return goal
