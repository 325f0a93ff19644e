import re
from itertools import product

import pytest

from game.errors import IllegalMoveError
from game.five_dice.boxes import BOXES, LOWER, UPPER, Box
from game.five_dice.card import Card
from game.five_dice.moves import Roll, Score, parse_move
from game.five_dice.rules import State, apply, legal_moves

EMPTY = Card()
UPPER_IDS = ["ones", "twos", "threes", "fours", "fives", "sixes"]


def by_the_book(box, dice):
    """The rules again, as patterns over the dice in order. Shares nothing with the engine."""
    written = "".join(sorted(map(str, dice)))
    distinct = "".join(sorted(set(written)))
    if box in UPPER_IDS:
        return sum(face for face in dice if face == UPPER_IDS.index(box) + 1)
    pattern, text, pays = {
        "three_of_a_kind": (r"(.)\1\1", written, sum(dice)),
        "four_of_a_kind": (r"(.)\1\1\1", written, sum(dice)),
        "full_house": (r"^((.)\2\2(?!\2)(.)\3|(.)\4(?!\4)(.)\5\5)$", written, 25),
        "small_straight": (r"1234|2345|3456", distinct, 30),
        "large_straight": (r"12345|23456", distinct, 40),
        "five_of_a_kind": (r"(.)\1{4}", written, 50),
        "chance": (r"", written, sum(dice)),
    }[box]
    return pays if re.search(pattern, text) else 0


def card_with(**filled):
    return Card(tuple(filled.get(box.id) for box in BOXES))


def holding(dice, card=EMPTY, throws=1):
    return State((card,), throws=throws, thrown=tuple(map(int, dice)))


def score(dice, box, card=EMPTY):
    return apply(holding(dice, card), Score(box), throw=None).card


@pytest.mark.parametrize("box", BOXES, ids=lambda box: box.id)
def test_all_7776_rolls(box):
    for dice in product(range(1, 7), repeat=5):
        assert score(dice, box).boxes[box] == by_the_book(box.id, dice), dice


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ("33356", Box.THREE_OF_A_KIND, 20),
        ("33336", Box.FOUR_OF_A_KIND, 18),
        ("44644", Box.FULL_HOUSE, 0),
        ("44444", Box.FULL_HOUSE, 0),
    ],
)
def test_scores_that_other_games_got_wrong(dice, box, points):
    assert score(dice, box).total == points


@pytest.mark.parametrize(("fives", "extra"), [(0, 0), (50, 100)])
class TestJoker:
    def test_its_own_upper_box_must_be_used(self, fives, extra):
        card = card_with(five_of_a_kind=fives)
        assert legal_moves(holding("11111", card, throws=3)) == [Score(Box.ONES)]
        assert score("11111", Box.ONES, card).total == fives + 5 + extra
        with pytest.raises(IllegalMoveError, match="the joker must go in Ones"):
            score("11111", Box.FULL_HOUSE, card)

    def test_then_any_lower_box_pays_in_full(self, fives, extra):
        card = card_with(five_of_a_kind=fives, ones=3)
        paid = {
            move.box.id: score("11111", move.box, card).total - card.total - extra
            for move in legal_moves(holding("11111", card, throws=3))
        }
        assert paid == {
            "three_of_a_kind": 5,
            "four_of_a_kind": 5,
            "full_house": 25,
            "small_straight": 30,
            "large_straight": 40,
            "chance": 5,
        }

    def test_last_of_all_an_upper_box_takes_a_zero(self, fives, extra):
        card = card_with(
            **dict.fromkeys((box.id for box in LOWER), 0) | {"five_of_a_kind": fives}, ones=3
        )
        assert card.legal_boxes((1,) * 5) == UPPER[1:]
        after = score("11111", Box.SIXES, card)
        assert (after.boxes[Box.SIXES], after.total - card.total) == (0, extra)


def test_the_upper_bonus_comes_at_63():
    card = card_with(twos=6, threes=9, fours=12, fives=15, sixes=18)
    assert score("11456", Box.ONES, card).total == 62
    assert score("11156", Box.ONES, card).total == 63 + 35


def test_an_extra_five_never_counts_towards_the_63():
    after = score("66666", Box.SIXES, card_with(five_of_a_kind=50))
    assert (after.upper_total, after.upper_bonus, after.total) == (30, 0, 180)


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (State((Card(),)), "score chance", "opens with a roll"),
        (State((Card(),)), "keep 1", "opens with a roll"),
        (holding("12345"), "keep 6", "the dice show 1 2 3 4 5"),
        (holding("12345"), "keep 1 1", "the dice show 1 2 3 4 5"),
        (holding("12345"), "keep 1 2 3 4 5", "nothing to roll"),
        (holding("12345", throws=3), "roll", "no rolls are left"),
        (holding("12345", card_with(chance=9)), "score chance", "Chance is already filled"),
        (State((Card((0,) * 13),)), "roll", "the game is over"),
    ],
)
def test_an_illegal_move_says_why(state, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        apply(state, parse_move(move), throw=None)


@pytest.mark.parametrize("text", ["keep 4 5 6", "KEEP  6 4 5 ", "keep 645", "keep 6,5,4"])
def test_faces_are_read_in_any_order_and_written_rising(text):
    assert parse_move(text) == Roll((4, 5, 6))
    assert str(parse_move(text)) == "keep 4 5 6"
