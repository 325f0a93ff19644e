"""What new scenes and games can rely on."""

import asyncio
from dataclasses import replace

import pygame
import pytest

from game.catalog import GAMES
from game.errors import GameError
from game.events import Held, Released, Scored, Thrown, Undone
from game.five_dice import FIVE_DICE
from game.review import review
from game.rules import LEVELS, unsolved
from game.thought import conclude
from scenes.cli.window import open_window
from scenes.context import Context
from scenes.games.catalog import INFO
from scenes.launch import Launch
from scenes.platform.assets import TABLES
from scenes.render.dye import Material
from scenes.scene import Scene
from scenes.settings import Speed
from scenes.stack import SceneStack
from scenes.title.scene import TitleScene
from scenes.ui.theme import DEFAULT, FeltColours
from tests.support.helpers import setup_of
from tests.support.playing import play_to_the_results, press


def test_a_listener_hears_each_thing_that_happens(launch):
    rig, heard = launch(setup_of()), []
    rig.play_scene.controller.listeners.append(lambda events: heard.append(type(events[0])))
    for key in ("roll", "die:1", "die:1", "box:chance", "undo"):
        press(rig, key)
    assert heard == [Thrown, Held, Released, Scored, Undone]


def test_scenes_enter_and_leave_in_pairs():
    class Logged(Scene):
        def __init__(self, name):
            super().__init__()
            self.enter = lambda: log.append(f"+{name}")
            self.leave = lambda: log.append(f"-{name}")
            log.append(name)

        def compose(self, frame):
            raise NotImplementedError

    log, stack = [], SceneStack()
    stack.show(lambda: Logged("a"))
    stack.push(Logged("b"))
    stack.pop()
    stack.push(Logged("c"))
    stack.show(lambda: Logged("d"))
    assert " ".join(log) == "a +a b +b -b c +c -c -a d +d"


@pytest.mark.parametrize(
    ("players", "scene"),
    [("human", "Solo"), ("hard,human", "Versus"), ("human,human", "Party"), ("easy,hard", "Party")],
)
def test_the_players_decide_the_scene(launch, players, scene):
    assert type(launch(setup_of(players)).scene).__name__ == f"{scene}Scene"


def test_a_scene_can_await(monkeypatch):
    async def quit_soon(title):
        await asyncio.sleep(0.05)
        woken.append(title)
        title.context.quit()

    woken, tasks = [], []
    monkeypatch.setattr(
        TitleScene, "enter", lambda title: tasks.append(asyncio.create_task(quit_soon(title)))
    )
    open_window(Launch(), (640, 360))
    assert len(woken) == 1


def test_a_game_that_is_not_solved_is_played_without_hints_or_review(launch, monkeypatch):
    levels = {level: FIVE_DICE.levels[level] for level in LEVELS[:3]}
    game = replace(FIVE_DICE, values=unsolved, opening_value=unsolved, levels=levels)
    info = replace(INFO[FIVE_DICE], levels=dict.fromkeys(levels, "Plays"), averages=())
    monkeypatch.setitem(GAMES, game.id, game)
    monkeypatch.setitem(INFO, game, info)
    rig = launch(
        setup_of("human,easy", game=game),
        coach=True,
        animation=Speed.INSTANT,
        computer=Speed.INSTANT,
    )
    press(rig, "roll")
    rig.key(pygame.K_h)
    assert "hint" not in rig.text.lower()
    sitting = play_to_the_results(rig)
    assert (sitting.stamp.assisted, "Review" in rig.text) == (False, False)
    rig.context.go.statistics(game)
    rig.settle()
    for key in ("tab:charts", "tab:history"):
        press(rig, key)
    assert (rig.context.notices.showing, rig.control("game:0").label[-5:]) == (None, "share")
    with pytest.raises(GameError, match="not solved"):
        conclude(review(sitting.match, TABLES, [0]))


def test_a_felt_and_a_dice_set_are_only_data(launch, monkeypatch):
    violet = Material((122, 86, 240), (52, 28, 140), (255, 255, 255))
    red = replace(DEFAULT, felt=FeltColours("#aa0000", "#aa0000", "#550000"), dice_set=violet)
    monkeypatch.setattr(Context, "theme", red)
    rig = launch(setup_of())
    press(rig, "roll")

    def pixels(colour, within):
        return pygame.mask.from_threshold(rig.platform.surface, colour, [within] * 3).count()

    assert (pixels("#aa0000", 3) > 20_000, pixels(DEFAULT.hi_lo, 40) > 2000) == (True, True)
