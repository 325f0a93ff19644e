"""A hint's reason is true: its odds are those of brute force, and its claims hold."""

import random
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from statistics import fmean

import pytest

from game.cinq_o import CINQ_O
from game.cinq_o import reasons as cinq_o
from game.cinq_o.scoring import HiLo
from game.five_dice import FIVE_DICE
from game.five_dice.boxes import UPPER, Box, points
from game.five_dice.card import Card
from game.five_dice.moves import Roll, Score
from game.five_dice.reasons import Why, reason_for
from game.five_dice.rules import State
from game.thought import conclude
from scenes.games.cinq_o.reasons import explain as explain_cinq_o
from scenes.games.five_dice.reasons import explain
from scenes.platform.assets import TABLES
from scenes.words.phrases import how_often
from tests.support.positions import random_positions

FACES = range(1, 7)
SMALL = Box.SMALL_STRAIGHT
FOR_FACES = (Why.FACES, Why.FACES_FOR_BONUS, Why.FACES_TO_WIN_BONUS)


@cache
def throws(count):
    return Counter(tuple(sorted(throw)) for throw in product(FACES, repeat=count))


def brute_force(keep, rolls, worth):
    """Tries every hold after every throw."""

    @cache
    def holding(held, rolls):
        outcomes = throws(5 - len(held)).items()
        total = sum(ways * having(tuple(sorted(held + t)), rolls - 1) for t, ways in outcomes)
        return total / 6 ** (5 - len(held))

    @cache
    def having(dice, rolls):
        holds = {hold for size in range(5) for hold in combinations(dice, size)} if rolls else ()
        return max([worth(dice), *(holding(hold, rolls) for hold in holds)])

    return holding(keep, rolls)


def pays_in(card, box):
    def pays(dice):
        if box is Box.FIVE_OF_A_KIND:
            return len(set(dice)) == 1
        return bool(points(box, dice) or (box in card.legal_boxes(dice) and card.points(box, dice)))

    return pays


@cache
def five_dice_reasons():
    states = [match.state for match in random_positions(FIVE_DICE, 12)]
    # Too rare to meet by chance.
    joker = Card((3, *[None] * 10, 50, None))
    states += [State((joker,), throws=3, thrown=(face,) * 5) for face in (1, 2)]
    found = []
    for state in states:
        move = conclude(FIVE_DICE.values(state, TABLES))[0][0]
        found.append((state, move, conclude(reason_for(state, move, TABLES))))
    return found


@pytest.mark.parametrize("why", Why, ids=lambda why: why.name)
def test_five_dices_odds_are_those_of_brute_force(why):
    cases = [case for case in five_dice_reasons() if case[2].why is why]
    assert cases
    for state, move, (_, box, figure, count) in random.Random(1).sample(cases, min(8, len(cases))):
        keep, rolls = (move.keep, state.rolls_left) if isinstance(move, Roll) else ((), 3)
        if why in FOR_FACES:
            exact = brute_force(keep, rolls, lambda dice, f=box.face, n=count: dice.count(f) >= n)
        elif why in (Why.HIGH_TOTAL, Why.ABOVE_AVERAGE, Why.NEAR_AVERAGE, Why.FACES_GIVEN_UP):
            exact = brute_force(keep, rolls, lambda dice, box=box: points(box, dice))
        elif why in (Why.HAND, Why.HAND_WITH_SAFETY, Why.HAND_MADE, Why.HAND_GIVEN_UP):
            exact = brute_force(keep, rolls, pays_in(state.card, box))
        else:
            exact = 0
        assert figure == pytest.approx(exact), (state, move)


