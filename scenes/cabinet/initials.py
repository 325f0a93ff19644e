"""Signing a high score: three reels of letters, as on a cabinet."""

import unicodedata
from collections.abc import Callable
from functools import partial
from string import ascii_uppercase, digits

from scenes.cabinet.high_scores import LETTERS
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.dialogs.text_entry import LONGEST_READ
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Action, Command, Device, Direction, Typed
from scenes.platform.input.devices import REPEAT_DELAY, REPEAT_INTERVAL
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.icons import Icon
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.motion import Tween, ease_out
from scenes.ui.press_guard import ScreenChange
from scenes.ui.theme import Radius, Space, Text
from scenes.words import N_, _, numeral

# For someone with only two initials.
BLANK = "-"
ALPHABET = ascii_uppercase + digits + BLANK
REELS = tuple(f"reel:{reel}" for reel in range(LETTERS))
STOPS = (*REELS, "done")
# Each arrow's id, with its reel and the way that it turns it.
ARROWS = {
    f"{way}:{reel}": (reel, by) for reel in range(LETTERS) for way, by in (("up", 1), ("down", -1))
}
SPIN_SECONDS = 0.1
INSTRUCTIONS = {
    Device.MOUSE: N_("Type your initials, or click the arrows."),
    Device.TOUCH: N_("Tap an arrow, or hold it to spin."),
    Device.KEYBOARD: N_("Type your initials, or use the arrow keys."),
    Device.GAMEPAD: N_("Pick a letter, then press up or down."),
}


