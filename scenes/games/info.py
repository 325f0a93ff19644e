"""What the menus, the results, the review and the statistics need to know of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.tables import Layout
from scenes.games.practice import Practice
from scenes.games.shared_help import HelpTopic
from scenes.play.board import Board
from scenes.render.colour import Colour
from scenes.render.dice import Skin


class Logo(NamedTuple):
    # Each word, with its colours at the top and the bottom.
    words: tuple[tuple[str, tuple[Colour, Colour]], ...]
    # Two dice lie on each side of the mascot.
    dice: tuple[tuple[Skin, int], ...]
    motto: str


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


class ScoreRow(NamedTuple):
    """A line of the whole card, with a figure for each seat."""

    name: str
    figures: Sequence[str]
    # Whether it is worked out from other lines, as a bonus or a total is.
    is_sum: bool = False


class CardLine(NamedTuple):
    """A line of one player's card, in the middle of a turn."""

    name: str
    figure: str
    # Whether the figure is only what the dice would score.
    is_open: bool = False


@dataclass(frozen=True)
class GameInfo:
    """Its fixed text is marked with N_, and translated where it is shown."""

    board: type[Board[Any, Any]]
    logo: Logo
    help: Sequence[HelpTopic]
    # A run teaches itself and has an ending of its own, so it needs nothing from here on.
    practice: Practice | None = None
    # The levels on offer, each with how it plays.
    levels: Mapping[str, str] = field(default_factory=dict)
    # For the review: a state's dice as pictures, and for a screen reader.
    dice_of: Callable[[Any], list[tuple[Skin, int]]] = lambda state: []
    spoken_dice: Callable[[Any], str] = lambda state: ""
    card_lines: Callable[[Any], list[CardLine]] = lambda state: []
    # For a race: two solo states as one, in which it is the first one's turn.
    side_by_side: Callable[[Any, Any], Any] = lambda mine, theirs: mine
    # For the results: a finished state's card, down to the line above the totals.
    score_rows: Callable[[Any], list[ScoreRow]] = lambda state: []
    # The scores that earn one, two and three stars. In a race they are turns, and fewer is better.
    star_scores: tuple[int, ...] = ()
    house_rule: HouseRule | None = None
    averages: Sequence[Average] = ()
    # The solved table that holds perfect play's figure for each of `averages`.
    perfect_averages: Layout | None = None
