"""The tour's stops at the daily game, the puzzles and a race."""

from collections.abc import Iterator

from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from scenes.platform.assets import TABLES
from tests.support.races import daily, ghost_of, raced, set_clock
from tests.support.rig import Rig
from tests.support.tour_steps import choose, hush_banners


def coming_back(rig: Rig, friend: str) -> Iterator[str]:
    hush_banners(rig)
    # Each day has its own puzzles and medals.
    set_clock(rig, "2027-05-30T18:48")
    yield from _daily(rig)
    yield from _puzzles(rig)
    yield from _races(rig, friend)


def _daily(rig: Rig) -> Iterator[str]:
    context = rig.context
    for day, level in (("25", "easy"), ("26", "normal"), ("27", "easy"), ("28", "hard")):
        context.saves.finish(daily(FIVE_DICE, f"2027-05-{day}", level))
    context.saves.unfinished.keep(daily(FIVE_DICE, "2027-05-29", turn=5))
    context.go.title(FIVE_DICE)
    context.go.daily(FIVE_DICE)
    yield "daily-calendar"
    context.saves.finish(today := daily(FIVE_DICE, "2027-05-30", "normal"))
    context.go.results(today)
    yield "daily-results"
    choose(rig, "share")
    yield "daily-grid"
    choose(rig, "tab:race")
    yield "daily-race"


def _puzzles(rig: Rig) -> Iterator[str]:
    for game in (FIVE_DICE, CINQ_O):
        rig.context.go.title(game)
        rig.context.go.puzzles(game)
        if game is FIVE_DICE:
            yield "daily-puzzles"
        rig.settle()
        choose(rig, "today's puzzles")
        yield f"daily-puzzle-{game.id}"
    rig.play_scene.controller.play(rig.sitting.match.computer_move(TABLES, "normal"))
    rig.step()
    choose(rig, "show me")
    yield "daily-puzzle-answer"


def _races(rig: Rig, friend: str) -> Iterator[str]:
    for game in (CINQ_O, FIVE_DICE):
        ghost = ghost_of(game, "ARCADE", friend)
        rig.sit(raced(ghost, turn=6))
        controller = rig.play_scene.controller
        while controller.state.turns[0] < 6:
            controller.play(rig.sitting.match.computer_move(TABLES, "hard"))
        yield f"daily-ghost-{game.id}"
    rig.context.saves.finish(finished := raced(ghost))
    rig.context.go.results(finished)
    yield "daily-ghost-results"
