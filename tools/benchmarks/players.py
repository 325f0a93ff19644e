"""How strong each computer level is, and how long it holds up a frame."""

import argparse
import gc
import math
import time
from collections.abc import Iterator

from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.match import Match
from game.rules import AnyGame
from game.simulation import Plan, Tally
from scenes.platform.assets import TABLES

MEANS = {"easy": (170, 4), "normal": (225, 4), "hard": (245, 3)}
DECISION_MILLISECONDS = 5
LADDER = (("normal", "easy"), ("hard", "normal"))
LADDER_SHARE = 0.58


def timed(game: AnyGame, levels: tuple[str, ...], games: int) -> tuple[Tally, float]:
    """The first seat's tally, and the longest unbroken thought, in milliseconds of processor."""
    plan, tally, longest = Plan(game.id, levels, "BENCHMARK"), Tally(levels[0]), 0.0
    for number in range(1, games + 1):
        match = Match.start(game, plan.seed_of(number), plan.players)
        # As timeit does: a collection falls on whatever happens to be running.
        gc.disable()
        while not match.state.finished:
            thought, move = match.think(TABLES), None
            while move is None:
                start = time.thread_time()
                try:
                    next(thought)
                except StopIteration as end:
                    move = end.value
                longest = max(longest, time.thread_time() - start)
            match = match.play(move)
        gc.enable()
        tally.add(0, match.state.totals, match.state.turns)
    return tally, longest * 1000


def duel(game: AnyGame, levels: tuple[str, str], games: int) -> float:
    """The first level's share of games with the seats swapped, ties as half."""
    plan, tally = Plan(game.id, levels, "BENCHMARK", swap=True), Tally(levels[0])
    for number in range(1, games + 1):
        state = plan.play(number, TABLES).state
        tally.add(plan.seating(number).index(0), state.totals, state.turns)
    return tally.share


def five_dice(games: int) -> Iterator[tuple[str, bool]]:
    for level, (goal, margin) in MEANS.items():
        tally, longest = timed(FIVE_DICE, (level,), games)
        mean = f"mean {tally.mean:.1f} ± {tally.sd / math.sqrt(games):.1f}, sd {tally.sd:.1f}"
        holds = abs(tally.mean - goal) <= margin and longest < DECISION_MILLISECONDS
        yield f"{level}: {mean}; slowest decision {longest:.1f} ms", holds


def exact_play(games: int) -> Iterator[tuple[str, bool]]:
    for game in (FIVE_DICE, CINQ_O):
        for levels in (("perfect",), ("master", "perfect")):
            _, longest = timed(game, levels, games // 50)
            yield (
                f"{game.title}, {levels[0]}: longest thought {longest:.1f} ms",
                longest < DECISION_MILLISECONDS,
            )


def cinq_o(games: int) -> Iterator[tuple[str, bool]]:
    for level in MEANS:
        tally, longest = timed(CINQ_O, (level,), games // 5)
        pace = f"{tally.points / tally.turns:.2f} a turn, {tally.turns / tally.games:.2f} turns"
        yield f"{level}: {pace}; longest thought {longest:.1f} ms", longest < DECISION_MILLISECONDS
    for levels in LADDER:
        share = duel(CINQ_O, levels, games // 10 * 2)
        yield f"{levels[0]} takes {share:.1%} against {levels[1]}", share >= LADDER_SHARE


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="Cinq-O plays a fifth as many")
    games, met = parser.parse_args().games, True
    for title, lines in (
        ("Cinq-O", cinq_o(games)),
        ("Five Dice", five_dice(games)),
        ("Exact play", exact_play(games)),
    ):
        for line, holds in lines:
            print(f"{title}, {line}: {'ok' if holds else 'MISSED'}", flush=True)
            met &= holds
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
