"""Cinq-O: rack five dice very high or very low, as the Hi/Lo die says, in a race to 100."""

from game.cinq_o import events, exact, players, rules
from game.cinq_o.moves import Move, Roll, parse_move
from game.cinq_o.tray import Tray
from game.rules import Game, at_once, by_values

CINQ_O: Game[rules.State, Move] = Game(
    id="cinq-o",
    title="Cinq-O",
    letter="C",
    options=(rules.FINISH_ROUND,),
    goal=rules.GOAL,
    start=rules.start,
    legal_moves=rules.legal_moves,
    apply=rules.apply,
    parse_move=parse_move,
    levels={
        "easy": at_once(players.easy),
        "normal": at_once(players.normal),
        "hard": by_values(exact.values, Roll()),
        "perfect": by_values(exact.values, Roll()),
        "master": exact.master,
    },
    values=exact.values,
    opening_value=exact.opening_value,
    empty_tray=Tray(),
    events=events.events,
    costly=0.5,
    points_to_win=rules.points_to_win,
    going_for=exact.going_for,
)
