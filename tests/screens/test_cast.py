"""The cast: how they are drawn, how they react, what they say and how one is picked."""

import math
from itertools import combinations, pairwise

import pygame
import pytest

from scenes.cast.actor import Actor
from scenes.cast.banter import Bag, line, mood_for
from scenes.cast.characters import CAST, character_for
from scenes.cast.cues import Cue
from scenes.cast.expressions import Mood
from scenes.cast.figure import Figure
from scenes.cast.lines import SCRIPTS
from scenes.games.catalog import INFO
from scenes.platform.input.actions import Device
from scenes.platform.interface import Viewport
from scenes.render.painter import Painter
from scenes.ui.frame import Frame
from scenes.ui.motion import Timeline
from scenes.words.names import rival_name

RARE = {Cue.LAST_TURN, Cue.UNDONE, Cue.WON, Cue.LOST, Cue.DREW}
TARGETS = {Cue.CHALLENGE, Cue.TARGET_BEATEN, Cue.TARGET_MISSED}
WATCHING = {Cue.PLAYER_GOOD, Cue.PLAYER_GREAT, Cue.PLAYER_POOR, Cue.PLAYER_ZERO, Cue.UNDONE}
PLAYERS = [character for character in CAST if character.level]


def composed(actor, width=60):
    frame = Frame(Viewport(640, 360), Device.MOUSE)
    actor.compose(frame, (100, 100), width)
    return frame.sprites


def faces(rig):
    """The moods in the picker, whose figures are drawn last."""
    figures = [sprite.art for sprite in rig.frame.sprites if isinstance(sprite.art, Figure)]
    return [figure.mood for figure in figures[-len(PLAYERS) :]]


def test_every_level_has_a_character():
    assert {character_for(level) for info in INFO.values() for level in info.levels} == set(PLAYERS)
    assert character_for("perfect") is character_for("master")
    assert all(rival_name(character.level) == character.name for character in PLAYERS)


def test_the_nine_have_names_and_colours_of_their_own():
    assert len({character.name for character in CAST}) == 9
    assert all(0 < len(character.about) <= 30 for character in CAST)
    colours = [pygame.Color(character.colour)[:3] for character in CAST]
    assert min(math.dist(*pair) for pair in combinations(colours, 2)) > 45


@pytest.mark.parametrize("character", CAST, ids=lambda character: character.name)
def test_each_mood_looks_different_even_when_small(character):
    pictures = set()
    for mood in Mood:
        surface = pygame.Surface((200, 200))
        Painter().paint(surface, composed(Actor(Timeline(), character, mood), 34))
        pictures.add(pygame.image.tobytes(surface, "RGB"))
    assert len(pictures) == len(Mood)


def test_no_picture_is_cut_off_at_its_sides_or_top():
    frame = Frame(Viewport(640, 360), Device.MOUSE)
    for character in CAST:
        for art in Actor(Timeline(), character).pictures(frame, 120):
            picture = art.render()
            ink = picture.get_bounding_rect(200)
            assert ink.left > 0 < ink.top, (character.name, art.mood)
            assert ink.right < picture.width, (character.name, art.mood)


@pytest.mark.parametrize("mood", Mood)
def test_a_reaction_moves_briefly_and_uses_only_preloaded_pictures(mood):
    timeline = Timeline()
    actor = Actor(timeline, CAST[0])
    at_rest = composed(Actor(Timeline(), CAST[0], mood))
    actor.react(mood, still=False)
    timeline.advance(0.13)
    assert composed(actor) != at_rest
    preloaded = actor.pictures(Frame(Viewport(640, 360), Device.MOUSE), 60)
    assert {sprite.art for sprite in composed(actor)[1:]} <= set(preloaded)
    timeline.advance(0.48)
    assert (composed(actor), timeline.moving) == (at_rest, False)


def test_a_still_reaction_changes_only_the_face():
    timeline = Timeline()
    actor = Actor(timeline, CAST[0])
    actor.react(Mood.SHOCKED, still=True)
    assert composed(actor) == composed(Actor(Timeline(), CAST[0], Mood.SHOCKED))
    assert not timeline.moving


def test_everyone_has_enough_short_lines_of_their_own_for_every_cue():
    said = []
    for character in CAST:
        assert set(SCRIPTS[character]) == (set(Cue) if character.level else TARGETS | WATCHING)
        for cue, reaction in SCRIPTS[character].items():
            assert len(reaction.lines) >= (3 if cue in RARE else 4 if cue in TARGETS else 5)
            assert line(character, cue) in reaction.lines
            said += reaction.lines
    assert [words for words in said if len(words) > 30] == []
    assert len(set(said)) == len(said)


def test_nobody_enjoys_the_players_bad_luck_or_beams_at_losing():
    cues = (Cue.PLAYER_POOR, Cue.PLAYER_ZERO, Cue.TARGET_MISSED)
    moods = {mood_for(character, cue) for character in CAST for cue in cues}
    moods |= {mood_for(character, Cue.LOST) for character in PLAYERS}
    assert not moods & {Mood.HAPPY, Mood.THRILLED, Mood.SMUG}


def test_a_bag_deals_every_line_before_any_again_and_none_twice_running():
    bag = Bag(("a", "b", "c"))
    dealt = [bag.deal() for _ in range(300)]
    assert all(sorted(dealt[start : start + 3]) == ["a", "b", "c"] for start in range(0, 300, 3))
    assert all(first != second for first, second in pairwise(dealt))


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_in_the_picker_only_the_focused_rival_reacts(launch, reduced_motion):
    rig = launch(device=Device.KEYBOARD, reduced_motion=reduced_motion)
    rig.press("versus")
    rig.settle()
    rig.key(pygame.K_RIGHT)
    rig.step()
    assert rig.scene.moving is not reduced_motion
    assert faces(rig) == [Mood.CALM, Mood.CALM, Mood.SMUG, Mood.CALM]
    assert all(words in rig.control("hard").label for words in ("Hard", "Baron", "Averages"))


def test_in_the_picker_the_rival_under_the_mouse_reacts(launch):
    rig = launch()
    rig.press("versus")
    rig.settle()
    pixel = tuple(map(rig.frame.px, rig.control("easy").area.centre))
    rig.post(pygame.MOUSEMOTION, pos=pixel, rel=(9, 9), buttons=(0, 0, 0), touch=False)
    rig.step()
    assert faces(rig) == [Mood.THRILLED, Mood.CALM, Mood.CALM, Mood.CALM]
