"""The computer players. Each sees the state alone, and knows a charm only by what it does."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.arcade.memory import remembered
from game.arcade.modifiers import Charm
from game.arcade.moves import Draw, Move, Take
from game.arcade.outlook import outlook
from game.arcade.pars import TURNS_A_FLOOR, grown_for, pars, strength
from game.arcade.rules import legal_moves, may_hold
from game.arcade.search import Throw, Worth, solve
from game.arcade.state import RIVALS, TURNS_A_RIVAL, State
from game.faces import subsets
from game.five_dice import players as five_dice
from game.five_dice.moves import Roll
from game.tables import Tables
from game.thought import Thought

# Hard judges a charm that grows by its size this far through the turns that are left.
HARD_LOOKS_AHEAD = 0.8


def easy(state: State) -> Move:
    """Plays its turns as Five Dice's Easy does, and takes the first charm that it sees."""
    if not state.turns_left:
        return legal_moves(state)[0]
    move = five_dice.easy(state)
    if isinstance(move, Roll):
        return Roll(max((keep for keep in subsets(move.keep) if may_hold(state, keep)), key=len))
    return move


def normal(state: State, tables: Tables) -> Thought[Move]:
    """Searches every hold for this turn's points over par, and values charms as they are."""
    return _pick(state, strength) if state.offer else _play(state, _points_over_par)


def hard(state: State, tables: Tables) -> Thought[Move]:
    """Plays for the floor's targets, and values charms as they will have grown."""
    turns = HARD_LOOKS_AHEAD * (RIVALS * TURNS_A_RIVAL - len(state.paid))

    def when_grown(charms: Sequence[Charm]) -> Thought[float]:
        return strength([grown_for(charm, turns) for charm in charms])

    return _pick(state, when_grown) if state.offer else _play(state, outlook)


def _points_over_par(state: State) -> Thought[Worth]:
    par = yield from pars(state.modifiers)
    needed_later = state.card.filled < TURNS_A_FLOOR - 1
    return lambda box, points, rolls_left: points - par[box] * needed_later


def _pick(state: State, value: Callable[[Sequence[Charm]], Thought[float]]) -> Thought[Move]:
    values: dict[Move, float] = {}
    for move in legal_moves(state):
        if isinstance(move, Take):
            kept = [charm for charm in state.charms if charm.id != move.instead_of]
            taken = [charm for charm in state.offer if charm.id == move.charm]
            values[move] = yield from value(kept + taken)
            yield
    return max(values, key=values.__getitem__)


def _play(state: State, judge: Callable[[State], Thought[Worth]]) -> Thought[Move]:
    if not state.throws:
        return Roll() if state.turns_left else Draw()
    throws = yield from _turn(replace(state, throws=0, kept=(), thrown=(), used=()), judge)
    changers = [charm for charm in state.awake if charm.change and charm.id not in state.used]
    # The search changes a die only on the way to a score.
    may_roll = state.rolls_left > 0 and not state.used
    return throws[state.throws - 1].move(state.dice, changers, may_roll=may_roll)


@remembered(8)
def _turn(state: State, judge: Callable[[State], Thought[Worth]]) -> Thought[list[Throw]]:
    worth = yield from judge(state)
    return (yield from solve(state.modifiers, state.moment.turn, state.card.open_boxes, worth))
