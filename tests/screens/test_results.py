"""The race of totals, the fuss that a result gets, and the whole card."""

from dataclasses import replace
from itertools import count

import pygame
import pytest

from game.cinq_o import CINQ_O
from game.daily import seed_for
from game.five_dice import FIVE_DICE
from game.sitting import SeedKind
from scenes.cast.characters import character_for
from scenes.cast.cues import Cue
from scenes.cast.lines import SCRIPTS
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Device
from scenes.render.dice import MascotFace, RestingDie, Skin
from scenes.results.scene import ResultsScene
from scenes.settings import Speed
from tests.screens.test_layout import faults
from tests.support.games import at_turn, played
from tests.support.helpers import setup_of
from tests.support.marks import every_device
from tests.support.playing import press
from tests.support.tour import SIX_PLAYERS

SOLO, PAIR = setup_of().players, setup_of("human,easy").players
BEAMING = {MascotFace.HAPPY, MascotFace.THRILLED}


def finished(players, wanted=lambda match: True, game=FIVE_DICE):
    games = (played(game, players, f"S{n}", at_turn(99, 0), "easy") for n in count())
    return next(sitting for sitting in games if wanted(sitting.match))


def won_by(seat):
    return finished(PAIR, lambda match: match.winners == (seat,))


def scoring(least, most):
    return finished(SOLO, lambda match: least <= match.state.totals[0] <= most)


def show(rig, sitting):
    """Returns a list, which fills with the sounds that are played."""
    sounds = []
    rig.platform.audio.play = lambda sound, step=None: sounds.append(sound)
    rig.context.finish_game(sitting)
    rig.context.go.results(sitting)
    rig.step()
    return sounds


def faces(rig):
    dice = (sprite.art for sprite in rig.frame.sprites if isinstance(sprite.art, RestingDie))
    return {die.face for die in dice if die.skin is Skin.MASCOT}


def test_the_totals_race_before_anything_tells_who_has_won(launch):
    rig, sitting = launch(), won_by(0)
    show(rig, won_by(1))
    sounds = show(rig, sitting)
    mine, theirs = sitting.match.state.totals
    figures = []
    while "You win!" not in rig.text:
        figures.append([int(line.text) for line in rig.frame.text_lines if line.text.isdigit()])
        assert ("win" in rig.text, "Best" in rig.text, faces(rig)) == (
            False,
            False,
            {MascotFace.CURIOUS},
        )
        assert (set(sounds) <= {Sound.COUNT}, rig.scene.speech(rig.frame)) == (True, None)
        rig.step(0.05)
    assert 20 <= len(figures) <= 42
    assert (figures[0], figures[-1]) == ([0, 0], [mine, theirs])
    assert all(second == min(first, theirs) for first, second in figures)
    assert (sounds.count(Sound.COUNT) > 10, sounds[-1]) == (True, Sound.WIN)


@every_device
def test_a_press_ends_the_race_and_even_a_double_one_does_nothing_else(launch, device):
    rig = launch(device=device)
    show(rig, won_by(0))
    rig.settle()
    again = rig.control("play again").area.centre
    show(rig, won_by(1))
    rig.wait(0.5)
    for _ in range(2):
        if device.points:
            rig.tap_at(again)
        elif device is Device.GAMEPAD:
            rig.button(pygame.CONTROLLER_BUTTON_A)
        else:
            rig.key(pygame.K_SPACE)
        assert "Pip wins!" in rig.text
        rig.wait(0.15)
    rig.look()
    rig.press("play again")
    assert not isinstance(rig.scene, ResultsScene)


def test_a_press_that_just_misses_the_race_starts_no_game(launch):
    rig = launch()
    show(rig, won_by(1))
    rig.until(lambda: "Pip wins!" in rig.text)
    rig.key(pygame.K_SPACE)
    assert isinstance(rig.scene, ResultsScene)


@pytest.mark.parametrize("setting", [{"reduced_motion": True}, {"animation": Speed.INSTANT}])
def test_without_motion_the_outcome_is_there_at_once(launch, setting):
    rig, sitting = launch(**setting), won_by(1)
    assert show(rig, sitting) == [Sound.LOSE]
    assert all(str(words) in rig.text for words in ("Pip wins!", *sitting.match.state.totals))
    assert faces(rig) == {MascotFace.GLUM}


