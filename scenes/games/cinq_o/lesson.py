"""The first game teaches itself, in a few prompts beside the felt. Play never waits for them."""

from typing import NamedTuple

from pygame.math import clamp

from game.cinq_o import CINQ_O
from game.cinq_o.rules import State
from game.cinq_o.tray import HI_LO, Place, Tray
from scenes.context import Context
from scenes.platform.input.actions import Device
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.ui import widgets
from scenes.ui.frame import Frame
from scenes.ui.theme import Radius, Space, Text
from scenes.words import N_, _


class LessonStep(NamedTuple):
    heading: str
    # For a mouse or finger; and for the keys and for a pad, where those differ.
    text: str
    by_keys: str = ""
    by_pad: str = ""
    place: int | None = None


STEPS = (
    LessonStep(
        N_("Race to 100"),
        N_(
            "Make five dice add up very high or very low. The purple die says which. Roll to begin."
        ),
    ),
    LessonStep(
        N_("Fill the Rack"),
        N_("After every throw, rack at least one die: press it. Five racked dice end the turn."),
        N_(
            "After every throw, rack at least one die: press its number. "
            "Five racked dice end the turn."
        ),
        N_(
            "After every throw, rack at least one die: press {press} on it. "
            "Five racked dice end the turn."
        ),
        Place.RACK,
    ),
    LessonStep(
        N_("Use the Bank"),
        N_(
            "To save a second good die, press the Bank slot above it. "
            "Rack it after a bad throw, in place of a poor die."
        ),
        N_(
            "To save a second good die, move to it and press B. "
            "Rack it after a bad throw, in place of a poor die."
        ),
        N_(
            "To save a second good die, press {bank} on it. "
            "Rack it after a bad throw, in place of a poor die."
        ),
        Place.BANK,
    ),
    LessonStep(
        N_("Lock Hi or Lo"),
        N_("The purple die multiplies your points. When it suits your dice, press it to lock it."),
        N_("The purple die multiplies your points. When it suits your dice, press 6 to lock it."),
        N_(
            "The purple die multiplies your points. "
            "When it suits your dice, press {press} on it to lock it."
        ),
        HI_LO,
    ),
    LessonStep(
        N_("Score the turn"),
        N_("The total of your dice picks the points here. The purple die multiplies them."),
    ),
)


class Lesson:
    def __init__(self, context: Context, state: State, tray: Tray) -> None:
        self._context = context
        # A continued game starts at the first step that the player has not done.
        done = _done(state, tray)[:-1] if state.throws else [False]
        self._step = [*done, False].index(False)

    @property
    def running(self) -> bool:
        return CINQ_O.id not in self._context.settings.taught

    @property
    def place(self) -> int | None:
        """What the prompt is about, on the felt."""
        return STEPS[self._step].place if self.running else None

    def text(self, device: Device) -> str:
        step = STEPS[self._step]
        special = {Device.KEYBOARD: step.by_keys, Device.GAMEPAD: step.by_pad}.get(device)
        return _(special or step.text, **self._context.pad.names())

    def follow(self, state: State, tray: Tray) -> None:
        """Move on when the player has done what the prompt asks, or played past it."""
        if self.running and _done(state, tray)[self._step]:
            self._next()

    def compose(self, frame: Frame, area: Area) -> Area | None:
        """Returns what is left of `area`: the last prompt leaves room for the points chart."""
        if self._step < len(STEPS) - 1:
            self._compose_prompt(frame, area)
            return None
        lying_down = area.w > area.h * 1.4
        strip, rest = area.cut_top(
            clamp(area.h * 0.36, 50, 66) if lying_down else area.h * 0.36, Space.S
        )
        frame.panel(strip, Radius.CONTROL, *frame.theme.lesson)
        inner = strip.inset(Space.XL, Space.M if lying_down else Space.XL)
        button, text = (
            inner.cut_right(70, Space.M)
            if lying_down
            else inner.cut_bottom(min(44, inner.h * 0.34), Space.M)
        )
        frame.paragraph(text, self.text(frame.device), Text.BODY, frame.theme.ink, Align.LEFT)
        widgets.button(frame, button, "next", _("Got it"), self._next, size=Text.LABEL)
        return rest

    def _compose_prompt(self, frame: Frame, area: Area) -> None:
        step = STEPS[self._step]
        frame.panel(area, Radius.PANEL, *frame.theme.lesson)
        inner = area.inset(Space.XXL, clamp(area.h * 0.06, 8, 18))
        if area.w > area.h * 1.4:
            buttons, inner = inner.cut_right(76, Space.XL)
            cells = buttons.centred(buttons.w, 100).rows(2, Space.M)
        else:
            inner = inner.centred(inner.w, 270)
            buttons, inner = inner.cut_bottom(46, Space.M)
            cells = buttons.columns(2, Space.L)[::-1]
        count, inner = inner.cut_top(16)
        heading, text = inner.cut_top(clamp(inner.h * 0.24, 22, 36), Space.XS)
        progress = _("HOW TO PLAY, {step} OF {steps}", step=self._step + 1, steps=len(STEPS))
        frame.text(count, progress, Text.TINY, frame.theme.lesson_ink, Typeface.DISPLAY, Align.LEFT)
        frame.text(
            heading,
            _(step.heading),
            heading.h * 0.78,
            frame.theme.ink,
            Typeface.DISPLAY,
            Align.LEFT,
        )
        frame.paragraph(text, self.text(frame.device), Text.LABEL, frame.theme.ink, Align.LEFT)
        widgets.button(frame, cells[0], "next", _("Next"), self._turn_page, size=Text.LABEL)
        widgets.button(frame, cells[1], "skip", _("Skip"), self._end, size=Text.LABEL)

    def _turn_page(self) -> None:
        self._next()
        # There is no way back to a prompt that a double tap has skipped.
        self._context.stack.changed()

    def _next(self) -> None:
        if self._step == len(STEPS) - 1:
            self._end()
        else:
            self._step += 1

    def _end(self) -> None:
        self._context.change_settings(taught=self._context.settings.taught | {CINQ_O.id})


def _done(state: State, tray: Tray) -> list[bool]:
    """For each step: whether the player has done what it asks, or played past it."""
    return [
        state.throws > 0,
        Place.RACK in tray.places[:HI_LO],
        Place.BANK in tray.places or state.throws != 1,
        tray.places[HI_LO] is Place.RACK or state.throws not in (1, 2),
        not state.throws,
    ]
