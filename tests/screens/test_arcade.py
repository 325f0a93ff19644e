"""An Arcade run on the screen."""

import json

import pygame
import pytest

from game.arcade import ARCADE
from game.arcade.charms import CHARMS
from game.arcade.state import HEARTS, SLOTS
from game.arcade.twists import TWISTS
from game.challenge import Challenge
from game.faces import DICE
from game.five_dice import FIVE_DICE
from scenes.arcade.floors import FloorsDialog
from scenes.cabinet.initials import InitialsDialog
from scenes.cabinet.words import TROPHY_WORDS
from scenes.games.arcade import names
from scenes.games.arcade.count_up import beats_of
from scenes.games.arcade.pictures import Heart
from scenes.games.arcade.words import rival_name
from scenes.games.five_dice.shortcuts import richest_box
from scenes.games.five_dice.words import box_name
from scenes.launch import from_query
from scenes.platform.assets import TABLES
from scenes.platform.input.actions import Command, Device, Direction
from scenes.results.run_over import RunOverScene
from scenes.settings import Speed
from tests.support.careers import fair_game, run_result
from tests.support.helpers import ROOT, five_dice, setup_of
from tests.support.marks import every_device
from tests.support.moments import best_box, heart_lost, sit
from tests.support.playing import make_move, moves_of, play_to_the_results, press, to_the_results
from tests.support.rig import Rig
from tests.support.runs import lost_late, run_at
from tests.support.tour_looks import add_results

INSTANT = {"animation": Speed.INSTANT}


def point_at(rig, key):
    """Tap it, or move the ring to it."""
    if rig.device.points:
        rig.press(key)
    for step in () if rig.device.points else rig.routes()[key]:
        rig.send(step)
    rig.settle()


def said(rig):
    return " ".join(rig.scene.speech(rig.frame))


def may_change_a_die(state):
    return state.thrown and any(charm.id == "pancake" for charm in state.awake)


@every_device
def test_a_whole_run_from_the_title_to_the_next(launch, home, monkeypatch, device):
    seed = run_at(lambda state: state.cleared).match.seed
    monkeypatch.setattr("scenes.setup.new_game.fresh_seed", lambda _choose: seed)
    size = (390, 780) if device is Device.TOUCH else (640, 360)
    rig = launch(size=size, device=device, **INSTANT)
    press(rig, "arcade")
    total = play_to_the_results(rig).match.state.totals[0]
    assert isinstance(rig.scene, InitialsDialog)
    for _ in range(0 if device.points else 3):
        rig.send(Direction.RIGHT)
    press(rig, "done")
    assert ("Champion!" in rig.text, f"{total:,}" in rig.text, "AAA" in rig.text) == (True,) * 3

    (kept,) = home.glob("*finished.*")
    record = json.loads(kept.read_text())["record"]
    code, out, _ = five_dice("verify", "-", "--json", stdin=json.dumps(record).encode())
    assert (code, json.loads(out)["totals"], json.loads(out)["winners"]) == (0, [total], [1])

    press(rig, "play again")
    press(rig, "roll")
    assert moves_of(rig) == ["roll"]
    rig = launch(device=device)
    assert f"High score: {total:,}" in rig.text
    press(rig, "continue")
    assert (rig.sitting.match.game, moves_of(rig)) == (ARCADE, ["roll"])


def test_after_a_loss_one_press_starts_again_and_the_score_is_signed(launch):
    rig = launch(device=Device.KEYBOARD)
    add_results(rig, run_result("earlier", 999).signed("ADA"))
    to_the_results(rig, lost := run_at(lost_late))
    state = lost.match.state
    assert isinstance(rig.scene, RunOverScene)
    assert f"{state.target - state.made} point" in rig.text
    rig.key(pygame.K_SPACE)
    assert (rig.sitting.match.game, moves_of(rig)) == (ARCADE, [])
    assert [run.initials for run in rig.context.saves.history().high_scores()] == ["ADA", "ADA"]


def test_the_first_run_teaches_itself_and_the_second_does_not(launch, monkeypatch):
    seed = run_at(lambda state: state.cleared).match.seed
    monkeypatch.setattr("scenes.setup.new_game.fresh_seed", lambda _choose: seed)
    rig = launch(taught=frozenset(), **INSTANT)
    press(rig, "arcade")
    assert isinstance(rig.scene, FloorsDialog)
    press(rig, "go")
    seen = ""
    while not isinstance(rig.scene, FloorsDialog):
        seen += rig.text
        make_move(rig, rig.sitting.match.computer_move(TABLES, "hard"))
        rig.settle()
    for lesson in ("Beat Pip's target", "hold them", "Your first charm", "Here comes the twist"):
        assert lesson in seen
    assert "a fresh card" in rig.text
    rig = launch(**INSTANT)
    rig.context.override_settings(taught=rig.context.saves.settings()["taught"])
    for key in ("arcade", "new game"):
        press(rig, key)
    assert "Beat Pip's target" not in rig.text
    assert "in three turns" in rig.text


