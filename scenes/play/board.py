"""A Board is one game's part of the play scene: its dice, its card or track, and its captions."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Generic, NamedTuple, Protocol

from game.errors import IllegalMoveError
from game.events import Event
from game.match import Player
from game.rules import M, S
from scenes.context import Context
from scenes.platform.input.actions import Action, Device
from scenes.play.layout import Shape
from scenes.play.turn_controller import TurnController
from scenes.render.area import Area, Point
from scenes.ui.celebration import Cheer
from scenes.ui.focus import Focus
from scenes.ui.frame import Frame
from scenes.ui.key_prompts import Prompt
from scenes.ui.motion import Timeline
from scenes.ui.throw import Throw


class BoardOwner(Protocol[S, M]):
    """What a board may ask of the play scene."""

    context: Context
    controller: TurnController[S, M]
    timeline: Timeline
    focus: Focus

    def attempt(self, action: Callable[[], None]) -> None:
        """Do what a person has asked for, if it is their turn, and show any IllegalMoveError."""

    def settle_dice(self) -> None:
        """End the throw at once, for a press that should do no more than that."""

    def show_question(self) -> None:
        """The board's caption now asks something: uncover it, and play a sound."""


class ExtraButton(NamedTuple):
    """A button of the board's own, beside Roll."""

    id: str
    label: str
    press: Callable[[], None]
    ready: bool


class Caption(NamedTuple):
    headline: str
    detail: str = ""


class RollButton(NamedTuple):
    """What the Roll button shows."""

    label: str
    left: int
    out_of: int
    ready: bool


class Board(ABC, Generic[S, M]):
    # The most dice that one throw can have.
    dice: ClassVar[int]
    # What room the dice and the side need.
    shape: ClassVar[Shape]
    # Whether each player has a card. With more than two players, not all are in view.
    has_cards: ClassVar[bool]
    # Its own keys and buttons, for the footer.
    prompts: ClassVar[Sequence[Prompt]]

    # The coach keeps quiet about moves that cost fewer points than this.
    costly: ClassVar[float]

    def __init__(self, scene: BoardOwner[S, M]) -> None:
        self.scene = scene
        self.context, self.controller = scene.context, scene.controller
        self.throw = Throw(self.dice, Timeline())
        # The move that a hint is pointing out.
        self.suggested: M | None = None

    @property
    def state(self) -> S:
        return self.controller.state

    @property
    def player(self) -> Player:
        return self.controller.sitting.match.player

    @property
    def is_asking(self) -> bool:
        """Whether its caption is a question, which nothing may then cover."""
        return False

    def require_dice(self) -> None:
        if not self.state.throws:
            raise IllegalMoveError("roll the dice first")

    def attempt(self, action: Callable[[], None]) -> Callable[[], None]:
        """`action` wrapped for a control, so that a refusal is shown."""
        return partial(self.scene.attempt, action)

    def extra_buttons(self) -> list[ExtraButton]:
        return []

    @staticmethod
    @abstractmethod
    def say(state: S, move: M) -> str:
        """A move in a few words, to go inside a sentence."""

    @abstractmethod
    def progress(self) -> str:
        """How far the game has come, for the header."""

    @abstractmethod
    def caption(self, device: Device) -> Caption:
        """What to say while the dice of a turn lie still."""

    @abstractmethod
    def speech(self) -> tuple[str, str]:
        """For a screen reader: the faces of the dice, and which have been set aside."""

    def lesson(self, device: Device) -> list[str]:
        """For a screen reader: whatever the board is teaching."""
        return []

    @abstractmethod
    def last_turn(self) -> str:
        """A sentence on the turn that has just ended."""

    @abstractmethod
    def roll_button(self) -> RollButton:
        """What the Roll button shows now."""

    @abstractmethod
    def roll_move(self) -> M:
        """The move that Roll makes now. It may raise IllegalMoveError to say why there is none."""

    @abstractmethod
    def loose_dice(self) -> list[int]:
        """The positions of the dice that the last move threw."""

    @abstractmethod
    def cheer_for(self, event: Event) -> Cheer | None:
        """The celebration that a person's event earns, if any."""

    @abstractmethod
    def handle(self, action: Action) -> bool:
        """Gets the actions that the play scene has not used. Returns whether it used this one."""

    @abstractmethod
    def on_events(self, events: Sequence[Event]) -> None:
        """The game has changed: set the dice moving to their new places."""

    @abstractmethod
    def focus_after_throw(self) -> str | None:
        """Where the focus should go when the dice settle, if anywhere."""

    @abstractmethod
    def compose_dice(self, frame: Frame, area: Area) -> None: ...

    @abstractmethod
    def compose_side(self, frame: Frame, area: Area, seats: Sequence[int]) -> Point:
        """The card or track beside the felt. Returns where scored points fly from."""
