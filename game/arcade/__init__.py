"""Arcade: a run against nine rivals' targets, on Five Dice's card, with charms and twists."""

from functools import partial

from game.arcade import events, players, rules
from game.arcade.balance import BALANCES
from game.arcade.moves import Move, parse_move
from game.arcade.state import State
from game.arcade.tray import Tray
from game.rules import Game, at_once, unsolved

ARCADE: Game[State, Move] = Game(
    id="arcade",
    title="Arcade",
    letter="A",
    options=(),
    goal=None,
    start=partial(rules.start, BALANCES[max(BALANCES)]),
    legal_moves=rules.legal_moves,
    apply=rules.apply,
    parse_move=parse_move,
    levels={"easy": at_once(players.easy), "normal": players.normal, "hard": players.hard},
    values=unsolved,
    opening_value=unsolved,
    empty_tray=Tray(),
    events=events.events,
    is_run=True,
    winners=lambda state: (0,) if state.cleared else (),
    reveals=rules.reveals,
    deal=rules.deal,
    balances={version: partial(rules.start, balance) for version, balance in BALANCES.items()},
)
