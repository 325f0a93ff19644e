"""The tour's stops at the cabinet, and at the banners that announce what is in it."""

from collections.abc import Iterator
from functools import partial

from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.trophies import CROWNS, SHELVES, TROPHIES
from scenes.cabinet.banner import (
    Banner,
    compose_banner,
    crown_banner,
    roll_call_banner,
    summary_banner,
    trophy_banner,
)
from scenes.cabinet.dialog import CabinetDialog
from scenes.context import Context
from scenes.screen import Screen
from scenes.ui.frame import Frame
from tests.support.careers import fair_game, run_result
from tests.support.rig import Rig
from tests.support.tour_steps import hush_banners


class BannerAlone(Screen):
    """In the game a banner hides some words for a moment, which would count as an overlap."""

    def __init__(self, context: Context, banner: Banner) -> None:
        super().__init__(context)
        self.banner = banner

    def compose_screen(self, frame: Frame) -> None:
        compose_banner(frame, self.banner, 0, None, 2)


def cabinet(rig: Rig) -> Iterator[str]:
    """It adds games that count to the saves, so it belongs at the tour's end."""
    context, saves = rig.context, rig.context.saves
    for seed in ("T59", "T93", "T146"):
        saves.finish(fair_game(CINQ_O, seed, "easy"))
    saves.finish(fair_game(FIVE_DICE, "T35", "normal"))
    runs = [run_result(f"run{n}", 1111 * n, reached=n, cleared=n // 9) for n in range(2, 10)]
    list(saves.finished.add([], [runs[0], *(run.signed("W8W") for run in runs[1:])]))
    hush_banners(rig)
    context.go.title(FIVE_DICE)
    context.stack.push(CabinetDialog(context))
    yield "cabinet-trophies"
    pick_out(rig, "comeback")
    yield "cabinet-won"
    pick_out(rig, "beat_master")
    yield "cabinet-locked"
    for tab in ("crowns", "looks", "high scores"):
        _press(rig, f"tab:{tab}")
        yield f"cabinet-{tab.replace(' ', '-')}"
    context.stack.pop()
    context.go.levels(CINQ_O)
    yield "cabinet-levels"
    banners = {
        "trophy": trophy_banner("perfect_rack"),
        "crown": crown_banner(CROWNS[8]),
        "roll-call": roll_call_banner([trophy.id for trophy in TROPHIES[-8:]], ()),
        "summary": summary_banner([trophy.id for trophy in TROPHIES[:12]], CROWNS),
    }
    for name, banner in banners.items():
        context.stack.show(partial(BannerAlone, context, banner))
        yield f"cabinet-banner-{name}"
    context.go.title(FIVE_DICE)


def pick_out(rig: Rig, trophy: str) -> None:
    """Turn to its page, and press it."""
    for _page in SHELVES:
        if all(control.id != f"trophy:{trophy}" for control in rig.frame.controls):
            _press(rig, "next")
    _press(rig, f"trophy:{trophy}")


def _press(rig: Rig, key: str) -> None:
    rig.look()
    rig.press(key)
