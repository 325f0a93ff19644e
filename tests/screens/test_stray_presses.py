"""A press belongs to the screen that the player saw."""

import shutil
from contextlib import suppress

import pygame
import pytest

from game.catalog import GAMES
from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from scenes.cabinet.initials import InitialsDialog
from scenes.demo.scene import DemoScene
from scenes.demo.top_ten import TopTenScene
from scenes.dialogs.dialog import Dialog
from scenes.dialogs.progress import ProgressDialog
from scenes.error_scene import ErrorScene
from scenes.platform.input.actions import Command, Device, Opened
from scenes.play.scene import PlayScene
from scenes.results.scene import ResultsScene
from scenes.saves import Saves
from scenes.saves.export import write_export
from scenes.screen import Screen
from scenes.settings import Settings, Speed
from scenes.title.scene import TitleScene
from tests.support.games import at_turn, played
from tests.support.helpers import setup_of
from tests.support.marks import every_device
from tests.support.playing import moves_of, press
from tests.support.races import ghost_of, raced
from tests.support.remote import INSTANT
from tests.support.runs import run_at
from tests.support.tour import SIX_PLAYERS
from tests.support.tour_looks import add_results, run

pytestmark = pytest.mark.unpainted

WIDE, UPRIGHT = (568, 320), (320, 568)
# Quit leaves nothing to press. The others step through their own values, as fast as anyone likes.
LEFT_OUT = ("quit", "kind:", "die:", "letter:", "up:", "down:")


def game_at(turn, throws, levels="human,hard", game=FIVE_DICE):
    return played(game, setup_of(levels).players, "ARCADE", at_turn(turn, throws))


def title_with_games(rig):
    rig.context.saves.finish(game_at(99, 0, "human"))
    rig.context.saves.unfinished.keep(game_at(3, 3))
    rig.context.go.title()


def in_play(*arguments):
    return lambda rig: rig.sit(game_at(*arguments))


def in_a_run(wanted):
    return lambda rig: rig.sit(run_at(wanted))


def signing(rig):
    add_results(rig, run("run", 1284, 7))
    rig.context.go.title()
    rig.context.stack.push(InitialsDialog(rig.context, "run", lambda: None))


def offered_an_import(rig):
    title_with_games(rig)
    rig.context.go.offer_import(Opened("export.json", write_export(rig.context.saves).encode()))


def after_a_failure(rig):
    rig.context.stack.show(lambda: ErrorScene(rig.context, again=True))


# How to get to each place: a start, and then the controls to press.
PLACES = {
    "title": (lambda rig: rig.context.go.title(),),
    "title with games": (title_with_games,),
    "credits": (title_with_games, "settings", "credits"),
    "levels": (title_with_games, "versus"),
    "start again": (title_with_games, "versus", "hard"),
    "friends": (title_with_games, "friends"),
    "seats": (title_with_games, "friends", "pass and play"),
    "name": (title_with_games, "friends", "pass and play", "name:1"),
    "code": (title_with_games, "friends", "enter a code", "letter:a"),
    "settings": (title_with_games, "settings"),
    "languages": (in_play(3, 3), "pause", "language"),
    "history": (title_with_games, "statistics", "tab:history"),
    "your data": (title_with_games, "statistics", "tab:your data"),
    "erase": (title_with_games, "statistics", "tab:your data", "erase"),
    "import": (offered_an_import,),
    "opening": (in_play(3, 0),),
    "first roll": (in_play(3, 1),),
    "scored": (in_play(3, 1, "human,human"), "box:ones"),
    "last box": (in_play(13, 1, "human"),),
    "hint": (in_play(3, 1), "hint"),
    "why": (in_play(3, 1), "hint", "show hint", "hint"),
    "pause": (in_play(3, 3), "pause"),
    "help": (in_play(3, 3), "pause", "how to play"),
    "practice": (lambda rig: rig.context.go.practice(CINQ_O), "roll"),
    "racked": (in_play(1, 1, "human", CINQ_O), "rack all"),
    "results": (in_play(99, 0),),
    "share": (in_play(99, 0), "share"),
    "review": (in_play(99, 0, "human", CINQ_O), "roll", "review"),
    "scorecard": (in_play(99, 0), "card"),
    "daily": (title_with_games, "daily"),
    "puzzles": (lambda rig: rig.context.go.title(CINQ_O), "puzzles"),
    "puzzle": (lambda rig: rig.context.go.try_again(game_at(13, 2, "human").match),),
    "race": (lambda rig: rig.sit(raced(ghost_of(CINQ_O, "ARCADE"), turn=2)),),
    "run": (in_a_run(lambda state: state.rival == 1 and not state.turns_left),),
    "floors": (in_a_run(lambda state: state.throws), "floors"),
    "charms": (in_a_run(lambda state: state.offer and state.rival == 2),),
    "five charms": (in_a_run(lambda state: state.offer and len(state.charms) == 5),),
    "open boxes": (in_a_run(lambda state: state.offer), "card"),
    "run over": (in_a_run(lambda state: state.cleared), "roll", "close"),
    "initials": (signing,),
    "cabinet": (title_with_games, "trophies", "tab:crowns"),
    "error": (after_a_failure,),
}