def test_the_fuss_is_in_proportion_to_the_score(launch):
    rig = launch(reduced_motion=True)
    for sitting, words, sound, beams in (
        (scoring(0, 130), "Tough game", Sound.LAND, False),
        (scoring(140, 169), "Your best yet", Sound.SCORE, False),
        (scoring(225, 279), "New best!", Sound.WIN, True),
        (scoring(170, 224), "Not bad", Sound.SCORE, False),
    ):
        assert show(rig, sitting) == [sound]
        assert (words in rig.text, bool(faces(rig) & BEAMING)) == (True, beams)
    assert f"Best: {scoring(225, 279).match.state.totals[0]}.  Games played: 4." in rig.text


def test_a_poor_daily_gets_no_party(launch):
    rig = launch(reduced_motion=True)
    days = (rig.context.today().replace(2026, 1, day) for day in range(1, 29))
    games = (played(FIVE_DICE, SOLO, seed_for(day), at_turn(99, 0), "easy") for day in days)
    poor = next(sitting for sitting in games if sitting.match.state.totals[0] < 170)
    daily = replace(poor, stamp=replace(poor.stamp, seed_kind=SeedKind.DAILY))
    assert show(rig, daily) == [Sound.SCORE]
    assert ("Bronze medal That was the daily of" in rig.text, faces(rig) & BEAMING) == (True, set())


def test_the_tally_shows_from_the_second_game(launch):
    rig = launch(reduced_motion=True, banter=False)
    show(rig, won_by(0))
    assert "1 win" not in rig.text
    show(rig, won_by(1))
    assert "You 1 win Pip 1 win" in rig.text


def test_a_rematch_opens_with_the_tally_in_which_a_draw_is_nobodys_win(launch):
    rig = launch(reduced_motion=True, banter=False)
    drawn = finished(PAIR, lambda match: len(match.winners) == 2)
    for sitting, words in ((drawn, "Nobody has won yet."), (won_by(0), "Wins so far: You 1.")):
        show(rig, sitting)
        press(rig, "play again")
        assert words in rig.text


def test_the_rival_has_a_parting_line_until_it_is_turned_off(launch):
    rig = launch(size=(390, 780))
    lines = SCRIPTS[character_for("easy")][Cue.LOST].lines
    for wanted in (True, False):
        show(rig, won_by(0))
        rig.settle()
        assert any(line in rig.text for line in lines) == wanted
        rig.context.go.settings()
        rig.settle()
        for key in ("banter", "close"):
            press(rig, key)


@pytest.mark.parametrize("size", [(320, 568), (568, 320)], ids=str)
@pytest.mark.parametrize("game", [FIVE_DICE, CINQ_O], ids=lambda game: game.id)
def test_the_card_has_every_score_of_six_players(launch, size, game):
    rig = launch(size=size, device=Device.KEYBOARD, reduced_motion=True)
    sitting = finished(SIX_PLAYERS, game=game)
    show(rig, sitting)
    rig.settle()
    assert list(faults(rig, size)) == []
    press(rig, "card")
    columns, seen = {player.name: [] for player in SIX_PLAYERS}, []
    while rig.text not in seen:
        seen.append(rig.text)
        assert list(faults(rig, size)) == []
        lines = rig.frame.text_lines
        for head in (line for line in lines if line.text in columns):
            under = (line for line in lines if abs(line.area.centre[0] - head.area.centre[0]) < 1)
            columns[head.text] += [int(line.text) for line in under if line.text.isdigit()]
        if any(control.id == "next" for control in rig.frame.controls):
            press(rig, "next")
    state = sitting.match.state
    for seat, column in enumerate(columns.values()):
        if game is CINQ_O:
            assert column == [*state.scores[seat], state.totals[seat]]
        else:
            card = state.cards[seat]
            upper = [*card.boxes[:6], card.upper_total, card.upper_bonus]
            assert column == [*upper, *card.boxes[6:], card.extra_bonus, card.total]
