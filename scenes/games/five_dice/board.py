"""Five dice to hold, and a card to score them on."""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar, cast

from pygame.math import clamp

from game.errors import IllegalMoveError
from game.events import Event
from game.faces import DICE
from game.five_dice.boxes import FIXED_POINTS, UPPER, Box
from game.five_dice.events import BoxFilled, ExtraFive, FiveAlike, UpperBonus
from game.five_dice.moves import Move, Roll, Score
from game.five_dice.rules import TURNS, AnyState
from game.five_dice.tray import Tray
from game.match import AnyMatch
from scenes.games.five_dice import drama, reasons, words
from scenes.games.five_dice.card import CardMemos, CardView, columns_on
from scenes.games.five_dice.dice_row import DiceRow
from scenes.games.five_dice.shortcuts import commonest, richest_box, with_face_toggled
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Action, Command, Device, PickDie
from scenes.play.board import Board, BoardOwner, Caption, Grade, Hand, RollButton
from scenes.play.count_up import Pop
from scenes.play.layout import PlayLayout, Shape, Talk, play_layout, talk_layout
from scenes.render.area import Area, Point
from scenes.ui.celebration import Cheer, CheerSize
from scenes.ui.frame import Frame
from scenes.ui.key_prompts import Prompt
from scenes.ui.motion import Tween, overshoot
from scenes.words import N_, _
from scenes.words.phrases import listed

LIFT_SECONDS = 0.18
SHAPES = (Shape(wide=0.46, tall=0.385), Shape(wide=0.37, tall=0.385))


