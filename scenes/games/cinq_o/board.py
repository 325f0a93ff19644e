"""Six dice to rack, bank and lock, and the race that they score in."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from game.cinq_o.moves import Move, Roll
from game.cinq_o.rules import FINISH_ROUND, GOAL, MOST_THROWS, State
from game.cinq_o.tray import Place, Tray
from game.errors import IllegalMoveError
from game.faces import DICE
from game.sitting import Sitting
from scenes.games.cinq_o import words
from scenes.games.cinq_o.help import HELP
from scenes.games.cinq_o.lesson import Lesson
from scenes.games.cinq_o.places import Cells, PlacesView
from scenes.games.cinq_o.race import Race
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Action, Command, Device, PickDie
from scenes.play.board import Board, BoardOwner, Caption, ExtraButton, HouseRule, RollButton
from scenes.play.layout import Shape
from scenes.render.area import Area, Point
from scenes.render.dice import Skin
from scenes.ui.celebration import Cheer, CheerSize
from scenes.ui.frame import Frame, Memo
from scenes.ui.motion import Tween
from scenes.ui.prompts import Prompt

TRAVEL_SECONDS = 0.24
BIG_TURN = 21


class CinqOBoard(Board[State, Move]):
    dice = DICE + 1
    shape = Shape(wide=0.66, tall=0.7)
    has_cards = False
    prompts = (
        Prompt("Roll", "Space", Command.ROLL),
        Prompt("Rack or lock", "1-6, Enter", Command.PRESS),
        Prompt("Bank", "B", Command.BANK),
        Prompt("Rack all", "A"),
    )
    guide = HELP
    levels = words.LEVELS
    costly = 0.5
    house_rule = HouseRule(FINISH_ROUND, "Finish the round", "Everyone gets as many turns")
    say = staticmethod(words.say)

    def __init__(self, scene: BoardOwner[State, Move]) -> None:
        super().__init__(scene)
        self._heights = [Tween(scene.timeline, place) for place in self._places_shown()]
        self._race, self._places = Race(), Memo[tuple[Cells, float]]()
        self._lesson = Lesson(self.context, self.state, self.tray)

    @property
    def tray(self) -> Tray:
        return cast(Tray, self.controller.sitting.tray)

    @staticmethod
    def picture(state: State) -> list[tuple[Skin, int]]:
        """Dice already set aside are yellow."""
        aside = [(Skin.HELD, face) for face in state.rack + state.bank]
        loose = [(Skin.WHITE, face) for face in sorted(state.table)]
        return [*aside, *loose, (Skin.HI_LO, state.hi_lo.value)]

    @staticmethod
    def spoken_dice(state: State) -> str:
        places = {"Rack": state.rack, "Bank": state.bank, "table": sorted(state.table)}
        dice = (f"{name} {', '.join(map(str, faces))}" for name, faces in places.items() if faces)
        return f"{'; '.join(dice)}; {state.hi_lo.arrow} times {state.hi_lo.times}"

    @staticmethod
    def breakdown(state: State, seat: int) -> dict[str, str]:
        scores = state.scores[seat]
        return {
            "Turns": str(len(scores)),
            "Best turn": str(max(scores, default=0)),
            "Average turn": f"{sum(scores) / max(1, len(scores)):.1f}",
        }

    def progress(self) -> str:
        state = self.state
        if len(state.scores) == 1:
            return f"Turn {state.turns[0] + (not state.finished)}"
        return (
            "Last round" if max(state.totals) >= GOAL and state.finish_round else f"First to {GOAL}"
        )

    def caption(self, device: Device) -> Caption:
        if not self.controller.persons_turn:
            return words.for_computer(
                self.player, self.state, self.tray.move, self.controller.intent
            )
        return words.for_person(self.state, self.tray.move, device, self.context.pad)

    def speech(self, throw: str) -> list[str]:
        return words.aloud(throw, self.tray)

    def lesson(self, device: Device) -> list[str]:
        return (
            [self._lesson.text(device)]
            if self._lesson.running and self.controller.persons_turn
            else []
        )

    def last_turn(self) -> str:
        match = self.controller.sitting.match
        before = match.steps[-1].before
        return words.scored(match.players[before.seat].name, before, self.state)

    def roll_button(self) -> RollButton:
        state = self.state
        if not state.throws:
            return RollButton("Roll", MOST_THROWS, MOST_THROWS, ready=True)
        left, ready = state.throws_to_come(self.tray.move), bool(self.tray.move.faces)
        if left:
            return RollButton("Roll", left, state.throws + left, ready)
        return RollButton(
            "Score" if self.throw.in_the_air else f"Score {state.points}", 0, 0, ready
        )

    def roll_move(self) -> Move:
        return self.tray.move if self.state.throws else Roll()

    def extra_buttons(self) -> list[ExtraButton]:
        ready = self.controller.persons_turn and bool(self.state.throws)
        label = "Put back" if ready and self.tray == self.tray.all_racked() else "Rack all"
        return [ExtraButton("rack all", label, self.attempt(self._rack_all), ready)]

    def loose_dice(self) -> list[int]:
        return [at for at, place in enumerate(self.tray.places) if place is Place.TABLE]

    def cheer_for_dice(self) -> Cheer | None:
        return None

    def cheer_for_turn(self, before: State) -> Cheer | None:
        if before.hi_lo.row(sum(before.dice)) == 0:
            size = CheerSize.GRAND if before.hi_lo.times == 3 else CheerSize.MEDIUM
            return Cheer(size, f"Perfect {sum(before.dice)}!")
        return (
            Cheer(CheerSize.SMALL, f"{before.points} points!")
            if before.points >= BIG_TURN
            else None
        )

    def handle(self, action: Action) -> bool:
        if isinstance(action, PickDie):
            # So that the Bank key then means this die.
            self.scene.focus.id = f"die:{action.position}"
            self.scene.attempt(partial(self._toggle, action.position, Place.RACK))
        elif action is Command.BANK:
            self.scene.attempt(self._bank_focused)
        elif action is Command.RACK_ALL:
            self.scene.attempt(self._rack_all)
        else:
            return False
        return True

    def changed(self, before: Sitting[State, Move]) -> None:
        opening = self.state.throws == 1 and not before.match.state.throws
        for height, place in zip(self._heights, self._places_shown(), strict=True):
            if opening or self.context.settings.reduced_motion:
                height.jump(place)
            else:
                height.to(place, TRAVEL_SECONDS)
        if before.match is self.controller.sitting.match:
            raised = sum(self.tray.places) > sum(cast(Tray, before.tray).places)
            self.context.play_sound(Sound.HOLD if raised else Sound.RELEASE)
        if before.match.player.is_human:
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
