"""Dice sets and felts: how they are won and chosen, and what they change."""

from itertools import combinations

import pygame
import pytest

from game.arcade import ARCADE
from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.trophies import TROPHIES
from scenes.cabinet.dialog import CabinetDialog
from scenes.context import Context
from scenes.render.dice import RestingDie, Skin, TumblingDie, TurnedDie
from scenes.render.painter import Painter
from scenes.settings import Speed
from scenes.ui.looks import DICE_SETS, FELTS, PLUM, theme_of
from scenes.ui.theme import DEFAULT, HIGH_CONTRAST
from tests.screens.test_layout import faint_text, luminance
from tests.support.careers import fair_game
from tests.support.games import at_turn, played
from tests.support.helpers import setup_of
from tests.support.marks import every_device
from tests.support.playing import press
from tests.support.tour_looks import add_results, run

BY_ID = {look.id: look for look in (*DICE_SETS, *FELTS)}


def body_of(art):
    """The colour of a die that shows a 2, between its pips."""
    picture = art.render()
    return pygame.Vector3(picture.get_at(picture.get_rect().center)[:3])


def pixels(rig, colour):
    return pygame.mask.from_threshold(rig.platform.surface, colour, (6, 6, 6)).count()


def test_each_look_but_the_first_takes_a_trophy_of_its_own():
    needed = [look.trophy for look in (*DICE_SETS[1:], *FELTS[1:])]
    assert len(set(needed) & {trophy.id for trophy in TROPHIES}) == len(needed) == 10
    assert (DICE_SETS[0].trophy, FELTS[0].trophy) == ("", "")
    assert theme_of(DICE_SETS[0], FELTS[0]) is DEFAULT


@pytest.mark.parametrize("skin", [Skin.HELD, Skin.HI_LO, Skin.MASCOT])
def test_only_loose_dice_change_with_the_set(skin):
    pictures = (RestingDie(skin, 2, 40, 4, dice.material).render() for dice in DICE_SETS)
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == 1


def test_no_set_is_like_another_or_like_held_dice_or_the_hi_lo_die():
    bodies = [body_of(RestingDie(Skin.WHITE, 2, 60, 0, dice.material)) for dice in DICE_SETS]
    held, hi_lo = body_of(RestingDie(Skin.HELD, 2, 60)), pygame.Color(DEFAULT.hi_lo)[:3]
    assert held.distance_to(pygame.Color(DEFAULT.gold)[:3]) < 40
    assert min(a.distance_to(b) for a, b in combinations([*bodies, held, hi_lo], 2)) > 90


@pytest.mark.parametrize("dice", DICE_SETS, ids=lambda dice: dice.id)
def test_a_set_keeps_its_colour_as_it_moves_and_its_pips_stand_out(dice):
    material = dice.material
    for art in (
        RestingDie(Skin.WHITE, 2, 60, 4, material),
        TurnedDie(Skin.WHITE, 2, 60, 20, 1, material),
        TumblingDie("white-tumbling", 2, 60, 15, material),
    ):
        assert body_of(art).distance_to(material.lit) < 25
    pip = body_of(RestingDie(Skin.WHITE, 1, 60, 0, material))
    dark, light = sorted(map(luminance, (pip, material.lit)))
    assert (light + 0.05) / (dark + 0.05) > 4


@pytest.mark.parametrize("felt", FELTS[1:], ids=lambda felt: felt.id)
def test_all_that_is_written_on_a_felt_can_be_read(launch, monkeypatch, felt):
    monkeypatch.setattr(Context, "theme", felt.theme)
    rig = launch(animation=Speed.INSTANT)
    for game in (FIVE_DICE, CINQ_O):
        rig.context.go.play(played(game, setup_of().players, "ARCADE", at_turn(1, 2)))
        rig.settle()
        assert faint_text(rig, Painter()) == []


@every_device
def test_a_look_says_what_it_takes_and_once_won_a_press_chooses_it(launch, device):
    rig = launch(device=device, animation=Speed.INSTANT)
    context = rig.context

    def pick_candy():
        context.stack.push(CabinetDialog(context, "looks"))
        rig.settle()
        press(rig, "dice_set:candy")

    pick_candy()
    assert context.notices.showing == "Candy is locked. Score a full house in classic Five Dice."
    assert (context.theme, context.saves.settings()) == (DEFAULT, {})
    press(rig, "close")
    context.saves.finish(fair_game(FIVE_DICE, "T35"))
    add_results(rig, run("far", 300, 4))
    pick_candy()
    press(rig, "felt:cocoa")
    assert rig.frame.theme is theme_of(BY_ID["candy"], BY_ID["cocoa"])
    assert [c.label for c in rig.frame.controls if "in use" in c.label] == [
        "Candy, in use",
        "Cocoa, in use",
    ]


def test_a_choice_holds_over_a_restart_and_until_its_trophy_is_erased(launch):
    rig = launch()
    add_results(rig, run("won", 2000, 10))
    rig.context.change_settings(dice_set="obsidian", felt="ocean")
    rig = launch(setup_of(), animation=Speed.INSTANT)
    press(rig, "roll")
    assert pixels(rig, BY_ID["obsidian"].material.lit) > 2000
    assert pixels(rig, BY_ID["ocean"].theme.felt.rim) > 2000
    rig.context.go.statistics(FIVE_DICE)
    rig.settle()
    for key in ("tab:your data", "erase", "erase all"):
        press(rig, key)
    assert rig.context.theme is DEFAULT


def test_a_stored_look_that_is_unknown_or_not_earned_gives_the_usual_one(launch):
    launch().context.change_settings(dice_set="ruby", felt="tartan")
    rig = launch()
    assert (rig.context.theme, rig.context.notices.showing) == (DEFAULT, None)


def test_a_screens_own_felt_gives_way_to_a_choice_and_all_to_high_contrast(launch):
    rig = launch(setup_of(game=ARCADE))
    add_results(rig, run("won", 2000, 10))
    for felt, theme in (("", PLUM.theme), ("ocean", BY_ID["ocean"].theme), ("house", PLUM.theme)):
        rig.context.change_settings(felt=felt)
        assert rig.context.theme is theme
    rig.context.change_settings(high_contrast=True)
    assert rig.context.theme is HIGH_CONTRAST


def test_the_saves_are_not_read_for_every_frame(launch, monkeypatch):
    rig = launch()
    add_results(rig, run("won", 2000, 10))
    rig.context.change_settings(dice_set="obsidian")
    theme = rig.context.theme
    monkeypatch.delattr(type(rig.context.saves), "history")
    rig.wait(0.2)
    assert rig.frame.theme is theme is not DEFAULT
