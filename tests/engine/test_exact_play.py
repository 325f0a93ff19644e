"""The solved tables, the players that use them, and the review."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given, settings

from game.cinq_o import CINQ_O
from game.cinq_o import exact as race
from game.cinq_o.rules import State as RaceState
from game.cinq_o.scoring import HiLo
from game.cinq_o.search import POSSIBLE_POINTS, Turn
from game.five_dice import FIVE_DICE
from game.five_dice.boxes import BOXES
from game.five_dice.card import Card
from game.five_dice.exact import VALUES
from game.five_dice.moves import Score
from game.five_dice.position import parse_position
from game.five_dice.rules import State, legal_moves
from game.review import perfect_total, review
from game.simulation import Plan
from game.tables import TableError, Tables
from game.thought import conclude
from scenes.platform.assets import TABLES, TABLES_FOLDER
from tests.engine.test_contract import deals, random_game
from tests.support.marks import every_classic
from tools.solvers import cinq_o as solver


def values_of(state):
    return {str(move): value for move, value in conclude(FIVE_DICE.values(state, TABLES))}


def card_with_open(*open_ids, **filled):
    return Card(tuple(None if box.id in open_ids else filled.get(box.id, 0) for box in BOXES))


@pytest.mark.parametrize(
    ("dice", "rolls_left", "expected"),
    [
        ("11666", 2, {"keep 6 6 6": 265.113, "score full_house": 253.909}),
        ("11346", 1, {"keep 3 4": 245.163, "keep 1 1": 245.141}),
        ("66661", 0, {"score sixes": 268.232, "score four_of_a_kind": 260.539}),
    ],
)
def test_the_published_positions(dice, rolls_left, expected):
    values = values_of(parse_position(dice, rolls_left, ""))
    assert next(iter(values)) == next(iter(expected))
    assert {move: values[move] for move in expected} == pytest.approx(expected, abs=0.005)


@pytest.mark.parametrize(
    ("card", "value"), [(Card(), 254.5877), (card_with_open("chance"), 23.333)]
)
def test_the_published_values_before_rolling(card, value):
    assert conclude(FIVE_DICE.opening_value(State((card,)), TABLES)) == pytest.approx(
        value, abs=0.005
    )


# A slow search that knows only the card: no tables, and none of the engine's short cuts.


@cache
def outcomes(kept):
    rests = product(range(1, 7), repeat=5 - len(kept))
    return Counter(tuple(sorted(kept + rest)) for rest in rests)


def brute_force(at_the_end):
    """The value of keeping some dice or scoring a box, where a full card is worth `at_the_end`."""

    @cache
    def of_keeping(card, kept, rolls_left):
        weighted = (n * of_dice(card, dice, rolls_left - 1) for dice, n in outcomes(kept).items())
        return sum(weighted) / outcomes(kept).total()

    def of_scoring(card, dice, box):
        after = card.scored(box, dice)
        return of_keeping(after, (), 3) if after.open_boxes else at_the_end(after)

    @cache
    def of_dice(card, dice, rolls_left):
        keeps = {kept for n in range(5) for kept in combinations(dice, n)} if rolls_left else ()
        scores = [of_scoring(card, dice, box) for box in card.legal_boxes(dice)]
        return max(scores + [of_keeping(card, kept, rolls_left) for kept in keeps])

    def of_move(state, move):
        if isinstance(move, Score):
            return of_scoring(state.card, state.dice, move.box)
        return of_keeping(state.card, move.keep, state.rolls_left)

    return of_move


@pytest.mark.parametrize(
    "card",
    [
        card_with_open("fours", "large_straight", five_of_a_kind=50, sixes=24, fives=20, threes=9),
        card_with_open("twos", "five_of_a_kind", sixes=24, fives=20, fours=12),
        card_with_open("ones", "full_house"),
    ],
)
def test_late_positions_agree_with_brute_force(card):
    of_move = brute_force(lambda full: full.total - card.total)
    for dice, throws in product([(4, 4, 4, 4, 4), (1, 2, 2, 3, 5), (2, 2, 2, 6, 6)], (1, 2, 3)):
        state = State((card,), throws=throws, thrown=dice)
        expected = {str(move): of_move(state, move) for move in legal_moves(state)}
        assert values_of(state) == pytest.approx(expected, abs=0.005)


def master_move(state, game=FIVE_DICE):
    return conclude(game.levels["master"](state, TABLES))


def test_master_takes_the_only_chance_of_winning():
    mine, rival = card_with_open("five_of_a_kind", "chance"), card_with_open("ones", chance=40)
    state = State((rival, mine), seat=1, throws=3, thrown=(1, 1, 1, 1, 2))
    assert next(iter(values_of(state))) == "score five_of_a_kind"
    assert str(master_move(state)) == "score chance"


@pytest.mark.parametrize(
    ("box", "lead"), [("chance", 27), ("three_of_a_kind", 9), ("four_of_a_kind", 22)]
)
def test_masters_last_turn_is_exact(box, lead):
    of_move = brute_force(lambda full: (1 + np.sign(full.total - lead)) / 2)
    chance = random.Random(box)
    for throws in (1, 2) * 15:
        dice = tuple(sorted(chance.choices(range(1, 7), k=5)))
        state = State((card_with_open(chance=lead), card_with_open(box)), 1, throws, thrown=dice)
        best = max(of_move(state, move) for move in legal_moves(state))
        assert of_move(state, master_move(state)) == pytest.approx(best, abs=1e-5)


def test_with_the_game_decided_master_takes_the_most_points():
    cards = (card_with_open(), card_with_open("chance", full_house=25))
    assert str(master_move(State(cards, 1, 1, thrown=(1, 2, 5, 6, 6)))) == "keep 5 6 6"


def test_at_a_big_table_master_plays_against_the_leader():
    cards = (card_with_open(chance=5), card_with_open(chance=29), card_with_open("chance"))
    assert str(master_move(State(cards, 2, 2, thrown=(5, 5, 6, 6, 6)))) == "keep 5 6 6 6"
    assert str(master_move(State(cards[::2], 1, 2, thrown=(5, 5, 6, 6, 6)))) == "score chance"


@every_classic
def test_alone_master_plays_as_perfect(game):
    master, perfect = (
        Plan(game.id, (level,), "ALONE").play(1, TABLES) for level in ("master", "perfect")
    )
    assert master.steps == perfect.steps


@cache
def points_chances():
    """The chance of each score under play for points: what a turn gains if that score pays more."""
    points = np.array(POSSIBLE_POINTS, float)[:, None]
    # The square settles which of two equal moves is made.
    base, nudge = points + 1e-6 * points**2, 1e-9
    return (solver.best_turns(base + nudge * np.eye(len(base))) - solver.best_turns(base)) / nudge


def for_points(payoffs):
    return points_chances() / points_chances().sum() @ payoffs


@pytest.mark.parametrize(
    ("finish_round", "styles", "percent"),
    [
        (False, (for_points, for_points), 58.15),
        (False, (solver.best_turns, for_points), 60.42),
        (False, (for_points, solver.best_turns), 55.94),
        (True, (for_points, for_points), 50.00),
        (True, (solver.best_turns, for_points), 50.90),
        (True, (for_points, solver.best_turns), 47.51),
    ],
)
def test_the_starters_chance_in_cinq_o(finish_round, styles, percent):
    assert 100 * solver.race(finish_round, styles)[0][0, 0] == pytest.approx(percent, abs=0.006)


@pytest.mark.parametrize(("style", "turns"), [(for_points, 9.102), (solver.best_turns, 9.008)])
def test_turns_to_100(style, turns):
    left = np.zeros(130)
    for total in reversed(range(100)):
        left[total] = 1 - style(-left[total + np.array(POSSIBLE_POINTS)][:, None])[0]
    assert left[0] == pytest.approx(turns, abs=0.0006)


@pytest.mark.parametrize(("finish_round", "percent"), [(False, 58.21), (True, 48.39)])
def test_cinq_o_master_is_the_two_player_optimum(finish_round, percent):
    def chance(totals, seat):
        state = RaceState(tuple((total,) for total in totals), finish_round, seat)
        return conclude(Turn(conclude(race.payoff_to_win(state, TABLES))).solved()).opening

    assert 100 * chance((0, 0), 0) == pytest.approx(percent, abs=0.006)
    tables = (race.ROUND_STARTER, race.ROUND_SECOND) if finish_round else (race.FIRST_TO_100,) * 2
    for totals, seat in product(
        [(40, 70), (95, 88), (99, 99), (104 if finish_round else 7, 90)], (0, 1)
    ):
        if totals[seat] < 100:
            stored = conclude(TABLES.get(tables[seat])).at(totals[seat], totals[1 - seat])
            assert chance(totals, seat) == pytest.approx(stored, abs=3e-5)


def test_cinq_o_master_takes_a_sure_win_where_hard_plays_on():
    state = RaceState(((97,), (99,)), throws=1, table=(3, 4, 5, 6, 6), hi_lo=HiLo.HI1)
    turn = conclude(Turn(conclude(race.payoff_to_win(state, TABLES))).solved())
    assert turn.value(state, master_move(state, CINQ_O)) == pytest.approx(1, abs=1e-4)
    assert turn.value(state, conclude(CINQ_O.levels["hard"](state, TABLES))) < 0.99


@every_classic
@settings(max_examples=10)
@given(deal=deals)
def test_expected_and_luck_and_lost_add_up_to_the_total(game, deal):
    sittings = random_game(game, deal, most_seats=2)
    for match in (random.Random(deal).choice(sittings).match, sittings[-1].match):
        for account in conclude(review(match, TABLES, range(len(match.players)))):
            assert account.expected + account.luck - account.lost == pytest.approx(account.total)
            expected, luck, lost = account.rounded()
            assert round(expected + luck - lost, 6) == account.total
            if match.state.finished:
                par = 11.808763 * account.turns if game.is_race else 254.5877
                assert account.expected == pytest.approx(par, abs=0.005)
                assert account.outlook[-1] == pytest.approx(account.total)
                assert len(account.outlook) == account.turns + 1


@every_classic
def test_perfect_loses_nothing_in_its_own_review(game):
    for number in range(1, 5):
        match = Plan(game.id, ("easy", "perfect"), "REVIEW").play(number, TABLES)
        easy, perfect = conclude(review(match, TABLES, (0, 1)))
        assert (perfect.lost, perfect.grade) == (0, "A+")
        assert conclude(perfect_total(match, 1, TABLES)) == perfect.total
        assert easy.lost > 5
        decided = [step for step in match.steps if step.before.seat == 0 and step.before.throws]
        assert [decision.move for decision in easy.decisions] == [step.move for step in decided]


@pytest.mark.parametrize(
    "damage",
    [
        lambda d: d[:-1],
        lambda d: b"",
        lambda d: d[:9000] + b"\xff" * 4 + d[9004:],
        lambda d: d[:5] + b"x" + d[6:],
    ],
)
def test_a_damaged_table_is_refused_by_name(damage):
    tables = Tables(lambda name: damage((TABLES_FOLDER / f"{name}.bin").read_bytes()))
    with pytest.raises(TableError, match='"five-dice-values" is missing or damaged'):
        conclude(tables.get(VALUES))


def test_the_tables_stay_under_a_megabyte():
    assert 0 < sum(path.stat().st_size for path in TABLES_FOLDER.iterdir()) < 1_000_000
