"""The moments that move, for the filmstrips and tests. Each ends on the press that starts it."""

from collections.abc import Callable, Iterator
from typing import cast

import pygame

from game.arcade.state import State as Run
from game.catalog import name_players
from game.cinq_o import CINQ_O
from game.events import Event, Scored
from game.five_dice import FIVE_DICE
from game.five_dice.boxes import Box
from game.five_dice.events import UpperBonus
from game.match import HUMAN
from game.rules import AnyGame
from game.sitting import AnySitting
from scenes.platform.assets import TABLES
from tests.support.games import at_turn, played
from tests.support.playing import make_move
from tests.support.races import ghost_of, raced
from tests.support.rig import Rig
from tests.support.runs import run_at

PAIR = name_players([HUMAN, "hard"])
# In its fourth turn, three 6s become four and then five.
LUCKY = "L449"


def sit(rig: Rig, sitting: AnySitting) -> None:
    rig.sit(sitting)
    rig.settle()


def next_move(rig: Rig) -> None:
    make_move(rig, rig.sitting.match.computer_move(TABLES, "hard"))


def before(game: AnyGame, seed: str, wanted: Callable[[Event], bool]) -> AnySitting:
    """The game just before the person's first move that brings about such an event."""

    def reached(sitting: AnySitting) -> bool:
        match = sitting.match
        move = match.computer_move(TABLES, "hard")
        return match.player.is_human and any(map(wanted, match.play(move).events))

    return played(game, PAIR, seed, reached)


def rattle(rig: Rig) -> None:
    sit(rig, played(FIVE_DICE, PAIR, LUCKY, at_turn(4, 0)))
    rig.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)


def first_throw(game: AnyGame) -> Callable[[Rig], None]:
    def begin(rig: Rig) -> None:
        sit(rig, played(game, PAIR, LUCKY, at_turn(3, 0)))
        rig.press("roll")

    return begin


def good_roll(rig: Rig) -> None:
    sit(rig, played(FIVE_DICE, PAIR, LUCKY, at_turn(4, 1)))
    next_move(rig)


def five_of_a_kind(rig: Rig) -> None:
    sit(rig, played(FIVE_DICE, PAIR, LUCKY, at_turn(4, 2)))
    next_move(rig)


def score(rig: Rig) -> None:
    sit(rig, played(FIVE_DICE, PAIR, LUCKY, at_turn(4, 2)))
    rig.press("box:sixes")


def zero(rig: Rig) -> None:
    sit(rig, played(FIVE_DICE, PAIR, LUCKY, at_turn(4, 2)))
    rig.press("box:full_house")


def bonus(rig: Rig) -> None:
    sit(rig, before(FIVE_DICE, LUCKY, lambda event: isinstance(event, UpperBonus)))
    next_move(rig)


def perfect_rack(rig: Rig) -> None:
    sit(rig, before(CINQ_O, "C4", lambda event: event == Scored(0, 30)))
    next_move(rig)


def rivals_turn(game: AnyGame) -> Callable[[Rig], None]:
    def begin(rig: Rig) -> None:
        sit(rig, before(game, "V5", lambda event: isinstance(event, Scored)))
        next_move(rig)

    return begin


def win(rig: Rig) -> None:
    players = name_players(["hard", HUMAN])
    sit(rig, played(FIVE_DICE, players, LUCKY, at_turn(99, 0)))
    rig.press("roll")


def charms_count(rig: Rig) -> None:
    def rich(state: Run) -> bool:
        box = best_box(state)
        payout = box and state.payout(box)
        return bool(payout and payout.times > 1 and len(payout.effects) > 2)

    sit(rig, run := run_at(rich))
    rig.press(f"box:{cast(Box, best_box(run.match.state)).id}")


def heart_lost(rig: Rig) -> None:
    def misses(state: Run) -> bool:
        box = best_box(state)
        last_turn = state.rival and state.turns_left == 1 and state.hearts > 1
        return bool(last_turn and box and state.made + state.pays(box) < state.target)

    sit(rig, run := run_at(misses))
    rig.press(f"box:{cast(Box, best_box(run.match.state)).id}")


def charms_dealt(rig: Rig) -> None:
    sit(rig, run_at(lambda state: state.rival == 1 and not state.turns_left))
    rig.press("roll")


def ghosts_turn(rig: Rig) -> None:
    sitting = raced(ghost_of(FIVE_DICE, "ARCADE"), turn=4)
    while (after := sitting.play(sitting.match.computer_move(TABLES, "hard"))).match.state.throws:
        sitting = after
    sit(rig, sitting)
    next_move(rig)


def next_floor(rig: Rig) -> None:
    sit(rig, run_at(lambda state: state.rival == 2 and state.offer))
    next_move(rig)


def champion(rig: Rig) -> None:
    sit(rig, run_at(lambda state: state.cleared))
    rig.press("roll")


def best_box(state: Run) -> Box | None:
    return max(state.card.open_boxes, key=state.pays) if state.throws else None


def lucky_turn(rig: Rig) -> Iterator[float]:
    """Plays one turn, and after each press yields the seconds to leave before the next."""
    rattle(rig)
    yield 0.6
    rig.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
    yield 1.4
    for seconds in (1.3, 3.7):
        rig.key(pygame.K_f)
        yield 0.4
        rig.key(pygame.K_SPACE)
        yield seconds
    rig.press("box:five_of_a_kind")
    yield 1.8
