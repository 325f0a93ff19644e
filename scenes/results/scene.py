"""How the game ended: the totals race up, the winner is named, and one press goes on."""

from functools import partial

from pygame.math import clamp

from game.daily import day_of
from game.medals import Medal
from game.result import result_of
from game.sitting import AnySitting, SeedKind
from game.thought import conclude
from scenes.cabinet.announcer import Announcer
from scenes.context import Context
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Action, Command, Device, Direction, is_press
from scenes.progress.medals import marks_on, medal_row
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.results.art import Star
from scenes.results.choices import choices_after
from scenes.results.headline import Fuss, headline_for, stars_for
from scenes.results.personal_best import PersonalBest
from scenes.results.podium import Podium
from scenes.results.race import TotalsCount
from scenes.results.runners import parting_line, react, runners_for
from scenes.screen import Screen
from scenes.settings import Speed
from scenes.ui import bubble, widgets
from scenes.ui.celebration import Celebration, Cheer, CheerSize
from scenes.ui.frame import Frame
from scenes.ui.key_prompts import Prompt, prompts
from scenes.ui.margins import screen_area
from scenes.ui.motion import Tween, overshoot
from scenes.ui.press_guard import ScreenChange
from scenes.ui.theme import Space, Text
from scenes.words import N_, _, ngettext
from scenes.words.phrases import sentences

ARRIVAL_SECONDS, STARS_SECONDS = 0.3, 0.7
READING_SECONDS = 2.5
MOST_STARS = 3
SOUNDS = {
    Fuss.DEFEAT: Sound.LOSE,
    Fuss.QUIET: Sound.LAND,
    Fuss.CONTENT: Sound.SCORE,
    Fuss.PLEASED: Sound.BONUS,
    Fuss.GLAD: Sound.WIN,
    Fuss.TRIUMPH: Sound.WIN,
}
CHEERS = {
    Fuss.PLEASED: CheerSize.SMALL,
    Fuss.GLAD: CheerSize.MEDIUM,
    Fuss.TRIUMPH: CheerSize.GRAND,
}
# By whether the seed was chosen, and whether the game was assisted.
SEED_LINES = {
    (False, False): N_("Seed {seed}"),
    (True, False): N_("Seed {seed}, chosen"),
    (False, True): N_("Seed {seed}, with hints"),
    (True, True): N_("Seed {seed}, chosen, with hints"),
}
SKIP = {
    Device.MOUSE: N_("Click to skip"),
    Device.TOUCH: N_("Tap to skip"),
    Device.KEYBOARD: N_("Press Space to skip"),
    Device.GAMEPAD: N_("Press a button to skip"),
}
MAIN_MENU = Prompt(N_("Main menu"), N_("Esc"), Command.BACK)


