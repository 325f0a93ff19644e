"""The short cuts that drawing takes must not show."""

import random
from itertools import product

import pygame
import pytest

from game.arcade import ARCADE
from game.catalog import GAMES
from scenes.platform.input.actions import Device
from scenes.render.dice import RestingDie, TumblingDie
from scenes.render.painter import Painter
from scenes.render.picture import Picture
from scenes.render.pips import FlatDice
from scenes.ui.chart import Series, chart
from scenes.ui.frame import Frame
from tests.support.games import CLASSICS
from tests.support.helpers import setup_of
from tests.support.playing import press

GAME = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def frames_of_play(rig, presses):
    """Presses at random among the play scene's controls, and yields after each frame."""
    chance = random.Random(1)
    for _ in range(presses):
        keys = [c.id for c in rig.frame.controls if c.id not in ("help", "hint", "pause", "floors")]
        rig.tap(
            rig.control(chance.choice(["roll" if "roll" in keys else keys[0], chance.choice(keys)]))
        )
        if chance.random() < 0.5:
            rig.key(chance.choice((pygame.K_LEFT, pygame.K_UP, pygame.K_RIGHT)))
        for _ in range(chance.randrange(1, 8)):
            yield
            rig.step(0.1)


@pytest.mark.parametrize(
    ("game", "players"),
    [*product(CLASSICS.values(), ["human,hard", "human,human,human"]), (ARCADE, "human")],
    ids=lambda value: getattr(value, "id", value),
)
def test_remembered_parts_are_what_composing_them_again_would_give(launch, game, players):
    rig = launch(setup_of(players, game=game), size=(800, 450))

    def seen(frame):
        controls = [control._replace(press=None, other=None) for control in frame.controls]
        return frame.sprites, frame.text_lines, controls

    for _ in frames_of_play(rig, 70):
        afresh = Frame(rig.platform.viewport, rig.platform.device, theme=rig.context.theme)
        afresh.part = lambda memo, inputs, compose: compose()
        rig.context.stack.compose(afresh)
        assert seen(rig.frame) == seen(afresh)
    assert sum(rig.sitting.match.state.turns) >= 2


def test_painting_only_the_changes_gives_the_same_picture_as_painting_it_all(launch):
    rig, painter = launch(setup_of("human,hard"), (800, 450), Device.KEYBOARD), Painter()
    for key in ("roll", "die:1", "roll", "box:chance", "pause", "resume", "roll"):
        rig.press(key)
        for _ in range(12):
            rig.step(0.09)
            # Its art may then come a frame late.
            if rig.app.display.behind:
                continue
            whole = rig.platform.surface.copy()
            whole.fill("magenta")
            for art, x, y, centred, alpha in rig.frame.sprites:
                picture = painter.prepare(whole, art)
                picture.draw(whole, picture.place(x, y, centred=centred), alpha)
            assert pixels(whole) == pixels(rig.platform.surface)


def test_a_picture_drawn_without_its_margin_is_the_picture(launch):
    rig = launch(setup_of(), size=(1280, 720))
    press(rig, "roll")
    dice = [art for art, *_ in rig.frame.sprites if art.has_margin]
    assert len(dice) == 5
    for art in dice:
        picture = Picture(art, art.render(), rig.platform.surface)
        trimmed, whole = pygame.Surface(picture.size), pygame.Surface(picture.size)
        picture.draw(trimmed, picture.place(0, 0, centred=False), 255)
        whole.blit(art.render())
        assert pixels(trimmed) == pixels(whole)


@pytest.mark.parametrize("width", range(62, 70))
def test_the_last_of_a_row_of_little_dice_is_whole(width):
    picture = FlatDice(width, 12, ((1, "#ffffff"),) * 5, "#000000").render()
    ink = picture.get_bounding_rect(128)
    # A die that is cut off shows its white inside at the edge.
    assert picture.get_at((ink.right - 1, ink.centery)).r < 200


def test_a_still_screen_is_not_drawn_again(launch):
    rig = launch(setup_of())
    press(rig, "roll")
    frame = rig.frame
    rig.wait(2)
    assert rig.frame is frame


@GAME
def test_every_die_is_made_before_it_is_needed(launch, monkeypatch, game):
    setup = setup_of("human" if game.is_run else "human,hard", game=game)
    launch(setup)
    # A long evening's other pictures come between one game and the next.
    for width in range(10_000):
        FlatDice(width, 12, (), "#000000")
    rig = launch(setup)
    # On a slow machine an idle frame makes only one, and there are nearly 400.
    rig.wait(10, 0.02)
    for kind in (RestingDie, TumblingDie):
        monkeypatch.setattr(kind, "render", lambda die: pytest.fail(f"{vars(die)} is made late"))
    assert len(list(frames_of_play(rig, 40))) > 40


@pytest.mark.parametrize(("level", "labels"), [(100, ["99%", "100%"]), (0, ["0%", "1%"])])
def test_a_level_chart_keeps_its_axis_within_what_is_possible(launch, level, labels):
    frame = Frame(launch().platform.viewport, Device.MOUSE)
    chart(frame, frame.area, [Series("You", [level] * 2, frame.theme.ink)], ("From", "To"), "%")
    assert [line.text for line in frame.text_lines if "%" in line.text] == labels
