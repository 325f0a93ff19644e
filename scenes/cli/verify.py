"""Replay a game record and check every move."""

import argparse
import json

from game.catalog import told_apart
from game.errors import escaped
from game.match import AnyMatch
from game.record import outcome
from scenes.cli.arguments import add_record_arguments, load_record
from scenes.cli.printing import print_columns

add_arguments = add_record_arguments


def run(arguments: argparse.Namespace) -> None:
    match = load_record(arguments.record)
    if arguments.json:
        print(json.dumps(outcome(match)))
        return
    print(
        f"{match.game.title}, seed {match.seed}: every move is legal ({len(match.steps)} in all)."
    )
    state = match.state
    rows = [
        [str(seat + 1), escaped(p.name), p.level, str(state.turns[seat]), str(state.totals[seat])]
        for seat, p in enumerate(told_apart(match.players))
    ]
    print_columns(["Seat", "Name", "Level", "Turns", "Total"], rows, text_columns=3)
    print(_ending(match))


def _ending(match: AnyMatch) -> str:
    players = told_apart(match.players)
    names = [escaped(players[seat].name) for seat in match.winners]
    if not match.state.finished:
        return "Not finished."
    if match.game.is_run:
        return "The run is cleared." if names else "The run is lost."
    if len(match.players) == 1:
        return "Finished."
    return f"Winner: {names[0]}." if len(names) == 1 else f"A draw: {' and '.join(names)}."
