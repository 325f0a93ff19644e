"""What must be true of a save folder, whatever has happened to the game."""

from pathlib import Path

from game.catalog import GAMES
from game.record import read_record
from game.sitting import AnySitting
from scenes.platform.desktop.storage import FolderStorage
from scenes.saves import Saves
from scenes.saves.history import KEPT_WHOLE


def audit(home: Path) -> tuple[list[str], list[AnySitting]]:
    """Returns the ids of the finished games, and the unfinished games."""
    saves = Saves(FolderStorage(home), _complain)
    saves.settings()
    unfinished = saves.unfinished.everything()
    ids = [result.id for result in saves.history.everything()]
    played = sum(saves.profile(game).played for game in GAMES.values())
    assert played == len(ids) == len(set(ids)), "a game is counted twice, or not at all"
    whole = saves.history.whole()
    in_list = [line.id for line in saves.history.latest()]
    assert in_list == [game.result.id for game in whole[:KEPT_WHOLE]], (
        "the history is not the latest"
    )
    for game in whole[:3]:
        assert read_record(game.record).state.finished, "a record is not whole"
    return ids, unfinished


def _complain(notice: str) -> None:
    raise AssertionError(notice)
