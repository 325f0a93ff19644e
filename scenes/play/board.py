"""What a game brings to the table: its dice, its side of the table, and its words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Generic, NamedTuple, Protocol

from game.errors import IllegalMoveError
from game.match import Player
from game.rules import M, S
from game.sitting import Sitting
from game.tables import Layout as TableLayout
from scenes.context import Context
from scenes.games.help import HelpTopic
from scenes.platform.input.actions import Action, Device
from scenes.play.layout import Shape
from scenes.play.turn_controller import TurnController
from scenes.render.area import Area, Point
from scenes.render.dice import Skin
from scenes.ui.celebration import Cheer
from scenes.ui.focus import Focus
from scenes.ui.frame import Frame
from scenes.ui.motion import Timeline
from scenes.ui.prompts import Prompt
from scenes.ui.throw import Throw


class BoardOwner(Protocol[S, M]):
    """What a board may ask of the table that it lies on."""

    context: Context
    controller: TurnController[S, M]
    timeline: Timeline
    focus: Focus

    def attempt(self, action: Callable[[], None]) -> None:
        """Do what a person has asked for, if it is their turn, and show any IllegalMoveError."""

    def settle_dice(self) -> None:
        """End the throw at once, for a press that should do no more than that."""

    def prompt(self) -> None:
        """Draw the player to the caption, where the board has begun asking something."""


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


class HouseRule(NamedTuple):
    """The switch for one of the game's options."""

    option: str
    label: str
    note: str


class Average(NamedTuple):
    """A line of the statistics: one of `State.parts`."""

    part: int
    name: str
    form: str = ".1f"


class Board(ABC, Generic[S, M]):
    # The most dice that one throw can have.
    dice: ClassVar[int]
    # What room the dice and the side need.
    shape: ClassVar[Shape]
    # Whether each player has a card, which a big table shows one at a time.
    has_cards: ClassVar[bool]
    # Its own keys and buttons, for the footer.
    prompts: ClassVar[Sequence[Prompt]]
    guide: ClassVar[Sequence[HelpTopic]]
    # What the level picker says of each level: how it plays, and what it averages.
    levels: ClassVar[dict[str, str]]
    # The coach keeps quiet about moves that cost fewer points than this.
    costly: ClassVar[float]
    house_rule: ClassVar[HouseRule | None] = None
    averages: ClassVar[Sequence[Average]] = ()
    # With those: the solved table whose one row is what perfect play averages in each part.
    perfect_averages: ClassVar[TableLayout]

    def __init__(self, scene: BoardOwner[S, M]) -> None:
        self.scene = scene
        self.context, self.controller = scene.context, scene.controller
        self.throw = Throw(self.dice)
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
        """`action`, as something for a control to do."""
        return partial(self.scene.attempt, action)

    def extra_buttons(self) -> list[ExtraButton]:
        return []

    @staticmethod
    @abstractmethod
    def say(state: S, move: M) -> str:
        """A move in a few words, to go inside a sentence."""

    @staticmethod
    @abstractmethod
    def picture(state: S) -> list[tuple[Skin, int]]:
        """The dice of a position, for the review."""

    @staticmethod
    def spoken_dice(state: S) -> str:
        """The same, for a screen reader."""
        return ", ".join(map(str, sorted(state.dice)))

    @staticmethod
    @abstractmethod
    def breakdown(state: S, seat: int) -> dict[str, str]:
        """For the results: what this seat's total is made of."""

    @abstractmethod
    def progress(self) -> str:
        """How far the game has come, for the header."""

    @abstractmethod
    def caption(self, device: Device) -> Caption:
        """What to say while the dice of a turn lie still."""

    @abstractmethod
    def speech(self, throw: str) -> list[str]:
        """For a screen reader: the dice of the throw so named, and where they have been put."""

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
    def cheer_for_dice(self) -> Cheer | None:
        """The celebration due as the dice settle."""

    @abstractmethod
    def cheer_for_turn(self, before: S) -> Cheer | None:
        """The celebration due as a turn is scored."""

    @abstractmethod
    def handle(self, action: Action) -> bool:
        """Returns whether it took an action that the table has no use for."""

    @abstractmethod
    def changed(self, before: Sitting[S, M]) -> None:
        """The sitting has changed: set the dice moving to their new places."""

    @abstractmethod
    def focus_after_throw(self) -> str | None:
        """Where the focus should go when the dice settle, if anywhere."""

    @abstractmethod
    def compose_dice(self, frame: Frame, area: Area) -> None: ...

    @abstractmethod
    def compose_side(self, frame: Frame, area: Area, seats: Sequence[int]) -> Point:
        """What lies beside the felt, with `seats` in view. Returns where points were written."""
