"""Six dice to rack, bank and lock, and the race that they score in."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from game.cinq_o.events import PerfectRack
from game.cinq_o.moves import Move, Roll
from game.cinq_o.rules import GOAL, MOST_THROWS, State
from game.cinq_o.tray import Place, Tray
from game.errors import IllegalMoveError
from game.events import Event, Scored, Thrown
from game.faces import DICE
from scenes.games.cinq_o import words
from scenes.games.cinq_o.lesson import Lesson
from scenes.games.cinq_o.race import Race
from scenes.games.cinq_o.rack_and_bank import Cells, PlacesView
from scenes.platform.input.actions import Action, Command, Device, PickDie
from scenes.play.board import Board, BoardOwner, Caption, ExtraButton, RollButton
from scenes.play.layout import Shape
from scenes.render.area import Area, Point
from scenes.ui.celebration import Cheer, CheerSize
from scenes.ui.frame import Frame, Memo
from scenes.ui.key_prompts import Prompt
from scenes.ui.motion import Tween
from scenes.words import N_, _, ngettext

TRAVEL_SECONDS = 0.24
BIG_TURN = 21


class CinqOBoard(Board[State, Move]):
    dice = DICE + 1
    shape = Shape(wide=0.66, tall=0.7)
    has_cards = False
    prompts = (
        Prompt(N_("Roll"), N_("Space"), Command.ROLL),
        Prompt(N_("Rack or lock"), N_("1-6, Enter"), Command.PRESS),
        Prompt(N_("Bank"), "B", Command.BANK),
        Prompt(N_("Rack all"), "A"),
    )

    costly = 0.5

    say = staticmethod(words.say)

    def __init__(self, scene: BoardOwner[State, Move]) -> None:
        super().__init__(scene)
        self._heights = [Tween(scene.timeline, place) for place in self._places_shown()]
        self._race, self._places = Race(), Memo[tuple[Cells, float]]()
        self._lesson = Lesson(self.context, self.state, self.tray)

    @property
    def tray(self) -> Tray:
        return cast(Tray, self.controller.sitting.tray)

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
        return words.speech(self.tray)

    def lesson(self, device: Device) -> list[str]:
        return (
            [self._lesson.text(device)]
            if self._lesson.running and self.controller.persons_turn
            else []
        )

    def last_turn(self) -> str:
        return words.last_turn(self.controller.sitting.match)

    def roll_button(self) -> RollButton:
        state = self.state
        if not state.throws:
            return RollButton(_("Roll"), MOST_THROWS, MOST_THROWS, ready=True)
        left, ready = state.throws_to_come(self.tray.move), bool(self.tray.move.faces)
        if left:
            return RollButton(_("Roll"), left, state.throws + left, ready)
        label = _("Score") if self.throw.in_the_air else _("Score {points}", points=state.points)
        return RollButton(label, 0, 0, ready)

    def roll_move(self) -> Move:
        return self.tray.move if self.state.throws else Roll()

    def extra_buttons(self) -> list[ExtraButton]:
        ready = self.controller.persons_turn and bool(self.state.throws)
        label = _("Put back") if ready and self.tray == self.tray.all_racked() else _("Rack all")
        return [ExtraButton("rack all", label, self.attempt(self._rack_all), ready)]

    def loose_dice(self) -> list[int]:
        return [at for at, place in enumerate(self.tray.places) if place is Place.TABLE]

    def cheer_for(self, event: Event) -> Cheer | None:
        match event:
            case PerfectRack(total=total, times=times):
                size = CheerSize.GRAND if times == 3 else CheerSize.MEDIUM
                return Cheer(size, _("Perfect {total}!", total=total))
            case Scored(points=points) if points >= BIG_TURN:
                return Cheer(CheerSize.SMALL, ngettext("{count} point!", "{count} points!", points))
        return None

    def handle(self, action: Action) -> bool:
        if isinstance(action, PickDie):
            # Focus the die, so that the Bank key acts on it next.
            self.scene.focus.id = f"die:{action.position}"
            self.scene.attempt(partial(self._toggle, action.position, Place.RACK))
        elif action is Command.BANK:
            self.scene.attempt(self._bank_focused)
        elif action is Command.RACK_ALL:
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
        if self.controller.is_persons(events[0]):
            self._lesson.follow(self.state, self.tray)

    def focus_after_throw(self) -> str | None:
        """The first die that can be racked: Roll is no use until one is."""
        order = sorted(range(DICE), key=lambda at: self.tray.places[at])
        return "roll" if self.tray.move.faces else f"die:{order[0]}"

    def compose_dice(self, frame: Frame, area: Area) -> None:
        steps = self.tray.steps_to(self.suggested) if self.suggested else ()
        view = PlacesView(
            tray=self.tray,
            throw=self.throw,
            heights=[height.value for height in self._heights],
            in_turn=bool(self.state.throws),
            live=self.controller.persons_turn and bool(self.state.throws),
            lit=self._lesson.place if self.controller.persons_turn else None,
            goal=steps[-1] if steps else self.tray,
            toggle=lambda at: self.scene.attempt(partial(self._toggle, at, Place.RACK)),
            send=lambda at, place: self.scene.attempt(partial(self._send, at, place)),
        )
        view.compose(frame, area, self._places)

    def compose_side(self, frame: Frame, area: Area, seats: Sequence[int]) -> Point:
        match = self.controller.sitting.match
        teaching = self._lesson.running and self.controller.persons_turn
        if teaching:
            if not (rest := self._lesson.compose(frame, area)):
                return area.centre
            area = rest
        # Between turns, the row that the last one scored stays lit.
        state = match.state if match.state.throws or not match.steps else match.steps[-1].before
        dice = None if self.throw.in_the_air or not state.throws else state
        return self._race.compose(frame, area, match, dice, "" if teaching else self.progress())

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
        self.throw.timeline.skip()
        if tray == self.tray:
            raise IllegalMoveError("a banked die is never thrown again")
        self.scene.focus.id = f"die:{position}"
        self.controller.arrange(tray)

    def _bank_focused(self) -> None:
        self.require_dice()
        kind, _, position = (self.scene.focus.id or "").partition(":")
        if kind != "die":
            raise IllegalMoveError("move to a die first, then bank it")
        self._toggle(int(position), Place.BANK)

    def _rack_all(self) -> None:
        self.require_dice()
        self.throw.timeline.skip()
        racked = self.tray.all_racked()
        self.controller.arrange(self.tray.as_thrown() if racked == self.tray else racked)
        self.scene.focus.id = "roll"
        # The same button now does the opposite.
        self.context.stack.changed()