def claim_holds(state, move, reason):
    card, dice, (why, box, figure, count) = state.card, state.dice, reason
    aimed_for = (box.face,) * count + (7 - box.face,) * (5 - count)
    after = card.scored(box, dice if isinstance(move, Score) else aimed_for)
    wins_bonus = after.upper_bonus > card.upper_bonus
    short = 63 - after.upper_total - sum(3 * b.face for b in UPPER if after.is_open(b))
    on_course = not card.upper_bonus and after.bonus_in_reach and short <= 6
    aims = isinstance(move, Roll) and 0 < figure < 1
    match why:
        case Why.HAND:
            return aims
        case Why.HAND_WITH_SAFETY:
            return aims and card.is_open(SMALL) and points(SMALL, move.keep)
        case Why.FACES:
            return aims and move.keep.count(box.face) < count
        case Why.FACES_FOR_BONUS:
            return aims and on_course and count >= 3
        case Why.FACES_TO_WIN_BONUS:
            return aims and wins_bonus
        case Why.HIGH_TOTAL:
            return isinstance(move, Roll) and 5 < figure < 30
    pays = state.pays(move.box)
    claims = {
        Why.WINS_BONUS: wins_bonus,
        Why.HELPS_BONUS: on_course and dice.count(box.face) == count >= 3,
        Why.SAVES_BONUS: on_course and pays == 0,
        Why.ONLY_BOX: card.legal_boxes(dice) == (box,),
        Why.OWN_BOX_FIRST: card.is_joker(dice) and box.face == dice[0],
        Why.JOKER: card.is_joker(dice),
        Why.HAND_MADE: pays > 0,
        Why.HAND_GIVEN_UP: pays == 0,
        Why.ABOVE_AVERAGE: pays > figure,
        Why.NEAR_AVERAGE: 0 < figure - pays < 1,
        Why.FACES_GIVEN_UP: figure - pays > 1,
        Why.TAKES_ANYTHING: box is Box.CHANCE,
    }
    return box is move.box and claims[why]


def test_what_five_dices_reasons_claim_is_so():
    for state, move, reason in five_dice_reasons():
        assert state.card.is_open(reason.box) or reason.box is Box.FIVE_OF_A_KIND
        assert claim_holds(state, move, reason), (state, move, reason)


@pytest.mark.parametrize(
    ("dice", "throws", "words"),
    [
        ((2, 3, 4, 5, 5), 2, "Small straight is safe, and you get a large one 1 time in 3."),
        (
            (5, 5, 6, 6, 6),
            1,
            "Full house can wait. You get four 6s for the bonus about 1 time in 2.",
        ),
        ((1, 2, 3, 4, 5), 1, "Take it now. A later try for it would miss about 3 times in 4."),
        ((1, 2, 4, 6, 6), 3, "It is the cheapest to use up: a try for Ones pays about 2."),
    ],
)
def test_reasons_in_words(dice, throws, words):
    state = State((Card(),), throws=throws, thrown=dice)
    best = conclude(FIVE_DICE.values(state, TABLES))[0][0]
    assert conclude(explain(state, best)).sentence == words


def test_a_hold_is_not_said_to_go_for_what_it_gets_in_the_way_of():
    boxes = [None if box in (Box.TWOS, Box.FIVE_OF_A_KIND) else 0 for box in Box]
    state = State((Card(tuple(boxes)),), throws=1, thrown=(6, 1, 5, 1, 4))
    best = conclude(FIVE_DICE.values(state, TABLES))[0][0]
    assert (best.keep, conclude(reason_for(state, best, TABLES)).box) == (
        (1, 1),
        Box.FIVE_OF_A_KIND,
    )


@cache
def after_move(state, move, aim):
    """By the rules alone: the chance of `aim` or more, or with no aim the average."""
    if state.ends_turn(move):
        return state.points >= aim if aim else state.points
    thrown = CINQ_O.apply(state, move, lambda *_: (1,) * 6)
    return before_throw(replace(thrown, scores=((),), seat=0, table=(), perfect=()), aim)


