"""The tour's stops at the looks, the high scores and the initials."""

from collections.abc import Iterator

from game.arcade import ARCADE
from game.result import Result
from scenes.cabinet.dialog import CabinetDialog
from scenes.cabinet.initials import InitialsDialog
from scenes.demo.top_ten import TopTenScene
from tests.support.careers import run_result
from tests.support.rig import Rig

# Initials, the score and the rival reached. A tenth means that the ninth was beaten.
RUNS = (
    ("WMW", 128_450, 10),
    ("ZOE", 9_870, 10),
    ("JO ", 4_215, 9),
    ("", 1_284, 7),
    ("MAX", 990, 6),
    ("ZOE", 512, 4),
    ("R2D", 87, 3),
)


def run(key: str, score: int, reached: int, initials: str = "") -> Result:
    """The result of an Arcade run that ended at that rival."""
    result = run_result(key, score, reached=min(reached, 9), cleared=int(reached > 9))
    return result.signed(initials) if initials else result


def add_results(rig: Rig, *results: Result) -> None:
    list(rig.context.saves.finished.add([], results))


def looks(rig: Rig) -> Iterator[str]:
    context = rig.context
    context.go.title()
    runs = (run(f"top{n}", score, reached, who) for n, (who, score, reached) in enumerate(RUNS))
    add_results(rig, *runs)
    context.stack.push(CabinetDialog(context, "looks"))
    rig.scene.focus.id = "felt:royal"
    yield "cabinet-looks-locked"
    context.stack.pop()
    context.stack.push(CabinetDialog(context, "high scores"))
    yield "cabinet-widest-high-scores"
    context.stack.pop()
    context.stack.push(InitialsDialog(context, "top3", lambda: None))
    yield "cabinet-initials"
    context.stack.show(lambda: TopTenScene(context, ARCADE))
    yield "cabinet-demo-high-scores"
    context.go.title()
