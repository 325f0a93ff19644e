"""Arcade's stops on the tour."""

from collections.abc import Iterator

from game.arcade import ARCADE
from game.arcade.state import RIVALS, SLOTS, State
from game.five_dice.boxes import Box
from tests.support.rig import Rig
from tests.support.runs import lost_late, run_at
from tests.support.tour_steps import choose, guide, hush_banners, overlay


def arcade(rig: Rig) -> Iterator[str]:
    context = rig.context
    context.override_settings(taught=context.settings.taught - {ARCADE.id})
    rig.sit(run_at(lambda state: True))
    yield "arcade-floors-first"
    choose(rig, "go")
    yield "arcade-first-turn"
    context.override_settings(taught=context.settings.taught | {ARCADE.id})
    rig.sit(run_at(lambda state: state.offer and len(state.charms) == 2))
    yield "arcade-choice"
    rig.sit(run_at(_locked))
    yield "arcade-twist"
    yield from overlay(rig, "floors", "arcade-floors")
    rig.sit(run := run_at(_may_change_a_die))
    choose(rig, f"charm:{next(charm.id for charm in run.match.state.awake if charm.change)}")
    yield "arcade-changing"
    rig.sit(
        run_at(
            lambda state: state.rival > 3 and not state.turns_left and state.made < state.target
        ),
    )
    yield "arcade-missed"
    rig.sit(
        run := run_at(
            lambda state: state.offer and len(state.charms) == SLOTS and state.rival == 7
        ),
    )
    yield "arcade-last-choice"
    yield from overlay(rig, "card", "arcade-card")
    choose(rig, f"offer:{run.match.state.offer[0].id}")
    yield "arcade-swap"
    choose(rig, "pause")
    yield from guide(rig, "arcade")
    hush_banners(rig)
    for name, ending in (("lost", lost_late), ("cleared", lambda state: state.cleared)):
        rig.sit(run := run_at(ending))
        context.finish_game(run)
        context.saves.sign(run.stamp.id, "W8W")
        context.go.results(run)
        yield f"arcade-{name}"
    context.go.statistics(ARCADE)
    for tab in ("totals", "charts", "history"):
        rig.step()
        choose(rig, f"tab:{tab}")
        yield f"statistics-arcade-{tab}"


def _locked(state: State) -> bool:
    shut = [box for box in Box if box in state.card.locked and state.card.boxes[box] is None]
    return bool(state.floor and shut and state.throws == 2 and state.made)


def _may_change_a_die(state: State) -> bool:
    late = state.rival > RIVALS // 2 and state.throws
    return bool(late and any(charm.change for charm in state.awake))
