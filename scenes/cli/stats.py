"""Print the saved statistics."""

import argparse
import json
import sys
from datetime import date

from game.catalog import GAMES
from game.daily import streak
from game.document import Document
from game.errors import harmless
from game.profile import Profile
from scenes.cli.arguments import add_json_argument
from scenes.cli.errors import CANNOT_RUN, CommandError
from scenes.cli.printing import print_columns
from scenes.platform.desktop.storage import FolderStorage
from scenes.platform.interface import StorageError
from scenes.saves import Saves

add_arguments = add_json_argument


def run(arguments: argparse.Namespace) -> None:
    storage = FolderStorage()
    try:
        storage.check()
    except StorageError as error:
        raise CommandError(f"cannot read the saves: {error}", CANNOT_RUN) from None
    saves = Saves(storage, _warn)
    history, missing = saves.history(), saves.missing()
    games = {game.id: _figures(history.profile(game)) for game in GAMES.values()}
    if arguments.json:
        print(json.dumps({"games": games, "missing": missing}))
        return
    rows = [_row(GAMES[key].title, figures) for key, figures in games.items()]
    print_columns(["Game", "Played", "Best", "Average", "Daily streak"], rows, text_columns=1)
    if missing:
        print(f"Past games missing from the saves: {missing:,}")


def _figures(profile: Profile) -> Document:
    against = {level: profile.against(level) for level in profile.game.levels}
    return {
        "played": profile.played,
        "best": profile.best,
        "average": profile.average,
        "unit": "turns" if profile.game.is_race else "points",
        "streak": streak(profile.dailies, date.today()),
        "against": {level: tally for level, tally in against.items() if any(tally.values())},
    }


def _row(title: str, figures: Document) -> list[str]:
    best = "-" if figures["best"] is None else f"{figures['best']} {figures['unit']}"
    average = "-" if figures["average"] is None else f"{figures['average']:.1f}"
    return [title, f"{figures['played']:,}", best, average, str(figures["streak"])]


def _warn(notice: str) -> None:
    print(f"five-dice: {harmless(notice)}", file=sys.stderr)
