import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.engine.test_record import RECORD
from tests.support.helpers import ROOT, five_dice

FIXTURES = ROOT / "tests" / "fixtures" / "format-1"
LINUX = pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full and /proc")


def test_stats_with_no_saves_writes_nothing(home):
    code, out, err = five_dice("stats", "--json")
    games = json.loads(out)["games"]
    assert (code, err, home.exists()) == (0, "", False)
    assert {key: (game["played"], game["best"]) for key, game in games.items()} == {
        "five-dice": (0, None),
        "cinq-o": (0, None),
        "arcade": (0, None),
    }


def test_stats_reads_an_earlier_releases_saves(home):
    shutil.copytree(FIXTURES / "home", home)
    five, cinq, _arcade = json.loads(five_dice("stats", "--json")[1])["games"].values()
    assert (five["played"], five["best"], cinq["played"], cinq["best"]) == (4, 360, 3, 7)
    assert cinq["against"]["hard"]["win"] == 1
    assert five_dice("stats")[1].splitlines()[1].split() == [
        "Five",
        "Dice",
        "4",
        "360",
        "points",
        "263.0",
        "0",
    ]


def test_stats_tells_of_games_that_have_gone(home):
    next(shutil.copytree(FIXTURES / "home", home).glob("volume.*")).unlink()
    before = sorted(home.iterdir())
    assert json.loads(five_dice("stats", "--json")[1])["missing"] == 4
    assert five_dice("stats")[1].endswith("Past games missing from the saves: 4\n")
    assert sorted(home.iterdir()) == before


def test_stats_refuses_a_home_that_is_not_a_folder(home):
    home.touch()
    code, out, err = five_dice("stats")
    assert (code, out, "is not a folder" in err) == (3, "", True)


def test_a_name_past_the_limit_is_refused():
    players = [{"name": "a" + "\u0301\u0323" * 40_000, "level": "human"}]
    code, _, err = five_dice(
        "verify", "-", stdin=json.dumps(RECORD | {"players": players}).encode()
    )
    assert (code, "player 1: the name is longer than the limit of 5000" in err) == (1, True)


@LINUX
@pytest.mark.parametrize(
    "line",
    [
        "verify $R >/dev/full",
        "verify $R >&-",
        "verify - <&-",
        "stats >/dev/full",
        "--version >/dev/full",
    ],
)
def test_a_stream_that_is_full_or_closed_is_one_line_and_exit_2(line):
    shell = ["sh", "-c", f'"$0" "$1" {line}', sys.executable, ROOT / "main.py"]
    environment = os.environ | {
        "R": str(FIXTURES / "five-dice-record.json"),
        "PYTHONUNBUFFERED": "",
    }
    done = subprocess.run(shell, capture_output=True, text=True, env=environment, timeout=60)
    assert (done.returncode, done.stderr.count("\n"), done.stderr[:17]) == (
        2,
        1,
        "five-dice: cannot",
    )


def workers_of(pid):
    """The descendants that have done a second's work: newer Pythons start helpers too."""
    tasks = Path(f"/proc/{pid}/task").iterdir()
    children = [int(n) for task in tasks for n in (task / "children").read_text().split()]
    ticks = {
        n: int(Path(f"/proc/{n}/stat").read_text().rpartition(")")[2].split()[11]) for n in children
    }
    return [n for n in children if ticks[n] > 100] + [
        n for child in children for n in workers_of(child)
    ]


@LINUX
@pytest.mark.parametrize("victim", ["worker", "parent"])
def test_a_killed_process_leaves_no_simulation_hanging(victim):
    command = [
        sys.executable,
        ROOT / "main.py",
        "simulate",
        "--players=easy",
        "--games=9999999",
        "--jobs=2",
    ]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as parent:
        try:
            while len(workers := workers_of(parent.pid)) < 2:
                time.sleep(0.2)
            os.kill(workers[0] if victim == "worker" else parent.pid, signal.SIGKILL)
            # The pipe ends only when every process that holds it has gone.
            _, err = parent.communicate(timeout=60)
        finally:
            parent.kill()
    if victim == "worker":
        assert (parent.returncode, err) == (3, "five-dice: a worker process was killed\n")
