"""The charms along the foot of the felt, and the floor's twist beside them."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from game.arcade.modifiers import Charm, Modifier
from game.arcade.state import RIVALS_A_FLOOR, SLOTS, State
from game.faces import DICE
from scenes.cast.characters import CAST
from scenes.games.arcade import coins, names
from scenes.games.arcade.pictures import TwistBadge
from scenes.play.count_up import CountUp
from scenes.render.area import Area, Point
from scenes.render.colour import faded
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.theme import Space, Text
from scenes.words import _

TWIST = "twist"


def control_id(charm: Charm) -> str:
    return f"charm:{charm.id}"


def places(area: Area) -> list[Area]:
    """One for each slot, and the twist's."""
    side = min(area.h - 7, area.w / (SLOTS + 1))
    row = area.cut_top(side)[0].centred(side * (SLOTS + 1) * 1.12 + Space.XXL, side)
    twist, slots = row.cut_right(side, min(Space.XXL, row.w - side * (SLOTS + 1)))
    return [*slots.columns(SLOTS), twist]


@dataclass(frozen=True)
class CharmRow:
    state: State
    count_up: CountUp
    # Those that are at work: on the box that is pointed at, in the count, or waiting for a die.
    lit: Collection[Modifier]
    press: Callable[[str], None]

    def compose(self, frame: Frame, area: Area) -> None:
        *slots, last = places(area)
        state = self.state
        if state.charms:
            self._slots(frame, slots)
        else:
            room = slots[0]._replace(w=slots[-1].right - slots[0].x)
            frame.text(room, _("Your charms will go here"), Text.SMALL, frame.theme.felt_text)
        twist, side = state.twists[state.floor], last.h * 0.94
        centre = self._raised(frame, last, SLOTS, twist)
        frame.place(TwistBadge(twist.id, frame.px(side)), centre, 1 if state.twist else 0.55)
        self._control(frame, last, TWIST, _("Twist: {line}", line=names.name(twist)))
        # Until its time comes, it bears the name of the rival who will bring it.
        bringer = CAST[(state.floor + 1) * RIVALS_A_FLOOR - 1]
        coins.tag(frame, centre, side, _("Twist") if state.twist else _(bringer.name))

    def _slots(self, frame: Frame, slots: list[Area]) -> None:
        for slot, place in enumerate(slots):
            if slot < len(self.state.charms):
                self._charm(frame, place, slot)
            else:
                coins.empty_slot(frame, place.centre, place.h)

    def _charm(self, frame: Frame, place: Area, slot: int) -> None:
        state, charm, side = self.state, self.state.charms[slot], place.h * 0.92
        centre, words, idle = self._raised(frame, place, slot, charm), names.tag(charm), True
        if charm not in state.awake:
            words = _("Zzz")
        elif charm.id in state.used:
            words = _("Used")
        else:
            words, idle = _("Use") if charm.change and state.throws else words, False
        coins.coin(frame, charm, centre, side, 0.4 if idle else 1)
        self._control(frame, place, control_id(charm), _("Charm: {name}", name=names.name(charm)))
        coins.tag(frame, centre, side, words)

    def _raised(self, frame: Frame, place: Area, slot: int, modifier: Modifier) -> Point:
        """It hops when its turn comes in the count."""
        lit = modifier in self.lit
        if lit:
            frame.glow(place.inset(-place.h * 0.4), faded(frame.theme.gold, 0.9))
        hop = math.sin(math.pi * (self.count_up.popped(DICE + slot) or 0))
        return place.moved(0, -place.h * (0.1 * lit + 0.22 * hop)).centre

    def _control(self, frame: Frame, place: Area, key: str, label: str) -> None:
        control = Control(key, place, label, partial(self.press, key))
        widgets.add(frame, control, place.h / 2, place.centred(place.h, place.h))