def go_to(rig, home, place):
    context, (start, *keys) = rig.context, PLACES[place]
    shutil.rmtree(home, ignore_errors=True)
    context.saves = Saves(rig.platform.storage, context.notices.post)
    context.settings = Settings(
        muted=True, seats=SIX_PLAYERS[:3], taught=frozenset(GAMES), **INSTANT
    )
    start(rig)
    rig.step()
    for key in (*keys, None):
        rig.until(lambda: not rig.app.busy)
        if key:
            rig.press(key)
    rig.wait(0.5, 0.1)


def screen_of(rig):
    """Enough of the screen to tell that a press would now mean something else."""
    moves = None
    with suppress(AssertionError):
        moves = moves_of(rig)
    return list(rig.context.stack.scenes), moves, [(c.id, c.area) for c in rig.frame.controls]


def state_of(rig, home):
    files = {path.name: path.read_bytes() for path in home.glob("unfinished.*")}
    controls = [control.label for control in rig.frame.controls]
    return screen_of(rig), rig.context.settings, files, controls


def thinking(scene):
    if isinstance(scene, PlayScene):
        return scene.controller.computers_turn or scene.adviser.busy
    return scene.is_dialog and scene.moving


def let_it_think(rig):
    """A review, a hint or the computer works by the real clock, so hold the game's still."""
    rig.until(lambda: not thinking(rig.scene), 0.00001)


def changes_the_screen(rig, first):
    """Makes the `first` press, and then waits 150 ms."""
    before = screen_of(rig)
    first()
    rig.wait(0.15, 0.05)
    let_it_think(rig)
    return screen_of(rig) != before


def double_tap(rig, home, control):
    x, y = control.area.centre
    if not changes_the_screen(rig, lambda: rig.tap(control)):
        return None
    once = state_of(rig, home)
    rig.tap_at((x + 3, y - 3))
    return state_of(rig, home) == once


def bounce_and_hold(rig, home, control):
    rig.scene.focus.id = control.id
    if not changes_the_screen(rig, lambda: rig.key(pygame.K_RETURN)):
        return None
    once = state_of(rig, home)
    for seconds in (0.02, *[0.1] * 7):
        rig.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        rig.step(seconds)
    rig.post(pygame.KEYUP, key=pygame.K_RETURN, mod=0)
    return state_of(rig, home) == once


# What lies under a finger depends on the window's shape. What a key presses does not.
@pytest.mark.parametrize(
    ("size", "device"),
    [(WIDE, Device.TOUCH), (UPRIGHT, Device.TOUCH), (WIDE, Device.KEYBOARD)],
    ids=str,
)
@pytest.mark.parametrize("place", PLACES)
def test_every_control_that_changes_the_screen_has_one_effect(
    launch, home, monkeypatch, place, size, device
):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    rig = launch(size=size, device=device)
    attempt = double_tap if device.points else bounce_and_hold
    go_to(rig, home, place)
    usable = [c for c in rig.frame.controls if (c.tappable if device.points else c.focusable)]
    one_effect = {}
    for control in (c for c in usable if not c.id.startswith(LEFT_OUT)):
        one_effect[control.id] = attempt(rig, home, control)
        go_to(rig, home, place)
    assert [key for key, result in one_effect.items() if result is False] == []
    assert True in one_effect.values()


def test_those_places_take_in_every_kind_of_scene(launch, home):
    rig, met = launch(), set()
    for place in PLACES:
        go_to(rig, home, place)
        met.add(type(rig.scene))
    every = {scene for base in (Screen, PlayScene, Dialog) for scene in base.__subclasses__()}
    every = {scene for scene in every if scene.__module__.startswith("scenes.")}
    # The progress bar is gone by the time that a tap could be doubled here.
    # The demonstration and its top ten have no controls: see test_practice_and_demo.
    assert met == every - {PlayScene, ProgressDialog, DemoScene, TopTenScene}


@pytest.mark.parametrize("device", [Device.MOUSE, Device.TOUCH], ids=lambda device: device.name)
def test_a_burst_of_taps_on_a_level_does_not_answer_the_question(launch, device):
    rig = launch(size=(390, 780), device=device)
    title_with_games(rig)
    rig.settle()
    press(rig, "versus")
    hard = rig.control("hard")
    rig.tap(hard)
    rig.wait(0.25)
    answer = rig.control("new game").area
    under_both = (answer.centre[0], max(answer.y, hard.area.y) + 2)
    assert (answer.holds(under_both), hard.area.holds(under_both)) == (True, True)
    for _ in range(5):
        rig.tap_at(under_both)
        rig.wait(0.15)
    assert "Start again?" in rig.text
    rig.wait(0.3)
    rig.tap_at(under_both)
    assert moves_of(rig) == []


