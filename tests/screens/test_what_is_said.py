"""What the play scene and the results say, and how they sound, must be so."""

import json
from itertools import count

import pygame
import pytest

from game.catalog import told_apart
from game.cinq_o import CINQ_O
from game.finish_line import winning_move
from game.five_dice import FIVE_DICE
from game.match import Player
from game.record import write_record
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Device, Signal
from scenes.render.art import Block
from scenes.results.scene import ResultsScene
from scenes.settings import Speed
from scenes.ui import theme
from tests.support.games import at_turn, played
from tests.support.helpers import five_dice, setup_of
from tests.support.marks import every_classic
from tests.support.playing import moves_of, press
from tests.support.races import missed_finish
from tests.support.tour import SIX_PLAYERS


def finished(game, players, wanted, level="easy"):
    games = (played(game, players, f"S{n}", at_turn(99, 0), level) for n in count())
    return next(sitting for sitting in games if wanted(sitting.match))


def to_results(rig, sitting):
    """Returns the sounds that were played."""
    sounds = []
    rig.platform.audio.play = lambda sound, step: sounds.append(sound)
    rig.context.go.play(sitting)
    if sitting.match.can_take_back:
        rig.settle()
        rig.press("roll")
    rig.until(lambda: "Play again" in rig.text)
    rig.wait(0.5)
    return [sound for sound in sounds if sound is not Sound.COUNT]


def from_the_page(rig, signal):
    rig.platform.sharing._news.append(signal)
    rig.step()


def test_cinq_o_shows_only_the_throws_that_can_come(launch):
    rig = launch(setup_of(game=CINQ_O))
    press(rig, "roll")
    assert "Roll 1 of 5" in rig.text
    for position in range(4):
        press(rig, f"tap:{position}")
    assert ("Roll 1 of 2" in rig.text, rig.control("roll").label) == (True, "Roll, 1 of 2 left")
    press(rig, "roll")
    assert "Last roll" in rig.text
    assert rig.control("roll").label.startswith("Score")


@every_classic
@pytest.mark.parametrize("levels", ["human,human,hard", "human,hard"])
@pytest.mark.parametrize("people_win", [False, True])
def test_a_computers_win_is_a_loss_for_the_people(launch, game, levels, people_win):
    players = setup_of(levels).players
    winner = (0 if people_win else len(players) - 1,)
    rig = launch()
    sounds = to_results(rig, finished(game, players, lambda match: match.winners == winner))
    confetti = any(sprite.centred and isinstance(sprite.art, Block) for sprite in rig.frame.sprites)
    assert (sounds, confetti) == ([Sound.WIN if people_win else Sound.LOSE], people_win)


def test_a_draw_among_three_names_them_all(launch):
    rig = launch(size=(320, 568))
    sitting = finished(FIVE_DICE, SIX_PLAYERS, lambda match: len(match.winners) == 2)
    to_results(rig, sitting)
    first, second = (SIX_PLAYERS[seat].name for seat in sitting.match.winners)
    assert f"{first} and {second} are level on {max(sitting.match.state.totals)}" in rig.text
    assert rig.text.count("1st") == 2


def test_the_perfect_column_is_the_solvers(launch):
    rig = launch(size=(1280, 720))
    rig.context.saves.finish(played(FIVE_DICE, SIX_PLAYERS[:2], "ARCADE", at_turn(99, 0)))
    for key in ("statistics", "tab:boxes"):
        press(rig, key)
    for line in ("Fives - 15.7", "Sixes - 19.2", "Three of a kind - 21.7", "won - 68%"):
        assert line in rig.text
    assert all(line in rig.text for line in ("Large straight - 32.7", "Five of a kind - 16.9"))


@pytest.mark.parametrize(
    ("levels", "whose"), [("human,hard", "Your"), ("human,human", "Player 1's"), ("human", "Your")]
)
def test_the_coach_on_a_turns_last_move_stays_until_read_with_its_player(launch, levels, whose):
    rig = launch(setup_of(levels), coach=True, computer=Speed.INSTANT)
    for key in ("roll", "box:large_straight"):
        press(rig, key)
    rig.wait(20, 0.1)
    assert f"{whose} last move Coach: that gave up" in rig.text
    press(rig, "roll")
    assert ("Coach" in rig.text, len(moves_of(rig)) > 2) == (False, True)


