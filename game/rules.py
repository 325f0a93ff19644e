"""The few questions that every game answers. All else in the engine is written against these."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NoReturn, Protocol, Self, TypeVar

from game.errors import GameError
from game.events import Event
from game.faces import Faces
from game.tables import Tables
from game.thought import Thought

# The computer players. Only a solved game has `perfect`, which plays for points, and `master`,
# which plays to win.
LEVELS = ("easy", "normal", "hard", "perfect", "master")
# Values that differ by less than this differ by the noise of arithmetic.
NEGLIGIBLE = 1e-9

# (seat from 0, that seat's turn from 1, throw from 1) -> the throw's six values
Thrower = Callable[[int, int, int], Faces]


class State(Protocol):
    """The game as a player sees it. It never holds the seed."""

    @property
    def seat(self) -> int:
        """Whose turn it is, from 0."""

    @property
    def throws(self) -> int:
        """Throws made in this turn: 0 until it is opened."""

    @property
    def totals(self) -> tuple[int, ...]: ...

    @property
    def turns(self) -> tuple[int, ...]:
        """Turns that each seat has completed."""

    @property
    def finished(self) -> bool: ...

    @property
    def dice(self) -> Faces:
        """All the ordinary dice of this turn, wherever they lie."""

    @property
    def thrown(self) -> Faces:
        """The ordinary dice of the latest throw: none between turns."""

    def parts(self, seat: int) -> tuple[int, ...]:
        """The figures of this seat's game that the statistics average, besides its total."""


S = TypeVar("S", bound=State)
M = TypeVar("M")
S_contra = TypeVar("S_contra", bound=State, contravariant=True)
M_contra = TypeVar("M_contra", contravariant=True)


class Tray(Protocol[S_contra, M_contra]):
    """Where the dice of the latest throw lie, with the choices made since."""

    @property
    def set_aside(self) -> int:
        """A number that rises when a die is set aside, and falls when one is put back."""

    def steps_to(self, move: M_contra) -> Sequence[Self]:
        """The tray after each die is moved, one at a time, to make ready for `move`."""

    def after_throw(self, state: S_contra) -> Self:
        """The tray with the dice just thrown in `state` laid out, left to right."""

    def to_json(self) -> dict[str, Any]: ...

    def restored(self, data: Mapping[str, Any]) -> Self:
        """This throw's dice, lying as `data` says. Raises if they are other dice."""


def unsolved(state: object, tables: object) -> NoReturn:
    raise GameError("this game is not solved, so its moves have no exact values", code="unsolved")


@dataclass(frozen=True, eq=False)
class Game(Generic[S, M]):
    """One game's rules. A move's `str` is its text in a record.

    No move both throws dice and ends the turn: undo and the review rest on that.
    So a throw that loses the turn must leave one move, which ends it.
    """

    id: str
    title: str
    # It opens the game's challenge codes, so no two games share one.
    letter: str
    options: tuple[str, ...]
    # The total that ends the game, if it is a race.
    goal: int | None
    start: Callable[[int, frozenset[str]], S]
    legal_moves: Callable[[S], Sequence[M]]
    apply: Callable[[S, M, Thrower], S]
    parse_move: Callable[[str], M]
    levels: Mapping[str, Callable[[S, Tables], Thought[M]]]
    # Under perfect play for points: each legal move after a throw, best first, with the points
    # still to come from it; and those still to come as a turn opens. In a race, in this turn alone.
    # A game that is not solved gives `unsolved` for both.
    values: Callable[[S, Tables], Thought[list[tuple[M, float]]]]
    opening_value: Callable[[S, Tables], Thought[float]]
    empty_tray: Tray[S, M]
    # From the state before a move, the move and the state after, to the game's own events.
    events: Callable[[S, M, S], Iterable[Event]] = lambda before, move, after: ()
    # A run is one player against the game, and may be lost.
    is_run: bool = False
    # The seats that have won a finished game.
    winners: Callable[[S], tuple[int, ...]] = lambda state: leaders(state.totals)
    # Whether a move has shown something of the seed, and so cannot be undone.
    reveals: Callable[[S, M, S], bool] = lambda before, move, after: after.throws > 0
    # Adds to the start whatever the seed settles before the first move.
    deal: Callable[[S, Thrower], S] = lambda state, throw: state
    # For a game that may be tuned: `start` under each version of its balance.
    balances: Mapping[int, Callable[[int, frozenset[str]], S]] = field(default_factory=dict)
    # For a solved game: a move that gives up this many points is worth a word from the coach.
    costly: float = 0
    # For a race: the least that this turn must score to win at once, or 0 if no score would.
    points_to_win: Callable[[S], int] = lambda state: 0
    # For a race: the move likeliest to score so many points in this turn, and its chance.
    going_for: Callable[[S, int], Thought[tuple[M, float]]] = unsolved

    @property
    def slight(self) -> float:
        """A move that gives up fewer points than this is as good as the best, to a person."""
        return self.costly / 4

    @property
    def is_solved(self) -> bool:
        """Whether it has exact values, which hints, the coach and the review need."""
        return self.values is not unsolved

    @property
    def is_race(self) -> bool:
        """In a race a solo game is measured in turns, and the starter has an edge."""
        return self.goal is not None


AnyGame = Game[Any, Any]


def at_once(decide: Callable[[S], M]) -> Callable[[S, Tables], Thought[M]]:
    """Makes a level from a function that is quick enough to run within one frame."""

    def think(state: S, tables: Tables) -> Thought[M]:
        yield from ()
        return decide(state)

    return think


def by_values(
    values: Callable[[S, Tables], Thought[list[tuple[M, float]]]], opening: M
) -> Callable[[S, Tables], Thought[M]]:
    """The level that always makes the best of `values`."""

    def think(state: S, tables: Tables) -> Thought[M]:
        return (yield from values(state, tables))[0][0] if state.throws else opening

    return think


def best_first(moves: Iterable[tuple[M, float]]) -> list[tuple[M, float]]:
    """Moves whose values differ only by the noise of arithmetic keep their order."""
    return sorted(moves, key=lambda pair: -round(pair[1], 11))


def leaders(totals: Sequence[int]) -> tuple[int, ...]:
    """The seats with the highest total. More than one is a draw."""
    return tuple(seat for seat, total in enumerate(totals) if total == max(totals))


def normal_id(text: str) -> str:
    """Ids may be typed in any letter case, with `-` or `_`."""
    return text.strip().lower().replace("-", "_")
