"""The latest games: charts of them, and a list that leads to each one's review."""

from contextlib import suppress
from functools import partial

from game.arcade import ARCADE
from game.catalog import GAMES
from game.errors import GameError
from game.races import finish_of
from game.result import Verdict
from game.rules import AnyGame
from game.trophies.arcade import summary_of
from scenes.context import Context
from scenes.progress.trends import Accuracy, trend
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.render.sprites import Align
from scenes.saves.formats import PastGame
from scenes.statistics.score_tabs import nothing_yet
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.paging import Paging
from scenes.ui.theme import Radius, Space, Text
from scenes.words import N_, _, ngettext, numeral
from scenes.words.dates import day_in_figures
from scenes.words.names import friend_name, rival_name
from scenes.words.phrases import how_far, turns_in_words

AGAINST_RIVAL = {
    "win": N_("Beat {rival}"),
    "draw": N_("Drew with {rival}"),
    "loss": N_("Lost to {rival}"),
}


class LatestGames:
    def __init__(self, context: Context, game: AnyGame, games: list[PastGame]) -> None:
        self._context, self._game, self._games = context, game, games
        self._paging = Paging()
        self.accuracy = Accuracy(context, game, games)
        self._races = context.saves.races.entries()
        # By id. A challenge is replayed for its verdict, so only once its row is in view.
        self._rows: dict[str, tuple[str, str]] = {}

    def charts(self, frame: Frame, area: Area) -> None:
        goal = self._game.goal
        scores = [float(game.result.score) for game in self._games[::-1] if game.result.score]
        if self._game.is_solved:
            area, other = area.rows(2, Space.L) if frame.tall else area.columns(2, Space.GUTTER)
            self.accuracy.compose(frame, other)
        title = _("Turns to {goal}", goal=goal) if goal else _("Scores")
        trend(frame, area, title, scores, frame.theme.seats[0].bar)

    def games(self, frame: Frame, area: Area) -> None:
        if not self._games:
            nothing_yet(
                frame, area, _("Your last hundred games are listed here. Pick one to review it.")
            )
            return
        height = widgets.bar_height(frame)
        strip, area = area.cut_bottom(height, Space.S)
        arrows = strip.cut_right(2 * widgets.TARGET + 70)[0]
        frame.panel(arrows, Radius.CONTROL, frame.theme.dialog[0])
        rows = self._paging.compose(frame, arrows, area, height, len(self._games))
        for place, (number, row) in enumerate(rows):
            self._row(frame, row, self._games[number], f"game:{place}")

    def _kind(self, game: PastGame) -> str:
        """A solo game that was sent to a friend shows how the latest reply came out."""
        dice = (game.result.game, game.record.get("seed"), 0)
        replies = [race for race in self._races if race[:3] == dice and len(game.totals) == 1]
        if replies and (words := AGAINST_RIVAL.get(replies[-1].verdict)):
            return _(words, rival=friend_name(replies[-1].friend))
        return _kind_of_game(game)

    def _row(self, frame: Frame, area: Area, game: PastGame, key: str) -> None:
        if game.result.id not in self._rows:
            self._rows[game.result.id] = _as_a_race(game) or (self._kind(game), _score(game))
        date = day_in_figures(game.result.daily or game.result.day)
        kind, score = self._rows[game.result.id]
        if frame.highlights.hovered == key:
            frame.panel(area, Radius.MEDIUM, frame.theme.card_lit)
        frame.block(area.cut_bottom(1)[0], frame.theme.card_rule)
        arrow, rest = area.cut_right(18)
        day, rest = rest.cut_left(76, Space.S)
        figure, words = rest.cut_right(70, Space.XS)
        frame.text(day, date, Text.SMALL, frame.theme.ink_soft, align=Align.LEFT)
        frame.text(words, kind, Text.BODY, frame.theme.ink, Typeface.BOLD, Align.LEFT)
        frame.text(figure, score, Text.LABEL, frame.theme.accent, Typeface.DISPLAY, Align.RIGHT)
        frame.icon(Icon.RIGHT, arrow.moved(3, 0).centre, 13, frame.theme.ink_soft)
        go = self._context.go
        label, route = N_("{day}, {kind}, {score}: review"), go.review
        if not self._game.is_solved:
            label, route = N_("{day}, {kind}, {score}: share"), go.share
        label = _(label, day=date, kind=kind, score=score)
        control = Control(key, area, label, partial(go.open_past, game, route))
        widgets.add(frame, control, 9, area.inset(0, 2))


def _as_a_race(game: PastGame) -> tuple[str, str] | None:
    """The verdict and the two scores, if it was played as a challenge."""
    with suppress(GameError):
        if "challenge" in game.record and (finish := finish_of(sitting := game.replayed())):
            ghost, verdict = sitting.stamp.ghost, finish.verdict
            name = friend_name(ghost.name) if ghost else _("the challenge")
            if finish.turns != finish.to_beat.turns:
                score = turns_in_words(finish.turns)
            else:
                score = " - ".join(map(numeral, (finish.total, finish.to_beat.total)))
            return _(AGAINST_RIVAL[verdict], rival=name), score
    return None


def _score(game: PastGame) -> str:
    """The player's own comes first."""
    totals, result = game.totals, game.result
    if len(totals) == 1 and result.score and GAMES[result.game].is_race:
        return turns_in_words(result.score)
    if result.verdict:
        totals = sorted(totals, reverse=result.verdict == Verdict.WIN)
    return " - ".join(map(numeral, totals)) if len(totals) <= 2 else ""


def _kind_of_game(game: PastGame) -> str:
    result, players = game.result, len(game.totals)
    if result.rival and result.verdict:
        return _(AGAINST_RIVAL[result.verdict], rival=rival_name(result.rival))
    if result.game == ARCADE.id:
        run = summary_of(result)
        return how_far(run.reached, cleared=bool(run.cleared))
    if result.daily:
        return _("Daily")
    return _("Solo") if players == 1 else ngettext("{count} player", "{count} players", players)
