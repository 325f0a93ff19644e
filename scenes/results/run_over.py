"""The end of an Arcade run. From its first frame, one press starts another."""

from functools import partial

from pygame.math import clamp

from game.arcade.modifiers import Charm
from game.arcade.state import RIVALS, State
from game.sitting import AnySitting, SeedKind
from scenes.cabinet.announcer import Announcer
from scenes.cabinet.dialog import CabinetDialog
from scenes.cabinet.initials import InitialsDialog
from scenes.context import Context
from scenes.games.arcade import coins, names
from scenes.games.arcade.charm_row import control_id
from scenes.games.arcade.words import rival_name
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Action, Command, is_press
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.results.curtain_call import CurtainCall
from scenes.results.race import TotalsCount
from scenes.results.scene import MAIN_MENU, SEED_LINES
from scenes.screen import Screen
from scenes.settings import Speed
from scenes.ui import backdrops, widgets
from scenes.ui.celebration import Celebration, Cheer, CheerSize
from scenes.ui.frame import Control, Frame
from scenes.ui.key_prompts import Prompt, prompts
from scenes.ui.margins import screen_area
from scenes.ui.press_guard import ScreenChange
from scenes.ui.theme import Radius, Space, Text
from scenes.words import N_, _, ngettext, numeral
from scenes.words.phrases import sentences

# Time to read the ending and its banner, before being asked for initials.
APPLAUSE_SECONDS = 4.5
WARNING_SECONDS = 2.0


