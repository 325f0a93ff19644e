"""Two friends, each with saves of their own, and the codes that pass between them."""

import pygame
import pytest

from game.catalog import name_players
from game.challenge import Challenge, parse_challenge
from game.cinq_o import CINQ_O
from game.finish_line import winning_move
from game.five_dice import FIVE_DICE
from game.ghost import Ghost, find_ghost
from game.match import HUMAN, Player
from scenes.launch import Launch, from_query
from scenes.platform.assets import TABLES
from scenes.platform.input.actions import Device
from scenes.play.scene import PlayScene
from scenes.results.scene import ResultsScene
from tests.screens.test_statistics import saves_in
from tests.support.games import at_turn, played
from tests.support.helpers import setup_of
from tests.support.histories import send
from tests.support.marks import every_classic, every_device
from tests.support.playing import (
    enter_code,
    make_move,
    moves_of,
    play_to_the_results,
    press,
    to_the_results,
)
from tests.support.qr import scanned
from tests.support.races import daily, ghost_of, raced, set_clock, solo
from tests.support.remote import INSTANT
from tests.support.rig import Rig

unpainted = pytest.mark.unpainted


def link_to(code):
    return from_query([("challenge", code)]).setup


def copied(rig, *keys):
    for key in (*keys, "copy"):
        press(rig, key)
    return pygame.scrap.get_text()


def give_name(rig, name):
    press(rig, "name")
    rig.post(pygame.TEXTINPUT, text=name)
    rig.key(pygame.K_RETURN)
    rig.settle()


@unpainted
@every_classic
def test_a_race_goes_out_the_reply_comes_back_and_both_keep_the_tally(launch, tmp_path, game):
    ada = Rig(tmp_path / "ada", size=(640, 360))
    ada.context.override_settings(**INSTANT)
    original = played(game, setup_of("easy,human").players, "FRIEND", at_turn(99, 0), "easy")
    to_the_results(ada, original)
    press(ada, "share")
    give_name(ada, "Ada")
    invitation = copied(ada)
    ada.close()

    bo = launch(device=Device.KEYBOARD, player_name="Bo", **INSTANT)
    pygame.scrap.put_text(invitation)
    for key in ("friends", "enter a code", "paste", "done"):
        press(bo, key)
    assert f"I scored {original.match.state.totals[1]}" in bo.text
    answer = play_to_the_results(bo)
    assert (len(answer.match.players), answer.stamp.seed_kind) == (1, "chosen")
    assert "You beat Ada!" in bo.text
    assert "Races won: you 1, Ada 0." in bo.text
    press(bo, "reply")
    reply = pygame.scrap.get_text()
    assert bo.context.saves.profile(game).against("easy") == {"win": 0, "draw": 0, "loss": 0}
    bo.close()

    ada = Rig(tmp_path / "ada", size=(640, 360))
    ada.context.override_settings(**INSTANT)
    for _ in range(2):
        enter_code(ada, reply)
        assert "Bo wins!" in ada.text
        assert "Races won: you 0, Bo 1." in ada.text
        press(ada, "card")
        assert "You Bo" in ada.text
        for key in ("close", "main menu"):
            press(ada, key)
    assert (ada.context.saves.profile(game).played, ada.context.settings.player_name) == (1, "Ada")
    press(ada, "friends")
    assert "Races won: you 0, Bo 1." in ada.text
    press(ada, "close")
    enter_code(ada, find_ghost(reply).challenge.code)
    assert "Not this time" in ada.text, "the short code is a reply too"
    ada.close()


@every_device
def test_each_of_the_ghosts_turns_is_revealed_only_after_the_players_own(launch, device):
    ghost = ghost_of(FIVE_DICE, "ARCADE")
    rig = launch(link_to(ghost.code), device=device)
    for turn in (1, 2):
        before, after = (ghost.after(turns).state for turns in (turn - 1, turn))
        while rig.sitting.match.state.turns[0] < turn:
            assert rig.play_scene.shown_match.state.cards[1] == before.cards[0]
            assert f"Ada {before.totals[0]}" in rig.text
            make_move(rig, rig.sitting.match.computer_move(TABLES, "hard"))
            rig.settle()
        box = ghost.after(turn).steps[-1].move.box
        assert f"I took {after.cards[0].boxes[box]} in {box.title}." in rig.text
        assert f"Ada {after.totals[0]}" in rig.text
    moves = moves_of(rig)
    press(rig, "undo")
    assert (moves_of(rig), "no Undo" in rig.text) == (moves, True)
    rig = launch(link_to(ghost.code))
    assert (moves_of(rig), f"Ada {after.totals[0]}" in rig.text) == (moves, True)


