"""What must be true of a save folder, whatever has happened to the game."""

from pathlib import Path

from game.catalog import GAMES
from game.record import read_record
from game.sitting import AnySitting
from scenes.platform.desktop.storage import FolderStorage
from scenes.platform.desktop.window_size import NAME, SizeMemory
from scenes.saves import Saves
from scenes.saves.documents import SET_ASIDE


def audit(home: Path) -> tuple[list[str], list[AnySitting]]:
    """Returns the ids of the finished games, and the unfinished games."""
    saves = Saves(storage := FolderStorage(home), _complain)
    saves.settings()
    unfinished = saves.unfinished.everything()
    history = saves.history()
    ids = list(history.results)
    played = sum(history.profile(game).played for game in GAMES.values())
    assert played == len(ids), "a game is counted twice, or not at all"
    for game in list(history.whole.values())[:3]:
        assert read_record(game.record).state.finished, "a record is not whole"
    assert not saves.missing(), "the index tells of a loss"
    names = storage.names()
    assert not any(name.startswith(SET_ASIDE) for name in names), "a file was damaged"
    assert NAME not in names or SizeMemory(storage).recall(), "the window's size is damaged"
    return ids, unfinished


def _complain(notice: str) -> None:
    raise AssertionError(notice)
