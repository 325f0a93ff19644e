"""Arcade on the command line."""

import json

import pytest

from tests.support.helpers import ROOT, five_dice

RECORD = json.loads((ROOT / "tests" / "fixtures" / "format-1" / "arcade-record.json").read_text())
TAKE = next(at for at, move in enumerate(RECORD["moves"]) if move.startswith("take"))


def with_move(text):
    return {"moves": [*RECORD["moves"][:TAKE], text]}


def test_simulate_counts_the_cleared_runs_that_verify_finds(tmp_path):
    flags = ("--game", "arcade", "--players", "hard", "--games", 4, "--seed", "S", "--json")
    (player,) = json.loads(five_dice("simulate", *flags, "--records", tmp_path)[1])["players"]
    verdicts = [
        json.loads(five_dice("verify", path, "--json")[1]) for path in tmp_path.glob("*.json")
    ]
    assert 0 < player["cleared"] == [v["winners"] for v in verdicts].count([1]) < 4
    assert all(v["finished"] and v["winners"] in ([], [1]) for v in verdicts)
    assert player["mean"] == sum(v["totals"][0] for v in verdicts) / 4


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (with_move("take unicorn"), 'there is no charm "unicorn"'),
        (with_move("roll"), "a charm must be taken or passed first"),
        ({"balance": 2}, "its balance is newer than balance 1"),
        ({"balance": 0}, '"balance" must be 1 or more'),
        ({"balance": None}, '"balance" is missing'),
        ({"players": RECORD["players"] * 2}, "Arcade takes 1 player, not 2"),
    ],
)
def test_a_bad_record_gets_one_line_that_names_the_cause(change, cause):
    code, out, err = five_dice("verify", "-", stdin=json.dumps(RECORD | change).encode())
    assert (code, out, err.count("\n"), cause in err) == (1, "", 1, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("play", "--game", "arcade", "--players", "human,easy"), "Arcade takes 1 player, not 2"),
        (
            ("simulate", "--game", "arcade", "--players", "master", "--games", 1),
            "easy, normal, hard",
        ),
        (("review", "-"), "not solved"),
    ],
    ids=["two players", "master", "review"],
)
def test_what_a_run_does_not_have_is_refused(arguments, cause):
    code, out, err = five_dice(*arguments, stdin=json.dumps(RECORD).encode())
    assert (code, out, err.count("\n"), cause in err) == (2, "", 1, True)
