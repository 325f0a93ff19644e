"""Five Dice's board, with a target, charms and a twist on the felt."""

from collections.abc import Sequence
from typing import Any, cast

from game.arcade import rules
from game.arcade.events import DieChanged, TargetReached
from game.arcade.modifiers import Charm, Modifier
from game.arcade.moves import Draw, Use
from game.arcade.state import RIVALS, State
from game.arcade.tray import Tray
from game.errors import IllegalMoveError
from game.events import Event
from game.faces import DICE
from game.five_dice import tray as five_dice
from game.five_dice.boxes import Box
from game.five_dice.events import FiveAlike
from game.match import AnyMatch
from scenes.games.arcade import charm_row, names, words
from scenes.games.arcade.card import FloorCard
from scenes.games.arcade.count_up import Beat, SumCountUp, beats_of, compose_label
from scenes.games.arcade.layout import felt_layout
from scenes.games.arcade.lost_heart import LostHeart
from scenes.games.five_dice.board import FiveDiceBoard
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Device
from scenes.play.board import BoardOwner, Caption, Grade, RollButton
from scenes.play.count_up import Pop
from scenes.play.layout import PlayLayout, Shape, Talk
from scenes.render.area import Area, Point
from scenes.render.pips import FlatDice
from scenes.ui.celebration import Cheer, CheerSize
from scenes.ui.frame import Frame
from scenes.words import _

# A score's grade, by the least share of the target that earns it.
GRADES = ((1, Grade.GREAT), (0.45, Grade.GOOD), (0.15, Grade.FAIR), (0, Grade.POOR))


