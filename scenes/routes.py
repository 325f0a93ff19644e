"""How the screens lead to one another.

Each is imported when it is first shown: in a browser, importing them all would delay the title.
"""

from dataclasses import replace

from game import challenge
from game.catalog import name_players
from game.daily import day_of, refuse_future, seed_for
from game.dice import fresh_seed, parse_seed
from game.errors import GameError, as_sentence
from game.match import HUMAN, AnyMatch
from game.record import outcome
from game.rules import AnyGame
from game.sitting import AnySitting, Setup, setup_for, sit_down
from scenes.host.actions import Opened
from scenes.launch import challenge_on_offer
from scenes.screens.title import Title
from scenes.stage import Stage
from scenes.table.words import describe


class Router:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def launch(self, setup: Setup | None) -> None:
        """Open on the title, or at the table: with the game that `setup` started, if unfinished."""
        try:
            setup = setup and self._as_attempt(setup)
        except GameError as error:
            self._stage.notices.post(as_sentence(error))
            setup = None
        if (
            setup
            and (saved := self._stage.saves.unfinished.in_place_of(setup))
            and saved.setup.same_table(setup)
        ):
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

        setup = self._as_attempt(setup)
        saved = self._stage.saves.unfinished.in_place_of(setup)
        # There is no starting a daily game again.
        if saved is None or (setup.daily and saved.match.seed == setup.seed):
            self.table(saved or self._fresh(setup))
            return

        def start_over() -> None:
            self._stage.saves.unfinished.discard(saved)
            self.table(self._fresh(setup))

        words = f"You have a game going: {describe(saved)}. A new game takes its place."
        answers = [Answer("Resume", lambda: self.table(saved)), Answer("New game", start_over)]
        self._stage.stack.push(Question(self._stage, "Start again?", words, answers))

    def daily(self, game: AnyGame) -> None:
        from scenes.screens.question import Answer, Question

        today = self._stage.today()
        setup = Setup(game, name_players([HUMAN]), seed=seed_for(today))
        if self._as_attempt(setup).daily:
            self.new_game(setup)
            return
        words = "You have had today's attempt. New dice come at midnight; a replay does not count."
        answers = [Answer("Not now", lambda: None), Answer("Replay", lambda: self.new_game(setup))]
        self._stage.stack.push(Question(self._stage, "Done for today", words, answers))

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
        if saves.finish(sitting):
            match = sitting.match
            self._stage.tell(
                "finish", game=match.game.id, record=sitting.record(), **outcome(match)
            )
        self._stage.stack.show(Results(self._stage, sitting, before.best))

    def statistics(self, game: AnyGame) -> None:
        from scenes.screens.statistics import Statistics

        self._stage.stack.push(Statistics(self._stage, game))

    def offer_import(self, file: Opened) -> None:
        from scenes.screens.statistics.data import offer_import

        offer_import(self._stage, file)

    def code_entry(self, game: AnyGame) -> None:
        from scenes.screens.typing import CODE, Typing

        def start(text: str) -> None:
            if challenge.CODE.search(text.upper()) or " " in text or "/" in text:
                self.new_game(setup_for(challenge_on_offer(text, self._stage.launch.games)))
            elif text:
                self.new_game(Setup(game, name_players([HUMAN]), seed=parse_seed(text)))

        self._stage.stack.push(Typing(self._stage, CODE, "", start))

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

    def _as_attempt(self, setup: Setup) -> Setup:
        """However a daily seed is come by, playing it is the attempt, if that is still open."""
        today, day = self._stage.today(), day_of(setup.seed)
        if day is None:
            return setup
        attempt = replace(setup, daily=True)
        begun = self._stage.saves.unfinished.in_place_of(attempt)
        resuming = begun is not None and begun.match.seed == setup.seed
        if not resuming:
            refuse_future(setup.seed, today)
        had = day.isoformat() in self._stage.saves.profile(setup.game).dailies
        return replace(setup, daily=(resuming or day == today) and not had)

    def _fresh(self, setup: Setup) -> AnySitting:
        import secrets

        started = self._stage.now().isoformat(timespec="seconds")
        return sit_down(setup, fresh_seed(secrets.choice), secrets.token_hex(6), started)
