"""Five Dice: three rolls a turn, thirteen boxes."""

from game.five_dice import events, exact, master, players, rules
from game.five_dice.moves import Move, Roll, parse_move
from game.five_dice.tray import Tray
from game.rules import Game, at_once, by_values

FIVE_DICE: Game[rules.State, Move] = Game(
    id="five-dice",
    title="Five Dice",
    letter="F",
    options=(),
    goal=None,
    start=rules.start,
    legal_moves=rules.legal_moves,
    apply=rules.apply,
    parse_move=parse_move,
    levels={
        "easy": at_once(players.easy),
        "normal": players.normal,
        "hard": players.hard,
        "perfect": by_values(exact.values, Roll()),
        "master": master.master,
    },
    values=exact.values,
    opening_value=exact.opening_value,
    empty_tray=Tray(),
    events=events.events,
    costly=2.0,
)
