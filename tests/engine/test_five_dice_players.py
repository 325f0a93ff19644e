from itertools import product

import pytest

from game.five_dice import FIVE_DICE
from game.five_dice.boxes import BOXES, Box, points
from game.five_dice.card import Card
from game.five_dice.rules import State
from game.five_dice.search import INDEX, ROLLS, solve_turn
from game.simulation import Plan
from game.thought import conclude
from scenes.platform.assets import TABLES


def move_of(level, dice, throws=1, **filled):
    card = Card(tuple(filled.get(box.id) for box in BOXES))
    state = State((card,), throws=throws, thrown=tuple(map(int, dice)))
    return str(conclude(FIVE_DICE.levels[level](state, TABLES)))


def test_the_search_agrees_with_counting_every_outcome():
    one_left, _ = solve_turn([points(Box.THREE_OF_A_KIND, roll) for roll in ROLLS])
    for hold in [(), (6,), (2, 2), (1, 5, 5), (3, 3, 3, 4)]:
        outcomes = [hold + rest for rest in product(range(1, 7), repeat=5 - len(hold))]
        mean = sum(points(Box.THREE_OF_A_KIND, dice) for dice in outcomes) / len(outcomes)
        assert one_left[INDEX[hold]] == pytest.approx(mean)


def test_the_search_finds_the_known_worth_of_chance():
    _, two_left = solve_turn([sum(roll) for roll in ROLLS])
    firsts = [tuple(sorted(dice)) for dice in product(range(1, 7), repeat=5)]
    kept = [two_left[INDEX[tuple(face for face in dice if face >= 5)]] for dice in firsts]
    assert sum(kept) / len(kept) == pytest.approx(23.3333, abs=1e-4)


def test_easy_settles_early_and_else_keeps_the_higher_commonest_face():
    assert move_of("easy", "22446") == "score chance"
    assert move_of("easy", "22446", chance=20) == "keep 4 4"
    assert move_of("easy", "11111", chance=20, five_of_a_kind=0) == "score ones"


def test_normal_saves_chance_and_gives_up_ones_first():
    assert move_of("normal", "23366", throws=3) == "score sixes"
    assert (
        move_of("normal", "22346", 3, twos=2, threes=3, fours=4, sixes=6, chance=9) == "score ones"
    )


def test_hard_feeds_the_bonus_where_normal_takes_the_points():
    assert move_of("normal", "66661", throws=3) == "score four_of_a_kind"
    assert move_of("hard", "66661", throws=3) == "score sixes"


def test_each_level_outscores_the_one_below():
    def mean(level):
        plan = Plan(FIVE_DICE.id, (level,), "LEVELS")
        return sum(plan.play(number, TABLES).state.totals[0] for number in range(300)) / 300

    # Three standard errors. The benchmark holds the means to their tighter bounds.
    assert mean("easy") == pytest.approx(170, abs=7)
    assert mean("normal") == pytest.approx(223, abs=9)
    assert mean("hard") == pytest.approx(245, abs=10)
