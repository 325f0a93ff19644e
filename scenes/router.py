"""How the screens lead to one another."""

from dataclasses import replace
from functools import partial

from game.catalog import told_apart
from game.match import AnyMatch
from game.record import outcome
from game.rules import AnyGame
from game.sitting import AnySitting, Setup
from scenes.context import Context
from scenes.dialogs.settings import SettingsDialog
from scenes.dialogs.text_entry import CODE, TextEntry
from scenes.help.dialog import HelpDialog
from scenes.party.seating import SeatingDialog
from scenes.platform.input.actions import Opened
from scenes.play.scene import PlayScene
from scenes.results.scene import ResultsScene
from scenes.review.dialog import ReviewDialog
from scenes.setup import new_game as starting
from scenes.statistics.dialog import StatisticsDialog
from scenes.statistics.your_data import offer_import, warn_of_forgetting
from scenes.title.scene import TitleScene
from scenes.versus.level_picker import LevelPicker


class Router:
    def __init__(self, context: Context) -> None:
        self._context = context

    def launch(self, setup: Setup | None) -> None:
        """Open on the title, or at the table: with the game that `setup` started, if unfinished."""
        if setup is None:
            self.title()
            return
        starting.resume_or_start(self._context, setup)

    def title(self, game: AnyGame | None = None) -> None:
        offered = self._context.launch.games
        last = next((g for g in offered if g.id == self._context.settings.game), offered[0])
        self._context.stack.show(TitleScene(self._context, game or last))

    def new_game(self, setup: Setup) -> None:
        starting.new_game(self._context, setup)

    def daily(self, game: AnyGame) -> None:
        starting.daily(self._context, game)

    def play(self, sitting: AnySitting) -> None:
        match = _with_distinct_names(sitting.match)
        if match.players != sitting.match.players:
            sitting = replace(sitting, match=match)
            self._context.saves.unfinished.keep(sitting)
        if self._context.settings.game != match.game.id:
            self._context.change_settings(game=match.game.id)
        self._context.stack.show(PlayScene(self._context, sitting))
        levels = [player.level for player in match.players]
        self._context.tell_page(
            "start", game=match.game.id, players=levels, resumed=bool(match.steps)
        )

    def results(self, sitting: AnySitting) -> None:
        """The game becomes final here."""
        saves = self._context.saves
        before = saves.profile(sitting.match.game)
        if saves.finish(sitting):
            match = sitting.match
            self._context.tell_page(
                "finish", game=match.game.id, record=sitting.record(), **outcome(match)
            )
        self._context.stack.show(ResultsScene(self._context, sitting, before.best))

    def statistics(self, game: AnyGame) -> None:
        self._context.stack.push(StatisticsDialog(self._context, game))

    def offer_import(self, file: Opened) -> None:
        offer_import(self._context, file)

    def warn_of_forgetting(self) -> None:
        warn_of_forgetting(self._context)

    def code_entry(self, game: AnyGame) -> None:
        start = partial(starting.from_code, self._context, game)
        self._context.stack.push(TextEntry(self._context, CODE, "", start))

    def levels(self, game: AnyGame) -> None:
        self._context.stack.push(LevelPicker(self._context, game))

    def how_to_play(self, game: AnyGame) -> None:
        self._context.stack.push(HelpDialog(self._context, game))

    def review(self, match: AnyMatch) -> None:
        self._context.stack.push(ReviewDialog(self._context, _with_distinct_names(match)))

    def seats(self, game: AnyGame) -> None:
        self._context.stack.push(SeatingDialog(self._context, game))

    def settings(self) -> None:
        self._context.stack.push(SettingsDialog(self._context))


def _with_distinct_names(match: AnyMatch) -> AnyMatch:
    """A game from an earlier release, or from an import, may have two players of one name."""
    return replace(match, players=told_apart(match.players))
