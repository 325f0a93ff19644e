"""The title: it lives while someone is there, rests otherwise, and offers a demonstration."""

import pygame
import pytest

from game.catalog import DEFAULT_GAME
from scenes.cast.characters import character_for
from scenes.cast.cues import Cue
from scenes.cast.lines import SCRIPTS
from scenes.platform.input.actions import Device
from scenes.settings import Speed
from scenes.title.art import LogoLetter
from scenes.title.scene import TitleScene
from scenes.versus.level_picker import LevelPicker

GREETINGS = SCRIPTS[character_for("hard")][Cue.GREETING].lines


@pytest.fixture
def title(launch, monkeypatch):
    """A settled title, whose demonstrations are only noted, in `rig.demos`."""

    def start(attended=True, **choices):
        rig = launch(**choices)
        monkeypatch.setattr(type(rig.platform), "attended", attended)
        rig.demos = []

        def demo(game):
            rig.demos.append(game)
            rig.context.go.title(game)

        monkeypatch.setattr(rig.context.go, "demo", demo)
        rig.settle()
        return rig

    return start


def pixels(rig):
    return pygame.image.tobytes(rig.platform.surface, "RGB")


def changes(rig, seconds):
    before = pixels(rig)
    rig.wait(seconds, 0.1)
    return pixels(rig) != before


def move_mouse(rig, point):
    pixel = tuple(map(rig.frame.px, point))
    rig.post(pygame.MOUSEMOTION, pos=pixel, rel=(9, 9), buttons=(0, 0, 0), touch=False)
    rig.step()


def letters(rig):
    return "".join(s.art.letter for s in rig.frame.sprites if isinstance(s.art, LogoLetter))


def test_it_lives_without_keeping_anything_waiting_or_repainting_the_screen(title, monkeypatch):
    rig, painted = title(), []
    monkeypatch.setattr(rig.platform, "show", lambda rects: painted.extend(rects))
    assert changes(rig, 5)
    assert not rig.app.busy
    assert max(rect.w * rect.h for rect in painted) < 640 * 360 / 3


@pytest.mark.parametrize(
    "reason", [{"reduced_motion": True}, {"animation": Speed.INSTANT}, {"attended": False}], ids=str
)
def test_it_rests_and_shows_no_demonstration(title, reason):
    rig = title(**reason)
    assert not changes(rig, 22)
    assert (rig.scene.lively, rig.demos, letters(rig)) == (False, [], "FIVEDICE")


def test_it_rests_after_two_minutes_until_the_mouse_moves(title):
    rig = title()
    rig.context.idle_seconds = 119.5
    assert changes(rig, 1)
    assert not changes(rig, 22)
    assert (rig.scene.lively, rig.demos) == (False, [])
    move_mouse(rig, (5, 5))
    rig.step()
    assert changes(rig, 1)


def test_a_demonstration_follows_twenty_idle_seconds_on_this_title(title):
    rig = title(size=(320, 180))
    rig.wait(3, 0.1)
    move_mouse(rig, (5, 5))
    rig.wait(19.5, 0.1)
    assert rig.demos == []
    rig.wait(3, 0.1)
    # The title that came back counts its own twenty seconds.
    assert rig.demos == [DEFAULT_GAME]


def test_no_demonstration_starts_under_a_dialog(title):
    rig = title()
    rig.press("friends")
    rig.wait(22, 0.1)
    rig.press("close")
    rig.wait(0.5, 0.1)
    assert (rig.demos, type(rig.scene)) == ([], TitleScene)


def test_the_logo_is_left_out_of_the_first_frame_and_a_press_brings_it_at_once(launch):
    rig = launch(device=Device.KEYBOARD)
    assert (letters(rig), "Solo" in rig.text) == ("", True)
    rig.key(pygame.K_DOWN)
    assert letters(rig) == "FIVEDICE"


@pytest.mark.parametrize("banter", [True, False])
def test_one_of_the_cast_greets_the_mouse_and_a_click_opens_the_picker(title, banter):
    rig = title(banter=banter)
    heard = rig.scene.speech(rig.frame)
    move_mouse(rig, rig.control("cast:hard").area.centre)
    rig.step()
    assert any(words in rig.text for words in GREETINGS) is banter
    assert rig.scene.speech(rig.frame) == heard
    rig.press("cast:hard")
    assert isinstance(rig.scene, LevelPicker)


@pytest.mark.parametrize(
    ("way", "opens"), [("pass and play", "SeatingDialog"), ("enter a code", "TextEntry")]
)
def test_friends_leads_to_both_ways_to_play(title, way, opens):
    rig = title(device=Device.GAMEPAD)
    for key in ("friends", way):
        rig.press(key)
        rig.settle()
    assert [type(scene).__name__ for scene in rig.context.stack.scenes] == ["TitleScene", opens]