def test_the_results_wait_for_the_coach_to_be_read(launch):
    rig = launch(coach=True)
    rig.context.go.play(played(FIVE_DICE, setup_of().players, "ARCADE", at_turn(13, 1)))
    rig.settle()
    press(rig, f"box:{rig.sitting.match.state.card.open_boxes[0].id}")
    rig.wait(20, 0.1)
    assert "Coach: that gave up" in rig.text
    press(rig, "roll")
    assert isinstance(rig.scene, ResultsScene)


def test_the_coach_finds_no_fault_with_a_move_that_wins_the_race(launch):
    rig = launch(coach=True)

    def one_point_short(sitting):
        return sitting.match.state.totals[0] == 99 and sitting.match.state.throws == 1

    games = (played(CINQ_O, setup_of().players, f"S{n}", one_point_short) for n in count())
    rig.context.go.play(next(sitting for sitting in games if one_point_short(sitting)))
    rig.settle()
    for key in ("rack all", "roll"):
        press(rig, key)
    assert (rig.sitting.match.state.finished, "Coach" in rig.text) == (True, False)


def test_a_sure_win_is_the_hint_and_the_coach_and_the_review_agree(launch):
    def can_win(sitting):
        return sitting.match.state.throws == 1 and winning_move(CINQ_O, sitting.match.state)

    games = (played(CINQ_O, setup_of().players, f"S{n}", can_win) for n in count())
    rig = launch(coach=True, size=(390, 780))
    rig.context.go.play(next(filter(can_win, games)))
    rig.settle()
    for key in ("hint", "show hint", "hint"):
        press(rig, key)
    assert ("That reaches 100, and ends the game." in rig.text, "Average" in rig.text) == (
        True,
        False,
    )
    for key in ("got it", "tap:0", "roll"):
        press(rig, key)
    assert "Coach: that gave up a sure finish." in rig.text
    rig.context.go.review(missed_finish())
    rig.settle()
    assert "gave up a sure finish." in rig.text
    press(rig, "tab:summary")
    assert ("A finish was missed" in rig.text, "A+" in rig.text) == (True, False)
    for key in ("tab:decisions", "worst"):
        press(rig, key)
    assert "A sure finish: rack all" in rig.text


def test_a_hinted_box_still_asks_for_its_second_tap(launch):
    rig = launch(setup_of(), confirm_boxes=True)
    for key in ("roll", "roll", "roll", "hint", "show hint"):
        press(rig, key)
    box = rig.play_scene.board.suggested.box
    press(rig, f"box:{box.id}")
    assert f"in {box.title}? Click it again to score." in rig.text


def test_colours_follow_people_into_a_rematch(launch):
    def colours(players):
        return dict(zip(players, theme.DEFAULT.seat_colours(players), strict=True))

    rig = launch()
    players = (*SIX_PLAYERS[:3], *setup_of("easy,hard").players)
    to_results(rig, played(CINQ_O, players, "ARCADE", at_turn(99, 0)))
    rig.settle()
    rig.press("play again")
    assert rig.sitting.match.players != players
    assert colours(rig.sitting.match.players) == colours(players)


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Sam", "Jo", "sam"], ["Sam 1", "Jo", "sam 2"]),
        (["Sam", "Sam", "Sam 1"], ["Sam 2", "Sam 3", "Sam 1"]),
        (["Maximilienne"] * 2, ["Maximilienne 1", "Maximilienne 2"]),
    ],
)
def test_seats_with_one_name_are_numbered(launch, names, shown):
    rig = launch(seats=tuple(Player(name, "human") for name in names))
    press(rig, "friends")
    for key in ("pass and play", "start"):
        press(rig, key)
        assert all(name in rig.text for name in shown)


def test_a_person_named_as_a_computer_is_told_from_it():
    players = told_apart([Player("Hard", "human"), Player("Hard", "hard")])
    assert [player.name for player in players] == ["Hard 1", "Hard"]


