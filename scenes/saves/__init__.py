"""All that is saved: games in progress, the history and the settings.

A file is known by what is in it, and every answer is worked out from what is stored at the time.
So copying, renaming or restoring files, or a second window, cannot make a game count twice.
"""

from collections.abc import Callable, Mapping
from typing import Any

from game.document import Document
from game.profile import Profile
from game.rules import AnyGame
from game.sitting import AnySitting
from scenes.platform.interface import Storage
from scenes.saves.documents import Documents, of_kind
from scenes.saves.finished import RETIRED, FinishedGames
from scenes.saves.formats import Choices, Count
from scenes.saves.history import History
from scenes.saves.times import time_after
from scenes.saves.unfinished import UnfinishedGames, games_in_progress
from scenes.settings import read_choices, write_choices

SETTINGS = "settings"


class Saves:
    def __init__(self, storage: Storage, notify: Callable[[str], None]) -> None:
        self.documents = Documents(storage, notify)
        self.finished = FinishedGames(self.documents, notify)
        self.unfinished = UnfinishedGames(self.documents)

    @property
    def saving(self) -> bool:
        return self.documents.saving

    def history(self) -> History:
        """A full card counts, even if its results have not been shown yet."""
        files = self.documents.scan()
        saved = games_in_progress(files).values()
        self.finished.report_missing(files, History(files))
        return History(files, [g.as_past_game() for g in saved if g.sitting.match.state.finished])

    def profile(self, game: AnyGame) -> Profile:
        return self.history().profile(game)

    def finish(self, sitting: AnySitting) -> bool:
        """Make a game final. Returns False if it already was."""
        files = self.documents.scan()
        history, key = History(files), sitting.stamp.id
        if new := key not in history.results:
            ended = time_after(game.ended for game in history.whole.values())
            game = self.unfinished.as_saved(sitting, files).as_past_game()._replace(ended=ended)
            list(self.finished.add([game], missing=history.missing))
        self.unfinished.remove_finished()
        return new

    def settings(self) -> dict[str, Any]:
        return read_choices(self.settings_document())

    def settings_document(self) -> Document:
        """A renamed copy fills in whatever the file itself lacks."""
        document = write_choices({})
        for file in reversed(self.documents.scan(SETTINGS)):
            document |= file.document
        return document

    def keep_settings(self, changes: Mapping[str, Any]) -> None:
        self.documents.write(SETTINGS, self.settings_document() | write_choices(changes))

    def erase(self) -> bool:
        """Every game, finished or not; the settings stay. Returns whether they have all gone."""
        # The count goes first, so that no other window reports the games as missing.
        self.documents.remove([*of_kind(Count, self.documents.scan()), *RETIRED])
        self.documents.remove(self._game_files())
        return not self._game_files() and self.documents.all_readable

    def _game_files(self) -> list[str]:
        return [f.name for f in self.documents.scan() if not isinstance(f.content, Choices)]
