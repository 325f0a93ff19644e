"""The two sets of puzzles: finding them, and going through one."""

from contextlib import suppress
from functools import partial

from game.errors import GameError, IllegalMoveError, UnreadableError
from game.match import AnyMatch
from game.puzzles import (
    SET_SIZE,
    Attempt,
    daily_key,
    daily_puzzles,
    first_tries,
    key_of,
    mistakes_in,
    position_of,
    unsolved,
)
from game.record import read_record
from game.result import own_seat
from game.rules import AnyGame
from game.thought import Thought
from scenes.context import Context
from scenes.platform.assets import TABLES
from scenes.puzzles.scene import Puzzle, PuzzleScene
from scenes.ui.widgets import Link
from scenes.words import _

# New mistakes are looked for in so many of the latest games.
GAMES_SEARCHED = 20

# Each position, by the key that its attempts are stored under.
PuzzleSet = dict[str, AnyMatch]


def todays_set(context: Context, game: AnyGame) -> Thought[PuzzleSet]:
    day = context.today()
    positions = yield from daily_puzzles(game, day, TABLES)
    return {daily_key(game, day, number): position for number, position in enumerate(positions)}


def mistakes_set(context: Context, game: AnyGame) -> Thought[PuzzleSet]:
    """Those that have been tried and missed come first, and then new ones."""
    attempts, found = context.saves.puzzles.entries(), {}
    for key in unsolved(attempts, game)[:SET_SIZE]:
        with suppress(GameError):
            found[key] = position_of(key)
        yield
    tried = first_tries(attempts)
    for past in context.saves.history().latest(game)[:GAMES_SEARCHED]:
        if len(found) >= SET_SIZE:
            break
        # A record that cannot be replayed is reported where it is opened.
        with suppress(UnreadableError, IllegalMoveError):
            match = read_record(past.record)
            if (seat := own_seat(match)) is not None:
                positions = {key_of(p): p for p in (yield from mistakes_in(match, seat, TABLES))}
                found |= {key: p for key, p in positions.items() if key not in tried}
        yield
    return dict([*found.items()][:SET_SIZE])


def go_through(context: Context, game: AnyGame, puzzles: PuzzleSet, first: int = 0) -> None:
    """From the `first` to the last, and then back to where the sets are offered."""
    answers: list[bool] = []

    def leave() -> None:
        context.go.title(game)
        context.go.puzzles(game)
        if answers and not first:
            score = _(
                "You got {right} of {count} at the first try.",
                right=sum(answers),
                count=len(answers),
            )
            context.notices.post(score)

    def judged(key: str, solved: bool) -> None:
        answers.append(solved)
        # One of the day's that is missed joins the mistakes.
        keys, day = [key] if solved else [key, key_of(puzzles[key])], context.today().isoformat()
        context.saves.puzzles.remember(Attempt(each, day, solved) for each in keys)

    def show(number: int) -> None:
        key, onward = [*puzzles][number], Link("next", _("Next"), partial(show, number + 1))
        if number + 1 == len(puzzles):
            onward = Link("next", _("Finish"), leave)
        title = _("Puzzle {number} of {count}", number=number + 1, count=len(puzzles))
        puzzle = Puzzle(puzzles[key], title, onward, leave, partial(judged, key))
        context.stack.show(lambda: PuzzleScene(context, puzzle))

    show(first)


def try_again(context: Context, position: AnyMatch) -> None:
    """A moment from a review, which is waiting afterwards."""
    back = context.stack.come_back
    puzzle = Puzzle(position, _("Try again"), Link("next", _("Review"), back), back)
    context.stack.detour(lambda: PuzzleScene(context, puzzle))
