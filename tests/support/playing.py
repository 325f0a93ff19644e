"""A person who plays as Hard would, with nothing but the controls on the screen."""

from typing import Any

from game.cinq_o import CINQ_O
from game.cinq_o.tray import Place
from game.five_dice.moves import Score
from game.sitting import AnySitting
from scenes.platform.assets import TABLES
from scenes.platform.input.actions import Command
from scenes.results.scene import ResultsScene
from tests.support.rig import Rig


def press(rig: Rig, key: str) -> None:
    rig.press(key)
    rig.settle()


def make_move(rig: Rig, move: Any) -> None:
    if isinstance(move, Score):
        rig.press(f"box:{move.box.id}")
        return
    tray: Any = rig.sitting.tray
    for step in tray.steps_to(move) if rig.sitting.match.state.throws else ():
        if rig.sitting.match.game is CINQ_O:
            (position,) = [at for at in range(6) if step.places[at] != tray.places[at]]
            move_die(rig, position, step.places[position])
        else:
            (position,) = step.held ^ tray.held
            rig.press(f"die:{position}")
        tray = step
    rig.press("roll")


def move_die(rig: Rig, position: int, place: Place) -> None:
    if rig.device.points:
        rig.press(f"tap:{position}" if place is Place.RACK else f"bank:{position}")
    else:
        rig.press(f"die:{position}", Command.PRESS if place is Place.RACK else Command.BANK)


def play_to_the_results(rig: Rig) -> AnySitting:
    """Returns the finished sitting."""
    scene = rig.play_scene
    rig.settle()
    while not isinstance(rig.scene, ResultsScene):
        match = rig.sitting.match
        if match.state.finished:
            press(rig, "roll")
            continue
        move = match.computer_move(TABLES, "hard")
        make_move(rig, move)
        assert scene.controller.sitting.match.steps[len(match.steps)].move == move
        rig.settle()
    return scene.controller.sitting


def to_the_results(rig: Rig, finished: AnySitting) -> None:
    """By way of the table, as only leaving that makes a game final."""
    rig.context.go.play(finished)
    rig.settle()
    if not isinstance(rig.scene, ResultsScene):
        press(rig, "roll")


def moves_of(rig: Rig) -> list[str]:
    return [str(step.move) for step in rig.sitting.match.steps]
