import json

import pytest

from game.record import write_record
from game.simulation import Plan
from scenes.cli import run
from scenes.platform.assets import TABLES

FULL_CARD = (
    "ones=1,twos=2,threes=3,fours=4,fives=5,sixes=6,three_of_a_kind=0,four_of_a_kind=0,"
    "full_house=0,small_straight=0,large_straight=0,five_of_a_kind=0,chance=9"
)


@pytest.fixture
def command(capsys):
    def call(*words):
        code = run([str(word) for word in words])
        return code, *capsys.readouterr()

    return call


def advice(command, *words):
    code, out, err = command("advise", *words, "--json")
    assert (code, err) == (0, "")
    return json.loads(out)["moves"]


@pytest.mark.parametrize("dice", [["11666"], ["1 1 6 6 6"], list("61616"), ["1,1,6,6,6"]])
def test_advise_lists_every_move_best_first(command, dice):
    moves = advice(command, *dice)
    assert len({move["move"] for move in moves}) == len(moves) == 13 + 11
    assert [move["value"] for move in moves] == sorted((m["value"] for m in moves), reverse=True)
    assert moves[0] == {"move": "keep 6 6 6", "value": pytest.approx(265.113, abs=0.01)}
    assert {
        "move": "score full_house",
        "value": pytest.approx(253.909, abs=0.01),
        "points": 25,
    } in moves


def test_advise_follows_the_card_and_counts_bonuses_still_to_come(command):
    card = FULL_CARD.replace("sixes=6,", "").replace("five_of_a_kind=0", "Five-Of-A-Kind = 50")
    moves = advice(command, "66666", "--rolls-left", 0, "--card", card)
    assert moves == [{"move": "score sixes", "value": 130, "points": 30}]


def test_advise_for_cinq_o_even_with_only_the_hi_lo_die_thrown(command):
    moves = advice(command, "--game", "cinq-o", "--hi-lo", "HI3", "--rack", "6666", "--bank", "5")
    assert moves == [{"move": "rack 5", "value": 24}]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("116666", "more than five dice"),
        ("1166", "five dice are needed, not 4"),
        ("11667", '"7" is not a face'),
        ("11666 --rolls-left 3", "rolls left"),
        ("11666 --card fours=7", 'fours cannot hold "7"'),
        ("11666 --card chance=0", 'chance cannot hold "0"'),
        ("11666 --card ones=1,ones=2", "ones is given twice"),
        ("11666 --card ones", "BOX=POINTS"),
        (f"11666 --card {FULL_CARD}", "the card is full"),
        ("11666 --locked", "--locked is not for"),
        ("11666 --game cinq-o", "--hi-lo is needed"),
        ("11666 --game cinq-o --hi-lo hi4", 'no face "hi4"'),
        ("11666 --game cinq-o --hi-lo hi3 --rack 1", "five dice, not 6"),
        ("--game cinq-o --hi-lo hi3 --rack 11666", "the Rack is full"),
        ("1166 --game cinq-o --hi-lo hi3 --bank 1", "the Rack is empty"),
        ("--game cinq-o --hi-lo hi3 --rack 11 --bank 666 --locked", "nothing was left to throw"),
    ],
    ids=lambda value: value[:40],
)
def test_an_impossible_position_is_refused_by_name(command, words, cause):
    code, out, err = command("advise", *words.split())
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("game", ["five-dice", "cinq-o"])
def test_review(command, tmp_path, game):
    match = Plan(game, ("easy", "master"), "REVIEW").play(1, TABLES)
    (tmp_path / "game.json").write_text(json.dumps(write_record(match)))
    code, out, _ = command("review", tmp_path / "game.json", "--json")
    players = json.loads(out)["players"]
    assert (code, [player["total"] for player in players]) == (0, list(match.state.totals))
    for player in players:
        assert player["expected"] + player["luck"] - player["lost"] == pytest.approx(
            player["total"]
        )
        assert sum(d["lost"] for d in player["decisions"]) == pytest.approx(player["lost"])
        assert all((d["move"] == d["best"]) == (d["lost"] == 0) for d in player["decisions"])
    _, table, _ = command("review", tmp_path / "game.json")
    assert (table.count(" mistakes, "), table.count(" risks, ")) == (1, 1)
