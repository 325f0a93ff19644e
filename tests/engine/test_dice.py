import hashlib
import random
import re
from collections import Counter
from itertools import islice

import pytest

from game.dice import faces_of_digest, fresh_seed, parse_seed, throw_values
from game.errors import UnreadableError
from game.five_dice import FIVE_DICE
from game.five_dice.moves import Roll, parse_move
from game.match import Match, Player
from tests.support.helpers import ROOT


@pytest.mark.parametrize(
    ("game", "throw", "values"),
    [
        ("five-dice", 1, (2, 4, 6, 5, 2, 1)),
        ("five-dice", 2, (4, 3, 5, 2, 5, 5)),
        ("cinq-o", 1, (4, 2, 3, 3, 6, 4)),
    ],
)
def test_the_published_throws(game, throw, values):
    assert throw_values(game, "ARCADE", 1, 1, throw) == values


def test_every_byte_gives_a_face_and_each_face_is_equally_likely():
    faces = Counter(islice(faces_of_digest(bytes(range(256))), 252))
    assert faces == dict.fromkeys(range(1, 7), 42)


def test_unfair_bytes_are_skipped_and_a_spent_digest_is_hashed_again():
    digest = bytes([0, 252, 253, 254, 255, 251])
    following = [byte % 6 + 1 for byte in hashlib.sha256(digest).digest() if byte < 252]
    assert list(islice(faces_of_digest(digest), 6)) == [1, 6, *following[:4]]


def test_a_throw_is_named_by_seat_own_turn_and_number():
    match = Match.start(FIVE_DICE, "ARCADE", (Player("A", "human"), Player("B", "human")))
    for text in ["roll", "score chance", "roll", "score ones", "roll", "score ones", "roll"]:
        match = match.play(parse_move(text))
    assert match.state.dice == throw_values("five-dice", "ARCADE", 2, 2, 1)[:5]
    match = match.play(Roll(match.state.dice[:1]))
    assert match.state.thrown == throw_values("five-dice", "ARCADE", 2, 2, 2)[:4]


def test_typed_seeds_are_trimmed_and_upper_cased():
    assert parse_seed("  my-seed-7\n") == "MY-SEED-7"


@pytest.mark.parametrize("text", ["", " ", "A" * 33, "A B", "a/b", "é", "ß", "A_B"])
def test_other_seeds_are_refused(text):
    with pytest.raises(UnreadableError, match="1 to 32"):
        parse_seed(text)


def test_fresh_seeds_are_twelve_characters_without_look_alikes():
    seeds = [fresh_seed(random.Random(n).choice) for n in range(200)]
    assert all(len(seed) == 12 and parse_seed(seed) == seed for seed in seeds)
    assert not set("".join(seeds)) & set("0O1IL")


def test_the_lines_in_the_manual_give_the_same_dice(capsys):
    manual = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], {})
    assert capsys.readouterr().out.strip() == "[2, 4, 6, 5, 2, 1]"
