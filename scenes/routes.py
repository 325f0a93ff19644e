"""How the screens lead to one another.

Each is imported when it is first shown: in a browser, importing them all would delay the title.
"""

import secrets
from datetime import datetime

from game.dice import fresh_seed
from game.match import AnyMatch
from game.record import outcome
from game.rules import AnyGame
from game.sitting import AnySitting, Setup, sit_down
from scenes.screens.title import Title, describe
from scenes.stage import Stage


class Router:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def launch(self, setup: Setup | None) -> None:
        """Open on the title, or at the table: with the game that `setup` started, if unfinished."""
        saved = setup and self._stage.saves.in_place_of(setup)
        if setup and saved and saved.setup.same_table(setup):
            self.table(saved)
            return
        self.title(setup.game if setup else None)
        if setup:
            self.new_game(setup)

    def title(self, game: AnyGame | None = None) -> None:
        offered = self._stage.launch.games
        last = next((g for g in offered if g.id == self._stage.settings.game), offered[0])
        self._stage.stack.show(Title(self._stage, game or last))

    def new_game(self, setup: Setup) -> None:
        from scenes.screens.question import Answer, Question

        saved = self._stage.saves.in_place_of(setup)
        if saved is None:
            self.table(_fresh(setup))
            return

        def replace() -> None:
            self._stage.saves.discard(saved)
            self.table(_fresh(setup))

        words = f"You have a game going: {describe(saved)}. A new game takes its place."
        answers = [Answer("Resume", lambda: self.table(saved)), Answer("New game", replace)]
        self._stage.stack.push(Question(self._stage, "Start again?", words, answers))

    def table(self, sitting: AnySitting) -> None:
        from scenes.screens.table import Table

        match = sitting.match
        if self._stage.settings.game != match.game.id:
            self._stage.change(game=match.game.id)
        self._stage.stack.show(Table(self._stage, sitting))
        levels = [player.level for player in match.players]
        self._stage.tell("start", game=match.game.id, players=levels, resumed=bool(match.steps))

    def results(self, sitting: AnySitting) -> None:
        """The game becomes final here."""
        from scenes.screens.results import Results

        saves = self._stage.saves
        before = saves.profile(sitting.match.game)
        result = saves.finish(sitting)
        if all(earlier.stamp.id != result.stamp.id for earlier in before.results):
            match = sitting.match
            self._stage.tell(
                "finish", game=match.game.id, record=sitting.record(), **outcome(match)
            )
        self._stage.stack.show(Results(self._stage, sitting, result, before))

    def levels(self, game: AnyGame) -> None:
        from scenes.screens.levels import Levels

        self._stage.stack.push(Levels(self._stage, game))

    def how_to_play(self, game: AnyGame) -> None:
        from scenes.screens.how_to_play import HowToPlay

        self._stage.stack.push(HowToPlay(self._stage, game))

    def review(self, match: AnyMatch) -> None:
        from scenes.screens.review import Review

        self._stage.stack.push(Review(self._stage, match))

    def seats(self, game: AnyGame) -> None:
        from scenes.screens.seats import Seats

        self._stage.stack.push(Seats(self._stage, game))

    def settings(self) -> None:
        from scenes.screens.settings import SettingsSheet

        self._stage.stack.push(SettingsSheet(self._stage))


def _fresh(setup: Setup) -> AnySitting:
    today = datetime.now().astimezone().isoformat(timespec="seconds")
    return sit_down(setup, fresh_seed(secrets.choice), secrets.token_hex(8), today)
