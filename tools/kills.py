"""Kill the game at random moments, and check what it has saved. The tests run a few."""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.catalog import GAMES
from scenes.host.folder import FolderStorage
from scenes.saves import Saves
from web.shell import ROOT

# The computer plays game after game in the real loop, and says how far it has got on each frame.
VICTIM = """
import sys
from pathlib import Path
from game.catalog import GAMES, name_players
from game.sitting import Setup
from scenes.screens.table import Table
from scenes.settings import Speed
from tools.rig import Rig

setup = Setup(GAMES[sys.argv[2]], name_players(["easy"]))
rig = Rig(Path(sys.argv[1]), setup, (568, 320))
rig.stage.override(animation=Speed.INSTANT, computer=Speed.INSTANT, muted=True)
while True:
    if isinstance(rig.scene, Table):
        print("at", rig.sitting.stamp.id, len(rig.sitting.match.steps), flush=True)
    else:
        rig.stage.go.new_game(setup)
    rig.frame(0.1)
"""


def kill_once(home: Path, game_id: str, chance: random.Random, seen: set[str]) -> None:
    """`seen` gathers the id of every game that has had a move, over many runs in one `home`."""
    command = [sys.executable, "-c", VICTIM, str(home), game_id]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as victim:
        assert victim.stdout
        lines = [next(line for line in victim.stdout if line.startswith("at "))]
        time.sleep(chance.uniform(0, 0.4))
        victim.kill()
        reports = [line.split()[1:] for line in [*lines, *victim.stdout] if line.endswith("\n")]
    seen.update(sitting for sitting, moves in reports if int(moves))

    def complain(notice: str) -> None:
        raise AssertionError(notice)

    saves, (last, moves) = Saves(FolderStorage(home), complain), reports[-1]
    unfinished = {s.stamp.id: s for game in GAMES.values() for s in saves.unfinished.of(game)}
    finished = [result.id for result in saves.history.everything()]
    assert seen <= {*unfinished, *finished}, "a game was lost"
    assert sum(saves.profile(game).played for game in GAMES.values()) == len(set(finished))
    if last in unfinished:
        assert len(unfinished[last].match.steps) - int(moves) in (0, 1), "a move was lost"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=500)
    runs, chance, seen = parser.parse_args().runs, random.Random(0), set[str]()
    with tempfile.TemporaryDirectory() as home:
        for _ in range(runs):
            kill_once(Path(home), chance.choice(list(GAMES)), chance, seen)
    print(f"{runs} kills over {len(seen)} games: nothing lost, nothing counted twice")


if __name__ == "__main__":
    main()
