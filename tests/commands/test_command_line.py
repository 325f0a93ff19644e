import json
import statistics
import sys
from importlib import metadata

import pytest

from tests.engine.test_record import RECORD
from tests.support.helpers import five_dice


def test_the_version_is_the_installed_packages():
    assert five_dice("--version") == (0, f"five-dice {metadata.version('five-dice')}\n", "")


@pytest.mark.parametrize("command", ["", "play", "simulate", "verify", "review", "advise"])
def test_every_command_has_help(command):
    code, out, err = five_dice(*command.split(), "--help")
    assert (code, err) == (0, "")
    assert out.startswith(f"usage: five-dice {command}")


def test_verify_reads_a_file_or_standard_input(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(RECORD), encoding="utf-16")
    expected = {"finished": False, "totals": [22, 0], "turns": [1, 0], "winners": []}
    for source in (path, "-"):
        code, out, err = five_dice("verify", source, "--json", stdin=path.read_bytes())
        assert (code, json.loads(out), err) == (0, expected, "")


def test_verify_prints_names_as_harmless_text():
    record = RECORD | {"players": [{"name": "\x1b[31m\ud800é", "level": "human"}], "totals": [22]}
    code, out, _ = five_dice(
        "verify", "-", stdin=json.dumps(record).encode(), env={"PYTHONIOENCODING": "ascii"}
    )
    assert code == 0
    assert r"\x1b[31m\ud800\xe9" in out
    assert "Not finished" in out


def test_a_name_in_a_wide_script_keeps_the_columns_straight():
    record = RECORD | {"players": [{"name": name, "level": "easy"} for name in ("李小龍", "Jo")]}
    _, out, _ = five_dice("verify", "-", stdin=json.dumps(record).encode(), env={"PYTHONUTF8": "1"})
    assert "李小龍  easy" in out
    assert "Jo      easy" in out


def test_a_refused_record_exits_1_with_one_line():
    record = json.dumps(RECORD | {"moves": ["roll", "keep 1"]}).encode()
    assert five_dice("verify", "-", "--json", stdin=record) == (
        1,
        "",
        'five-dice: record refused: move 2, "keep 1": the dice show 2 2 4 5 6\n',
    )


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("frobnicate", "invalid choice"),
        ("verify", "RECORD"),
        ("verify nowhere.json", 'cannot read "nowhere.json"'),
        ("verify .", 'cannot read "."'),
        ("simulate --games 5", "--players"),
        ("simulate --players human --games 5", 'unknown level "human"'),
        ("simulate --players easy --games 0", "--games must be from 1"),
        ("simulate --players easy --games many", "--games"),
        ("simulate --players easy --games 2 --jobs 0", "--jobs"),
        ("simulate --players easy --games 2 --swap", "two players"),
        ("simulate --players easy,hard --games 3 --swap", "must be even"),
        ("simulate --players easy --games 2 --option finish_round", "unknown option"),
        (f"simulate --players easy --games 60 --jobs 2 --records {__file__}/x", "cannot write"),
        ("play --seed bad!", 'seed "bad!"'),
        ("play --game chess", 'unknown game "chess"'),
        ("play --players human,", 'unknown level ""'),
        ("play --players easy,easy,easy,easy,easy,easy,easy", "1 to 6 players"),
        ("play --size 10x10", "--size"),
        ("play --size wide", "--size"),
    ],
    ids=lambda value: value[:30],
)
def test_wrong_arguments_exit_2_with_one_line(command, cause):
    code, out, err = five_dice(*command.split(maxsplit=8))
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_a_message_says_so():
    code, out, err = five_dice(env={"XDG_RUNTIME_DIR": "/nonexistent"})
    assert (code, out) == (3, "")
    assert err.startswith("five-dice: there is no display")
    assert err.count("\n") == 1


def simulate(*arguments):
    code, out, err = five_dice("simulate", "--json", *arguments)
    assert (code, err) == (0, "")
    return json.loads(out)


def test_simulate_is_repeatable_whatever_the_jobs():
    command = ["--players", "Easy,NORMAL", "--games", 60, "--seed"]
    alone = simulate(*command, "abc", "--jobs", 1)
    assert simulate(*command, "ABC", "--jobs", 2) == alone
    assert simulate(*command, "other")["players"] != alone["players"]


def test_swapped_games_share_seeds_and_the_summary_follows_from_the_records(tmp_path):
    summary = simulate(
        "--players", "easy,hard", "--games", 8, "--swap", "--records", tmp_path / "out"
    )
    paths = sorted((tmp_path / "out").glob("*.json"))
    records = [json.loads(path.read_text()) for path in paths]
    assert len({record["seed"] for record in records}) == 4
    for first, second in zip(records[::2], records[1::2], strict=True):
        assert (first["seed"], first["players"]) == (second["seed"], second["players"][::-1])
    games = [
        {p["level"]: t for p, t in zip(r["players"], r["totals"], strict=True)} for r in records
    ]
    for entry, level, rival in zip(
        summary["players"], ("easy", "hard"), ("hard", "easy"), strict=True
    ):
        totals = [game[level] for game in games]
        assert (entry["level"], entry["mean"]) == (level, statistics.mean(totals))
        assert entry["sd"] == pytest.approx(statistics.stdev(totals))
        assert entry["wins"] == sum(game[level] > game[rival] for game in games)
        assert entry["ties"] == sum(game[level] == game[rival] for game in games)
    code, out, _ = five_dice("verify", paths[0], "--json")
    assert (code, json.loads(out)["finished"], json.loads(out)["turns"]) == (0, True, [13, 13])


def test_simulate_prints_a_table():
    code, out, _ = five_dice("simulate", "--players", "easy,hard", "--games", 2, "--seed", "X")
    assert code == 0
    assert [line.split()[0] for line in out.splitlines()[1:]] == ["Level", "easy", "hard"]
