"""How often each computer level clears Arcade, and whether any charm decides a run by itself."""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from typing import NamedTuple

from game.arcade import ARCADE
from game.arcade.balance import BALANCES
from game.arcade.moves import Take
from game.arcade.state import RIVALS, RIVALS_A_FLOOR
from game.match import Match
from game.simulation import Plan
from scenes.platform.assets import TABLES

BALANCE = BALANCES[max(BALANCES)]
CLEARS = {"hard": (0.35, 0.55), "normal": (0.10, 0.30), "easy": (0.0, 0.05)}
# Of Hard's rate, with charms picked at random.
RANDOM_SHARE = 0.5
FORCED_SHIFT = 0.15
EASY_PASSES_A_FLOOR = 0.85


class Trial(NamedTuple):
    level: str
    number: int
    picks_at_random: bool = False
    # The charm that is taken after the first rival, whatever is on offer.
    forced: str = ""


class Run(NamedTuple):
    cleared: bool
    score: int
    heart_bonus: int
    # For each rival met: whether the target was reached, and the id of any twist.
    rivals: list[tuple[bool, str]]
    # For each charm offered: its id, and whether it was taken.
    offers: list[tuple[str, bool]]


# A line of the report, and whether it is within its limit: None if it has none.
Line = tuple[str, bool | None]
Player = Callable[[Iterable[Trial]], list[Run]]


def play(trial: Trial) -> Run:
    plan = Plan(ARCADE.id, (trial.level,), "BENCHMARK")
    match = Match.start(ARCADE, plan.seed_of(trial.number), plan.players)
    luck, offers = random.Random(match.seed), []
    while not (state := match.state).finished:
        if state.offer and trial.forced and not state.rival:
            forced = tuple(charm for charm in state.balance.charms if charm.id == trial.forced)
            match = replace(match, state=replace(state, offer=forced)).play(Take(trial.forced))
            continue
        if state.offer and trial.picks_at_random:
            move = luck.choice([move for move in ARCADE.legal_moves(state) if move != Take()])
        else:
            move = match.computer_move(TABLES)
        if isinstance(move, Take):
            offers += [(charm.id, charm.id == move.charm) for charm in state.offer]
        match = match.play(move)
    twists = (twist.id if (twist := state.twist_of(rival)) else "" for rival in range(RIVALS))
    rivals = [(over >= 0, twist) for over, twist in zip(state.surpluses, twists, strict=False)]
    return Run(state.cleared, state.totals[0], state.heart_bonus, rivals, offers)


def share(facts: Iterable[bool]) -> float:
    counts = Counter(facts)
    return counts[True] / max(1, counts.total())


def clear_rate(runs: Sequence[Run]) -> float:
    return share(run.cleared for run in runs)


def level_lines(level: str, runs: Sequence[Run]) -> Iterator[Line]:
    (low, high), rate = CLEARS[level], clear_rate(runs)
    limit = f"{low:.0%} to {high:.0%}" if low else f"under {high:.0%}"
    yield f"{level} clears {rate:.1%} of {len(runs)} runs ({limit})", low <= rate < high
    beaten = (
        share(run.rivals[rival][0] for run in runs if rival < len(run.rivals))
        for rival in range(RIVALS)
    )
    yield f"{level} beats each rival that it meets: {' '.join(f'{b:.0%}' for b in beaten)}", None
    scores = sorted(run.score for run in runs)
    bonus = sum(run.heart_bonus for run in runs) / sum(scores)
    median = scores[len(scores) // 2]
    yield f"{level} scores: median {median}, best {scores[-1]}, {bonus:.0%} from hearts", None
    if level == "easy":
        passes = share(len(run.rivals) > RIVALS_A_FLOOR for run in runs)
        text = f"easy gets past the first floor in {passes:.1%} ({EASY_PASSES_A_FLOOR:.0%} or more)"
        yield text, passes >= EASY_PASSES_A_FLOOR


def twist_lines(runs: Sequence[Run]) -> Iterator[Line]:
    for twist in BALANCE.twists:
        rate = share(beaten for run in runs for beaten, met in run.rivals if met == twist.id)
        yield f"hard beats {twist.id} in {rate:.0%}", None


def charm_lines(hard: Sequence[Run], seeds: int, play_all: Player) -> Iterator[Line]:
    numbers = range(1, seeds + 1)
    usual = clear_rate(play_all(Trial("hard", number) for number in numbers))
    yield f"hard clears {usual:.1%} of the {seeds} shared seeds", None
    for charm in BALANCE.charms:
        taken = share(took for run in hard for offered, took in run.offers if offered == charm.id)
        shift = clear_rate(play_all(Trial("hard", n, forced=charm.id) for n in numbers)) - usual
        forced = f"as the first pick, {100 * shift:+.1f} points (within {100 * FORCED_SHIFT:.0f})"
        yield f"{charm.id}: taken from {taken:.0%} of offers; {forced}", abs(shift) <= FORCED_SHIFT


def report(runs: int, seeds: int, play_all: Player) -> Iterator[Line]:
    numbers, played = range(1, runs + 1), {}
    for level in CLEARS:
        played[level] = play_all(Trial(level, number) for number in numbers)
        yield from level_lines(level, played[level])
    rate = clear_rate(play_all(Trial("hard", number, picks_at_random=True) for number in numbers))
    limit = RANDOM_SHARE * clear_rate(played["hard"])
    yield f"hard with charms at random clears {rate:.1%} (under {limit:.1%})", rate < limit
    yield from twist_lines(played["hard"])
    yield from charm_lines(played["hard"], seeds, play_all)


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1")
    return int(text)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=positive, default=2000, help="for each level")
    parser.add_argument("--seeds", type=positive, default=300, help="for each forced charm")
    parser.add_argument("--jobs", type=positive, help="processes; by default, one for each core")
    args, met = parser.parse_args(argv), True
    with ProcessPoolExecutor(args.jobs) as pool:
        lines = report(args.runs, args.seeds, lambda all_: list(pool.map(play, all_, chunksize=10)))
        for line, holds in lines:
            print(line if holds is None else f"{line}: {'ok' if holds else 'MISSED'}", flush=True)
            met &= holds is not False
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
