import pygame
import pytest

from game.five_dice import FIVE_DICE
from game.puzzles import key_of
from scenes.platform.assets import TABLES
from scenes.settings import Speed
from tests.screens.test_statistics import saves_in
from tests.support.histories import send
from tests.support.marks import every_classic, every_device
from tests.support.playing import make_move, press
from tests.support.races import set_clock, solo


def open_puzzles(launch, game, day="2027-03-01", **options):
    rig = launch(animation=Speed.INSTANT, **options)
    set_clock(rig, f"{day}T12:00")
    rig.context.go.title(game)
    rig.settle()
    press(rig, "puzzles")
    return rig


def answer(rig, level):
    """Returns the puzzle's key."""
    position = rig.sitting.match
    make_move(rig, position.computer_move(TABLES, level))
    rig.settle()
    assert rig.sitting.match is position, "the move is judged, and not made"
    return key_of(position)


@every_device
@every_classic
def test_the_days_five_count_first_answers_and_are_taken_up_where_they_were_left(
    launch, game, device
):
    rig = open_puzzles(launch, game, device=device)
    press(rig, "today's puzzles")
    answer(rig, "normal")
    assert "There is a better move" in rig.text
    press(rig, "again")
    answer(rig, "perfect")
    assert ("That's it!" in rig.text, "(yours)" in rig.text) == (True, True)
    press(rig, "next")
    answer(rig, "perfect")

    rig = open_puzzles(launch, game, device=device)
    assert "1 right, 3 to go" in rig.text
    press(rig, "today's puzzles")
    assert "Puzzle 3 of 5" in rig.text
    for _ in range(3):
        answer(rig, "perfect")
        press(rig, "next")
    assert "4 of 5 right. More tomorrow Today's five A set of 1" in rig.text
    assert (rig.context.saves.profile(game).played, rig.context.saves.unfinished.of(game)) == (
        0,
        [],
    )


@pytest.mark.unpainted
def test_they_are_new_each_day_and_the_answer_can_be_asked_for(launch):
    keys = set()
    for day in ("2027-03-01", "2027-03-02"):
        rig = open_puzzles(launch, FIVE_DICE, day)
        assert "The same for everyone" in rig.text
        press(rig, "today's puzzles")
        keys.add(answer(rig, "easy"))
        press(rig, "show me")
        best = rig.sitting.match.computer_move(TABLES, "perfect")
        assert f"Best: {rig.play_scene.board.say(rig.sitting.match.state, best)}" in rig.text
    assert len(keys) == 2


@pytest.mark.unpainted
@every_classic
def test_a_mistake_comes_back_until_it_is_solved_even_without_its_game(
    launch, home, tmp_path, game
):
    rig = open_puzzles(launch, game)
    assert "None to put right" in rig.text
    rig.context.saves.finish(solo(game, "ARCADE", "easy"))
    rig = open_puzzles(launch, game)
    press(rig, "mistakes")
    solved = answer(rig, "perfect")
    press(rig, "next")
    missed = answer(rig, "easy")
    press(rig, "again")
    answer(rig, "perfect")

    rig = open_puzzles(launch, game, "2027-03-02")
    assert solved not in rig.scene._mistakes.result
    assert len(send(rig.context.saves, saves_in(tmp_path / "there")).puzzles.entries()) == 2
    next(home.glob("finished.*")).unlink()
    rig = open_puzzles(launch, game, "2027-03-03")
    assert "A set of 1" in rig.text
    press(rig, "mistakes")
    assert answer(rig, "perfect") == missed
    rig.key(pygame.K_SPACE)
    rig.settle()
    assert ("None to put right" in rig.text, "You got 1 of 1" in rig.text) == (True, True)


@pytest.mark.unpainted
def test_accuracy_over_time_shows_improvement(launch):
    saves = launch().context.saves
    for number in range(10):
        saves.finish(solo(FIVE_DICE, f"S{number}", "easy" if number < 5 else "perfect"))
    rig = open_puzzles(launch, FIVE_DICE, size=(1280, 720))
    assert "Accuracy Average of 5 Each game" in rig.text
    assert "The latest 5 games average 100%, and the earliest 72%." in rig.text