class RunOverScene(Screen):
    default_focus = "play again"
    arrival = ScreenChange.HURRIED

    def __init__(self, context: Context, sitting: AnySitting) -> None:
        super().__init__(context)
        self._sitting = sitting
        self._state: State = sitting.match.state
        self._stage = CurtainCall(self.timeline, self._state, speaks=context.settings.banter)
        self._count = TotalsCount(
            self.timeline, self._state.totals[0], partial(context.play_sound, Sound.COUNT)
        )
        self._celebration = Celebration(self.timeline)
        self._announcer = Announcer(context, hurried=True)
        self._tapped: Charm | None = None
        # Its place in the top ten, or 0; and the initials there.
        self._rank, self._initials = 0, ""
        self._read_rank()

    @property
    def moving(self) -> bool:
        return super().moving or self._announcer.moving

    def enter(self) -> None:
        super().enter()
        context, cleared = self.context, self._state.cleared
        context.play_sound(Sound.WIN if cleared else Sound.LAND)
        if context.settings.reduced_motion or context.settings.animation is Speed.INSTANT:
            self._count.finish()
        else:
            self._count.start()
            self._stage.start()
            if cleared or self._rank == 1:
                size = CheerSize.GRAND if cleared else CheerSize.SMALL
                self._celebration.start(Cheer(size), confetti=True, delay=0.3)
        if self._rank and not self._initials:
            self._sign()
        elif context.forgets_saves:
            self.timeline.after(WARNING_SECONDS, context.go.warn_of_forgetting)

    def update(self, elapsed: float, stretch: float) -> None:
        super().update(elapsed, stretch)
        if self._count.is_over:
            self._count.finish()
        self._count.update()
        # A champion stays to watch, and the banner would hide the bow.
        if not (self._state.cleared and self.timeline.moving):
            self._announcer.update(elapsed)

    def handle(self, action: Action) -> bool:
        if is_press(action):
            self._celebration.stop()
            self._count.finish()
            self.timeline.cut_short()
        if action is Command.ROLL:
            self._again()
        elif action in (Command.BACK, Command.MENU):
            self.context.go.title()
        else:
            return False
        return True

    def speech(self, frame: Frame) -> list[str] | None:
        score = _("Score: {score:,}.", score=self._state.totals[0])
        said = (*self._verdict(), score, self._breakdown(), self._standing(), self._seed_line())
        return [sentences(said), *self._announcer.speech()]

    def compose_backdrop(self, frame: Frame) -> None:
        super().compose_backdrop(frame)
        if self._state.cleared:
            backdrops.rays(frame)

    def compose_screen(self, frame: Frame) -> None:
        area, footer = screen_area(frame)
        area, theme = area.centred(860, area.h), frame.theme
        key = clamp(area.h * 0.11, widgets.TARGET, 56)
        buttons, area = area.cut_bottom(key + (widgets.TARGET + Space.L) * frame.tall, Space.S)
        seed, area = area.cut_bottom(16, Space.S)
        headline, area = area.cut_top(clamp(area.h * 0.15, 34, 66))
        remark, area = area.cut_top(40 if frame.tall else 22, Space.S)
        if frame.tall:
            panel, stage = area.cut_bottom(clamp(area.h * 0.46, 190, 230), Space.L)
        else:
            panel, stage = area.cut_right(clamp(area.w * 0.38, 240, 310), Space.XL)
        self._stage.compose(frame, stage)
        self._panel(frame, panel.centred(400, 240))
        words, text = self._verdict()
        self._celebration.compose(frame, headline, frame.area)
        frame.lettering(headline, words, headline.h * 0.8)
        frame.paragraph(remark, text, Text.BODY, theme.gold_pale)
        frame.text(seed, self._seed_line(), Text.TINY, theme.text_soft)
        self._buttons(frame, buttons, key)
        prompts(frame, footer, (Prompt(N_("Play again"), N_("Space"), Command.ROLL), MAIN_MENU))
        self._announcer.compose(frame, stage)

    def _verdict(self) -> tuple[str, str]:
        state, challenge = self._state, self._sitting.stamp.challenge
        if state.cleared:
            headline, remark = _("Champion!"), _("You have climbed all three floors.")
        else:
            headline = _("Stopped by {rival}", rival=rival_name(state.rival))
            remark = ngettext(
                "{count} point short, at rival {number} of {rivals}.",
                "{count} points short, at rival {number} of {rivals}.",
                state.target - state.made,
                number=state.rival + 1,
                rivals=RIVALS,
            )
        if challenge:
            remark = " ".join(
                [remark, _("The score to beat was {score}.", score=numeral(challenge.total))]
            )
        return headline, remark

    def _breakdown(self) -> str:
        state = self._state
        if not state.heart_bonus:
            return _("Best box: {points:,}", points=max(state.paid))
        return ngettext(
            "Includes {bonus:,} for {count} heart left",
            "Includes {bonus:,} for {count} hearts left",
            state.hearts,
            bonus=state.heart_bonus,
        )

    def _standing(self) -> str:
        stamp, match = self._sitting.stamp, self._sitting.match
        if self._rank == 1:
            return _("New high score!")
        if self._rank:
            return _("Number {rank} in your top ten", rank=self._rank)
        if stamp.challenge:
            beaten = stamp.challenge.compare(match.state.totals[0], 0)
            return (_("Not this time"), _("Exactly level!"), _("You beat it!"))[beaten + 1]
        if stamp.seed_kind is not SeedKind.RANDOM:
            return _("Chosen dice set no high score")
        return _("High score: {score:,}", score=self._best) if self._best else ""

    def _seed_line(self) -> str:
        stamp = self._sitting.stamp
        line = SEED_LINES[stamp.seed_kind is SeedKind.CHOSEN, stamp.assisted]
        return _(line, seed=self._sitting.match.seed)

    def _panel(self, frame: Frame, area: Area) -> None:
        theme, charms = frame.theme, self._state.charms
        frame.panel(area, Radius.PANEL, theme.glass)
        bar = widgets.TARGET if area.h > 185 else 36
        standing, rest = area.inset(Space.L).cut_bottom(bar, Space.M)
        row, rest = rest.cut_bottom(bar * bool(charms), Space.XS)
        note, score = rest.cut_bottom(32)
        frame.lettering(score, numeral(self._count.figure), min(score.h, 64))
        read = next((c for c in charms if control_id(c) in frame.highlights), self._tapped)
        text = names.in_full(read) if read else self._breakdown()
        high = frame.paragraph_height(text, Text.SMALL, note.w)
        frame.paragraph(note.centred(note.w, high), text, Text.SMALL, theme.text)
        places = row.centred(bar * 1.1 * len(charms), bar).columns(len(charms) or 1)
        for charm, place in zip(charms, places, strict=False):
            control = Control(
                control_id(charm), place, names.in_full(charm), partial(self._read, charm)
            )
            coins.readable(frame, charm, control, bar)
        if self._rank:
            plate, standing = standing.cut_right(72, Space.M)
            label = _("Change your initials") if self._initials else _("Sign your score")
            face = widgets.key_cap(
                frame, Control("initials", plate, label, self._ask_initials), theme.gold_key
            )
            initials = self._initials or _("Sign")
            frame.text(
                face.inset(Space.S, 0), initials, Text.LABEL, theme.gold_key.text, Typeface.DISPLAY
            )
        frame.text(standing, self._standing(), Text.BODY, theme.gold, Typeface.DISPLAY)

    def _buttons(self, frame: Frame, area: Area, height: float) -> None:
        context, button = self.context, partial(widgets.button, frame, size=Text.LABEL)
        cut = (
            area.cut_bottom(height, Space.L)
            if frame.tall
            else area.cut_left(area.w * 0.54, Space.L)
        )
        menu, again = cut[0].cut_right(cut[0].w * 0.38, Space.L)
        scores, share = cut[1].columns(2, Space.L)
        button(
            again,
            "play again",
            _("Play again"),
            self._again,
            frame.theme.primary_key,
            size=Text.TITLE,
        )
        button(menu, "main menu", _("Main menu"), context.go.title)
        button(scores, "high scores", _("High scores"), self._show_scores)
        button(
            share,
            "share",
            _("Challenge"),
            partial(context.go.share, self._sitting),
        )

    def _read(self, charm: Charm) -> None:
        self._tapped = None if charm is self._tapped else charm

    def _read_rank(self) -> None:
        scores = self.context.saves.history().high_scores()
        self._best = scores[0].score if scores else 0
        for rank, run in enumerate(scores, 1):
            if run.id == self._sitting.stamp.id:
                self._rank, self._initials = rank, run.initials

    def _sign(self) -> None:
        """With the last initials, so that nothing stands before the next run.

        With none it asks, unless the run ended on the first floor.
        """
        saves = self.context.saves
        if initials := saves.history().last_initials():
            saves.sign(self._sitting.stamp.id, initials)
            self._read_rank()
        elif self._state.floor:
            self.timeline.after(APPLAUSE_SECONDS, self._ask_initials)

    def _ask_initials(self) -> None:
        self.context.stack.push(
            InitialsDialog(self.context, self._sitting.stamp.id, self._read_rank)
        )

    def _show_scores(self) -> None:
        self.context.stack.push(CabinetDialog(self.context, "high scores"))

    def _again(self) -> None:
        self._announcer.hand_over()
        self.context.go.new_game(self._sitting.setup.rematch())
