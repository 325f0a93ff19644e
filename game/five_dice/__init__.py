"""Five Dice: three rolls a turn, thirteen boxes."""

from game.five_dice import players, rules
from game.five_dice.moves import Move, parse_move
from game.five_dice.tray import Tray
from game.rules import Game
from game.thought import at_once

FIVE_DICE: Game[rules.State, Move] = Game(
    id="five-dice",
    title="Five Dice",
    options=(),
    is_race=False,
    start=rules.start,
    legal_moves=rules.legal_moves,
    apply=rules.apply,
    parse_move=parse_move,
    levels={
        "easy": at_once(players.easy),
        "normal": at_once(players.normal),
        "hard": at_once(players.hard),
    },
    empty_tray=Tray(),
)
