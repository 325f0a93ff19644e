"""The choice of charms, which takes the table's place between two rivals."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame.math import clamp

from game.arcade.modifiers import Charm
from game.arcade.moves import Take
from game.arcade.state import RIVALS_A_FLOOR, SLOTS, State
from scenes.arcade.charm_card import compose_card
from scenes.arcade.open_boxes import OpenBoxesDialog
from scenes.cast.actor import Actor
from scenes.cast.characters import CAST
from scenes.cast.figure import HIGH
from scenes.games.arcade import coins, names, words
from scenes.games.arcade.charm_row import control_id
from scenes.platform.audio import Sound
from scenes.play.scene import PlayScene
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.ui import widgets
from scenes.ui.frame import Control, Frame
from scenes.ui.motion import Tween, overshoot
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _

DEAL_SECONDS = 0.55
# Each card sets out this share of the deal after the one before.
STAGGER = 0.2


class Choice:
    def __init__(self, scene: PlayScene, state: State) -> None:
        self._scene, self._state = scene, state
        self._dealt = Tween(scene.timeline, 1)
        self._next = Actor(scene.timeline, CAST[state.rival + 1])
        # The charm that has been picked, while the player chooses which of five makes way.
        self._wanted: Charm | None = None
        # The held charm that was last tapped, to read it.
        self._tapped: Charm | None = None

    @property
    def dealing(self) -> bool:
        return self._dealt.value < 1

    @property
    def first_control(self) -> str:
        return "back" if self._wanted else f"offer:{self._state.offer[0].id}"

    def deal(self) -> None:
        self._scene.play_sound(Sound.HAND)
        if not self._scene.context.settings.reduced_motion:
            self._dealt.play(DEAL_SECONDS)

    def put_back(self) -> bool:
        """Returns whether a charm had been picked."""
        if self._wanted is None:
            return False
        self._want(None)
        return True

    def speech(self) -> list[str]:
        return [self._title, *self._ahead(), self._swap_note() if self._wanted else ""]

    def compose(self, frame: Frame, area: Area) -> None:
        title, area = area.cut_top(clamp(area.h * (0.08 if frame.tall else 0.12), 28, 56), Space.XL)
        frame.lettering(title, self._title, title.h * 0.8)
        if self._wanted:
            self._compose_swap(frame, area, self._wanted)
            return
        if frame.tall:
            foot, cards = area.cut_bottom(clamp(area.h * 0.3, 158, 190), Space.XXL)
            ahead, yours = foot.cut_top(foot.h - 102, Space.L)
            yours, skip = yours.cut_top(widgets.TARGET, Space.M)
        else:
            foot, cards = area.cut_bottom(clamp(area.h * 0.25, 80, 104), Space.XXL)
            ahead, yours = foot.cut_right(foot.w * 0.54, Space.XXL)
            yours, skip = yours.rows(2, Space.M)
        self._cards(frame, cards, self._state.offer, "offer", self._pick)
        self._compose_yours(frame, yours)
        # A new floor deals a fresh card, so the old one no longer matters.
        if (self._state.rival + 1) % RIVALS_A_FLOOR:
            card, skip = skip.columns(2, Space.M)
            widgets.button(frame, card, "card", _("See card"), self._show_card, size=Text.LABEL)
        leave = partial(self._take, Take())
        widgets.button(frame, skip, "pass", _("Take none"), leave, size=Text.LABEL, sound=None)
        self._compose_ahead(frame, ahead)

    @property
    def _title(self) -> str:
        return _("Let one go") if self._wanted else _("Pick a charm")

    def _ahead(self) -> tuple[str, str]:
        state, rival = self._state, self._state.rival + 1
        name, target = words.rival_name(rival), state.balance.targets[rival]
        headline = _("Next: {rival}, target {points}", rival=name, points=target)
        warning = _("A miss ends the run.") if words.must_beat(state, rival) else ""
        return headline, f"{warning} {words.twist(state, rival)}".strip()

    def _swap_note(self) -> str:
        return _("To make room for {charm}", charm=self._wanted and names.in_full(self._wanted))

    def _cards(
        self,
        frame: Frame,
        area: Area,
        charms: Sequence[Charm],
        kind: str,
        press: Callable[[Charm], None],
    ) -> None:
        if frame.tall:
            places = area.centred(area.w, 150 * len(charms)).rows(len(charms), Space.XL)
        else:
            gap = clamp(area.w * 0.02, Space.M, 22)
            places = area.centred(250 * len(charms), 290).columns(len(charms), gap)
        rises = not self._scene.context.settings.reduced_motion
        for order, (charm, place) in enumerate(zip(charms, places, strict=True)):
            share = clamp((self._dealt.value - order * STAGGER) / (1 - 2 * STAGGER), 0, 1)
            key, label = f"{kind}:{charm.id}", names.in_full(charm)
            control = Control(key, place, label, partial(press, charm), None)
            if share or not self.dealing:
                drop = (1 - overshoot(share)) * 70 * self.dealing
                compose_card(frame, control, charm, drop, rises=rises)
            else:
                frame.controls.append(control)

    def _compose_swap(self, frame: Frame, area: Area, wanted: Charm) -> None:
        foot, cards = area.cut_bottom(66 if frame.tall else 52, Space.XL)
        self._cards(frame, cards, self._state.charms, "drop", partial(self._swap, wanted))
        back, note = foot.centred(640, foot.h).cut_right(clamp(foot.w * 0.2, 64, 130), Space.L)
        picture, note = note.cut_left(48, Space.M)
        coins.tagged(frame, wanted, picture.moved(0, -2).centre, 46)
        text = self._swap_note()
        high = frame.paragraph_height(text, Text.BODY, note.w)
        frame.paragraph(note.centred(note.w, high), text, Text.BODY, frame.theme.text, Align.LEFT)
        back = back.centred(back.w, 48)
        widgets.button(frame, back, "back", _("Back"), partial(self._want, None), size=Text.LABEL)

    def _compose_yours(self, frame: Frame, area: Area) -> None:
        side = min(area.h, area.w / SLOTS)
        label, slots = area.cut_left(max(0, area.w - side * SLOTS * 1.1))
        if label.w > 56:
            frame.text(label, _("Yours"), Text.BODY, frame.theme.text_soft, Typeface.DISPLAY)
        else:
            slots = area
        for slot, place in enumerate(slots.columns(SLOTS)):
            if slot >= len(self._state.charms):
                coins.empty_slot(frame, place.centre, side)
                continue
            charm = self._state.charms[slot]
            key, read = control_id(charm), partial(self._read, charm)
            coins.readable(frame, charm, Control(key, place, names.in_full(charm), read), side)

    def _compose_ahead(self, frame: Frame, area: Area) -> None:
        """The next rival; or in its place, a held charm that is being read."""
        theme, charms = frame.theme, self._state.charms
        tapped = self._tapped if frame.device.points else None
        read = next((charm for charm in charms if control_id(charm) in frame.highlights), tapped)
        frame.panel(area, Radius.CARD, theme.glass)
        picture, text = area.inset(Space.M, Space.XS).cut_left(area.h * 0.8, Space.M)
        if read:
            coins.coin(frame, read, picture.centre, picture.w * 0.9)
        else:
            self._next.compose(frame, picture.centre, picture.h / HIGH)
        headline, detail = (names.name(read), names.line(read)) if read else self._ahead()
        high = frame.paragraph_height(detail, Text.SMALL, text.w)
        top, rest = text.centred(text.w, high + 22).cut_top(20)
        frame.text(top, headline, Text.LABEL, theme.gold, Typeface.DISPLAY, Align.LEFT)
        frame.paragraph(rest, detail, Text.SMALL, theme.text, Align.LEFT)

    def _show_card(self) -> None:
        context = self._scene.context
        context.stack.push(OpenBoxesDialog(context, self._scene.match))

    def _read(self, charm: Charm) -> None:
        self._tapped = None if charm is self._tapped else charm

    def _pick(self, charm: Charm) -> None:
        if len(self._state.charms) < SLOTS:
            self._take(Take(charm.id))
        else:
            self._scene.play_sound(Sound.PRESS)
            self._want(charm)

    def _want(self, charm: Charm | None) -> None:
        self._wanted = charm
        self._dealt.jump(1)
        self._scene.focus.id = self.first_control
        self._scene.context.stack.changed()

    def _swap(self, new: Charm, old: Charm) -> None:
        self._take(Take(new.id, old.id))

    def _take(self, move: Take) -> None:
        self._scene.attempt(partial(self._scene.controller.play, move))