class ResultsScene(Screen):
    arrival = ScreenChange.HURRIED

    def __init__(self, context: Context, sitting: AnySitting) -> None:
        super().__init__(context)
        self._sitting, self._match = sitting, sitting.match
        match, tally = sitting.match, context.couch.tally
        self._best = PersonalBest(context.saves, sitting)
        day = day_of(match.seed) if sitting.setup.daily else None
        self._marks = conclude(marks_on(match.game, day)) if day else None
        self._medal = (
            self._marks.won_by(result_of(match, sitting.stamp)) if self._marks else Medal.NONE
        )
        self._headline = headline_for(context, sitting, self._best, self._medal if day else None)
        self._first, self._extras = choices_after(context, sitting, self._best.profile)
        self.default_focus = self._first.id
        self._runners = runners_for(sitting, self._best, self.timeline)
        talks = context.settings.banter and not sitting.stamp.challenge
        self._parting = parting_line(match) if talks else None
        highest = max(runner.figure for runner in self._runners)
        self._race = TotalsCount(self.timeline, highest, partial(context.play_sound, Sound.COUNT))
        wins = tally.wins(match) if tally.games(match) > 1 else []
        self._podium = Podium(match, self._runners, self._race, wins)
        self._decided = False
        self._arrived = Tween(self.timeline, 1)
        self._starring = Tween(self.timeline, 1)
        self._celebration = Celebration(self.timeline)
        self._announcer = Announcer(context)

    @property
    def moving(self) -> bool:
        return super().moving or self._announcer.moving

    @property
    def entering(self) -> bool:
        """The verdict brings as much new art as a new screen does."""
        return self._arrived.value < 1

    @property
    def _has_stars(self) -> bool:
        """A daily game has medals instead, and a challenge its verdict."""
        return len(self._match.players) == 1 and not (self._marks or self._sitting.stamp.challenge)

    def enter(self) -> None:
        super().enter()
        settings = self.context.settings
        if settings.reduced_motion or settings.animation is Speed.INSTANT:
            self._decide()
        else:
            self._race.start()

    def update(self, elapsed: float, stretch: float) -> None:
        super().update(elapsed, stretch)
        if self._decided:
            self._announcer.update(elapsed)
            return
        if self._race.is_over:
            self._decide()
            # A press that was meant to end the race must not start a new game.
            self.context.stack.changed(ScreenChange.INTERRUPTION)
        else:
            self._race.update()

    def handle(self, action: Action) -> bool:
        if not self._decided:
            if not (is_press(action) or isinstance(action, Direction)):
                return False
            self._decide()
            self.context.stack.changed()
            return True
        if is_press(action):
            self._celebration.stop()
        if action is Command.ROLL:
            self._first.press()
        elif action in (Command.BACK, Command.MENU):
            self._to_title()
        else:
            return False
        return True

    def speech(self, frame: Frame) -> list[str] | None:
        if not self._decided:
            return None
        words, remark, _reaction = self._headline
        said = [words, remark, *self._podium.speech()]
        if self._has_stars:
            stars = stars_for(self._match, 0)
            said.append(ngettext("{count} star out of 3.", "{count} stars out of 3.", stars))
        if self._parting:
            name = self._runners[self._parting.seat].name
            said.append(_("{name} says: {line}", name=name, line=self._parting.words))
        said += self._facts(), self._seed_line()
        return [sentences(said), *self._announcer.speech()]

    def _decide(self) -> None:
        context, reaction = self.context, self._headline.reaction
        still = context.settings.reduced_motion
        self._decided = True
        self._race.finish()
        self.focus.id = self.default_focus
        context.play_sound(SOUNDS[reaction])
        for runner in self._runners:
            react(runner, self._match, reaction, still=still)
        if not still:
            self._arrived.play(ARRIVAL_SECONDS, overshoot)
            self._starring.play(STARS_SECONDS)
            if reaction in CHEERS:
                cheer = Cheer(CHEERS[reaction])
                self._celebration.start(cheer, confetti=True, delay=ARRIVAL_SECONDS)
        if context.forgets_saves:
            self.timeline.after(READING_SECONDS, context.go.warn_of_forgetting)

    def compose_screen(self, frame: Frame) -> None:
        area, footer = screen_area(frame)
        area = area.centred(860, area.h)
        key = clamp(area.h * 0.11, widgets.TARGET, 56)
        buttons, area = area.cut_bottom(
            key + widgets.TARGET + 2 + Space.L if frame.tall else key, Space.S
        )
        facts, area = area.cut_bottom(36 if frame.tall else 18, Space.S)
        headline, area = area.cut_top(clamp(area.h * 0.17, 40, 72))
        remark, area = area.cut_top(self._remark_height(frame, area))
        self._stage(frame, area)
        if not self._decided:
            size = headline.h * 0.56
            frame.text(headline, _("Adding up..."), size, frame.theme.text_soft, Typeface.DISPLAY)
            frame.text(buttons, _(SKIP[frame.device]), Text.SMALL, frame.theme.text_soft)
            return
        self._celebration.compose(frame, headline, frame.area)
        self._verdict(frame, headline, remark)
        self._small_print(frame, facts)
        self._buttons(frame, buttons, key)
        prompts(frame, footer, (Prompt(self._first.label, N_("Space"), Command.ROLL), MAIN_MENU))
        above_buttons = frame.area.inset(Space.L, 0).cut_top(facts.bottom - Space.XS)[0]
        self._announcer.compose(frame, above_buttons)

    def _stage(self, frame: Frame, area: Area) -> None:
        """The podium, with a solo game's stars or medals, or a rival's parting line."""
        match, parting = self._match, self._parting
        solo, sideways = len(match.players) == 1, not frame.tall and len(match.players) == 2
        band, marks = area, self._marks if solo else None
        if self._has_stars or marks:
            band, area = area.cut_top(clamp(area.h * 0.14, 34 if marks else 28, 46))
        elif parting and not sideways:
            band, area = area.cut_top(bubble.HEIGHT, bubble.TAIL)
        lit = [runner for runner in self._runners if runner.won]
        if solo and self._headline.reaction >= Fuss.PLEASED:
            lit = self._runners[:1]
        faces = self._podium.compose(
            frame, area, lit if self._decided else (), decided=self._decided
        )
        if marks:
            won = self._medal if self._decided else Medal.NONE
            medal_row(frame, band.centred(360, band.h), marks, won, frame.theme.text)
        elif self._has_stars:
            self._stars(frame, band)
        elif parting and self._decided:
            face = faces[parting.seat]
            room = _outside_of(face, area) if sideways else band
            bubble.speech_bubble(frame, room, face.centre, parting.words)

    def _stars(self, frame: Frame, area: Area) -> None:
        theme, earned = frame.theme, stars_for(self._match, 0) if self._decided else 0
        side = area.h - Space.S
        for number, slot in enumerate(area.centred(MOST_STARS * area.h, side).columns(MOST_STARS)):
            landed = (
                clamp(self._starring.value * MOST_STARS - number, 0, 1) if number < earned else 0
            )
            if landed < 1:
                frame.place(Star(frame.px(side), None, theme.text_soft), slot.centre)
            if landed:
                place = slot.moved(0, side * 0.6 * (1 - overshoot(landed))).centre
                frame.place(Star(frame.px(side), theme.gold, theme.gold_pale), place, 3 * landed)

    def _remark_height(self, frame: Frame, area: Area) -> float:
        """Two lines if the window is upright, so that the stage's size gives nothing away."""
        needed = frame.paragraph_height(self._headline.remark, Text.TINY, area.w)
        return max(44 if frame.tall else 24, needed)

    def _verdict(self, frame: Frame, headline: Area, remark: Area) -> None:
        words, text, reaction = self._headline
        headline = headline.moved(0, 14 * (self._arrived.value - 1))
        if reaction >= Fuss.CONTENT:
            frame.lettering(headline, words, headline.h * 0.8)
        else:
            frame.text(headline, words, headline.h * 0.7, frame.theme.text, Typeface.DISPLAY)
        frame.paragraph(remark, text, Text.BODY, frame.theme.gold_pale)

    def _small_print(self, frame: Frame, area: Area) -> None:
        facts, seed = self._facts(), self._seed_line()
        if frame.tall:
            first, second = area.rows(2)
        else:
            left = frame.text_width(facts, Text.SMALL, Typeface.BOLD) + Space.XXL
            both = left + frame.text_width(seed, Text.TINY) + Space.XXL
            area = area.centred(both, area.h)
            first, second = area.cut_left(area.w * left / both)
        frame.text(first, facts, Text.SMALL, frame.theme.text, Typeface.BOLD)
        frame.text(second, seed, Text.TINY, frame.theme.text_soft)

    def _facts(self) -> str:
        profile = self._best.profile
        facts = [_("Games played: {games:,}.", games=profile.played)]
        if profile.best is not None and profile.game.is_race:
            facts.insert(0, ngettext("Best: {count} turn.", "Best: {count} turns.", profile.best))
        elif profile.best is not None:
            facts.insert(0, _("Best: {score}.", score=profile.best))
        return "  ".join(facts)

    def _seed_line(self) -> str:
        stamp = self._sitting.stamp
        line = SEED_LINES[stamp.seed_kind is SeedKind.CHOSEN, stamp.assisted]
        return _(line, seed=self._match.seed)

    def _buttons(self, frame: Frame, area: Area, height: float) -> None:
        main, more = (
            area.cut_bottom(height, Space.L)
            if frame.tall
            else area.cut_left(area.w * 0.46, Space.L)
        )
        menu, again = main.cut_right(main.w * 0.38, Space.L)
        key, label, press = self._first
        widgets.button(frame, again, key, _(label), press, frame.theme.primary_key, size=Text.TITLE)
        widgets.button(frame, menu, "main menu", _("Main menu"), self._to_title, size=Text.LABEL)
        extras = [link._replace(label=_(link.label)) for link in self._extras]
        widgets.button_row(frame, more, extras)

    def _to_title(self) -> None:
        self.context.go.title(self._match.game)


def _outside_of(face: Area, area: Area) -> Area:
    """The part of `area` between a face and the nearer side."""
    if face.centre[0] > area.centre[0]:
        return area.cut_right(area.right - face.right - Space.S)[0]
    return area.cut_left(face.x - area.x - Space.S)[0]
