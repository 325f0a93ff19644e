"""Six dice to rack, bank and lock, under the gauge that scores them."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from game.cinq_o.events import PerfectRack
from game.cinq_o.moves import Move, Roll
from game.cinq_o.rules import GOAL, MOST_THROWS, State
from game.cinq_o.scoring import ROW_POINTS, HiLo
from game.cinq_o.tray import HI_LO, Place, Tray
from game.errors import IllegalMoveError
from game.events import Event, Scored, Thrown
from game.faces import DICE
from game.match import AnyMatch
from scenes.games.cinq_o import drama, reasons, words
from scenes.games.cinq_o.gauge import Reading, compose_gauge, compose_sum, rehearse_gauge
from scenes.games.cinq_o.layout import felt_layout
from scenes.games.cinq_o.rack_and_bank import PlacesMemos, PlacesView
from scenes.games.cinq_o.shortcuts import likeliest_die, ready_for, with_face_taken
from scenes.platform.input.actions import Action, Command, Device, PickDie
from scenes.play.board import Board, BoardOwner, Caption, ExtraButton, Grade, Hand, RollButton
from scenes.play.count_up import Pop
from scenes.play.layout import PlayLayout, Talk, talk_layout
from scenes.render.area import Area, Point
from scenes.ui.celebration import Cheer, CheerSize
from scenes.ui.frame import Frame, Memo
from scenes.ui.key_prompts import Prompt
from scenes.ui.motion import Tween
from scenes.words import N_, NP_, _, ngettext, pgettext

TRAVEL_SECONDS = 0.24
# Within so many points of the goal, one good turn wins.
HOME_STRAIGHT = 18


class CinqOBoard(Board[State, Move]):
    dice_count = DICE + 1
    prompts = (
        Prompt(N_("Roll"), N_("Space"), Command.ROLL),
        Prompt(N_("Rack or lock"), N_("1-6, Enter"), Command.PRESS),
        Prompt(NP_("a verb", "Bank"), "B", Command.BANK),
        Prompt(N_("Rack one, bank alike"), "F", Command.FACE),
        Prompt(N_("Rack all"), "A", Command.RACK_ALL),
    )

    say = staticmethod(words.say)
    explain = staticmethod(reasons.explain)

    def __init__(self, scene: BoardOwner[State, Move]) -> None:
        super().__init__(scene)
        self._heights = [Tween(scene.timeline, place) for place in self._places_shown()]
        self._gauge, self._sum = Memo[None](), Memo[Point]()
        self._places = PlacesMemos()

    @property
    def tray(self) -> Tray:
        return cast(Tray, self.controller.sitting.tray)

    @property
    def is_ending(self) -> bool:
        return max(self.state.totals) >= GOAL - HOME_STRAIGHT

    def progress(self) -> str:
        state = self.state
        if len(state.scores) == 1:
            return _("Turn {turn}", turn=state.turns[0] + (not state.finished))
        if max(state.totals) >= GOAL and state.finish_round:
            return _("Last round")
        return _("First to {goal}", goal=GOAL)

    def caption(self, device: Device) -> Caption:
        if not self.controller.persons_turn:
            return words.for_computer(
                self.player, self.state, self.tray.move, self.controller.intent
            )
        return words.for_person(self.state, self.tray.move, device, self.context.pad)

    def speech(self) -> tuple[str, str]:
        return words.speech(self.tray, self.state)

    def last_turn(self, match: AnyMatch) -> str:
        return words.last_turn(match)

    def roll_button(self) -> RollButton:
        state = self.state
        if not state.throws:
            return RollButton(_("Roll"), MOST_THROWS, MOST_THROWS, ready=True)
        left, ready = state.throws_to_come(self.tray.move), bool(self.tray.move.faces)
        if left:
            return RollButton(_("Roll"), left, state.throws + left, ready)
        label = (
            pgettext("a verb", "Score")
            if self.throw.in_the_air
            else _("Score {points}", points=state.points)
        )
        return RollButton(label, 0, 0, ready)

    def roll_move(self) -> Move:
        return self.tray.move if self.state.throws else Roll()

    def extra_buttons(self) -> list[ExtraButton]:
        ready = self.controller.persons_turn and bool(self.state.throws)
        label = _("Put back") if ready and self.tray == self.tray.all_racked() else _("Rack all")
        return [ExtraButton("rack all", label, self.attempt(self._rack_all), ready)]

    def loose_dice(self) -> list[int]:
        return [at for at, place in enumerate(self.tray.places) if place is Place.TABLE]

    def deciding_die(self) -> int | None:
        return drama.deciding_die(self.state, self.tray.faces, self.loose_dice())

    def new_hand(self) -> Hand | None:
        return drama.new_hand(self.controller.sitting.match.steps[-1].before, self.state)

    def pops(self, before: State, move: Move) -> list[Pop]:
        return drama.pops(self.tray.faces)

    def grade(self, before: State, move: Move) -> Grade:
        return drama.grade(before.points)

    def cheer_for(self, event: Event) -> Cheer | None:
        match event:
            case PerfectRack(times=times):
                size = CheerSize.GRAND if times > 1 else CheerSize.MEDIUM
                return Cheer(
                    size,
                    _("Perfect! +{points}", points=ROW_POINTS[0] * times),
                    self.tray.faces[:DICE],
                )
            case Scored(points=points) if points >= drama.BIG_TURN:
                return Cheer(CheerSize.SMALL, ngettext("{count} point!", "{count} points!", points))
        return None

    def handle(self, action: Action) -> bool:
        # With no card to jump to, a pad's button for that is free to rack all.
        by_pad = self.context.couch.pad_in_hand is not None
        if isinstance(action, PickDie):
            # Focus the die, so that the Bank key acts on it next.
            self.scene.focus.id = f"die:{action.position}"
            if action.alike:
                self.scene.attempt(partial(self._take_face, action.position))
            else:
                self.scene.attempt(partial(self._toggle, action.position, Place.RACK))
        elif action is Command.FACE:
            self.scene.attempt(lambda: self._take_face(self._focused_die()))
        elif action is Command.BANK:
            self.scene.attempt(lambda: self._toggle(self._focused_die(), Place.BANK))
        elif action is Command.RACK_ALL or (action is Command.JUMP and by_pad):
            self.scene.attempt(self._rack_all)
        else:
            return False
        return True

    def on_events(self, events: Sequence[Event]) -> None:
        opening = isinstance(events[0], Thrown) and events[0].number == 1
        for height, place in zip(self._heights, self._places_shown(), strict=True):
            if opening or self.context.settings.reduced_motion:
                height.jump(place)
            else:
                height.to(place, TRAVEL_SECONDS)

    def focus_after_throw(self) -> str | None:
        return "roll" if self.tray.move.faces else f"die:{likeliest_die(self.state, self.tray)}"

    def focus_for(self, move: Move) -> str:
        goal = ready_for(self.tray, move)
        moving = (at for at in range(DICE + 1) if goal.places[at] is not self.tray.places[at])
        return next((f"die:{at}" for at in moving), "roll")

    def strays(self, move: Move) -> list[int]:
        tray, goal = self.tray, ready_for(self.tray, move)
        places = enumerate(zip(tray.places, goal.places, tray.settled, strict=True))
        return [at for at, (now, wanted, was) in places if wanted is was is not now]

    def talk(self, layout: PlayLayout, *, rival: bool) -> Talk:
        places = felt_layout(layout.stage, rival=rival)
        # Beside the dice, a face would look like one of them.
        return talk_layout(places.talk, rival=rival, on_right=places.talk.x > places.dice.x)

    def compose_dice(self, frame: Frame, layout: PlayLayout, rival: Area | None) -> None:
        view = PlacesView(
            tray=self.tray,
            dice=self.dice,
            heights=[height.value for height in self._heights],
            in_turn=bool(self.state.throws),
            live=self.controller.persons_turn and bool(self.state.throws),
            over=self.state.finished,
            goal=ready_for(self.tray, self.suggested) if self.suggested else self.tray,
            toggle=lambda at: self.scene.attempt(partial(self._toggle, at, Place.RACK)),
            take_face=lambda at: self.scene.attempt(partial(self._take_face, at)),
            send=lambda at, place: self.scene.attempt(partial(self._send, at, place)),
        )
        self.compose_cup(frame, view.compose(frame, felt_layout(layout.stage).dice, self._places))

    def compose_scoring(self, frame: Frame, layout: PlayLayout, seats: Sequence[int]) -> Point:
        """Between turns, the last one's sum stays in view."""
        faces, reading, note = self.tray.faces, None, ""
        if faces and not self.throw.in_the_air:
            reading = Reading(sum(faces[:DICE]), HiLo(faces[HI_LO]))
            note = words.under_sum(self.controller.sitting.match, *reading)

        shown, match = reading, self.controller.sitting.match
        # The gauge holds still until the dice do.
        if self.throw.in_the_air:
            earlier = (step.before for step in reversed(match.steps) if step.before.throws)
            shown = next((Reading(sum(state.dice), state.hi_lo) for state in earlier), None)

        gauge, figures, *_rest = felt_layout(layout.stage)
        frame.rehearse(gauge, partial(rehearse_gauge, area=gauge))
        frame.part(self._gauge, (gauge, shown), partial(compose_gauge, frame, gauge, shown))
        compose = partial(compose_sum, frame, figures, reading, note)
        return frame.part(self._sum, (figures, reading, note), compose)

    def _places_shown(self) -> tuple[Place, ...]:
        """When a turn has ended, whatever was in the Bank has been racked."""
        ended = self.tray.faces and not self.state.throws
        return (self.tray.all_racked() if ended else self.tray).places

    def _toggle(self, position: int, place: Place) -> None:
        """Move a die to `place`, or back if it is there."""
        there = self.tray.places[position] is place
        self._send(position, self.tray.settled[position] if there else place)

    def _send(self, position: int, place: Place) -> None:
        self.require_dice()
        tray = self.tray.moved(position, place)
        self.throw.settle()
        if tray == self.tray:
            raise IllegalMoveError("a banked die is never rolled again")
        self.scene.focus.id = f"die:{position}"
        self.controller.arrange(tray)

    def _take_face(self, position: int) -> None:
        self.require_dice()
        self.throw.settle()
        self.controller.arrange(with_face_taken(self.tray, position))

    def _focused_die(self) -> int:
        self.require_dice()
        self.throw.settle()
        kind, _colon, position = (self.scene.focus.id or "").partition(":")
        if kind != "die":
            raise IllegalMoveError("move to a die first")
        return int(position)

    def _rack_all(self) -> None:
        self.require_dice()
        self.throw.settle()
        racked = self.tray.all_racked()
        self.controller.arrange(self.tray.as_thrown() if racked == self.tray else racked)
        self.scene.focus.id = "roll"
        # The same button now does the opposite.
        self.context.stack.changed()