@unpainted
def test_a_cinq_o_race_says_when_it_is_decided(launch):
    table = played(CINQ_O, setup_of("easy,human").players, "FRIEND", at_turn(99, 0), "easy")
    ghost = Ghost.of(table.match.alone(1, 4), 0, "Ada")
    rig = launch(**INSTANT)
    rig.context.go.play(raced(ghost, turn=5))
    rig.settle()
    assert "Race won! Now get 100" in rig.text
    answer = play_to_the_results(rig)
    assert "Totals after 4 turns." in rig.text
    assert f"{sum(answer.match.state.scores[0][:4])} {ghost.challenge.total}" in rig.text


@unpainted
def test_on_the_ghosts_last_turn_the_heading_the_hint_and_the_review_go_by_its_total(launch):
    ghost = ghost_of(CINQ_O, "R6")
    sitting = raced(ghost, turn=ghost.challenge.turns)
    while not (sitting.match.state.throws and winning_move(CINQ_O, sitting.match.state)):
        sitting = sitting.play(sitting.match.computer_move(TABLES, "hard"))
    rig = launch(size=(390, 780), coach=True, **INSTANT)
    rig.context.go.play(sitting)
    rig.settle()
    assert rig.play_scene.turn_headline() == "Turn 14 of 14: beat 103"
    for key in ("hint", "show hint"):
        press(rig, key)
    assert "Last chance! You need 9 points to win" in rig.text
    make_move(rig, rig.play_scene.board.suggested)
    rig.settle()
    assert "Coach" not in rig.text
    play_to_the_results(rig)
    assert "Both took 14 turns, so points decide." in rig.text


@unpainted
def test_a_reply_is_sent_again_once_it_has_a_name(launch):
    rig = launch(**INSTANT)
    to_the_results(rig, raced(ghost_of(FIVE_DICE, "ARCADE")))
    press(rig, "reply")
    assert find_ghost(pygame.scrap.get_text()).name == ""
    give_name(rig, "Bo")
    assert find_ghost(pygame.scrap.get_text()).name == "Bo"


@unpainted
@pytest.mark.parametrize("code", ["F6-40-13-PARTYSEED-AD", "C2-104-9-RACE-YN"])
def test_a_short_code_is_the_player_against_the_challenger_and_no_one_else(launch, code):
    challenge = parse_challenge(code)
    rig = launch(link_to(code), **INSTANT)
    answer = play_to_the_results(rig).match
    old = played(challenge.game, challenge.players, challenge.seed, at_turn(1, 0)).match
    while not (old.state.seat == challenge.seat and old.state.throws):
        old = old.play(old.computer_move(TABLES, "easy"))
    assert answer.states_after()[0].dice == old.state.dice
    assert ("Pip" in rig.text, len(answer.players)) == (False, 1)
    assert sum(rig.context.saves.profile(challenge.game).against("easy").values()) == 0
    press(rig, "main menu")
    enter_code(rig, code)
    assert (rig.sitting.stamp.challenge, moves_of(rig)) == (challenge, [])


@unpainted
def test_a_code_with_a_slip_is_never_taken_for_a_seed(launch):
    rig, code = launch(), "F1-27-13-J6TXCNTPW3GW-33"
    enter_code(rig, code[:-1])
    assert "has a slip in it" in rig.text
    for typed in (code.replace("-", ""), code.replace("1", "I")):
        enter_code(rig := launch(), typed)
        assert rig.sitting.stamp.challenge.code == code


@unpainted
def test_a_damaged_link_is_refused_with_its_cause(launch):
    code = ghost_of(FIVE_DICE, "ARCADE").code
    enter_code(rig := launch(), f"Race me! https://x.invalid/?challenge={code[:-9]}")
    assert "cut short" in rig.text
    for value, cause in ((code[:-9], "cut short"), (code * 40, "longer than 2000")):
        opened = from_query([("challenge", value)])
        assert (opened.setup, cause in next(opened.notices())) == (None, True)


@unpainted
@pytest.mark.parametrize(
    ("part", "cause"), [(slice(3, None), "start of that code"), (slice(-9), "cut short")]
)
def test_pasting_the_whole_code_replaces_a_refused_one_and_its_notice(launch, part, cause):
    code = ghost_of(FIVE_DICE, "ARCADE").code
    enter_code(rig := launch(), code[part])
    assert cause in rig.context.notices.showing
    pygame.scrap.put_text(code)
    rig.key(pygame.K_v, pygame.KMOD_CTRL)
    press(rig, "done")
    assert (rig.sitting.stamp.ghost.code, rig.context.notices.showing) == (code, None)


@unpainted
def test_a_name_stays_text(launch):
    rig, name = launch(**INSTANT), "{name}<b>%s"
    to_the_results(rig, raced(ghost_of(FIVE_DICE, "ARCADE", name)))
    assert f"You beat {name}! Races won: you 1, {name} 0." in rig.text


