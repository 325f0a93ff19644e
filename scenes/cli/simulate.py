"""Let computer players play many games, and report how they did."""

import argparse
import json
import os
import secrets
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.catalog import parse_game, parse_levels, parse_options
from game.dice import fresh_seed, parse_seed
from game.errors import quoted
from game.record import write_record
from game.simulation import Plan, Tally
from scenes.cli.arguments import add_game_arguments, add_json_argument
from scenes.cli.errors import CommandError
from scenes.cli.printing import print_columns
from scenes.cli.workers import BATCH, map_in_workers
from scenes.platform.assets import TABLES

MAX_GAMES = 100_000_000
MAX_JOBS = 256
# Windows can wait on 63 handles at once, and the pool needs two of them.
MAX_WORKERS = 61 if sys.platform == "win32" else MAX_JOBS


# A game's number, the totals and the turns by seat, and the seats that won.
Played = tuple[int, tuple[int, ...], tuple[int, ...], tuple[int, ...]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--players", required=True, metavar="LEVEL[,LEVEL...]", help="such as easy,hard"
    )
    parser.add_argument("--games", required=True, type=int, metavar="N", help="how many to play")
    add_game_arguments(parser)
    parser.add_argument(
        "--swap", action="store_true", help="play each seed twice, with the seats exchanged"
    )
    parser.add_argument("--jobs", type=int, metavar="N", help="processes (default: one a core)")
    parser.add_argument("--records", type=Path, metavar="DIR", help="write each game's record here")
    add_json_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    plan, games = _plan(arguments), arguments.games
    jobs = min(os.cpu_count() or 1, MAX_JOBS) if arguments.jobs is None else arguments.jobs
    if not 1 <= jobs <= MAX_JOBS:
        raise CommandError(f"--jobs must be from 1 to {MAX_JOBS}")
    tallies = [Tally(level, paired=plan.swap) for level in plan.levels]
    for number, totals, turns, winners in _play_all(plan, games, jobs, arguments.records):
        for seat, entrant in enumerate(plan.seating(number)):
            tallies[entrant].add(seat, totals, turns, winners)
        _show_progress(tallies[0].games, games)
    (_print_json if arguments.json else _print_summary)(plan, games, tallies)


def _plan(arguments: argparse.Namespace) -> Plan:
    game = parse_game(arguments.game)
    levels = parse_levels(arguments.players, list(game.levels), game)
    if not 1 <= arguments.games <= MAX_GAMES:
        raise CommandError(f"--games must be from 1 to {MAX_GAMES:,}")
    if arguments.swap and len(levels) < 2:
        raise CommandError("--swap needs at least two players")
    if arguments.swap and arguments.games % 2:
        raise CommandError("--swap plays each seed twice, so --games must be even")
    seed = fresh_seed(secrets.choice) if arguments.seed is None else parse_seed(arguments.seed)
    return Plan(game.id, levels, seed, parse_options(game, arguments.option), arguments.swap)


def _play_all(plan: Plan, games: int, jobs: int, records: Path | None) -> Iterator[Played]:
    play = partial(_play_one, plan, records, len(str(games)))
    numbers = range(1, games + 1)
    jobs = min(jobs, games // BATCH, MAX_WORKERS)
    return map_in_workers(play, numbers, jobs) if jobs > 1 else map(play, numbers)


def _play_one(plan: Plan, records: Path | None, digits: int, number: int) -> Played:
    match = plan.play(number, TABLES)
    if records is not None:
        # With the seed in its name, a record never replaces that of another run.
        path = records / f"{number:0{digits}}-{plan.game.id}-{'-'.join(plan.levels)}-{match.seed}"
        try:
            records.mkdir(parents=True, exist_ok=True)
            path.with_suffix(".json").write_text(json.dumps(write_record(match)) + "\n")
        except OSError as error:
            place = quoted(str(records))
            raise CommandError(f"cannot write records in {place}: {error.strerror}") from None
    return number, match.state.totals, match.state.turns, match.winners


def _show_progress(done: int, games: int) -> None:
    if sys.stderr.isatty() and (done % BATCH == 0 or done == games):
        line = f"{done:,} of {games:,} games"
        ending = f"\r{' ' * len(line)}\r" if done == games else ""
        print(f"\r{line}{ending}", end="", file=sys.stderr, flush=True)


def _print_json(plan: Plan, games: int, tallies: list[Tally]) -> None:
    players = [
        {
            "level": tally.level,
            "mean": tally.mean,
            "sd": tally.sd,
            "wins": tally.wins,
            "ties": tally.ties,
            "turns": tally.turns / games,
            "share": tally.share,
            "share_error": tally.share_error,
            **({"cleared": tally.wins} if plan.game.is_run else {}),
        }
        for tally in tallies
    ]
    print(json.dumps({"game": plan.game.id, "seed": plan.seed, "games": games, "players": players}))


def _print_summary(plan: Plan, games: int, tallies: list[Tally]) -> None:
    swapped = ", seats swapped" if plan.swap else ""
    print(f"{plan.game.title}, seed {plan.seed}{swapped}. Games: {games:,}")
    header = ["Level", "Mean", "SD", "Turns"]
    rows = [[t.level, f"{t.mean:.2f}", f"{t.sd:.2f}", f"{t.turns / games:.2f}"] for t in tallies]
    if plan.game.is_run:
        header.append("Cleared")
        rows[0].append(f"{tallies[0].wins:,} ({tallies[0].share:.1%})")
    if len(tallies) > 1:
        header += ["Wins", "Ties", "Won, ties as half"]
        for row, tally in zip(rows, tallies, strict=True):
            row += [
                str(tally.wins),
                str(tally.ties),
                f"{tally.share:.2%} +/- {100 * tally.share_error:.2f}",
            ]
    print_columns(header, rows, text_columns=1)