@cache
def before_throw(state, aim):
    loose = 5 - len(state.rack + state.bank)
    faces = [state.hi_lo] if state.locked else HiLo
    values, weights = [], []
    for (table, ways), face in product(throws(loose).items(), faces):
        landed = replace(state, table=table, hi_lo=face)
        values.append(max(after_move(landed, move, aim) for move in CINQ_O.legal_moves(landed)))
        weights.append(ways)
    return fmean(values, weights)


@cache
def cinq_o_reasons():
    found = []
    for match in random_positions(CINQ_O, 8):
        move = match.computer_move(TABLES, "perfect")
        found.append((match.state, move, conclude(cinq_o.reason_for(match.state, move, TABLES))))
    return found


@pytest.mark.parametrize("why", cinq_o.Why, ids=lambda why: why.name)
def test_cinq_os_odds_are_those_of_brute_force(why):
    # Brute force is too slow for a turn's first throw.
    cases = [case for case in cinq_o_reasons() if case[2].why is why and case[0].rack]
    assert cases
    for state, move, (_, figure, aim, high) in random.Random(1).sample(cases, min(3, len(cases))):
        rolls = [other for other in CINQ_O.legal_moves(state) if not state.ends_turn(other)]
        if state.ends_turn(move):
            exact = max((after_move(state, other, 0) for other in rolls), default=0)
            assert (why is cinq_o.Why.STOP) == bool(rolls)
            assert exact <= state.points + 1e-9
        else:
            exact = after_move(state, move, aim)
            assert exact > 0
            assert not (state.locked or move.lock) or aim % state.hi_lo.times == 0
        assert figure == pytest.approx(exact), (state, move)
        if move.lock or state.locked:
            assert state.ends_turn(move) or high == state.hi_lo.high


@pytest.mark.parametrize(
    ("rack", "bank", "table", "words"),
    [
        ((6,), (), (1, 3, 5, 2), "Keep the nearest to Hi that you have."),
        ((6,), (6,), (1, 3, 5), "A die in the Bank can save a bad roll."),
        ((3, 5, 6), (3,), (4,), "Use your Bank to get another roll."),
        ((2, 3, 5), (), (3, 4), "Any other move would do as well."),
    ],
)
def test_reasons_once_hi_is_locked(rack, bank, table, words):
    dice = {"rack": rack, "bank": bank, "table": table, "hi_lo": HiLo.HI3}
    state = cinq_o.State(((),), throws=len(rack) + 1, locked=True, **dice)
    best = conclude(CINQ_O.values(state, TABLES))[0][0]
    assert conclude(explain_cinq_o(state, best)).sentence.startswith(words)


def test_a_stop_that_ties_with_rolling_on_gives_no_two_figures_that_look_alike():
    stops = [case for case in cinq_o_reasons() if case[2].why is cinq_o.Why.STOP]
    sentences = {conclude(explain_cinq_o(state, move)).sentence for state, move, _ in stops}
    figures = [[*map(float, re.findall(r"\d+\.?\d*", sentence))] for sentence in sentences]
    assert {len(each) for each in figures} == {1, 2}
    assert all(each[0] > each[1] for each in figures if len(each) == 2)


def test_a_move_said_to_keep_the_nearest_to_the_arrow_does():
    for state, move, reason in cinq_o_reasons():
        if reason.why is cinq_o.Why.FOLLOW_ARROW:
            nearest = (max if reason.high else min)(state.bank + state.table)
            assert nearest in move.faces + move.bank, (state, move)


def test_odds_in_words_stay_near_the_truth_and_say_about_unless_exact():
    assert [how_often(p) for p in (1 / 6, 1 / 3, 0.046, 0.6154, 0.97, 1)] == [
        *("1 time in 6", "1 time in 3", "about 1 time in 22", "about 6 times in 10"),
        *("nearly every time", "every time"),
    ]
    for chance in (n / 1000 for n in range(1, 950)):
        times, tries = map(int, re.findall(r"\d+", how_often(chance)))
        assert abs(times / tries - chance) <= min(0.0501, chance * 0.15)
