"""Seed ARCADE opens with 4 2 3 3 6 and hi1."""

import json

import pygame
import pytest

from game.cinq_o import CINQ_O
from game.cinq_o.scoring import HiLo
from scenes.games.cinq_o.gauge import Reading, compose_gauge
from scenes.platform.assets import TABLES
from scenes.platform.input.actions import Device
from scenes.render.area import Area
from scenes.settings import Speed
from scenes.ui.frame import Frame
from tests.support.helpers import setup_of
from tests.support.marks import every_device
from tests.support.playing import moves_of, press

pytestmark = pytest.mark.unpainted


@pytest.fixture
def rolled(launch):
    def start(levels="human", **options):
        rig = launch(setup_of(levels, game=CINQ_O), **options)
        press(rig, "roll")
        return rig

    return start


def test_the_sum_is_spelled_out_and_roll_says_why_it_must_wait(rolled):
    rig = rolled()
    assert "1 1 1 if you stop now, on a total of 18" in rig.text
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


@every_device
def test_one_press_racks_everything_and_the_score_can_be_undone(rolled, device):
    rig = rolled("human,easy", device=device, computer=Speed.INSTANT)
    press(rig, "rack all")
    assert "Score 1" in rig.text
    before = rig.sitting
    rig.press("roll")
    rig.settle()
    assert (moves_of(rig)[:2], rig.sitting.match.state.turns) == (
        ["roll", "rack 2 3 3 4 6"],
        (1, 1),
    )
    press(rig, "undo")
    assert rig.sitting == before


@pytest.mark.parametrize("key", ["tap:0", "tap:5", "rack all"])
def test_a_tap_on_the_computers_dice_changes_none_of_its_moves(rolled, key):
    rig = rolled("human,hard")
    press(rig, "rack all")
    rig.press("roll")
    rig.until(lambda: len(moves_of(rig)) == 3)
    match = rig.sitting.match
    while not match.player.is_human:
        match = match.play(match.computer_move(TABLES))
    press(rig, key)
    assert rig.sitting.match == match


def test_one_press_racks_a_die_and_banks_its_like(rolled):
    rig = rolled()
    rig.key(pygame.K_4, pygame.KMOD_LSHIFT)
    press(rig, "roll")
    assert moves_of(rig)[-1] == "rack 3 bank 3"


@pytest.mark.parametrize("hi_lo", HiLo)
def test_the_gauge_lights_the_bar_that_the_rules_pay(launch, hi_lo):
    viewport = launch().frame.viewport
    for total in range(5, 31):
        frame = Frame(viewport, Device.MOUSE)
        compose_gauge(frame, Area(0, 0, 600, 80), Reading(total, hi_lo))
        lit = {line.text for line in frame.text_lines if line.colour == frame.theme.ink}
        assert lit == {str(total), str(hi_lo.points(total) // hi_lo.times)}


def test_every_choice_is_saved(rolled, launch):
    rig = rolled()
    for key in ("tap:3", "bank:4", "tap:5", "roll", "tap:4", "bank:1"):
        press(rig, key)
        before = rig.sitting
        rig = launch(setup_of(game=CINQ_O))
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


def test_between_turns_the_sum_says_whose_it_was(launch):
    rig = launch(setup_of("human,hard", "V5", CINQ_O))
    for key in ("roll", "rack all"):
        press(rig, key)
    rig.press("roll")
    assert "you scored on a total of" in rig.text
    rig.settle()
    assert "Baron scored on a total of" in rig.text
