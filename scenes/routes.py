"""How the screens lead to one another."""

import secrets
from datetime import datetime

from game.catalog import DEFAULT_GAME
from game.dice import fresh_seed
from game.rules import AnyGame
from game.sitting import AnySitting, Setup, sit_down
from scenes.screens.question import Answer, Question
from scenes.screens.results import Results
from scenes.screens.table import Table
from scenes.screens.title import Title, describe
from scenes.stage import Stage


class Router:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def launch(self, setup: Setup | None) -> None:
        """Open on the title, or at the table: with the game that `setup` started, if unfinished."""
        saved = setup and self._stage.saves.in_place_of(setup)
        if saved and saved.setup == setup:
            self.table(saved)
            return
        self.title(setup.game if setup else None)
        if setup:
            self.new_game(setup)

    def title(self, game: AnyGame | None = None) -> None:
        self._stage.stack.show(Title(self._stage, game or DEFAULT_GAME))

    def new_game(self, setup: Setup) -> None:
        saved = self._stage.saves.in_place_of(setup)
        if saved is None:
            self.table(_fresh(setup))
            return

        def replace() -> None:
            self._stage.saves.discard(saved)
            self.table(_fresh(setup))

        words = f"You have a game going: {describe(saved)}. A new game takes its place."
        answers = [Answer("Continue", lambda: self.table(saved)), Answer("New game", replace)]
        self._stage.stack.push(Question(self._stage, "Start again?", words, answers))

    def table(self, sitting: AnySitting) -> None:
        self._stage.stack.show(Table(self._stage, sitting))

    def results(self, sitting: AnySitting) -> None:
        """The game becomes final here."""
        saves = self._stage.saves
        before = saves.profile(sitting.match.game)
        result = saves.finish(sitting)
        self._stage.stack.show(Results(self._stage, sitting, result, before))


def _fresh(setup: Setup) -> AnySitting:
    today = datetime.now().astimezone().isoformat(timespec="seconds")
    return sit_down(setup, fresh_seed(secrets.choice), secrets.token_hex(8), today)