class ArcadeBoard(FiveDiceBoard[State]):
    card_view = FloorCard
    count_up_kind = SumCountUp

    def __init__(self, scene: BoardOwner[State, Any]) -> None:
        super().__init__(scene)
        # The control id of the charm or twist that was last tapped.
        self._tapped = ""
        # The charm that is waiting for a die to change.
        self._armed: Charm | None = None
        self._beats: list[Beat] = []
        self.lost_heart = LostHeart(scene.show)

    @property
    def shown(self) -> State:
        """The run as it stood, until the score that is being counted has landed."""
        match = self.controller.sitting.match
        return match.steps[-1].before if self.dice.count_up.counting else match.state

    @property
    def is_asking(self) -> bool:
        return super().is_asking or self._armed is not None

    @property
    def is_ending(self) -> bool:
        state = self.state
        return state.rival == RIVALS - 1 or (state.turns_left == 1 and state.made < state.target)

    @property
    def cup_is_full(self) -> bool:
        return super().cup_is_full and bool(self.state.turns_left)

    def shape(self, frame: Frame) -> Shape:
        return Shape(wide=0.55 if frame.area.w > 700 else 0.52, tall=0.53)

    def progress(self) -> str:
        return _("Floor {number}", number=self.state.floor + 1)

    def between_turns(self, device: Device) -> Caption:
        return self.explanation(device) or words.between_turns(self.controller.sitting.match)

    def caption(self, device: Device) -> Caption:
        if self._armed:
            return Caption(_("Pick a die to change"), names.line(self._armed))
        if self._chosen is None and (explained := self.explanation(device)):
            return explained
        usual, box = super().caption(device), self.pointed_box(device)
        if self._chosen is None and box is not None and self.state.payout(box).effects:
            return usual._replace(detail=words.preview(self.state, box))
        return usual

    def explanation(self, device: Device) -> Caption | None:
        """Of the charm or twist that has the focus or the mouse, or was tapped."""
        key, state = self._pointed(device), self.state
        if key == charm_row.TWIST:
            return Caption(names.name(state.twists[state.floor]), words.twist(state, state.rival))
        charm = self._charm(key)
        if charm is None:
            return None
        name = names.name(charm)
        asleep = _("{charm} is asleep", charm=name)
        return Caption(name if charm in state.awake else asleep, names.line(charm))

    def pointed_box(self, device: Device) -> Box | None:
        state, key = self.state, self._pointed(device)
        if not state.throws or self.throw.in_the_air:
            return None
        return next((box for box in state.card.open_boxes if key == f"box:{box.id}"), self._chosen)

    def last_turn(self, match: AnyMatch) -> str:
        return words.last_turn(match)

    def roll_button(self) -> RollButton:
        if self.state.turns_left:
            return super().roll_button()
        return RollButton(_("Pick a charm"), 0, 0, ready=True)

    def roll_move(self) -> Any:
        return super().roll_move() if self.state.turns_left else Draw()

    def require_dice(self) -> None:
        if not (self.state.turns_left or self.state.finished):
            raise IllegalMoveError("pick a charm first")
        super().require_dice()

    def pops(self, before: State, move: Any) -> list[Pop]:
        self._beats = beats_of(before, self.tray.faces, move.box)
        return [beat.pop for beat in self._beats]

    def grade(self, before: State, move: Any) -> Grade:
        share = before.pays(move.box) / before.target
        return next(grade for least, grade in GRADES if share >= least) if share else Grade.ZERO

    def cheer_for(self, event: Event) -> Cheer | None:
        if isinstance(event, TargetReached) and self.state.twist:
            floor = _("Floor {number} beaten!", number=self.state.floor + 1)
            # With turns still to play, the floor is not yet behind the player.
            headline = _("Twist beaten!") if self.state.turns_left else floor
            return Cheer(CheerSize.MEDIUM, headline, self.tray.faces)
        if isinstance(event, TargetReached):
            return Cheer(CheerSize.SMALL, _("Target beaten!"))
        return super().cheer_for(event) if isinstance(event, FiveAlike) else None

    def put_down(self) -> bool:
        """Stop waiting for a die to change. Returns whether it was."""
        armed, self._armed = self._armed, None
        return armed is not None

    def on_events(self, events: Sequence[Event]) -> None:
        self._tapped, self._armed = "", None
        super().on_events(events)
        if isinstance(events[0], DieChanged):
            self.scene.play_sound(Sound.CLACK)

    def talk(self, layout: PlayLayout, *, rival: bool) -> Talk:
        felt = felt_layout(layout.stage)
        return Talk(felt.caption, felt.face, felt.bubble)

    def compose_dice(self, frame: Frame, layout: PlayLayout, rival: Area | None) -> None:
        felt, count_up = felt_layout(layout.stage), cast(SumCountUp, self.dice.count_up)
        beat = self._beats[count_up.beat] if count_up.counting and self._beats else None
        lit = [beat.source] if beat and beat.source else self._at_work(frame.device)
        row = charm_row.CharmRow(self.shown, count_up, lit, self._press_charm)
        row.compose(frame, felt.charms)
        super().compose_dice(frame, layout, rival)
        for at, face in self._changes().items():
            (x, y), width = self.throw.stage.homes[at], self.throw.stage.width
            _compose_result(frame, (x, y - width * 0.44), max(20, width * 0.36), face)
        if (shown := self.shown).made < shown.target and not shown.turns_left:
            had = self.controller.sitting.match.steps[-1].before.hearts
            self.lost_heart.compose(frame, self._over_dice(), had, shown.hearts)
        if beat:
            count_up.compose_sum(frame, felt.caption, self._beats)
        if beat and beat.label:
            at, stage = beat.pop.position, self.throw.stage
            x, y = stage.homes[at] if at < DICE else charm_row.places(felt.charms)[at - DICE].centre
            rise = stage.width * 0.62 if at < DICE else felt.charms.h * 0.85
            compose_label(frame, beat, (x, y - rise), stage.width)

    def _likely_box(self) -> Box:
        """Never one that would cost a heart, while another would reach the target."""
        state, usual = self.state, super()._likely_box()
        richest = max(state.card.legal_boxes(state.dice), key=state.pays)
        saves_a_heart = state.pays(usual) < state.target - state.made <= state.pays(richest)
        return richest if saves_a_heart and state.turns_left == 1 else usual

    def _dice_area(self, layout: PlayLayout) -> Area:
        return felt_layout(layout.stage).dice

    def _over_dice(self) -> Area:
        homes, width = self.throw.stage.homes, self.throw.stage.width
        return Area.around(homes[DICE // 2], homes[-1][0] - homes[0][0] + width * 1.2, width * 1.34)

    @property
    def _live(self) -> bool:
        return super()._live or self._armed is not None

    def _changes(self) -> dict[int, int]:
        """By position: the face that the armed charm would give each die that it can change."""
        change = self._armed and self._armed.change
        faces = enumerate(self.tray.faces)
        return {at: change(face) for at, face in faces if change and change(face) != face}

    def _pointed(self, device: Device) -> str:
        focused, hovered, pressed = self.scene.focus.highlights(device)
        return focused or hovered or pressed or (self._tapped if device is Device.TOUCH else "")

    def _charm(self, key: str) -> Charm | None:
        return next((c for c in self.state.charms if charm_row.control_id(c) == key), None)

    def _at_work(self, device: Device) -> list[Modifier]:
        if self._armed:
            return [self._armed]
        box = self.pointed_box(device)
        return [] if box is None else [effect.source for effect in self.state.payout(box).effects]

    def _press_charm(self, key: str) -> None:
        state, charm = self.state, self._charm(key)
        self._tapped, self._chosen = "" if key == self._tapped else key, None
        was_armed, self._armed = self._armed, None
        usable = charm in state.awake and charm.change and charm.id not in state.used
        if usable and charm is not was_armed and state.throws and self.controller.persons_turn:
            self.throw.settle()
            self._armed = charm
            self.scene.focus.id = f"die:{min(self._changes(), default=0)}"

    def _toggle(self, position: int, *, alike: bool = False) -> None:
        if self._armed is None:
            super()._toggle(position, alike=alike)
            return
        move = Use(self._armed.id, self.tray.faces[position])
        face = rules.changed_face(self.state, move)
        self.controller.play(move, cast(Tray, self.tray).changed(position, face))
        if not self.context.settings.reduced_motion and not self.new_hand():
            self.dice.hop([position], 1)
        self.scene.focus.id = f"die:{position}" if self._live else self.focus_after_throw()

    def _hold(self, tray: five_dice.Tray) -> None:
        twist = self.state.twist
        if twist and tray.set_aside > self.tray.set_aside and not twist.may_hold(tray.roll.keep):
            raise IllegalMoveError("twist: {rule}", rule=names.line(twist).rstrip("."))
        super()._hold(tray)


def _compose_result(frame: Frame, centre: Point, side: float, face: int) -> None:
    """A small green die, on one that a charm would change into it."""
    place = Area.around(centre, side, side)
    frame.panel(place.inset(-2), side * 0.3, frame.theme.night)
    frame.fill(place, FlatDice, ((face, frame.theme.positive),), frame.theme.night)