def test_a_link_goes_straight_to_the_table_even_the_first_time(home):
    rig = Rig(home, from_query([("game", "arcade")]).setup, (640, 360), taught=False)
    rig.key(pygame.K_SPACE)
    assert moves_of(rig) == ["roll"]
    rig.close()


def test_a_link_for_two_players_says_why_not():
    launch = from_query([("game", "arcade"), ("players", "human,easy")])
    assert len(launch.setup.players) == 1
    assert list(launch.notices()) == [
        'The link\'s "players" was ignored: Arcade takes 1 player, not 2.'
    ]


@pytest.mark.parametrize(
    ("games", "first", "absent"),
    [((ARCADE,), "arcade", {"solo", "versus"}), ((FIVE_DICE,), "solo", {"arcade"})],
    ids=["only", "without"],
)
def test_a_site_may_offer_only_arcade_or_leave_it_out(launch, games, first, absent):
    rig = launch(device=Device.KEYBOARD)
    rig.context.launch = rig.context.launch._replace(games=games)
    rig.context.go.title()
    rig.settle()
    assert (rig.scene.focus.id, absent & {c.id for c in rig.frame.controls}) == (first, set())
    rig.key(pygame.K_SPACE)
    assert rig.sitting.match.game is games[0]


@every_device
def test_each_charm_and_the_twist_explain_themselves(launch, device):
    rig = launch(size=(1280, 720), device=device, **INSTANT)
    for wanted in (lambda s: s.rival == 6 and not s.throws, lambda s: s.rival == 6 and s.offer):
        sit(rig, run := run_at(wanted))
        state = run.match.state
        for charm in state.charms:
            assert names.line(charm) not in rig.text
            point_at(rig, f"charm:{charm.id}")
            assert names.line(charm) in rig.text
    sit(rig, run := run_at(lambda state: state.rival == 7 and state.throws))
    point_at(rig, "twist")
    assert names.line(run.match.state.twists[2]) in rig.text


def test_every_charm_and_twist_has_words_that_give_its_figures():
    assert names.WORDS.keys() == {modifier.id for modifier in (*CHARMS, *TWISTS)}
    for charm in CHARMS:
        figures = [charm.adds, charm.adds_step, charm.times_step, charm.times * (charm.times != 1)]
        assert [f for f in figures if f and f"{f:g}" not in names.line(charm)] == [], charm.id
        assert len(names.line(charm)) <= 60


def test_the_manual_lists_them_as_the_game_does():
    rows = [f"| `{each.id}` | {names.line(each)} |" for each in (*CHARMS, *TWISTS)]
    manual = (ROOT / "docs" / "arcade.md").read_text(encoding="utf-8").splitlines()
    assert [line for line in manual if line in rows] == rows


@every_device
def test_a_charm_changes_the_very_die_that_is_picked_and_undo_puts_it_back(launch, device):
    rig = launch(device=device)
    sit(rig, run_at(lambda state: may_change_a_die(state) and len(set(state.dice)) < DICE))
    faces = rig.sitting.tray.faces
    last = max(at for at in range(DICE) if faces.count(faces[at]) > 1)
    for key in ("charm:pancake", f"die:{last}"):
        press(rig, key)
    flipped = (*faces[:last], 7 - faces[last], *faces[last + 1 :])
    assert (rig.sitting.tray.faces, moves_of(rig)[-1]) == (flipped, f"use pancake {faces[last]}")
    assert ("Used" in rig.text, rig.context.saves.unfinished.of(ARCADE)) == (True, [rig.sitting])
    press(rig, "undo")
    assert (rig.sitting.tray.faces, "Used" in rig.text) == (faces, False)


def test_back_puts_an_armed_charm_down_and_only_then_pauses(launch):
    rig = launch(device=Device.KEYBOARD)
    sit(rig, run_at(may_change_a_die))
    press(rig, "charm:pancake")
    assert "Pick a die to change" in rig.text
    for paused in (False, True):
        rig.key(pygame.K_ESCAPE)
        rig.settle()
        assert ("Pick a die to change" in rig.text, "Paused" in rig.text) == (False, paused)


