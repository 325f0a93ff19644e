"""The five dice in their row on the felt, each with its tag and its control."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from pygame.math import clamp

from game.faces import DICE
from game.five_dice.rules import State
from game.five_dice.tray import Tray
from scenes.platform.input.actions import Device
from scenes.play.dice_view import DiceView, Die
from scenes.render.area import Area, Point
from scenes.render.dice import Skin
from scenes.render.fonts import Typeface
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import Space, Text
from scenes.ui.throw import Stage
from scenes.words import N_, _

TAG_HEIGHT = POINTER_HEIGHT = 18


@dataclass(frozen=True)
class DiceRow:
    state: State
    tray: Tray
    dice: DiceView
    # How far each die has risen to be held.
    lifts: Sequence[float]
    # Whether a person may hold dice now.
    live: bool
    # Whether scored dice stay on the felt, as there is no next turn to throw them in.
    stay: bool
    # The dice that a hint says to hold.
    marked: Collection[int]
    # Given a die's position, and whether all of its face go with it.
    toggle: Callable[[int, bool], None]

    def compose(self, frame: Frame, area: Area, felt: Area, rival: Area | None) -> Area:
        """Dice are thrown over all the `felt`. Returns where the cup stands."""
        width = min(area.w / DICE * 0.84, area.h * 0.62, 92)
        row = area.centred(width / 0.84 * DICE, width * 1.2 + 26)
        row = row.moved(0, (area.bottom - row.bottom) * 0.5)
        slots, side = row.columns(DICE), min(area.h, width * 2.3)
        homes = [self._home(frame, position, slot, width) for position, slot in enumerate(slots)]
        lane = clamp((row.y - width * 0.5 - felt.y) / felt.h, 0.25, 0.5)
        # Its hat and its body.
        obstacles = [half.centre for half in rival.rows(2)] if rival else []
        self.dice.throw.stage = Stage(felt, width, homes, area.centre, lane, obstacles)
        self.dice.throw.preload(frame, width, [Skin.WHITE])
        # Held dice first, so that thrown ones fly over them.
        for position in sorted(
            range(len(self.tray.faces)), key=lambda at: at not in self.tray.held
        ):
            self._die(frame, position)
        for position, slot in enumerate(slots if self.state.throws else ()):
            self._slot(frame, position, slot)
        for x, y in (homes[position] for position in self.marked):
            tip = y - width * 0.56
            if tip - POINTER_HEIGHT >= area.y - Space.M:
                widgets.pointer(frame, (x, tip))
            else:
                # A pointer would cover the hint's words.
                ring = Area.around((x, y), width * 1.1, width * 1.16)
                frame.outline(ring, width * 0.22, frame.theme.positive, 4)
        return area.centred(side, side)

    def _home(self, frame: Frame, position: int, slot: Area, width: float) -> Point:
        hovered = self.live and frame.highlights.hovered == f"die:{position}"
        lift = self.lifts[position] * width * 0.14 + (2 if hovered else 0)
        return slot.centre[0], slot.bottom - TAG_HEIGHT - width * 0.55 - lift

    def _die(self, frame: Frame, position: int) -> None:
        held = position in self.tray.held
        die = Die(self.tray.faces[position], Skin.HELD if held else Skin.WHITE, askew=not held)
        if self.state.throws:
            self.dice.compose_die(frame, position, die)
        else:
            self.dice.compose_scored_die(frame, position, die, stays=self.stay)

    def _slot(self, frame: Frame, position: int, slot: Area) -> None:
        throw, tag = self.dice.throw, slot.cut_bottom(TAG_HEIGHT)[0]
        (x, y), width = throw.stage.homes[position], throw.stage.width
        if position in self.tray.held:
            colour = frame.theme.gold_pale
            frame.text(
                tag.inset(4, 0).moved(0, -3), _("HELD"), Text.SMALL, colour, Typeface.DISPLAY
            )
        elif self.live and frame.device is Device.KEYBOARD and not throw.in_the_air:
            frame.text(tag.moved(0, -1), str(position + 1), Text.TINY, frame.theme.felt_text)
        one, alike = (partial(self.toggle, position, whole) for whole in (False, True))
        label = self._spoken(position)
        control = Control(f"die:{position}", slot, label, one, None, self.live, other=alike)
        if position in throw.flying():
            frame.controls.append(control)
        else:
            ring = Area.around((x, y), width * 1.06, width * 1.14)
            widgets.add(frame, control, width * 0.2, ring)

    def _spoken(self, position: int) -> str:
        if position in self.dice.throw.flying():
            return _("Die {number}", number=position + 1)
        held = position in self.tray.held
        message = N_("Die {number}: {face}, held") if held else N_("Die {number}: {face}")
        return _(message, number=position + 1, face=self.tray.faces[position])