def test_a_saved_game_with_two_of_one_name_plays_on_with_them_numbered(launch):
    sams = (Player("Sam", "human"),) * 2
    launch().context.saves.unfinished.keep(played(FIVE_DICE, sams, "ARCADE", at_turn(3, 0)))
    rig = launch()
    for key in ("continue", "roll"):
        press(rig, key)
    assert (rig.sitting.match.state.throws, "Sam 1" in rig.text) == (1, True)
    record = write_record(finished(FIVE_DICE, sams, lambda match: match.winners == (1,)).match)
    assert "Winner: Sam 2." in five_dice("verify", "-", stdin=json.dumps(record).encode())[1]


@pytest.mark.parametrize("sound_is_on", [False, True])
def test_the_page_can_unmute_only_what_it_has_muted(launch, sound_is_on):
    rig = launch()
    rig.context.change_settings(muted=not sound_is_on)
    for signal in (Signal.MUTE, Signal.UNMUTE):
        from_the_page(rig, signal)
    rig.context.play_sound(Sound.WIN)
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == sound_is_on


def test_mute_cuts_a_fanfare_short(launch):
    rig = launch()
    rig.context.play_sound(Sound.WIN)
    assert pygame.mixer.get_busy()
    from_the_page(rig, Signal.MUTE)
    assert not pygame.mixer.get_busy()


def test_the_pages_pause_is_answered_outside_a_game(launch):
    rig, told = launch(), []
    rig.platform.tell_page = lambda message: told.append(message["type"])
    for signal in (Signal.PAD_UNPLUGGED, Signal.PAUSE, Signal.RESUME, Signal.PAUSE):
        from_the_page(rig, signal)
    press(rig, "solo")
    assert told == ["paused", "resumed", "paused", "start", "resumed"]


def test_the_pages_pause_ends_a_demonstration_and_no_other_begins(launch):
    rig, told = launch(), []
    rig.platform.tell_page = lambda message: told.append(message["type"])
    rig.context.go.demo(FIVE_DICE)
    from_the_page(rig, Signal.PAUSE)
    rig.wait(25, 0.1)
    assert (told, "Solo" in rig.text) == (["paused"], True)


def listen(rig):
    heard = []
    rig.platform.has_listener, rig.platform.announce = True, heard.append
    return heard


def test_a_screen_reader_hears_of_one_point(launch):
    rig = launch(device=Device.KEYBOARD)
    games = (played(FIVE_DICE, setup_of().players, f"S{n}", at_turn(1, 1)) for n in count())
    rig.context.go.play(next(game for game in games if game.match.state.dice.count(1) == 1))
    rig.settle()
    assert rig.control("box:ones").label == "Ones: 1 point"


@every_classic
def test_a_screen_reader_hears_the_worst_mistake_and_its_dice(launch, game):
    rig = launch(device=Device.KEYBOARD)
    rig.context.go.review(played(game, setup_of().players, "ARCADE", at_turn(99, 0), "easy"))
    rig.settle()
    press(rig, "tab:decisions")
    worst = max(rig.scene._accounts[0].decisions, key=lambda decision: decision.lost)
    rig.scene.focus.id = "worst"
    heard = listen(rig)
    press(rig, "worst")
    (words,) = heard
    board = rig.scene._lists[0]._info.board
    assert board.say(worst.state, worst.move).lower() in words.lower()
    assert f"cost {worst.lost:.1f}" in words
    dice = words.partition(": ")[2].partition(".")[0].partition(" times")[0]
    assert sorted(filter(str.isdigit, dice)) == sorted(map(str, worst.state.dice))


def test_where_saves_are_forgotten_the_player_is_told_once_and_offered_an_export(
    launch, tmp_path, monkeypatch
):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setattr("scenes.platform.desktop.platform.DesktopPlatform.forgets_saves", True)
    rig = launch()
    rig.settle()
    assert "Safari" not in rig.text
    to_results(rig, played(FIVE_DICE, setup_of().players, "ARCADE", at_turn(99, 0)))
    rig.settle()
    assert "Safari forgets" in rig.text
    press(rig, "export")
    (export,) = tmp_path.glob("five-dice-export*")
    assert len(json.loads(export.read_text())["finished"]) == 1
    rig = launch()
    rig.settle()
    assert "Safari" not in rig.text
