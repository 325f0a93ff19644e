"""How the game ended, and one press to play again."""

from functools import partial

from game.profile import Profile, Result, Verdict
from game.sitting import AnySitting, SeedKind
from scenes.host.actions import Action, Command, Pointer
from scenes.host.audio import Sound
from scenes.screens.base import Screen
from scenes.screens.title import best_in_words
from scenes.stage import Stage
from scenes.table.boards import BOARDS
from scenes.table.layout import frame
from scenes.ui import theme, widgets
from scenes.ui.area import Area, clamp
from scenes.ui.celebration import Celebration, Cheer, Size
from scenes.ui.dice import Mood
from scenes.ui.fonts import Typeface
from scenes.ui.icons import Icon
from scenes.ui.mascot import Mascot
from scenes.ui.motion import Tween, ease_out
from scenes.ui.page import Align, Page
from scenes.ui.widgets import Prompt

# The press that ended the game, if doubled, must not start the next.
DEAF_SECONDS = 0.35
COUNTING_SECONDS = 0.9
PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


class Results(Screen):
    home = "play again"

    def __init__(self, stage: Stage, sitting: AnySitting, result: Result, before: Profile) -> None:
        """`before` is the profile without this game."""
        super().__init__(stage)
        self._sitting, self._result = sitting, result
        self._profile = stage.saves.profile(result.game)
        self._colours = theme.seat_colours(result.players)
        self._in_turns = result.game.is_race and len(result.players) == 1
        self._old_best = before.best
        self._new_best = self._profile.best != before.best
        self._shown_for = 0.0
        self._counted = Tween(self.timeline, 1)
        self._celebration = Celebration(self.timeline)
        own = result.own_seat
        lost = own is not None and result.verdict(own) is Verdict.LOSS
        won = len(result.players) > 1 and len(sitting.match.winners) == 1 and not lost
        stage.play(Sound.WIN if won or self._new_best else Sound.LOSE if lost else Sound.BONUS)
        glad = won or self._new_best
        self._mascot = Mascot(
            self.timeline, Mood.THRILLED if glad else Mood.GLUM if lost else Mood.WINKING
        )
        if not stage.settings.reduced_motion:
            self._mascot.hop(0 if lost else 3 if glad else 1)
            self._counted.play(COUNTING_SECONDS, ease_out)
            if glad:
                size = Size.GRAND if self._new_best else Size.MEDIUM
                self._celebration.start(Cheer(size), confetti=True)

    def update(self, elapsed: float, stretch: float) -> None:
        super().update(elapsed, stretch)
        self._shown_for += elapsed

    def act(self, action: Action) -> bool:
        if self._shown_for < DEAF_SECONDS:
            return isinstance(action, Pointer) or action in (Command.ROLL, Command.PRESS)
        if action is Command.ROLL:
            self._again()
        elif action in (Command.BACK, Command.MENU):
            self._leave()
        else:
            return False
        return True

    def compose_screen(self, page: Page) -> None:
        area, footer = frame(page)
        if page.tall:
            table, card = area.cut_bottom(area.h * 0.5, 14)
        else:
            area = area.centred(880, 440)
            table, card = area.cut_left(area.w * 0.5 - 6, 12)
        widgets.felt(page, table)
        widgets.card(page, card)
        buttons, stage = table.inset(16).cut_bottom(clamp(table.h * 0.16, 50, 62), 8)
        headline = self._verdict(page, stage)
        corner, again = buttons.cut_right(buttons.w * 0.36, 8)
        widgets.button(page, again, "Play again", self._again, widgets.PRIMARY, size=25)
        widgets.button(page, corner, "Main menu", self._leave, widgets.ON_FELT, size=17)
        more, card = card.inset(clamp(card.w * 0.05, 12, 22), 10).cut_bottom(
            widgets.bar_height(page), 3
        )
        review = partial(self.stage.go.review, self._sitting.match)
        widgets.button(page, more, "Review: luck or skill?", review, key="review", size=18)
        facts, card = card.cut_bottom(34, 2)
        (self._breakdown if len(self._result.players) <= 2 else self._ranking)(page, card)
        self._facts(page, facts)
        hints = (Prompt("Play again", "Space", "X"), Prompt("Main menu", "Esc", "B"))
        widgets.prompts(page, footer, hints)
        self._celebration.compose(page, headline, table)

    def _headline(self) -> str:
        players, winners = self._result.players, self._sitting.match.winners
        if len(players) == 1:
            return "New best!" if self._new_best else "Game over"
        if len(winners) > 1:
            return "A draw!"
        name = players[winners[0]].name
        return "You win!" if name == "You" else f"{name} wins!"

    def _remark(self) -> str:
        result = self._result
        if len(result.players) > 1:
            top, second = sorted(result.totals, reverse=True)[:2]
            margin = f"By {top - second} {'point' if top - second == 1 else 'points'}."
            remark = margin if top > second else f"Level on {top}."
            return f"{remark} A new best for you!" if self._new_best else remark
        if result.stamp.seed_kind is not SeedKind.RANDOM:
            return "A game on a chosen seed sets no best score."
        if result.stamp.assisted:
            return "An assisted game sets no best score."
        if result.score is None:
            return "This game sets no best score."
        if self._old_best is None:
            return "That is the score to beat."
        if result.score == self._old_best:
            return "That equals your best."
        gap = abs(result.score - self._old_best)
        behind = "more than your" if self._in_turns else "short of your"
        return f"{gap} {'better than your old' if self._new_best else behind} best."

    def _verdict(self, page: Page, area: Area) -> Area:
        """The headline, the totals and a remark. Returns the headline's place."""
        area = area.centred(area.w, 250)
        headline, area = area.cut_top(area.h * 0.32)
        remark, figures = area.cut_bottom(24)
        page.lettering(headline, self._headline(), min(headline.h * 0.8, 52))
        result = self._result
        seats = range(len(result.players)) if len(result.players) <= 2 else self._ranked()[:1]
        columns = figures.centred(140 * (len(seats) + 1), figures.h).columns(len(seats) + 1)
        perch = columns.pop(len(seats) - 1)
        self._mascot.compose(page, perch.centre, min(perch.w * 0.66, perch.h * 0.62))
        for seat, column in zip(seats, columns, strict=True):
            size = min(column.h * 0.62, 72 if len(seats) == 1 else 56)
            name, number = column.centred(column.w - 8, size + 24).cut_bottom(20)
            page.text(number, self._total(seat), size, theme.CREAM, Typeface.DISPLAY)
            alone = "turns to 100" if self._in_turns else "points"
            words = alone if len(result.players) == 1 else result.players[seat].name
            page.text(name, words, 16, theme.MINT, Typeface.BOLD)
        page.text(remark, self._remark(), 15, theme.HELD_TEXT)
        return headline

    def _total(self, seat: int) -> str:
        figures = self._result.turns if self._in_turns else self._result.totals
        return str(round(figures[seat] * self._counted.value))

    def _ranked(self) -> list[int]:
        return sorted(range(len(self._result.players)), key=self._result.place)

    def _breakdown(self, page: Page, area: Area) -> None:
        match = self._sitting.match
        seats = range(len(match.players))
        parts = [BOARDS[match.game].breakdown(match.state, seat) for seat in seats]
        lines = [
            ("", [player.name for player in match.players]),
            *((name, [part[name] for part in parts]) for name in parts[0]),
            ("Total", [str(total) for total in match.state.totals]),
        ]
        for (name, values), row in zip(lines, area.rows(len(lines)), strict=True):
            page.block(row.cut_bottom(1)[0], theme.CARD_RULE)
            numbers, words = row.cut_right(min(row.w * 0.6, 100 * len(seats)))
            size = min(row.h * 0.62, 28 if name == "Total" else 21)
            page.text(words, name, size * 0.8, theme.INK, Typeface.BOLD, Align.LEFT)
            for seat, cell in zip(seats, numbers.columns(len(seats), 4), strict=True):
                typeface = Typeface.DISPLAY if name else Typeface.BOLD
                page.text(
                    cell, values[seat], size if name else 16, self._colours[seat].deep, typeface
                )

    def _ranking(self, page: Page, area: Area) -> None:
        result = self._result
        rows = area.centred(area.w, 58 * len(result.players)).rows(len(result.players))
        for seat, row in zip(self._ranked(), rows, strict=True):
            place, size, colour = (
                result.place(seat),
                min(row.h * 0.55, 24),
                self._colours[seat].deep,
            )
            page.block(row.cut_bottom(1)[0], theme.CARD_RULE)
            rank, row = row.cut_left(46)
            total, row = row.cut_right(54)
            crown, name = row.cut_right(28)
            page.text(
                rank, PLACES[place - 1], size * 0.8, theme.INK_SOFT, Typeface.DISPLAY, Align.LEFT
            )
            page.text(
                name, result.players[seat].name, size * 0.85, colour, Typeface.BOLD, Align.LEFT
            )
            page.text(total, str(result.totals[seat]), size, colour, Typeface.DISPLAY, Align.RIGHT)
            if place == 1:
                page.icon(Icon.CROWN, crown.centre, 20, "#e0a100")

    def _facts(self, page: Page, area: Area) -> None:
        profile, (first, second) = self._profile, area.rows(2)
        best = "" if profile.best is None else f"Best: {best_in_words(profile)}.  "
        page.text(first, f"{best}Games played: {profile.played:,}.", 14, theme.INK, Typeface.BOLD)
        page.text(
            second,
            f"Seed {self._sitting.match.seed}{', assisted' * self._result.stamp.assisted}",
            12,
            theme.INK_SOFT,
        )

    def _again(self) -> None:
        self.stage.go.new_game(self._sitting.setup.rematch())

    def _leave(self) -> None:
        self.stage.go.title(self._result.game)
