"""Seed ARCADE opens with 2 4 6 5 2."""

import re
from itertools import combinations, product

import pygame
import pytest

from game.cinq_o import CINQ_O
from game.cinq_o.moves import parse_move
from game.cinq_o.rules import State
from game.five_dice import FIVE_DICE
from game.moments import moments
from game.review import review
from game.thought import conclude
from scenes.games.catalog import INFO
from scenes.launch import Launch
from scenes.platform.assets import TABLES
from scenes.play.board import Caption
from scenes.render.dice import RestingDie
from scenes.results.scene import ResultsScene
from scenes.settings import Speed
from scenes.ui.theme import Text
from tests.support.games import at_turn, played
from tests.support.helpers import setup_of
from tests.support.marks import every_classic, every_device
from tests.support.playing import make_move, play_to_the_results, press
from tests.support.positions import random_positions
from tests.support.races import solo
from tests.support.runs import SOLO


@every_device
def test_the_first_hint_asks_first_says_why_and_has_its_figures_a_press_away(launch, device):
    rig = launch(setup_of(), device=device)
    for key in ("roll", "hint", "not now"):
        press(rig, key)
    assert (rig.sitting.stamp.assisted, "Best:" in rig.text) == (False, False)
    for key in ("hint", "show hint"):
        press(rig, key)
    assert (
        "Best: hold 2-2 Go for three 2s, to help the bonus. You get that about 2 times in 3."
        in rig.text
    )
    press(rig, "hint")
    (_, top), (_, second), *_ = conclude(FIVE_DICE.values(rig.sitting.match.state, TABLES))
    assert f"The exact odds are {1 - (5 / 6) ** 6:.1%}." in rig.text
    assert re.search(f"Hold 2-2 {top:.1f} Hold a 5 {second:.1f}", rig.text)
    for key in ("got it", "roll"):
        press(rig, key)
    assert "Best:" not in rig.text
    rig = launch(setup_of(), device=device)
    press(rig, "hint")
    assert (rig.sitting.stamp.assisted, "Best:" in rig.text) == (True, True)


@every_classic
def test_no_move_names_a_lone_die_as_if_it_were_a_count(game):
    say, positions = INFO[game].board.say, random_positions(game, 6)
    said = {say(p.state, move) for p in positions for move in game.legal_moves(p.state)}
    assert any(re.search(r"(hold|rack) a \d", move) for move in said)
    assert [move for move in said if re.search(r"(hold|rack|bank) \d(?!-)", move)] == []


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("rack 1 bank 1", "rack a 1"),
        ("rack 1", "rack a 1 from the Bank"),
        ("rack 1 2", "rack 1-2 (a 1 from the Bank)"),
        ("rack 1 1", "rack 1-1"),
        ("rack 2 bank 1 1 lock", "rack a 2, bank a 1, lock"),
    ],
)
def test_a_rack_is_said_as_the_arrows_show_it_when_the_bank_and_the_table_share_a_face(move, words):
    state = State(((),), throws=2, rack=(3,), bank=(1,), table=(1, 2, 6))
    assert INFO[CINQ_O].board.say(state, parse_move(move)) == words


def test_no_two_racks_are_said_alike():
    say = INFO[CINQ_O].board.say
    for bank, table in product(((), (1,), (1, 1), (1, 2)), ((1, 1), (1, 2), (2, 3))):
        state = State(((),), throws=2, rack=(6,) * (3 - len(bank)), bank=bank, table=table)
        moves = [move for move in CINQ_O.legal_moves(state) if not state.ends_turn(move)]
        assert len({say(state, move) for move in moves}) == len(moves) > 1


@pytest.mark.unpainted
@every_classic
def test_the_longest_reasons_fit_the_smallest_screens(launch, game):
    explain, positions = INFO[game].board.explain, random_positions(game, 6)
    said = (conclude(explain(p.state, p.computer_move(TABLES, "perfect"))) for p in positions)
    longest = sorted({why.sentence for why in said}, key=len)[-12:]
    rig = launch(setup_of("human,easy", game=game), animation=Speed.INSTANT)
    for key in ("roll", "hint", "show hint"):
        press(rig, key)
    for size, sentence in product([(320, 568), (568, 320), (640, 360), (390, 780)], longest):
        rig.play_scene.adviser.hint = Caption("Best: 25 in Three of a kind", sentence)
        rig.resize(size)
        rig.key(pygame.K_F9)
        shown = rig.frame.text_lines
        runs = (shown[start:end] for start, end in combinations(range(len(shown) + 1), 2))
        (lines,) = (run for run in runs if " ".join(line.text for line in run) == sentence)
        targets = [control.area.inset(2) for control in rig.frame.controls]
        assert [line.text for line in lines if any(map(line.area.overlaps, targets))] == [], size


def test_on_a_narrow_phone_a_long_best_move_takes_two_lines_rather_than_shrink(launch):
    rig = launch(size=(320, 568), language="de")
    rig.sit(played(CINQ_O, SOLO, "L0", at_turn(6, 1), "hard"))
    rig.settle()
    for key in ("hint", "show hint", "hint"):
        press(rig, key)
    lines = [line for line in rig.frame.text_lines if line.colour == rig.frame.theme.gold]
    assert [line.text for line in lines] == ["Am besten: eine 2 ablegen,", "eine 2 parken, sichern"]
    assert [round(line.size) for line in lines] == [Text.BODY] * 2


def test_a_hint_in_cinq_o(launch):
    rig = launch(setup_of(game=CINQ_O))
    press(rig, "roll")
    rig.button(pygame.CONTROLLER_BUTTON_Y)
    press(rig, "show hint")
    assert "Best: rack" in rig.text


