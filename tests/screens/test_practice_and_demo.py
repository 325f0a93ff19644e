"""The two games that count for nothing."""

import pygame
import pytest

from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from scenes.demo.scene import DemoScene
from scenes.games.catalog import INFO
from scenes.platform.input.actions import Command, Device
from scenes.practice.scene import PracticeScene
from scenes.render.art import Glow
from scenes.render.icons import Icon, IconArt
from scenes.solo.scene import SoloScene
from scenes.title.scene import TitleScene
from scenes.ui.frame import control_at
from tests.support.games import at_turn, played
from tests.support.helpers import setup_of
from tests.support.marks import every_classic
from tests.support.playing import moves_of, press
from tests.support.remote import INSTANT

# Just what the tips ask for, in their order.
BY_FINGER = {
    FIVE_DICE: "cup die:0 die:2 die:3 roll box:full_house",
    CINQ_O: "cup rack:1 bank:4 roll tap:5 tap:3 roll tap:4 roll tap:0 tap:2 roll",
}
BY_KEYS = {FIVE_DICE: " 134 \r", CINQ_O: " f 64 \r a "}


@pytest.fixture
def newcomer(launch):
    def start(game, **options):
        rig = launch(taught=frozenset(), **INSTANT, **options)
        rig.told = []
        rig.platform.tell_page = lambda message: rig.told.append(message["type"])
        for key in (f"tab:{game.id}", "solo"):
            press(rig, key)
        assert isinstance(rig.scene, PracticeScene)
        return rig

    return start


@every_classic
@pytest.mark.parametrize("device", [Device.TOUCH, Device.KEYBOARD], ids=str)
def test_the_tips_lead_to_a_good_score_that_counts_for_nothing(newcomer, home, game, device):
    rig, seen = newcomer(game, device=device), ""
    for step in BY_FINGER[game].split() if device.points else BY_KEYS[game]:
        seen += rig.text
        rig.press(step) if device.points else rig.key(ord(step))
        rig.settle()
    assert [tip for tip in INFO[game].practice.tips if tip.heading not in seen] == []
    assert rig.sitting.match.state.totals == ({FIVE_DICE: 25, CINQ_O: 21}[game],)
    assert ({path.name for path in home.glob("*")} <= {"settings.json"}, rig.told) == (True, [])
    press(rig, "roll")
    assert (type(rig.scene), moves_of(rig), rig.told) == (SoloScene, [], ["start"])
    assert (rig.sitting.setup.seed, rig.sitting.stamp.assisted) == (None, False)
    assert rig.sitting.match.seed != INFO[game].practice.seed


@every_classic
def test_one_press_skips_it_for_good(newcomer, launch, game):
    rig = newcomer(game)
    press(rig, "skip")
    assert isinstance(rig.scene, SoloScene)
    assert rig.context.saves.settings()["taught"] == {game.id}
    for key in ("pause", "main menu", "solo"):
        press(rig, key)
    assert isinstance(rig.scene, SoloScene)


def test_a_slip_is_pointed_out_and_the_lesson_goes_on(newcomer):
    rig = newcomer(FIVE_DICE)
    for key in ("roll", "roll"):
        press(rig, key)
    assert (moves_of(rig), "follow the green marks" in rig.text) == (["roll"], True)
    for key in ("die:1", "roll"):
        press(rig, key)
    assert (moves_of(rig), "Not that die" in rig.text) == (["roll"], True)
    for key in ("die:0", "die:1", "die:2", "die:3", "roll"):
        press(rig, key)
    assert "A full house!" in rig.text


@every_classic
def test_after_a_wrong_die_enter_puts_it_back_and_the_tip_works_again(newcomer, game):
    rig = newcomer(game, device=Device.KEYBOARD)
    roll, *rest = BY_KEYS[game]
    for key in roll + {FIVE_DICE: "5", CINQ_O: "3"}[game]:
        rig.key(ord(key))
        rig.settle()
    assert "Press Enter until it is back" in rig.text
    for key in ("\r", *rest):
        rig.key(ord(key))
        rig.settle()
    assert "That's a turn!" in rig.text


def test_only_the_next_step_is_marked(newcomer):
    rig = newcomer(FIVE_DICE)

    def marked():
        frame = rig.frame
        mark = IconArt(Icon.DOWN, frame.px(14), frame.theme.night)
        arrows = (sprite for sprite in frame.sprites if sprite.art == mark)
        points = (frame.point_at((arrow.x, arrow.y + frame.px(30))) for arrow in arrows)
        return [control_at(frame.controls, point).id for point in points]

    assert marked() == ["roll"]
    press(rig, "roll")
    assert marked() == ["die:0", "die:2", "die:3"]
    assert not any(isinstance(sprite.art, Glow) and sprite.x > 640 for sprite in rig.frame.sprites)
    for key in marked():
        press(rig, key)
    assert marked() == ["roll"]


def test_on_a_pad_the_ring_leads_through_the_lesson(newcomer):
    rig = newcomer(FIVE_DICE, device=Device.GAMEPAD)
    for _ in range(6):
        rig.send(Command.PRESS)
        rig.wait(0.7, 0.1)
    assert rig.sitting.match.state.totals == (25,)


@every_classic
def test_links_and_old_hands_go_straight_to_the_table(launch, game):
    assert isinstance(launch(setup_of(game=game)).scene, SoloScene)
    rig = launch(taught=frozenset())
    rig.context.saves.finish(played(game, setup_of().players, "ARCADE", at_turn(99, 0)))
    for key in (f"tab:{game.id}", "solo"):
        press(rig, key)
    assert isinstance(rig.scene, SoloScene)


def test_the_help_offers_it_again_and_it_leads_back_to_the_game(launch):
    rig = launch(setup_of("human,hard"), **INSTANT)
    for key in ("roll", "die:1"):
        press(rig, key)
    before = rig.sitting
    for key in ("pause", "how to play", "practice", "roll"):
        press(rig, key)
    assert "Three 5s!" in rig.text
    rig.key(pygame.K_ESCAPE)
    assert rig.sitting == before


ANY_PRESS = {
    "a key with no use": lambda rig: rig.key(pygame.K_z),
    "an arrow": lambda rig: rig.key(pygame.K_LEFT),
    "a pad": lambda rig: rig.button(pygame.CONTROLLER_BUTTON_A),
    "a click where Solo will be": lambda rig: rig.tap_at((520, 120)),
}


@pytest.mark.parametrize("how", ANY_PRESS)
def test_any_press_ends_the_demonstration_and_even_two_start_nothing(launch, how):
    rig = launch()
    rig.context.go.demo(CINQ_O)
    rig.wait(0.5, 0.1)
    for _ in range(2):
        ANY_PRESS[how](rig)
        rig.wait(0.15)
        assert isinstance(rig.scene, TitleScene)


def test_the_demonstration_is_silent_saves_nothing_and_ends_by_itself(launch, home):
    rig, heard = launch(size=(568, 320)), []
    rig.platform.tell_page = rig.platform.audio.play = lambda *what: heard.append(what)
    rig.context.go.demo(FIVE_DICE)
    demo = rig.scene
    assert rig.until(lambda: not isinstance(rig.scene, DemoScene)) == pytest.approx(25, abs=0.2)
    assert min(demo.match.state.turns) > 1
    assert (heard, list(home.glob("*"))) == ([], [])
