"""How the game ended, and one press to play again."""

from functools import partial

from pygame.math import clamp

from game.sitting import AnySitting, SeedKind
from scenes.context import Context
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Action, Command
from scenes.render.area import Area
from scenes.render.dice import Mood
from scenes.render.fonts import Typeface
from scenes.render.sprites import MIN_TEXT
from scenes.results import standings
from scenes.results.headline import headline_for
from scenes.results.share import ShareDialog
from scenes.screen import Screen
from scenes.ui import backdrops, widgets
from scenes.ui.celebration import Celebration, Cheer, CheerSize
from scenes.ui.frame import Frame
from scenes.ui.key_prompts import Prompt, prompts
from scenes.ui.margins import screen_area
from scenes.ui.mascot import Mascot
from scenes.ui.motion import Tween, ease_out
from scenes.ui.press_guard import ScreenChange
from scenes.ui.theme import Space, Text
from scenes.words import N_, _, ngettext
from scenes.words.phrases import name_of

COUNTING_SECONDS = 0.9
READING_SECONDS = 2.5
# By whether the seed was chosen, and whether the game was assisted.
SEED_LINES = {
    (False, False): N_("Seed {seed}"),
    (True, False): N_("Seed {seed}, chosen"),
    (False, True): N_("Seed {seed}, assisted"),
    (True, True): N_("Seed {seed}, chosen, assisted"),
}