class FiveDiceBoard(Board[AnyState, Any]):
    """Arcade's board extends it."""

    card_view: ClassVar[type[CardView]] = CardView
    dice_count = DICE
    prompts = (
        Prompt(N_("Roll"), N_("Space"), Command.ROLL),
        Prompt(N_("Hold"), "1-5"),
        Prompt(N_("Hold or score"), N_("Enter"), Command.PRESS),
        Prompt(N_("Hold alike"), "F", Command.FACE),
        Prompt(N_("Dice or card"), "J", Command.JUMP),
    )

    say = staticmethod(words.say)
    explain = staticmethod(reasons.explain)

    def __init__(self, scene: BoardOwner[AnyState, Any]) -> None:
        super().__init__(scene)
        self._lifts = [Tween(scene.timeline, self._is_held(position)) for position in range(DICE)]
        self._card = CardMemos()
        # The box tapped once, while the setting asks for a second tap.
        self._chosen: Box | None = None
        # The die that the focus left when it jumped to the card.
        self._jumped_from = 0

    @property
    def tray(self) -> Tray:
        return cast(Tray, self.controller.sitting.tray)

    @property
    def is_asking(self) -> bool:
        return self._chosen is not None

    @property
    def is_ending(self) -> bool:
        return min(self.state.turns) >= TURNS - 1

    def shape(self, frame: Frame) -> Shape:
        """The felt gives way to the card, if that lets every player's column fit."""
        seats = len(self.state.cards)
        shapes = (
            shape for shape in SHAPES if self.columns(play_layout(frame, shape, seats)) >= seats
        )
        return next(shapes, SHAPES[0])

    def columns(self, layout: PlayLayout) -> int:
        return columns_on(layout.side)

    def progress(self) -> str:
        return _("Turn {turn} of {turns}", turn=min(self.state.card.filled + 1, TURNS), turns=TURNS)

    def caption(self, device: Device) -> Caption:
        if not self.controller.persons_turn:
            return words.for_computer(self.player, self.state, self.controller.intent)
        if self._chosen is not None:
            return words.to_confirm(self.state, self._chosen, device)
        return words.for_person(self.state, len(self.tray.held), device)

    def speech(self) -> tuple[str, str]:
        faces = self.tray.faces
        held = listed(
            _("die {number} ({face})", number=at + 1, face=faces[at])
            for at in sorted(self.tray.held)
        )
        return listed(faces), _("Holding {dice}", dice=held) if held else _("Holding nothing")

    def last_turn(self, match: AnyMatch) -> str:
        return words.last_turn(match)

    def roll_button(self) -> RollButton:
        left = self.state.rolls_left
        all_held = bool(self.state.throws) and len(self.tray.held) == DICE
        return RollButton(_("Roll"), left, self.state.rolls, ready=left > 0 and not all_held)

    def roll_move(self) -> Any:
        return self.tray.roll if self.state.throws else Tray().roll

    def loose_dice(self) -> list[int]:
        return [position for position in range(DICE) if position not in self.tray.held]

    def deciding_die(self) -> int | None:
        return drama.deciding_die(self.state.card, self.tray.faces, self.loose_dice())

    def new_hand(self) -> Hand | None:
        before = self.controller.sitting.match.steps[-1].before
        return drama.new_hand(self.state.card, before.dice, self.tray.faces)

    def pops(self, before: AnyState, move: Move) -> list[Pop]:
        return drama.pops(before.card, self.tray.faces, cast(Score, move).box)

    def grade(self, before: AnyState, move: Move) -> Grade:
        return drama.grade(before.card, before.dice, cast(Score, move).box)

    def cheer_for(self, event: Event) -> Cheer | None:
        match event:
            case FiveAlike():
                return Cheer(CheerSize.GRAND, words.exclaimed(Box.FIVE_OF_A_KIND), self.tray.faces)
            case ExtraFive(points=points):
                said = _("Five of a kind! +{points}", points=points)
                return Cheer(CheerSize.MEDIUM, said, self.tray.faces)
            case UpperBonus(points=points):
                said = _("Bonus! +{points}", points=points)
                return Cheer(CheerSize.MEDIUM, said, tuple(box.face for box in UPPER))
            case BoxFilled(box=box, points=points) if points and box in FIXED_POINTS:
                return Cheer(CheerSize.SMALL, words.exclaimed(box))
        return None

    def handle(self, action: Action) -> bool:
        if isinstance(action, PickDie) and action.position < DICE:
            self.scene.attempt(partial(self._toggle, action.position, alike=action.alike))
        elif action is Command.FACE:
            self.scene.attempt(self._hold_focused_face)
        elif action is Command.JUMP:
            self.scene.attempt(self._jump)
        else:
            return False
        return True

    def on_events(self, events: Sequence[Event]) -> None:
        self._chosen = None
        for position, lift in enumerate(self._lifts):
            if self.context.settings.reduced_motion or not self.state.throws:
                lift.jump(self._is_held(position))
            else:
                lift.to(self._is_held(position), LIFT_SECONDS, overshoot)

    def focus_after_throw(self) -> str | None:
        """The card, once no roll is left. Until then, a die of the commonest face."""
        if self.state.rolls_left:
            return f"die:{commonest(self.tray)}"
        return f"box:{self._likely_box().id}"

    def focus_for(self, move: Move) -> str:
        if isinstance(move, Score):
            return f"box:{move.box.id}"
        wanted = (self.tray, *self.tray.steps_to(move))[-1].held ^ self.tray.held
        return f"die:{min(wanted)}" if wanted else "roll"

    def strays(self, move: Move) -> list[int]:
        if isinstance(move, Score):
            return []
        return sorted(self.tray.held - (self.tray, *self.tray.steps_to(move))[-1].held)

    def talk(self, layout: PlayLayout, *, rival: bool) -> Talk:
        return talk_layout(_split(layout.stage)[0], rival=rival)

    def compose_dice(self, frame: Frame, layout: PlayLayout, rival: Area | None) -> None:
        row = DiceRow(
            state=self.state,
            tray=self.tray,
            dice=self.dice,
            lifts=[lift.value for lift in self._lifts],
            live=self._live,
            stay=not self.cup_is_full,
            marked=self._to_keep(),
            toggle=lambda at, alike: self.scene.attempt(partial(self._toggle, at, alike=alike)),
        )
        felt = layout.stage.inset(-5).moved(0, -2)
        self.compose_cup(frame, row.compose(frame, self._dice_area(layout), felt, rival))

    def compose_scoring(self, frame: Frame, layout: PlayLayout, seats: Sequence[int]) -> Point:
        intent, match, area = self.controller.intent, self.scene.shown_match, layout.side
        # A computer's previews would only blink on and off, so they wait until it has chosen.
        choosing = self.controller.persons_turn or isinstance(intent, Score)
        settled = choosing and bool(self.state.throws) and not self.throw.in_the_air
        # A glowing box would draw the eye from the dice that a hint or a tip asks for.
        glows = settled and not isinstance(self.suggested or self.controller.required, Roll)
        view = self.card_view(
            match=match,
            seats=seats,
            dice_settled=settled,
            counting=self.dice.count_up.counting,
            hand=drama.best_hand(self.state.card, self.state.dice) if glows else None,
            chosen=intent.box if isinstance(intent, Score) else self._chosen,
            suggested=self.suggested.box if isinstance(self.suggested, Score) else None,
            press=self._press_box,
        )
        frame.rehearse((area, len(seats)), partial(view.rehearse, area=area))
        compose = partial(view.compose, frame, area, self._card)
        cell = frame.part(self._card.whole, (view, area), compose)
        if (ring := self.dice.count_up.landed) and self.dice.count_up.score.points:
            spread = 4 + 4 * round(3 * (1 - ring))
            frame.outline(cell.inset(-spread), 8 + spread, frame.theme.gold, 1 + round(ring * 3))
        return cell.centre

    def _likely_box(self) -> Box:
        """Where the focus comes on to the card."""
        return richest_box(self.state)

    def _dice_area(self, layout: PlayLayout) -> Area:
        return _split(layout.stage)[1]

    @property
    def _live(self) -> bool:
        """Whether a person may hold dice now."""
        return self.controller.persons_turn and bool(self.state.throws and self.state.rolls_left)

    def _to_keep(self) -> frozenset[int]:
        """The dice that a hint says to hold."""
        if not isinstance(self.suggested, Roll):
            return frozenset()
        return (self.tray, *self.tray.steps_to(self.suggested))[-1].held

    def _is_held(self, position: int) -> bool:
        return bool(self.state.throws) and position in self.tray.held

    def _toggle(self, position: int, *, alike: bool = False) -> None:
        self.require_dice()
        if not self.state.rolls_left:
            raise IllegalMoveError("no rolls are left, so pick a box")
        self.throw.settle()
        self.scene.focus.id = f"die:{position}"
        tray = self.tray
        self._hold(with_face_toggled(tray, position) if alike else tray.toggled(position))

    def _hold(self, tray: Tray) -> None:
        self.controller.arrange(tray)

    def _hold_focused_face(self) -> None:
        self.require_dice()
        self.throw.settle()
        kind, _colon, position = (self.scene.focus.id or "").partition(":")
        self._toggle(int(position) if kind == "die" else commonest(self.tray), alike=True)

    def _jump(self) -> None:
        self.require_dice()
        self.throw.settle()
        focus = self.scene.focus
        kind, _colon, position = (focus.id or "").partition(":")
        if kind == "box" and self._live:
            focus.id = f"die:{self._jumped_from}"
        else:
            self._jumped_from = int(position) if kind == "die" else commonest(self.tray)
            focus.id = f"box:{self._likely_box().id}"
        self.scene.play_sound(Sound.TICK)

    def _press_box(self, box: Box) -> None:
        self.scene.attempt(partial(self._score, box))

    def _score(self, box: Box) -> None:
        self.require_dice()
        if self.throw.in_the_air:
            # Nobody means to score dice that they have not seen.
            self.scene.settle_dice()
        elif self.context.settings.confirm_boxes and self._chosen is not box:
            # A dry run, so that an illegal box is refused at the first tap.
            self.controller.sitting.play(Score(box))
            self._chosen = box
            self.scene.play_sound(Sound.PRESS)
        else:
            self.controller.play(Score(box))


def _split(stage: Area) -> tuple[Area, Area]:
    """The caption's place, and the dice's."""
    return stage.cut_top(clamp(stage.h * 0.36, 54, 112))
