"""Five dice to hold, and a card to score them on."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from game.errors import IllegalMoveError
from game.events import Event
from game.faces import DICE
from game.five_dice.boxes import FIXED_POINTS, Box
from game.five_dice.events import BoxFilled, ExtraFive, FiveAlike, UpperBonus
from game.five_dice.moves import Move, Roll, Score
from game.five_dice.rules import ROLLS, TURNS, State
from game.five_dice.tray import Tray
from scenes.games.five_dice import words
from scenes.games.five_dice.card import CardMemos, CardView
from scenes.platform.input.actions import Action, Command, Device, PickDie
from scenes.play.board import Board, BoardOwner, Caption, RollButton
from scenes.play.layout import Shape
from scenes.render.area import Area, Point
from scenes.render.dice import Skin
from scenes.render.fonts import Typeface
from scenes.ui import widgets
from scenes.ui.celebration import Cheer, CheerSize
from scenes.ui.frame import Control, Frame
from scenes.ui.key_prompts import MOVE, Prompt
from scenes.ui.motion import Tween, overshoot
from scenes.ui.theme import Text
from scenes.ui.throw import SPENT_OPACITY
from scenes.words import N_, _
from scenes.words.phrases import listed

LIFT_SECONDS = 0.18


class FiveDiceBoard(Board[State, Move]):
    dice = DICE
    shape = Shape(wide=0.455, tall=0.385)
    has_cards = True
    prompts = (
        Prompt(N_("Roll"), N_("Space"), Command.ROLL),
        Prompt(N_("Hold"), "1-5"),
        MOVE,
        Prompt(N_("Hold or score"), N_("Enter"), Command.PRESS),
    )

    costly = 2.0

    say = staticmethod(words.say)

    def __init__(self, scene: BoardOwner[State, Move]) -> None:
        super().__init__(scene)
        self._lifts = [Tween(scene.timeline, self._is_held(position)) for position in range(DICE)]
        self._card = CardMemos()
        # The box tapped once, while the setting asks for a second tap.
        self._chosen: Box | None = None

    @property
    def tray(self) -> Tray:
        return cast(Tray, self.controller.sitting.tray)

    @property
    def is_asking(self) -> bool:
        return self._chosen is not None

    def progress(self) -> str:
        return _("Turn {turn} of {turns}", turn=min(self.state.card.filled + 1, TURNS), turns=TURNS)

    def caption(self, device: Device) -> Caption:
        if not self.controller.persons_turn:
            return words.for_computer(self.player, self.state, self.controller.intent)
        if self._chosen is not None:
            return words.to_confirm(self.state, self._chosen, device.points)
        return words.for_person(self.state, len(self.tray.held), device.points)

    def speech(self) -> tuple[str, str]:
        faces = self.tray.faces
        held = listed(
            _("die {number} ({face})", number=at + 1, face=faces[at])
            for at in sorted(self.tray.held)
        )
        return listed(faces), _("Holding {dice}", dice=held) if held else _("Holding nothing")

    def last_turn(self) -> str:
        return words.last_turn(self.controller.sitting.match)

    def roll_button(self) -> RollButton:
        left = self.state.rolls_left
        all_held = bool(self.state.throws) and len(self.tray.held) == DICE
        return RollButton(_("Roll"), left, ROLLS, ready=left > 0 and not all_held)

    def roll_move(self) -> Move:
        return self.tray.roll if self.state.throws else Tray().roll

    def loose_dice(self) -> list[int]:
        return [position for position in range(DICE) if position not in self.tray.held]

    def cheer_for(self, event: Event) -> Cheer | None:
        match event:
            case FiveAlike():
                return Cheer(CheerSize.GRAND, words.exclaimed(Box.FIVE_OF_A_KIND))
            case ExtraFive(points=points):
                return Cheer(CheerSize.GRAND, _("Extra five! +{points}", points=points))
            case UpperBonus(points=points):
                return Cheer(CheerSize.MEDIUM, _("Bonus! +{points}", points=points))
            case BoxFilled(box=box, points=points) if points and box in FIXED_POINTS:
                return Cheer(CheerSize.SMALL, words.exclaimed(box))
        return None

    def handle(self, action: Action) -> bool:
        if isinstance(action, PickDie) and action.position < DICE:
            self.scene.attempt(partial(self._toggle, action.position))
            return True
        return False

    def on_events(self, events: Sequence[Event]) -> None:
        self._chosen = None
        for position, lift in enumerate(self._lifts):
            lift.to(self._is_held(position), LIFT_SECONDS, overshoot)

    def focus_after_throw(self) -> str | None:
        if self.state.rolls_left:
            return None
        card, dice = self.state.card, self.state.dice
        return f"box:{max(card.legal_boxes(dice), key=lambda box: card.points(box, dice)).id}"

    def compose_dice(self, frame: Frame, area: Area) -> None:
        width = min(area.w / DICE * 0.84, area.h * 0.62, 92)
        row = area.centred(width / 0.84 * DICE, width * 1.2 + 26)
        self.throw.preload(frame, width, [Skin.WHITE] * DICE)
        for position, slot in enumerate(row.columns(DICE)):
            self._compose_die(frame, position, slot, width)

    def compose_side(self, frame: Frame, area: Area, seats: Sequence[int]) -> Point:
        intent = self.controller.intent
        view = CardView(
            match=self.controller.sitting.match,
            seats=seats,
            dice_settled=bool(self.state.throws) and not self.throw.in_the_air,
            chosen=intent.box if isinstance(intent, Score) else self._chosen,
            suggested=self.suggested.box if isinstance(self.suggested, Score) else None,
            press=self._press_box,
        )
        compose = partial(view.compose, frame, area, self._card)
        return frame.part(self._card.whole, (view, area), compose)

    def _compose_die(self, frame: Frame, position: int, slot: Area, width: float) -> None:
        key, held = f"die:{position}", self._is_held(position)
        tag, spot = slot.cut_bottom(18)
        live = self.controller.persons_turn and bool(self.state.throws and self.state.rolls_left)
        hovered = live and frame.highlights.hovered == key
        lift = self._lifts[position].value * width * 0.14 + (2 if hovered else 0)
        centre = (spot.centre[0], spot.bottom - width * 0.55 - lift)
        if not self.tray.faces:
            frame.panel(Area.around(centre, width * 0.94, width), width * 0.2, frame.theme.well)
        else:
            self.throw.draw(
                frame,
                position,
                centre,
                width,
                self.tray.faces[position],
                Skin.HELD if held else Skin.WHITE,
                askew=not held,
                opacity=1 if self.state.throws else SPENT_OPACITY,
            )
        if position in self._to_keep():
            widgets.pointer(frame, (centre[0], centre[1] - width * 0.56))
        if held:
            frame.text(
                tag.moved(0, -3), _("HELD"), Text.SMALL, frame.theme.gold_pale, Typeface.DISPLAY
            )
        elif live and frame.device is Device.KEYBOARD and not self.throw.in_the_air:
            frame.text(tag.moved(0, -1), str(position + 1), Text.TINY, frame.theme.felt_text)

        press = self.attempt(partial(self._toggle, position))
        control = Control(key, slot, self._spoken(position), press, sound=None, focusable=live)
        widgets.add(frame, control, width * 0.2, Area.around(centre, width * 1.06, width * 1.14))

    def _spoken(self, position: int) -> str:
        if not self.state.throws:
            return _("Die {number}: not rolled", number=position + 1)
        held = self._is_held(position)
        message = N_("Die {number}: {face}, held") if held else N_("Die {number}: {face}")
        return _(message, number=position + 1, face=self.tray.faces[position])

    def _to_keep(self) -> frozenset[int]:
        """The dice that a hint says to hold."""
        if not isinstance(self.suggested, Roll):
            return frozenset()
        return (self.tray, *self.tray.steps_to(self.suggested))[-1].held

    def _is_held(self, position: int) -> bool:
        return bool(self.state.throws) and position in self.tray.held

    def _toggle(self, position: int) -> None:
        self.require_dice()
        if not self.state.rolls_left:
            raise IllegalMoveError("no rolls are left, so pick a box")
        self.throw.timeline.skip()
        self.controller.arrange(self.tray.toggled(position))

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
            self.scene.show_question()
        else:
            self.controller.play(Score(box))
