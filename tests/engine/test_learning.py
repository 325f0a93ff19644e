"""Key moves, the grid's marks, puzzles and medals."""

from datetime import date, timedelta

import pytest

from game.catalog import name_players
from game.cinq_o import CINQ_O
from game.daily import seed_for
from game.errors import GameError
from game.five_dice import FIVE_DICE
from game.medals import Marks, Medal, marks_for
from game.moments import MISSED_WIN, Mark, moments, turn_marks
from game.puzzles import Attempt, daily_puzzles, key_of, mistakes_in, position_of, unsolved
from game.result import result_of
from game.review import review
from game.thought import conclude
from scenes.platform.assets import TABLES
from tests.support.games import at_turn, played
from tests.support.marks import every_classic
from tests.support.races import daily, missed_finish, solo

DAY = date(2027, 3, 1)


def values_at(position):
    return dict(conclude(position.game.values(position.state, TABLES)))


@every_classic
@pytest.mark.parametrize("level", ["easy", "normal", "perfect"])
def test_three_moments_from_three_turns_with_the_worst_and_a_good_one(game, level):
    match = played(game, name_players(["hard", "human"]), "ARCADE", at_turn(7, 0), level).match
    (account,) = conclude(review(match, TABLES, [1]))
    found = conclude(moments(match, 1, TABLES))
    assert len({moment.position.state.turns for moment in found}) == 3
    assert any(moment.is_good for moment in found)
    worst = max((moment.gap for moment in found if not moment.is_good), default=0)
    assert worst == pytest.approx(max(decision.lost for decision in account.decisions))
    made = [(decision.state.dice, decision.move) for decision in account.decisions]
    for position, move, other, gap, is_good, _ in found:
        values = values_at(position)
        assert (position.state.dice, move) in made
        assert values[move] - values[other] == pytest.approx(gap if is_good else -gap)


def test_passing_up_a_finish_is_the_worst_mistake_and_taking_it_is_none():
    gambled = missed_finish().match
    position, _, better, gap, *_ = conclude(moments(gambled, 0, TABLES))[0]
    won, turn = position.play(better), position.state.turns[0]
    assert (gap, won.state.finished) == (MISSED_WIN, True)
    assert MISSED_WIN not in [moment.gap for moment in conclude(moments(won, 0, TABLES))]
    marks = turn_marks(CINQ_O, conclude(review(gambled, TABLES, [0]))[0])
    assert marks[turn] is Mark.COSTLY


@every_classic
def test_the_grid_has_a_mark_for_each_turn_by_play_and_not_by_luck(game):
    def marks(level):
        (account,) = conclude(review(solo(game, "ARCADE", level).match, TABLES, [0]))
        assert len(turn_marks(game, account)) == account.turns
        # The last turn of a race is about the win.
        return set(turn_marks(game, account)[:-1])

    assert (marks("perfect"), Mark.COSTLY in marks("easy")) == ({Mark.GOOD}, True)


@every_classic
def test_each_of_the_days_puzzles_has_one_clear_answer_that_is_not_the_obvious_one(game):
    keys = set()
    for day in (DAY + timedelta(n) for n in range(6)):
        for position in conclude(daily_puzzles(game, day, TABLES)):
            values = values_at(position)
            losses = {move: max(values.values()) - value for move, value in values.items()}
            assert all(lost < 1e-6 or lost > game.slight * 1.99 for lost in losses.values())
            for level in ("easy", "normal"):
                assert losses[position.computer_move(TABLES, level)] > game.slight * 2.99
            assert position_of(key_of(position)) == position
            keys.add(key_of(position))
    assert len(keys) == 30


def test_no_cinq_o_puzzle_comes_twice_in_three_days_even_with_hi_and_lo_swapped():
    days = (date(2027, 3, day) for day in (4, 5, 6))
    averages = [
        frozenset(round(value / position.state.hi_lo.times, 6) for value in values.values())
        for day in days
        for position in conclude(daily_puzzles(CINQ_O, day, TABLES))
        for values in [values_at(position)]
    ]
    assert len(set(averages)) == len(averages) == 15


@every_classic
def test_mistakes_are_the_costly_moves_worst_first(game):
    match = solo(game, "ARCADE", "easy").match
    positions = conclude(mistakes_in(match, 0, TABLES))
    losses = [
        max(values_at(p).values()) - values_at(p)[match.steps[len(p.steps)].move] for p in positions
    ]
    assert losses == sorted(losses, reverse=True)
    assert min(losses) >= game.costly
    assert conclude(mistakes_in(solo(game, "ARCADE", "perfect").match, 0, TABLES)) == []


def test_a_mistake_is_unsolved_until_it_is_solved():
    a, b, c = (f"five-dice:{seed}:0:1" for seed in "ABC")
    tries = [(a, "1", False), (b, "1", False), (c, "1", False), (a, "2", False), (c, "2", True)]
    tries += [("cinq-o:A:0:1", "2", False), ("five-dice/2027-03-01/1", "2", False)]
    assert unsolved([Attempt(*row) for row in tries], FIVE_DICE) == [b, a]


@pytest.mark.parametrize(
    "key", ["", "five-dice:A:9:1", "five-dice:A:0:0", "go:A:0:1", "cinq-o:A:0:z"]
)
def test_a_key_that_is_no_puzzle_is_refused(key):
    with pytest.raises(GameError):
        position_of(key)


@every_classic
def test_medals_are_what_the_three_levels_make_of_the_days_dice_sorted(game):
    out_of_order = 0
    for day in (DAY + timedelta(n) for n in range(5)):
        games = [solo(game, seed_for(day), level) for level in ("easy", "normal", "hard")]
        scores = [result_of(sitting.match, sitting.stamp).score for sitting in games]
        marks = conclude(marks_for(game, day, TABLES))
        assert list(marks[1:]) == sorted(scores, reverse=game is CINQ_O)
        out_of_order += list(marks[1:]) != scores
    assert out_of_order


def test_matching_a_mark_wins_its_medal_but_not_with_help():
    points, turns = Marks(FIVE_DICE, 157, 197, 234), Marks(CINQ_O, 9, 8, 8)
    assert [points.medal_for(score) for score in (156, 157, 233, 234)] == list(Medal)
    assert [turns.medal_for(score).name for score in (10, 9, 8)] == ["NONE", "BRONZE", "GOLD"]
    sitting, easy = daily(FIVE_DICE, "2027-03-01"), Marks(FIVE_DICE, 1, 2, 3)
    results = (result_of(s.match, s.stamp) for s in (sitting, sitting.assisted()))
    assert list(map(easy.won_by, results)) == [Medal.GOLD, Medal.NONE]
