"""A person who plays as Hard would, with nothing but the controls on the screen."""

from typing import Any

import pygame

from game.arcade.moves import Take, Use
from game.cinq_o import CINQ_O
from game.cinq_o.tray import Place
from game.five_dice.moves import Score
from game.sitting import AnySitting
from scenes.arcade.floors import FloorsDialog
from scenes.cabinet.initials import InitialsDialog
from scenes.platform.assets import TABLES
from scenes.platform.input.actions import Command
from scenes.results.run_over import RunOverScene
from scenes.results.scene import ResultsScene
from tests.support.rig import Rig

ENDINGS = (ResultsScene, RunOverScene, InitialsDialog)


def press(rig: Rig, key: str) -> None:
    rig.press(key)
    rig.settle()


def enter_code(rig: Rig, text: str) -> None:
    for key in ("friends", "enter a code"):
        press(rig, key)
    rig.post(pygame.TEXTINPUT, text=text)
    rig.key(pygame.K_RETURN)
    rig.settle()


def make_move(rig: Rig, move: Any) -> None:
    if isinstance(move, Score):
        rig.press(f"box:{move.box.id}")
        return
    tray: Any = rig.sitting.tray
    if isinstance(move, Use):
        press(rig, f"charm:{move.charm}")
        rig.press(f"die:{tray.faces.index(move.face)}")
        return
    if isinstance(move, Take):
        if move.instead_of:
            press(rig, f"offer:{move.charm}")
        rig.press(
            f"drop:{move.instead_of}"
            if move.instead_of
            else f"offer:{move.charm}"
            if move.charm
            else "pass"
        )
        return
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
    while not isinstance(rig.scene, ENDINGS):
        match = rig.sitting.match
        if isinstance(rig.scene, FloorsDialog):
            press(rig, "go")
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
    if not isinstance(rig.scene, ENDINGS):
        press(rig, "roll")


def moves_of(rig: Rig) -> list[str]:
    return [str(step.move) for step in rig.sitting.match.steps]