class InitialsDialog(Dialog):
    # Presses left over from the run must not sign for the player.
    arrival = ScreenChange.INTERRUPTION

    def __init__(self, context: Context, stamp_id: str, then: Callable[[], None]) -> None:
        """`then` is called once it has closed, whether or not the run was signed."""
        super().__init__(context)
        self._stamp_id, self._then = stamp_id, then
        history = context.saves.history()
        places = enumerate(history.high_scores(), 1)
        self._entry = next(((rank, run) for rank, run in places if run.id == stamp_id), None)
        last = history.last_initials()
        self._letters = [
            letter if letter in ALPHABET else BLANK for letter in last or "A" * LETTERS
        ]
        # Someone who has signed before signs again with one press.
        self.default_focus = "done" if last else REELS[0]
        # The reel that typing goes to while none has the focus.
        self._typed_to = 0
        # How far each reel has yet to turn, in letters.
        self._turning = [Tween(self.timeline) for _reel in REELS]
        self._held_for = 0.0
        self._repeated = False

    @property
    def lively(self) -> bool:
        return bool(self.focus.held_down & ARROWS.keys())

    def close(self) -> None:
        super().close()
        self._then()

    def update(self, elapsed: float, stretch: float) -> None:
        """An arrow that is held down keeps its reel turning, as a key does."""
        super().update(elapsed, stretch)
        held = self.focus.held_down & ARROWS.keys()
        if not held:
            self._held_for, self._repeated = 0, False
            return
        self._held_for += elapsed
        if self._held_for >= REPEAT_DELAY:
            self._held_for, self._repeated = self._held_for - REPEAT_INTERVAL, True
            self._spin(*ARROWS[held.pop()])

    def handle(self, action: Action) -> bool:
        if isinstance(action, Typed):
            self._type(action.text)
        elif action in (Direction.UP, Direction.DOWN) and self.focus.id in REELS:
            self._spin(self._cursor, 1 if action is Direction.UP else -1)
        elif action is Command.ERASE:
            self._move_to(max(0, self._cursor - 1))
            self._letters[self._cursor] = BLANK
        elif action is Command.BACK and self._may_step_back:
            self._move_to(STOPS.index(self.focus.id) - 1)
        else:
            # The keys of the other commands are letters here.
            return action is Command.BACK and super().handle(action)
        return True

    def speech(self, frame: Frame) -> list[str] | None:
        """The letters that lie either side on each reel are left out."""
        place = ""
        if self._entry:
            rank, run = self._entry
            score = numeral(run.score)
            place = _("Rank {rank}, with a score of {score}", rank=rank, score=score)
        return [_("High score!"), place, _(INSTRUCTIONS[frame.device])]

    def compose(self, frame: Frame) -> None:
        body = self.panel(frame, _("High score!"), 400, 340)
        heading, body = body.cut_top(body.h * 0.16, Space.S)
        note, body = body.cut_bottom(18, Space.S)
        self._place(frame, heading)
        *reels, end = body.columns(LETTERS + 1, Space.L)
        for reel, area in enumerate(reels):
            self._reel(frame, area, reel)
        key = end.centred(end.w, 64)
        face = widgets.key_cap(
            frame,
            Control(
                "done",
                key,
                _("Done: sign as {letters}", letters=" ".join(self._letters)),
                self._sign,
                Sound.SCORE,
            ),
            frame.theme.primary_key,
        )
        frame.text(
            face.inset(Space.S, 0),
            _("Done"),
            Text.BUTTON,
            frame.theme.primary_key.text,
            Typeface.DISPLAY,
        )
        frame.text(note, _(INSTRUCTIONS[frame.device]), Text.SMALL, frame.theme.text_soft)
        if self.context.types_only_in_fields:
            frame.offer_field(body, _("Initials"), "".join(self._letters), LETTERS)

    def _place(self, frame: Frame, area: Area) -> None:
        if self._entry is None:
            return
        rank, run = self._entry
        frame.panel(area, Radius.CONTROL, frame.theme.shadow)
        left, right = area.inset(Space.XL, 0).columns(2)
        words = _("Rank {rank}", rank=rank)
        frame.text(left, words, Text.HEADING, frame.theme.text, Typeface.DISPLAY)
        frame.lettering(right, numeral(run.score), area.h * 0.66)

    def _reel(self, frame: Frame, area: Area, reel: int) -> None:
        theme, letter = frame.theme, self._letters[reel]
        drum = area.inset(0, area.h * 0.15)
        window = drum.centred(drum.w, drum.h * 0.5)
        frame.panel(drum, Radius.CONTROL, theme.shadow)
        frame.panel(
            window, Radius.MEDIUM, *theme.lesson if self.focus.id == REELS[reel] else (theme.card,)
        )
        slid = window.moved(0, -self._turning[reel].value * window.h * 0.25)
        frame.text(slid, letter, window.h * 0.74, theme.ink, Typeface.DISPLAY)
        reach = window.y - area.y
        for way, part, icon in (
            ("up", area.cut_top(reach)[0], Icon.UP),
            ("down", area.cut_bottom(reach)[0], Icon.DOWN),
        ):
            key = f"{way}:{reel}"
            by = ARROWS[key][1]
            arrow, beside = (part.cut_top if by > 0 else part.cut_bottom)(drum.y - area.y)
            lit = key in (frame.highlights.hovered, frame.highlights.pressed)
            frame.icon(icon, arrow.centre, arrow.h * 0.9, theme.text if lit else theme.gold)
            coming = _beside(letter, by)
            frame.text(beside, coming, beside.h * 0.55, theme.text_soft, Typeface.DISPLAY)
            tap = partial(self._tap, reel, by)
            frame.controls.append(Control(key, part, coming, tap, None, focusable=False))
        label = _("Letter {number}: {letter}", number=reel + 1, letter=letter)
        onwards = partial(self._move_to, reel + 1)
        widgets.add(
            frame, Control(REELS[reel], window, label, onwards, tappable=False), Radius.MEDIUM
        )

    @property
    def _cursor(self) -> int:
        return REELS.index(self.focus.id) if self.focus.id in REELS else self._typed_to

    @property
    def _may_step_back(self) -> bool:
        """A pad has no Backspace, so its Back undoes each step onwards before it closes."""
        has_moved_on = self.focus.id in STOPS[1:] and self.focus.id != self.default_focus
        return has_moved_on and self.context.couch.pad_in_hand is not None

    def _move_to(self, reel: int) -> None:
        self._typed_to, self.focus.id = reel, STOPS[reel]

    def _tap(self, reel: int, by: int) -> None:
        # Letting go of a held arrow must leave the letter that the player stopped on.
        if not self._repeated:
            self._spin(reel, by)

    def _spin(self, reel: int, by: int) -> None:
        self._letters[reel] = _beside(self._letters[reel], by)
        self.focus.id = REELS[reel]
        self.context.play_sound(Sound.TICK)
        if not self.context.settings.reduced_motion:
            self._turning[reel].jump(by)
            self._turning[reel].to(0, SPIN_SECONDS, ease_out)

    def _type(self, text: str) -> None:
        """A letter with an accent counts as the plain one."""
        plain = unicodedata.normalize("NFD", text[:LONGEST_READ].upper())
        letters = [letter for letter in plain if letter in ALPHABET][: LETTERS - self._cursor]
        self.context.play_sound(Sound.PRESS if letters else Sound.REFUSE)
        for letter in letters:
            self._letters[self._cursor] = letter
            self._move_to(self._cursor + 1)

    def _sign(self) -> None:
        """Whoever went again too soon to be asked gets those runs signed too."""
        saves = self.context.saves
        for run in saves.history().high_scores():
            if run.id == self._stamp_id or not run.initials:
                saves.sign(run.id, "".join(self._letters))
        self.close()


def _beside(letter: str, by: int) -> str:
    return ALPHABET[(ALPHABET.index(letter) + by) % len(ALPHABET)]