def test_a_die_that_the_twist_forbids_is_refused_as_it_is_held(launch):
    def slippery(state):
        return (
            state.twist and state.twist.id == "banana_skin" and 6 in state.dice and state.rolls_left
        )

    rig = launch()
    sit(rig, run := run_at(slippery))
    press(rig, f"die:{run.tray.faces.index(6)}")
    assert (rig.sitting.tray, "6s cannot be held." in rig.text) == (run.tray, True)


def test_a_sixth_charm_asks_which_makes_way_and_can_be_undone(launch):
    rig = launch(device=Device.KEYBOARD)
    sit(rig, run := run_at(lambda s: s.offer and len(s.charms) == SLOTS and s.rival == 6))
    new, old = run.match.state.offer[1].id, run.match.state.charms[2].id
    for key in (f"offer:{new}", "back", f"offer:{new}", f"drop:{old}"):
        press(rig, key)
    assert moves_of(rig)[-1] == f"take {new} for {old}"
    press(rig, "undo")
    assert (rig.sitting.match, "Pick a charm" in rig.text) == (run.match, True)
    rig.key(pygame.K_u)
    assert rig.sitting.match == run.match


def rich(state):
    payout = state.throws and state.payout(best_box(state))
    return payout and payout.times > 1 and len(payout.effects) > 2


def test_the_count_gives_each_die_and_charm_a_turn_and_ends_on_the_preview():
    run = run_at(lambda state: state.cleared)
    for step, sitting in zip(run.match.steps, run.match.states_after(), strict=True):
        state = step.before
        for box in state.card.open_boxes if sitting.turns != state.turns else ():
            beats, payout = beats_of(state, state.dice, box), state.payout(box)
            assert (beats[-1].pop.figure if beats else 0) == payout.points
            sources = [beat.source for beat in beats if beat.source]
            assert set(sources) == {effect.source for effect in payout.effects}
            assert not beats or (beats[-1].base, beats[-1].times) == (payout.base, payout.times)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_sum_is_told_with_or_without_motion_and_to_a_screen_reader(launch, reduced_motion):
    rig = launch(size=(1280, 720), reduced_motion=reduced_motion)
    sit(rig, run := run_at(rich))
    state = run.match.state
    box = best_box(state)
    assert rig.control(f"box:{box.id}").label == f"{box_name(box)}: {state.pays(box):,} points"
    rig.press(f"box:{box.id}")
    assert rig.play_scene.board.dice.count_up.counting != reduced_motion
    rig.settle()
    assert f"= {state.pays(box)}." in rig.text
    assert f"= {state.pays(box)}." in said(rig)
    assert (
        f"{state.made + state.pays(box)} of {state.target}. {rig.sitting.match.state.hearts} heart"
        in said(rig)
    )


def test_the_next_press_ends_the_count(launch):
    rig = launch()
    sit(rig, run := run_at(lambda state: rich(state) and state.turns_left > 1 and not state.twist))
    rig.press(f"box:{best_box(run.match.state).id}")
    rig.wait(0.5)
    rig.press("roll")
    assert (moves_of(rig)[-1], rig.play_scene.board.dice.count_up.counting) == ("roll", False)


@pytest.mark.parametrize("gap", [0.1, 0.3])
def test_the_rival_does_not_react_to_a_score_that_was_undone_and_played_on_from(launch, gap):
    rig = launch(setup_of(game=ARCADE))
    press(rig, "roll")
    for key in ("box:chance", "undo", "roll"):
        rig.press(key)
        rig.wait(gap)
    rig.settle()
    assert moves_of(rig) == ["roll", "roll"]


@pytest.mark.parametrize(
    "wanted", [lambda s: s.rival == 7, lambda s: s.hearts == 1 and s.rival < 5]
)
def test_a_miss_that_would_end_the_run_is_told_before_it(launch, wanted):
    rig = launch(size=(1280, 720), **INSTANT)
    sit(rig, run_at(lambda state: state.offer and wanted(state), "normal"))
    assert "A miss ends the run." in rig.text
    press(rig, "pass")
    if isinstance(rig.scene, FloorsDialog):
        press(rig, "go")
    assert "or the run ends" in rig.text


def test_the_ring_never_offers_to_lose_a_heart_that_another_box_would_save(launch):
    def hangs_on_the_box(state):
        if state.turns_left != 1 or not state.throws:
            return False
        most = max(map(state.pays, state.card.legal_boxes(state.dice)))
        return state.pays(richest_box(state)) < state.target - state.made <= most

    rig = launch(device=Device.GAMEPAD, **INSTANT)
    sit(rig, run_at(hangs_on_the_box))
    for step in (Command.JUMP, Command.PRESS):
        rig.send(step)
        rig.settle()
    state = rig.sitting.match.state
    assert (state.turns_left, state.made >= state.target) == (0, True)


