"""All that is saved: games in progress, the history and the settings.

A file is known by what is in it, and every answer is worked out from what is stored at the time.
So copying, renaming or restoring files, or a second window, cannot make a game count twice.

`documents` reads and writes files, and `formats` says what each kind holds. `unfinished` and
`finished` store games, and `history` is the set of finished ones that statistics are made from.
Three ledgers remember the trophies that were announced, the races run and the puzzles tried.
"""

from collections.abc import Callable, Mapping
from typing import Any

from game.document import Document
from game.profile import Profile
from game.races import race_of
from game.rules import AnyGame
from game.sitting import AnySitting
from game.trophies.crowns import streak_after
from scenes.platform.interface import Storage
from scenes.saves.documents import Documents, of_kind
from scenes.saves.finished import RETIRED, FinishedGames
from scenes.saves.formats import Announced, Attempts, Choices, Index, OldTotals, Races
from scenes.saves.history import History
from scenes.saves.ledger import Ledger
from scenes.saves.missing import MissingGames, missing_notice
from scenes.saves.times import time_after
from scenes.saves.unfinished import UnfinishedGames, games_in_progress
from scenes.settings import read_choices, write_choices

SETTINGS = "settings"


class Saves:
    def __init__(self, storage: Storage, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self.documents = Documents(storage, notify)
        self.finished = FinishedGames(self.documents)
        self.unfinished = UnfinishedGames(self.documents)
        self.announced = Ledger(self.documents, "announced", Announced)
        self.races = Ledger(self.documents, "races", Races)
        self.puzzles = Ledger(self.documents, "puzzles", Attempts)

    @property
    def saving(self) -> bool:
        return self.documents.saving

    def history(self) -> History:
        """A full card counts, even if its results have not been shown yet."""
        files = self.documents.scan()
        saved = games_in_progress(files).values()
        return History(files, [g.as_past_game() for g in saved if g.sitting.match.state.finished])

    def missing(self) -> int:
        """How many finished games have been lost with their files."""
        count = MissingGames(self.documents.scan()).count
        # A file that cannot be read here may well hold them.
        return count if self.documents.all_readable else 0

    def report_missing(self) -> None:
        """Tell the player of each loss once."""
        missing = MissingGames(self.documents.scan())
        if missing.is_news and self.documents.all_readable:
            self._notify(missing_notice(missing.count))
            missing.write_index(self.documents, reported=True)

    def profile(self, game: AnyGame) -> Profile:
        return self.history().profile(game)

    def finish(self, sitting: AnySitting) -> bool:
        """Make a game final. Returns False if it already was."""
        files = self.documents.scan()
        history, key = History(files), sitting.stamp.id
        if new := key not in history.results:
            ended = time_after(game.ended for game in history.whole.values())
            game = self.unfinished.as_saved(sitting, files).as_past_game()
            result = game.result._replace(ended=ended)
            result = result._replace(streak=streak_after(result, history.results.values()))
            self.count_race(sitting)
            list(self.finished.add([game._replace(result=result, ended=ended)]))
        self.unfinished.remove_finished()
        return new

    def count_race(self, sitting: AnySitting) -> bool:
        """Add a finished game against a ghost to the tally. Returns whether it was new."""
        return bool((race := race_of(sitting)) and self.races.remember([race]))

    def sign(self, stamp_id: str, initials: str) -> None:
        """Put initials to a finished game, in place of any. Raises GameError for bad ones."""
        saved = games_in_progress(self.documents.scan()).get(stamp_id)
        if saved and saved.sitting.match.state.finished:
            self.finish(saved.sitting)
        if result := self.history().results.get(stamp_id):
            list(self.finished.improve([result.signed(initials)]))

    def settings(self) -> dict[str, Any]:
        return read_choices(self.settings_document())

    def settings_document(self) -> Document:
        """All the settings files, merged. The one under the proper name wins."""
        document = write_choices({})
        for file in sorted(self.documents.scan(), key=lambda file: file.name == SETTINGS):
            if isinstance(file.content, Choices):
                document |= file.document
        return document

    def keep_settings(self, changes: Mapping[str, Any]) -> None:
        self.documents.write(SETTINGS, self.settings_document() | write_choices(changes))

    def erase(self) -> bool:
        """Delete every game, and keep the settings. Returns whether they have all gone."""
        # The index goes first, so that no other window reports the games as missing.
        files = self.documents.scan()
        self.documents.remove([*of_kind(Index, files), *of_kind(OldTotals, files), *RETIRED])
        self.documents.remove(self._game_files())
        return not self._game_files() and self.documents.all_readable

    def _game_files(self) -> list[str]:
        return [f.name for f in self.documents.scan() if not isinstance(f.content, Choices)]