@unpainted
@pytest.mark.parametrize("long", [False, True], ids=["short code", "long code"])
def test_a_challenge_on_todays_dice_joins_the_daily_that_is_begun(launch, long):
    ghost = Ghost.of(daily(FIVE_DICE, "2027-03-01", "easy").match, 0, "Ada")
    set_clock(rig := launch(**INSTANT), "2027-03-01T12:00")
    rig.context.saves.unfinished.keep(begun := daily(FIVE_DICE, "2027-03-01", turn=12))
    enter_code(rig, ghost.code if long else ghost.challenge.code)
    assert rig.sitting.match == begun.match
    assert f"beat {ghost.challenge.total}" in rig.text
    assert play_to_the_results(rig).stamp.seed_kind == "daily"
    assert ("You beat Ada!" if long else "You beat it!") in rig.text
    assert "Gold medal!" in rig.text


@unpainted
def test_another_seats_daily_dice_are_not_the_daily(launch):
    set_clock(rig := launch(), "2027-03-01T12:00")
    enter_code(rig, Challenge(FIVE_DICE, "DAILY-2027-03-01", 1, 200, 13).code)
    assert rig.sitting.stamp.seed_kind == "chosen"


@unpainted
@pytest.mark.parametrize("long", [False, True], ids=["short code", "long code"])
def test_a_reload_after_a_finished_challenge_keeps_the_game_in_progress(launch, long):
    ghost = ghost_of(CINQ_O, "ARCADE")
    link = link_to(ghost.code if long else ghost.challenge.code)
    play_to_the_results(launch(link, **INSTANT))
    rig = launch(link, **INSTANT)
    rig.settle()
    assert isinstance(rig.scene, ResultsScene)
    for key in ("play again", "roll"):
        press(rig, key)
    assert rig.sitting == launch(link).sitting


@unpainted
def test_ones_own_link_is_a_race_against_oneself(launch):
    rig = launch(**INSTANT)
    to_the_results(rig, solo(FIVE_DICE, "ARCADE"))
    rig = launch(link_to(copied(rig, "share").split()[-1]))
    assert (isinstance(rig.scene, PlayScene), moves_of(rig)) == (True, [])
    assert "your own code" in rig.context.notices.showing


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (1280, 720)], ids=str)
def test_the_qr_code_on_the_screen_is_the_link(launch, size):
    rig = launch(size=size, **INSTANT)
    rig.context.launch = Launch(share_url="https://x.invalid/play?challenge=OLD&a=1#top")
    players = (Player("Zoë Ångström", HUMAN), *name_players(["easy"]))
    to_the_results(rig, played(FIVE_DICE, players, "ARCADE", at_turn(99, 0)).assisted())
    press(rig, "share")
    link, ghost = scanned(rig.platform.surface), find_ghost(message := copied(rig))
    assert link == message.split()[-1] == f"https://x.invalid/play?a=1&challenge={ghost.code}#top"
    assert (ghost.name, ghost.assisted, "with hints" in message) == ("Zoë Ångström", True, True)
    assert ghost.challenge.code in rig.text
    # With no address of its own, the game is on a portal.
    assert "paste this link into Enter a code" in message


@unpainted
def test_history_puts_the_player_first_gives_turns_and_verdicts_and_can_share(launch):
    rig, ghost = launch(size=(1280, 720)), ghost_of(CINQ_O, "ARCADE", level="easy")
    second = played(CINQ_O, setup_of("normal,human").players, "V5", at_turn(99, 0))
    alone, race = solo(CINQ_O, "ALONE"), raced(ghost)
    for sitting in (solo(CINQ_O, "SENT"), second, alone, race):
        rig.context.saves.finish(sitting)
    reply = ghost_of(CINQ_O, "SENT", "Bo", "easy")
    rig.context.saves.count_race(solo(CINQ_O, "SENT").against(reply.challenge, reply))
    rig.context.go.statistics(CINQ_O)
    rig.settle()
    press(rig, "tab:history")
    (theirs, mine), turns = second.match.state.totals, race.match.state.turns[0]
    assert "Beat Bo" in rig.text
    assert f"Dot {mine} - {theirs}" in rig.text
    assert f"Solo {alone.match.state.turns[0]} turns" in rig.text
    assert (
        f"Beat Ada {race.match.state.totals[0]} - {ghost.after(turns).state.totals[0]}" in rig.text
    )
    assert find_ghost(copied(rig, "game:1", "share")).match.steps == alone.match.steps


@unpainted
def test_the_tally_goes_with_an_export_and_is_erased_with_the_games(launch, tmp_path):
    saves = launch().context.saves
    saves.finish(raced(ghost_of(FIVE_DICE, "ARCADE")))
    there = send(saves, saves_in(tmp_path / "there"))
    assert there.races.entries() == [("five-dice", "ARCADE", 0, "Ada", 213, "win")]
    assert (there.erase(), there.races.entries()) == (True, [])