def test_a_pad_is_prompted_on_an_upright_phone(launch):
    rig = launch(size=(390, 780), device=Device.GAMEPAD, **INSTANT)
    sit(rig, run_at(lambda state: state.throws))
    rig.send(Direction.LEFT)
    rig.settle()
    assert "Hold or score" in rig.text


def hearts_on_the_felt(rig):
    """Whether each is broken, from left to right. The first three are the header's."""
    hearts = [sprite.art for sprite in rig.frame.sprites if isinstance(sprite.art, Heart)]
    return [heart.broken for heart in hearts[HEARTS:]]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_miss_breaks_a_heart_in_plain_sight_and_undo_mends_it(launch, reduced_motion):
    rig = launch(reduced_motion=reduced_motion)
    heart_lost(rig)
    state, seen = rig.sitting.match.state, []
    for _ in range(40):
        rig.wait(0.1)
        seen += [hearts for hearts in [hearts_on_the_felt(rig)] if hearts not in seen]
    before, after = ([at >= state.hearts + more for at in range(HEARTS)] for more in (1, 0))
    assert seen == ([after] if reduced_motion else [[], before, after])
    for words in ("you lose a heart", f"You go on to {rival_name(state.rival + 1)}."):
        assert (words in rig.text, words in said(rig)) == (True, True)
    press(rig, "undo")
    assert hearts_on_the_felt(rig) == []


def test_missing_the_ninth_target_breaks_every_heart(launch):
    rig = launch(**INSTANT)
    sit(rig, run_at(lambda s: lost_late(s) and s.summary.beaten > 6))
    assert hearts_on_the_felt(rig) == [True] * HEARTS


def test_a_champion_who_goes_again_at_once_is_told_of_the_trophy_then_and_not_later(launch):
    rig = launch(size=(1280, 720))
    run = fair_game(ARCADE, run_at(lambda state: state.cleared).match.seed, level="hard")
    rig.context.finish_game(run)
    rig.context.go.results(run)
    rig.wait(1)
    assert not set(rig.context.saves.announced.entries())
    rig.press("play again")
    assert "Champion" in rig.context.notices.showing
    earned = rig.context.saves.history().earnings().trophies
    assert set(rig.context.saves.announced.entries()) == earned


def test_a_sleeping_charm_says_so(launch):
    rig = launch(**INSTANT)
    sit(rig, run := run_at(lambda state: state.awake and state.awake != state.charms))
    for charm, asleep in zip(run.match.state.charms, (True, False), strict=False):
        point_at(rig, f"charm:{charm.id}")
        assert (f"{names.name(charm)} is asleep" in rig.text) == asleep


@pytest.mark.parametrize("size", [(320, 568), (568, 320)], ids=str)
def test_all_that_a_run_has_earned_is_named_before_a_quick_player_goes_again(launch, size):
    rig, run = launch(size=size), fair_game(ARCADE, run_at(lost_late).match.seed, level="hard")
    rig.context.finish_game(run)
    earned = rig.context.saves.history().earnings().trophies
    rig.context.go.results(run)
    rig.wait(1.2)
    assert len(earned) > 1
    assert [key for key in earned if TROPHY_WORDS[key][0] not in rig.text] == []
    lines = rig.frame.text_lines
    (heading,) = (line.area for line in lines if line.text == "Look what you have won!")
    assert heading.y > next(line.area for line in lines if "short" in line.text).bottom
    assert set(rig.context.saves.announced.entries()) == set(earned)


def test_a_run_is_passed_on_as_a_challenge(launch):
    rig, run = launch(**INSTANT), run_at(lost_late)
    to_the_results(rig, run)
    for key in ("close", "share"):
        press(rig, key)
    code = Challenge.of(run.match, 0).code
    assert code in rig.text
    rig = launch(from_query([("challenge", code)]).setup, (1280, 720))
    assert (rig.sitting.match.state, rig.sitting.match.game) == (run.match.steps[0].before, ARCADE)
    assert f"{run.match.state.totals[0]:,}" in rig.text


def test_a_computer_plays_a_run_by_itself(launch):
    rig = launch(setup_of("easy", game=ARCADE), computer=Speed.FAST, animation=Speed.FAST)
    rig.until(lambda: isinstance(rig.scene, RunOverScene))
    assert ("Stopped by" in rig.text, rig.context.saves.history().high_scores()) == (True, [])
