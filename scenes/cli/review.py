"""Tell luck from skill in a recorded game, decision by decision."""

import argparse
import json

from game.document import Document
from game.errors import escaped
from game.match import AnyMatch
from game.review import AnyAccount, perfect_total, review
from game.thought import conclude
from scenes.cli.arguments import add_record_arguments, load_record
from scenes.cli.printing import print_columns
from scenes.platform.assets import TABLES

add_arguments = add_record_arguments


def run(arguments: argparse.Namespace) -> None:
    match = load_record(arguments.record)
    accounts = conclude(review(match, TABLES, range(len(match.players))))
    players = [_report(match, seat, account) for seat, account in enumerate(accounts)]
    if arguments.json:
        print(
            json.dumps(
                {"game": match.game.id, "finished": match.state.finished, "players": players}
            )
        )
        return
    for seat, (player, account) in enumerate(zip(players, accounts, strict=True)):
        print(end="\n" if seat else "")
        _print_player(player, account, match.players[seat].takes_risks)


def _report(match: AnyMatch, seat: int, account: AnyAccount) -> Document:
    decisions = [
        {
            "turn": decision.state.turns[seat] + 1,
            "dice": sorted(decision.state.dice),
            "move": str(decision.move),
            "best": str(decision.best),
            "lost": decision.lost,
        }
        for decision in account.decisions
    ]
    return {
        "name": match.players[seat].name,
        "level": match.players[seat].level,
        "total": account.total,
        "expected": account.expected,
        "luck": account.luck,
        "lost": account.lost,
        "accuracy": account.accuracy,
        "perfect_total": conclude(perfect_total(match, seat, TABLES)),
        "decisions": decisions,
    }


def _print_player(player: Document, account: AnyAccount, deliberate: bool) -> None:
    expected, luck, lost = account.rounded()
    cause = "risks" if deliberate else "mistakes"
    parts = f"{expected:.1f} expected, {luck:+z.1f} luck, {-lost:z.1f} {cause}, {account.total}"
    print(f"{escaped(player['name'])}: {parts}")
    perfect = f"With this luck, the best moves are worth about {account.total + lost:.0f}."
    print(f"Accuracy {account.accuracy:.1%}, grade {account.grade}. {perfect}")
    rows = [
        [str(d["turn"]), "".join(map(str, d["dice"])), d["move"], d["best"], f"{d['lost']:.2f}"]
        for d in player["decisions"]
    ]
    for row in rows:
        if row[2] == row[3]:
            row[3:] = ["", ""]
    print_columns(["Turn", "Dice", "Move", "Better", "Lost"], rows, text_columns=4)
