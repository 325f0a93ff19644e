"""Each computer level's mean score over many solo games, and how long its decisions take."""

import argparse
import math
import time
from array import array

from game.five_dice import FIVE_DICE
from game.match import Match
from game.simulation import Plan, Tally

MEANS = {"easy": (170, 4), "normal": (225, 4), "hard": (245, 3)}
DECISION_MILLISECONDS = 5


def measure(plan: Plan, games: int) -> tuple[Tally, float, float]:
    """The tally, then the 99th-percentile and the slowest decision in milliseconds of processor."""
    tally, times = Tally(plan.levels[0]), array("d")
    for number in range(1, games + 1):
        match = Match.start(plan.game, plan.seed_of(number), plan.players)
        while not match.state.finished:
            start = time.thread_time()
            move = match.computer_move()
            if match.state.throws:
                times.append((time.thread_time() - start) * 1000)
            match = match.play(move)
        tally.add(0, match.state.totals, match.state.turns)
    return tally, sorted(times)[len(times) * 99 // 100], max(times)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    games, met = parser.parse_args().games, True
    for level, (goal, margin) in MEANS.items():
        tally, usual, slowest = measure(Plan(FIVE_DICE, (level,), "BENCHMARK"), games)
        holds = abs(tally.mean - goal) <= margin and slowest < DECISION_MILLISECONDS
        met &= holds
        error = tally.sd / math.sqrt(games)
        print(
            f"{level:7} mean {tally.mean:.1f} ± {error:.1f}, sd {tally.sd:.1f}; decisions: 99th"
            f" percentile {usual:.2f} ms, slowest {slowest:.2f} ms; {'ok' if holds else 'MISSED'}"
        )
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
