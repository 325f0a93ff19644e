"""Kill the game at random moments, in and out of trouble, and check what it has saved."""

import argparse
import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game.catalog import GAMES
from game.document import Document
from game.sitting import AnySitting, read_sitting
from scenes.platform.assets import TABLES
from scenes.platform.desktop.storage import FolderStorage
from scenes.saves import Saves
from scenes.saves.ledger import MOST_ENTRIES
from tools.trials.audit import audit
from tools.trials.chores import Fact, facts_in
from tools.trials.victim import Trouble
from web.shell import ROOT

LONGEST_LIFE_SECONDS = 0.5


class Trial:
    """Many runs on one save folder."""

    def __init__(self, home: Path, trouble: Trouble, seed: int) -> None:
        # The ids of the games that were saved, and how many actions were and were not.
        self.games: set[str] = set()
        self.actions = Counter[bool]()
        self.facts: list[Fact] = []
        self._home, self._trouble, self._chance = home, trouble, random.Random(seed)
        home.mkdir(exist_ok=True)

    def kill_once(self) -> None:
        game_id, windows = self._chance.choice(list(GAMES)), 1
        windows += self._trouble is Trouble.TWO_WINDOWS
        lines = self._live([self._start(game_id) for _ in range(windows)])
        lives = [[line for line in life if "sitting" in line] for life in lines]
        self.facts += (tuple(f) for life in lines for line in life for f in line.get("stored", ()))
        for reports in lives:
            self.actions.update(report["saving"] for report in reports)
            saved = [report["sitting"]["record"] for report in reports if report["saving"]]
            self.games.update(record["id"] for record in saved if record["moves"])
            told = any("not being saved" in (report["notice"] or "") for report in reports)
            assert told or len(saved) == len(reports), "the player was not told"
        self._check(lives)

    def _start(self, game_id: str) -> subprocess.Popen[str]:
        seed = str(self._chance.random())
        command = [sys.executable, "-m", "tools.trials.victim", str(self._home), game_id]
        environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        command += [self._trouble, seed]
        return subprocess.Popen(
            command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True
        )

    def _live(self, victims: list[subprocess.Popen[str]]) -> list[list[Document]]:
        """Each victim's reports. They are read as they come, so that it never waits to make one."""
        outputs = [victim.stdout for victim in victims if victim.stdout]
        with ThreadPoolExecutor() as readers:
            try:
                firsts = [output.readline() for output in outputs]
                rests = [readers.submit(output.readlines) for output in outputs]
                for victim in victims:
                    time.sleep(self._chance.uniform(0, LONGEST_LIFE_SECONDS))
                    victim.kill()
            finally:
                # A victim never stops by itself.
                for victim in victims:
                    victim.kill()
        for victim in victims:
            victim.communicate()
            assert victim.returncode == -signal.SIGKILL, "the game failed before it was killed"
        return [
            [json.loads(line) for line in (first, *rest.result()) if line.endswith("\n")]
            for first, rest in zip(firsts, rests, strict=True)
        ]

    def _check(self, lives: list[list[Document]]) -> None:
        ids, unfinished = audit(self._home)
        assert self.games <= {*ids, *(sitting.stamp.id for sitting in unfinished)}, "a game is lost"
        for sitting in unfinished:
            latest = [state for reports in lives for state in _latest(reports, sitting.stamp.id)]
            assert not latest or sitting in latest, "an action is lost"
        # A ledger forgets its oldest entries.
        lost = set(self.facts[-MOST_ENTRIES:]) - facts_in(Saves(FolderStorage(self._home), print))
        if self._trouble is Trouble.TWO_WINDOWS:
            # They share one file of settings, and the later to write it wins.
            lost = {fact for fact in lost if fact[0] != "setting"}
        assert not lost, f"these were stored, and are lost: {lost}"


def _latest(reports: list[Document], game_id: str) -> list[AnySitting]:
    """Where one window may have left a game: from its last saved action to its next."""
    own = [report for report in reports if report["sitting"]["record"]["id"] == game_id]
    last_saved = max((n for n, report in enumerate(own) if report["saving"]), default=0)
    states = [read_sitting(report["sitting"]) for report in own[last_saved:]]
    if not states or (last := states[-1]).match.state.finished:
        return states
    return [*states, last.play(last.match.computer_move(TABLES))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=500)
    parser.add_argument("--trouble", type=Trouble, choices=Trouble, action="append")
    arguments = parser.parse_args()
    for trouble in arguments.trouble or Trouble:
        with tempfile.TemporaryDirectory() as home:
            trial = Trial(Path(home), trouble, seed=0)
            for _ in range(arguments.runs):
                trial.kill_once()
        actions = f"{trial.actions.total():,} actions, {trial.actions[False]:,} not saved at once"
        print(f"{trouble}: {arguments.runs} kills, {len(trial.games)} games, {actions}")
        print(f"  also stored: {dict(Counter(kind for kind, _ in trial.facts))}", flush=True)


if __name__ == "__main__":
    main()