class ResultsScene(Screen):
    default_focus = "play again"
    arrival = ScreenChange.INTERRUPTION

    def __init__(self, context: Context, sitting: AnySitting) -> None:
        super().__init__(context)
        self._sitting, self._match = sitting, sitting.match
        match = sitting.match
        history = context.saves.history()
        self._profile = history.profile(match.game)
        old_best = history.profile(match.game, without=sitting.stamp.id).best
        self._in_turns = match.game.is_race and len(match.players) == 1
        self._new_best = self._profile.best != old_best
        came_back = context.saves.unfinished.was_discarded(sitting)
        self._headline, self._remark, self._standing = headline_for(
            sitting, self._profile, old_best, context.today(), came_back=came_back
        )
        self._counted = Tween(self.timeline, 1)
        self._celebration = Celebration(self.timeline)
        mood = (Mood.GLUM, Mood.WINKING, Mood.THRILLED)[self._standing + 1]
        self._mascot = Mascot(self.timeline, mood)

    def enter(self) -> None:
        super().enter()
        context, glad, lost = self.context, self._standing > 0, self._standing < 0
        context.play_sound(Sound.WIN if glad else Sound.LOSE if lost else Sound.BONUS)
        if not context.settings.reduced_motion:
            self._mascot.hop(0 if lost else 3 if glad else 1)
            self._counted.play(COUNTING_SECONDS, ease_out)
            if glad:
                size = CheerSize.GRAND if self._new_best else CheerSize.MEDIUM
                self._celebration.start(Cheer(size), confetti=True)
        if context.forgets_saves:
            self.timeline.after(READING_SECONDS, context.go.warn_of_forgetting)

    def handle(self, action: Action) -> bool:
        if action is Command.ROLL:
            self._again()
        elif action in (Command.BACK, Command.MENU):
            self._to_title()
        else:
            return False
        return True

    def compose_screen(self, frame: Frame) -> None:
        area, footer = screen_area(frame)
        if frame.tall:
            felt, card = area.cut_bottom(area.h * 0.5, Space.XXL)
        else:
            area = area.centred(880, 440)
            felt, card = area.cut_left(area.w * 0.5 - 6, Space.XL)
        backdrops.felt(frame, felt)
        backdrops.card(frame, card)
        buttons, above = felt.inset(Space.XXL).cut_bottom(clamp(felt.h * 0.16, 50, 62), Space.L)
        headline = self._verdict(frame, above)
        menu, again = buttons.cut_right(buttons.w * 0.36, Space.L)
        widgets.button(
            frame,
            again,
            "play again",
            _("Play again"),
            self._again,
            frame.theme.primary_key,
            size=Text.TITLE,
        )
        widgets.button(
            frame,
            menu,
            "main menu",
            _("Main menu"),
            self._to_title,
            frame.theme.felt_key,
            size=Text.LABEL,
        )
        card = card.inset(clamp(card.w * 0.05, 12, 22), Space.XL)
        more, card = card.cut_bottom(widgets.bar_height(frame), Space.M)
        review = partial(self.context.go.review, self._sitting.match)
        if self._match.game.is_solved:
            left, more = more.columns(2, Space.L)
            widgets.button(frame, left, "review", _("Review"), review, size=Text.LABEL)
        share = _("Share") if self._sitting.setup.daily else _("Challenge")
        widgets.button(frame, more, "share", share, self._share, size=Text.LABEL)
        facts, card = card.cut_bottom(34, Space.XS)
        standings.compose(frame, card, self._match)
        self._facts(frame, facts)
        hints = (
            Prompt(N_("Play again"), N_("Space"), Command.ROLL),
            Prompt(N_("Main menu"), N_("Esc"), Command.BACK),
        )
        prompts(frame, footer, hints)
        self._celebration.compose(frame, headline, felt)

    def _verdict(self, frame: Frame, area: Area) -> Area:
        """The headline, the totals and a remark. Returns the headline's place."""
        area = area.centred(area.w, 250)
        headline, area = area.cut_top(area.h * 0.32)
        # A remark of more than two lines is set small.
        heights = [frame.paragraph_height(self._remark, size, area.w) for size in (15, MIN_TEXT)]
        remark, figures = area.cut_bottom(4 + max(20, min(heights[0], 40), heights[1]))
        frame.lettering(headline, self._headline, min(headline.h * 0.8, 52))
        match = self._match
        seats = range(len(match.players)) if len(match.players) <= 2 else match.winners[:1]
        columns = figures.centred(140 * (len(seats) + 1), figures.h).columns(len(seats) + 1)
        perch = columns.pop(len(seats) - 1)
        self._mascot.compose(frame, perch.centre, min(perch.w * 0.66, perch.h * 0.62))
        for seat, column in zip(seats, columns, strict=True):
            size = min(column.h * 0.62, 72 if len(seats) == 1 else 56)
            name, number = column.centred(column.w - 8, size + 24).cut_bottom(20)
            frame.text(number, self._total(seat), size, frame.theme.text, Typeface.DISPLAY)
            frame.text(
                name, self._under_total(seat), Text.BODY, frame.theme.felt_text, Typeface.BOLD
            )
        frame.paragraph(remark.cut_top(2)[1], self._remark, Text.BODY, frame.theme.gold_pale)
        return headline

    def _under_total(self, seat: int) -> str:
        match = self._match
        if self._in_turns:
            turns, goal = match.state.turns[seat], match.game.goal
            return ngettext("turn to {goal}", "turns to {goal}", turns, goal=goal)
        if len(match.players) == 1:
            return ngettext("point", "points", match.state.totals[seat])
        # With more than two players one figure stands for all who drew, and the remark names them.
        if len(match.players) > 2 and len(match.winners) > 1:
            return ngettext("point each", "points each", match.state.totals[seat])
        return name_of(match.players[seat])

    def _total(self, seat: int) -> str:
        figures = self._match.state.turns if self._in_turns else self._match.state.totals
        return str(round(figures[seat] * self._counted.value))

    def _facts(self, frame: Frame, area: Area) -> None:
        profile, (first, second) = self._profile, area.rows(2)
        facts = [_("Games played: {games:,}.", games=profile.played)]
        if profile.best is not None and profile.game.is_race:
            facts.insert(0, ngettext("Best: {count} turn.", "Best: {count} turns.", profile.best))
        elif profile.best is not None:
            facts.insert(0, _("Best: {score}.", score=profile.best))
        frame.text(first, "  ".join(facts), Text.SMALL, frame.theme.ink, Typeface.BOLD)
        stamp = self._sitting.stamp
        seed = SEED_LINES[stamp.seed_kind is SeedKind.CHOSEN, stamp.assisted]
        frame.text(second, _(seed, seed=self._match.seed), Text.TINY, frame.theme.ink_soft)

    def _share(self) -> None:
        self.context.stack.push(ShareDialog(self.context, self._sitting))

    def _again(self) -> None:
        self.context.go.new_game(self._sitting.setup.rematch())

    def _to_title(self) -> None:
        self.context.go.title(self._match.game)
