"""Seed ARCADE opens with 4 2 3 3 6 and hi1."""

import json

import pygame
import pytest

from game.cinq_o import CINQ_O
from scenes.platform.input.actions import Device
from scenes.settings import Speed
from tests.support.helpers import setup_of
from tests.support.playing import moves_of, press


@pytest.fixture
def rolled(launch):
    def start(levels="human", **options):
        rig = launch(setup_of(levels, game=CINQ_O), taught={"cinq-o"}, **options)
        press(rig, "roll")
        return rig

    return start


def test_the_sum_is_spelled_out_and_roll_says_why_it_must_wait(rolled):
    rig = rolled()
    assert "18 Hi is 1 point, times 1: 1" in rig.text
    for key in ("bank:0", "tap:5", "roll"):
        press(rig, key)
    assert (moves_of(rig), "Rack at least one die first" in rig.text) == (["roll"], True)


def test_choices_can_be_changed_until_roll_and_not_after(rolled):
    rig = rolled()
    for key in (
        "tap:1",
        "tap:1",
        "tap:4",
        "tap:0",
        "bank:0",
        "bank:2",
        "table:2",
        "tap:5",
        "tap:5",
        "roll",
    ):
        press(rig, key)
    assert moves_of(rig)[-1] == "rack 6 bank 4"
    before = rig.sitting
    press(rig, "tap:4")
    assert (rig.sitting, "Racked dice are final" in rig.text) == (before, True)
    assert "table:0" not in {control.id for control in rig.frame.controls}
    for key in ("tap:0", "tap:5", "roll"):
        press(rig, key)
    assert moves_of(rig)[-1] == "rack 4 lock"
    assert (rig.sitting.tray.faces[0], rig.sitting.tray.faces[4]) == (4, 6)


def test_the_keys(rolled):
    rig = rolled()
    for key in (pygame.K_5, pygame.K_1, pygame.K_b, pygame.K_6, pygame.K_SPACE):
        rig.key(key)
        rig.settle()
    assert moves_of(rig)[-1] == "rack 6 bank 4 lock"


@pytest.mark.parametrize("device", Device, ids=lambda device: device.name)
def test_one_press_racks_everything_and_the_score_can_be_undone(rolled, device):
    rig = rolled("human,easy", device=device, computer=Speed.INSTANT)
    press(rig, "rack all")
    assert "Score 1" in rig.text
    before = rig.sitting
    rig.press("roll")
    rig.wait(1.2)
    assert moves_of(rig) == ["roll", "rack 2 3 3 4 6"]
    press(rig, "undo")
    assert rig.sitting == before


def test_taps_on_the_computers_turn_move_nothing(rolled):
    rig = rolled("human,hard")
    press(rig, "rack all")
    rig.press("roll")
    rig.until(lambda: len(moves_of(rig)) == 3)
    before = rig.sitting
    for key in ("tap:0", "tap:5", "rack all"):
        rig.press(key)
    assert rig.sitting == before


def test_every_choice_is_saved(rolled, launch):
    rig = rolled()
    for key in ("tap:3", "bank:4", "tap:5", "roll", "tap:4", "bank:1"):
        press(rig, key)
        before = rig.sitting
        rig = launch(setup_of(game=CINQ_O), taught={"cinq-o"})
        assert rig.sitting == before


@pytest.mark.parametrize(
    "change",
    [{"faces": [6] * 6}, {"places": ["bank"] * 6}, {"settled": ["rack"] * 6}, {"places": []}],
)
def test_a_tray_that_the_moves_do_not_give_is_set_aside(rolled, launch, home, change):
    rolled()
    (path,) = home.glob("unfinished.*")
    save = json.loads(path.read_text())
    path.write_text(json.dumps(save | {"tray": save["tray"] | change}))
    assert "set aside" in launch(setup_of(game=CINQ_O)).text


def test_the_first_game_teaches_as_it_is_played_and_only_once(launch):
    rig = launch(setup_of(game=CINQ_O))
    steps = {"roll": "Race to 100", "tap:4": "Fill the Rack", "bank:0": "Use the Bank"}
    for key, heading in (steps | {"tap:5": "Lock Hi or Lo", "next": "picks the points"}).items():
        assert heading in rig.text
        press(rig, key)
    assert "Got it" not in rig.text + launch(setup_of(game=CINQ_O)).text