def test_someone_who_knows_the_menus_does_not_wait(launch):
    rig = launch(device=Device.KEYBOARD)
    for key in (pygame.K_DOWN, pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RETURN, pygame.K_SPACE):
        rig.key(key)
    assert (rig.sitting.match.players[1].level, moves_of(rig)) == ("hard", ["roll"])

    rig = launch(size=(1280, 720))
    for key in ("solo", "roll", "pause", "settings", "volume:less", "volume:less", "close"):
        rig.press(key)
    assert ("Paused" in rig.text, rig.context.settings.volume) == (True, 6)

    rig = launch(device=Device.KEYBOARD)
    press(rig, "friends")
    for _ in range(2):
        rig.key(pygame.K_RETURN)
        rig.wait(0.25)
    assert len(rig.sitting.match.players) == 2


def drum(rig, presses, gap):
    """On Roll, or where it was."""
    place = rig.control("roll").area.centre
    for _ in range(presses):
        rig.tap_at(place) if rig.device.points else rig.key(pygame.K_SPACE)
        rig.wait(gap, gap / 5)


every_drummer = pytest.mark.parametrize(
    ("device", "gap"), [(d, gap) for d in (Device.TOUCH, Device.KEYBOARD) for gap in (0.32, 0.5)]
)


@every_drummer
@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.INSTANT])
def test_the_results_stay_until_the_drumming_has_stopped(launch, device, gap, speed):
    rig = launch(size=(390, 780), device=device, animation=speed, computer=speed)
    last = game_at(13, 1)
    rig.sit(last)
    rig.settle()
    rig.press(f"box:{last.match.state.card.open_boxes[0].id}")
    drum(rig, 30, gap)
    assert isinstance(rig.scene, ResultsScene)
    rig.key(pygame.K_ESCAPE)
    assert isinstance(rig.scene, ResultsScene)
    rig.wait(0.7)
    rig.key(pygame.K_ESCAPE)
    assert isinstance(rig.scene, TitleScene)


@every_drummer
def test_hurrying_the_computer_spends_none_of_the_next_turns_rolls(launch, device, gap):
    rig = launch(setup_of("human,hard"), device=device)
    press(rig, "roll")
    rig.press("box:chance")
    drum(rig, 25, gap)
    state = rig.sitting.match.state
    assert (state.turns, state.throws <= 1) == ((1, 1), True)
    rig.wait(0.7)
    drum(rig, 1, gap)
    assert rig.sitting.match.state.throws == state.throws + 1


@every_device
@pytest.mark.parametrize("settings", [{"reduced_motion": True}, {"animation": Speed.INSTANT}, {}])
def test_roll_twice_in_three_tenths_of_a_second_is_one_roll(launch, device, settings):
    rig = launch(setup_of(), device=device, **settings)
    for _ in range(2):
        rig.press("roll") if device.points else rig.send(Command.PRESS)
        rig.wait(0.3)
    assert (moves_of(rig), rig.sitting.tray.held) == (["roll"], frozenset())


def test_a_double_tap_on_a_box_while_the_dice_tumble_only_settles_them(launch):
    rig = launch(setup_of())
    rig.press("roll")
    for _ in range(2):
        rig.wait(0.15)
        rig.press("box:chance")
    assert moves_of(rig) == ["roll"]


@pytest.mark.parametrize(
    ("place", "key"),
    [
        ("pause", "resume"),
        ("hint", "show hint"),
        ("racked", "roll"),
        ("seats", "remove:0"),
        ("name", "done"),
    ],
)
def test_a_key_doubled_slowly_makes_no_move_and_removes_nothing(launch, home, place, key):
    rig = launch(device=Device.KEYBOARD)
    go_to(rig, home, place)
    rig.press(key)
    rig.wait(0.3)
    let_it_think(rig)
    once = state_of(rig, home)
    rig.key(pygame.K_RETURN)
    assert state_of(rig, home) == once


def test_drumming_on_two_keys_is_drumming_and_the_caption_says_so(launch):
    rig = launch(setup_of("human,hard"), device=Device.KEYBOARD)
    press(rig, "roll")
    rig.press("box:chance")
    for key in (pygame.K_SPACE, pygame.K_RETURN) * 12:
        rig.wait(0.45)
        rig.key(key)
    state = rig.sitting.match.state
    assert (state.turns, state.throws, "Not so fast" in rig.text) == ((1, 1), 1, True)


def test_one_hurry_costs_nothing_later_and_a_press_that_is_tried_again_counts(launch):
    rig = launch(setup_of("human,hard"), device=Device.KEYBOARD, reduced_motion=True)
    press(rig, "roll")
    rig.press("box:chance")
    rig.wait(2)
    rig.key(pygame.K_SPACE)
    rig.settle()
    for gap in (1, 0.3, 0.5):
        rig.wait(gap)
        rig.key(pygame.K_SPACE)
    assert rig.sitting.match.state.throws == 2