def test_the_coach_speaks_only_after_a_costly_move(launch):
    rig = launch(setup_of("human,easy"), coach=True)
    press(rig, "roll")
    rig.press("box:large_straight")
    rig.wait(1)
    assert re.search(r"Coach: that gave up about \d+ points. Better was: hold 2-2.", rig.text)
    press(rig, "hint")
    assert ("help the bonus" in rig.text, "0 in Large straight (yours)" in rig.text) == (
        True,
        True,
    )
    for key in ("got it", "undo"):
        press(rig, key)
    (best, _), *_ = conclude(FIVE_DICE.values(rig.sitting.match.state, TABLES))
    for position in rig.sitting.tray.steps_to(best)[-1].held:
        press(rig, f"die:{position}")
    press(rig, "roll")
    assert ("Coach" in rig.text, rig.sitting.stamp.assisted) == (False, True)


def test_an_assisted_game_sets_no_best(launch):
    rig = launch(setup_of(seed=None), coach=True, animation=Speed.INSTANT)
    play_to_the_results(rig)
    rig.settle()
    assert "You had hints, so this can't be your best score" in rig.text
    assert rig.context.saves.profile(FIVE_DICE).best is None


def test_a_site_can_remove_the_hint_and_the_coach(launch):
    rig = launch(setup_of(), coach=True)
    rig.context.launch = Launch(hints=False)
    rig.context.go.play(rig.sitting)
    rig.settle()
    press(rig, "roll")
    rig.key(pygame.K_h)
    press(rig, "box:large_straight")
    assert ("Hint" in rig.text, rig.sitting.stamp.assisted) == (False, False)
    for key in ("pause", "settings"):
        press(rig, key)
    assert "Coach" not in rig.text


@every_device
@every_classic
def test_results_lead_to_a_review_of_every_player(launch, device, game):
    rig = launch(size=(390, 780), device=device)
    sitting = played(game, setup_of("human,master").players, "ARCADE", at_turn(99, 0), "easy")
    (mine,) = conclude(review(sitting.match, TABLES, [0]))
    rig.context.go.results(sitting)
    rig.settle()
    press(rig, "review")
    press(rig, "tab:summary")
    figures = re.search(r"(\d+) par (\S+) luck (\S+) choices (\d+) total", rig.text)
    par, luck, choices, total = map(int, figures.groups())
    assert (par, choices, par + luck + choices) == (round(mine.expected), -round(mine.lost), total)
    assert f"they are worth about {total - choices}." in rig.text
    assert re.search(r"heading You Rex \d", rig.text), "the chart has a key"
    worst = f"-{max(decision.lost for decision in mine.decisions):.1f}"
    for key in ("tab:decisions", "worst"):
        press(rig, key)
    assert worst in rig.text
    press(rig, "player:more" if device.points else "player")
    on_master = rig.text
    press(rig, "tab:summary")
    assert "risks" in rig.text
    assert "mistake" not in (on_master + rig.text).lower()


@every_device
@every_classic
def test_the_review_opens_on_three_moments_that_can_be_tried_again(launch, device, game):
    rig, sitting = launch(device=device, animation=Speed.INSTANT), solo(game, "ARCADE", "easy")
    rig.context.go.results(sitting)
    rig.settle()
    press(rig, "review")
    worst, *_ = found = conclude(moments(sitting.match, 0, TABLES))
    state, review_dialog = worst.position.state, rig.scene
    card = " ".join(f"{line.name} {line.figure}" for line in INFO[game].card_lines(state))
    dice = [s.art.face for s in rig.frame.sprites if isinstance(s.art, RestingDie)]
    assert [face for _, face in INFO[game].dice_of(state)] == dice
    assert (card in rig.text, "1 of 3" in rig.text, "Better" in rig.text) == (True, True, False)
    press(rig, "try again")
    assert rig.sitting.match.state == state
    make_move(rig, worst.other)
    rig.settle()
    assert "That's it!" in rig.text
    for key in ("next", "show"):
        press(rig, key)
    assert rig.scene is review_dialog
    assert f"Better: {INFO[game].board.say(state, worst.other)}." in rig.text
    for _ in range([moment.is_good for moment in found].index(True)):
        press(rig, "next")
    assert "Well played!" in rig.text
    press(rig, "close")
    assert isinstance(rig.scene, ResultsScene)


@pytest.mark.unpainted
def test_only_a_costly_move_is_marked_in_red(launch):
    rig, sitting = launch(size=(390, 780)), solo(FIVE_DICE, "V5", "normal")
    losses = [d.lost for d in conclude(review(sitting.match, TABLES, [0]))[0].decisions]
    assert any(0 < lost < 0.5 for lost in losses)
    rig.context.go.review(sitting)
    rig.settle()
    press(rig, "tab:decisions")
    marks = set()
    for _ in range(6):
        lines = (line for line in rig.frame.text_lines if re.fullmatch(r"-[\d.]+", line.text))
        marks |= {(line.text, line.colour == rig.frame.theme.loss) for line in lines}
        press(rig, "next")
    assert marks == {(f"-{lost:.1f}", lost >= 2) for lost in losses if lost >= 0.5}


def test_with_a_damaged_table_the_rest_of_the_game_still_plays(launch, monkeypatch):
    monkeypatch.setattr(TABLES, "_decoded", {})
    monkeypatch.setattr(TABLES, "_read", lambda name: b"rubbish")
    rig = launch(setup_of("human,master"), animation=Speed.INSTANT, computer=Speed.INSTANT)
    for key in ("roll", "hint", "show hint"):
        press(rig, key)
    assert "missing or damaged" in rig.text
    assert play_to_the_results(rig).match.state.turns == (13, 13)
    rig.settle()
    press(rig, "review")
    assert "missing or damaged" in rig.text
