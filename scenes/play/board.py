"""A Board is one game's part of the play scene: its dice, its card or track, and its captions."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from enum import Enum, auto
from functools import partial
from typing import ClassVar, Generic, NamedTuple, Protocol

from game.errors import IllegalMoveError
from game.events import Event
from game.match import MAX_PLAYERS, AnyMatch, Player
from game.rules import M, S
from game.thought import Thought
from scenes.context import Context
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Action, Device
from scenes.play.count_up import CountUp, Pop
from scenes.play.dice_view import DiceView
from scenes.play.layout import PlayLayout, Shape, Talk
from scenes.play.turn_controller import TurnController
from scenes.render.area import Area, Point
from scenes.ui.celebration import Cheer
from scenes.ui.focus import Focus
from scenes.ui.frame import Control, Frame
from scenes.ui.key_prompts import Prompt
from scenes.ui.motion import Timeline
from scenes.words import _


class BoardOwner(Protocol[S, M]):
    """What a board may ask of the play scene."""

    context: Context
    controller: TurnController[S, M]
    timeline: Timeline
    # The timeline of the shows, which the next press cuts short.
    show: Timeline
    focus: Focus

    @property
    def shown_match(self) -> AnyMatch:
        """The match as the card and the totals show it."""

    def attempt(self, action: Callable[[], None]) -> None:
        """Do what a person has asked for, if it is their turn, and show any IllegalMoveError."""

    def settle_dice(self) -> None:
        """End the throw at once, for a press that should do no more than that."""

    def roll(self) -> None:
        """Do what the Roll button does."""

    def play_sound(self, sound: Sound, step: int | None = None) -> None: ...


class ExtraButton(NamedTuple):
    """A button of the board's own, beside Roll."""

    id: str
    label: str
    press: Callable[[], None]
    ready: bool


class Caption(NamedTuple):
    headline: str
    detail: str = ""


class Explanation(NamedTuple):
    """Why a move is best, and the exact chance if the sentence speaks of one."""

    sentence: str
    chance: float | None = None


class RollButton(NamedTuple):
    """What the Roll button shows."""

    label: str
    left: int
    out_of: int
    ready: bool
    quiet: bool = False


class Hand(NamedTuple):
    """The dice that make a good roll, and how many times they hop for it."""

    positions: Collection[int]
    hops: int


class Grade(Enum):
    """How good a turn's score is, for the rival to react to."""

    ZERO = auto()
    POOR = auto()
    FAIR = auto()
    GOOD = auto()
    GREAT = auto()


class Board(ABC, Generic[S, M]):
    # The most dice that one throw can have.
    dice_count: ClassVar[int]
    # Its own keys and buttons, for the footer.
    prompts: ClassVar[Sequence[Prompt]]

    count_up_kind: ClassVar[type[CountUp]] = CountUp

    def __init__(self, scene: BoardOwner[S, M]) -> None:
        self.scene = scene
        self.context, self.controller = scene.context, scene.controller
        self.dice = DiceView(self.dice_count, scene.show, scene.play_sound, self.count_up_kind)
        self.throw = self.dice.throw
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

    @property
    def cup_is_full(self) -> bool:
        """Whether the next move is a turn's first throw."""
        return not (self.state.throws or self.state.finished)

    def between_turns(self, device: Device) -> Caption | None:
        """A caption of its own, in place of whose turn it is."""
        return None

    def require_dice(self) -> None:
        if not self.state.throws:
            raise IllegalMoveError("roll the dice first")

    def attempt(self, action: Callable[[], None]) -> Callable[[], None]:
        """`action` wrapped for a control, so that a refusal is shown."""
        return partial(self.scene.attempt, action)

    def extra_buttons(self) -> list[ExtraButton]:
        return []

    def shape(self, frame: Frame) -> Shape | None:
        """How the felt and the card share the window, if there is a card."""
        return None

    def columns(self, layout: PlayLayout) -> int:
        """How many players' scores there is room to show."""
        return MAX_PLAYERS

    def compose_cup(self, frame: Frame, area: Area) -> None:
        """It stands in `area` until a turn's first throw. Pressing it is the same as Roll."""
        full = self.cup_is_full
        self.dice.compose_cup(frame, area.h, full=full, still=self.context.settings.reduced_motion)
        if full:
            frame.controls.append(Control("cup", area, _("Roll"), self.scene.roll, None, False))

    @property
    @abstractmethod
    def is_ending(self) -> bool:
        """Whether this may well be the last turn. The music then tightens."""

    @staticmethod
    @abstractmethod
    def say(state: S, move: M) -> str:
        """A move in a few words, to go inside a sentence."""

    @staticmethod
    @abstractmethod
    def explain(state: S, move: M) -> Thought[Explanation]:
        """Why a best move is best. Only a solved game is asked."""

    @abstractmethod
    def progress(self) -> str:
        """How far the game has come, for the header."""

    @abstractmethod
    def caption(self, device: Device) -> Caption:
        """What to say while the dice of a turn lie still."""

    @abstractmethod
    def speech(self) -> tuple[str, str]:
        """For a screen reader: the faces of the dice, and what else there is to know of them."""

    @abstractmethod
    def last_turn(self, match: AnyMatch) -> str:
        """A sentence on the turn that has just ended in `match`."""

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
    def deciding_die(self) -> int | None:
        """The loose die that something big hangs on. It must not depend on that die's face."""

    @abstractmethod
    def new_hand(self) -> Hand | None:
        """What the last throw has made, if it is worth a hop."""

    @abstractmethod
    def pops(self, before: S, move: M) -> list[Pop]:
        """The dice that count in the move that has just scored. The last figure is its points."""

    @abstractmethod
    def grade(self, before: S, move: M) -> Grade: ...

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
    def focus_for(self, move: M) -> str:
        """The control to press first, to make this move."""

    @abstractmethod
    def strays(self, move: M) -> list[int]:
        """The dice that have been set aside, though this move leaves them where they lay."""

    @abstractmethod
    def talk(self, layout: PlayLayout, *, rival: bool) -> Talk: ...

    @abstractmethod
    def compose_dice(self, frame: Frame, layout: PlayLayout, rival: Area | None) -> None:
        """It also tells the throw its stage. `rival` is where the rival sits."""

    @abstractmethod
    def compose_scoring(self, frame: Frame, layout: PlayLayout, seats: Sequence[int]) -> Point:
        """The card, or whatever shows the scoring. Returns where the last score belongs."""
