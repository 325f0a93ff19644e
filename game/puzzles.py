"""Puzzles: positions with a best move to find. Five are the day's, and the rest are mistakes."""

from collections.abc import Container, Iterable, Sequence
from datetime import date
from itertools import count
from typing import NamedTuple

from game.catalog import name_players, parse_game
from game.dice import parse_seed
from game.errors import UnreadableError
from game.finish_line import BEST_TURN
from game.match import HUMAN, MAX_PLAYERS, AnyMatch, Match
from game.moments import every_moment
from game.move_number import number_of, replay
from game.rules import NEGLIGIBLE, AnyGame
from game.tables import Tables
from game.thought import Thought

SET_SIZE = 5
# The levels whose moves count as the obvious ones.
OBVIOUS = ("easy", "normal")
# As shares of `Game.costly`: the least that any other move loses, and that an obvious one does.
CLEAR_BY, OBVIOUS_LOSES = 0.5, 0.75
# So that the five differ, each comes from a later turn, and after another throw.
FIRST_TURNS = (1, 2, 4, 6, 8)
THROWS = 3
# After so many games, any throw will do: some kinds of position are too rare to wait for.
PATIENCE = 4
# Every turn of a race starts alike, so it has few good questions. Each may come one day in so many.
ROTA_DAYS = 3


class Attempt(NamedTuple):
    """A first try at a puzzle. It is stored as a list in this order."""

    # A `key_of` for a mistake, and a `daily_key` for one of the day's.
    puzzle: str
    day: str
    solved: bool


def daily_key(game: AnyGame, day: date, number: int) -> str:
    return f"{game.id}/{day.isoformat()}/{number + 1}"


def daily_puzzles(game: AnyGame, day: date, tables: Tables) -> Thought[list[AnyMatch]]:
    """No two pose the same question."""
    by_question: dict[int, AnyMatch] = {}
    for number in range(SET_SIZE):
        question, position = yield from _next_puzzle(game, day, number, by_question, tables)
        by_question[question] = position
    return list(by_question.values())


def is_puzzling(position: AnyMatch, tables: Tables) -> Thought[bool]:
    """Whether one move, or a few that come to the same, is clearly best, and no obvious one is."""
    game = position.game
    if not _is_about_points(position):
        return False
    values = yield from game.values(position.state, tables)
    # Rounded, as versions of Python add up differently in the last digits.
    losses = {move: round(values[0][1] - value, 6) for move, value in values}
    if min(filter(None, losses.values()), default=0) < CLEAR_BY * game.costly:
        return False
    for level in OBVIOUS:
        if losses[(yield from position.think(tables, level))] < OBVIOUS_LOSES * game.costly:
            return False
    return True


def mistakes_in(match: AnyMatch, seat: int, tables: Tables) -> Thought[list[AnyMatch]]:
    """The positions of the seat's costly moves, worst first."""
    found = yield from every_moment(match, seat, tables)
    costly = (m for m in found if not m.is_good and m.gap >= match.game.costly)
    positions = (moment.position for moment in sorted(costly, key=lambda moment: -moment.gap))
    return list(filter(_is_about_points, positions))


def unsolved(attempts: Sequence[Attempt], game: AnyGame) -> list[str]:
    """The keys of the mistakes that have been tried and never solved, longest waiting first."""
    solved = {attempt.puzzle for attempt in attempts if attempt.solved}
    latest_first = dict.fromkeys(attempt.puzzle for attempt in reversed(attempts))
    own = (key for key in reversed(latest_first) if key.startswith(f"{game.id}:"))
    return [key for key in own if key not in solved]


def first_tries(attempts: Iterable[Attempt]) -> dict[str, bool]:
    """Whether each puzzle was solved the first time that it was met."""
    tries: dict[str, bool] = {}
    for attempt in attempts:
        tries.setdefault(attempt.puzzle, attempt.solved)
    return tries


def key_of(position: AnyMatch) -> str:
    """It holds the whole position, so a mistake outlasts the game that it was made in."""
    return f"{position.game.id}:{position.seed}:{position.dice_seat}:{number_of(position):x}"


def position_of(key: str) -> AnyMatch:
    trouble = UnreadableError("that is not a puzzle", code="bad_puzzle")
    try:
        game, seed, seat, moves = key.split(":")
        dice_seat, number = range(MAX_PLAYERS).index(int(seat)), abs(int(moves, 16))
    except ValueError:
        raise trouble from None
    start = Match.start(
        parse_game(game), parse_seed(seed), name_players([HUMAN]), dice_seat=dice_seat
    )
    position = replay(start, number)
    if not position.state.throws:
        raise trouble
    return position


def _next_puzzle(
    game: AnyGame, day: date, number: int, asked: Container[int], tables: Tables
) -> Thought[tuple[int, AnyMatch]]:
    """The first fit position in perfect play on the day's own seeds. `number` is from 0."""
    first_turn = 0 if game.is_race else FIRST_TURNS[number]
    throws = (day.toordinal() + number) % THROWS + 1
    for attempt in count(1):
        seed = f"PUZZLE-{day.isoformat()}-{number + 1}-{attempt}"
        match = Match.start(game, seed, name_players([HUMAN]))
        while not match.state.finished:
            throw = min(match.state.throws, THROWS)
            wanted = throw == throws or (throw and attempt > PATIENCE)
            if (
                wanted
                and match.state.turns[0] >= first_turn
                and (yield from is_puzzling(match, tables))
            ):
                question = yield from _question(match, tables)
                is_due = not game.is_race or question % ROTA_DAYS == day.toordinal() % ROTA_DAYS
                if is_due and question not in asked:
                    return question, match
            match = match.play((yield from match.think(tables, "perfect")))
            yield
    raise AssertionError


def _question(position: AnyMatch, tables: Tables) -> Thought[int]:
    """A number that is the same with Hi and Lo swapped, or with another multiplier."""
    best, *others = (
        value for _, value in (yield from position.game.values(position.state, tables))
    )
    next_best = next(value for value in others if value < best - NEGLIGIBLE)
    # By a prime, so that no simple fraction falls where rounding could go either way.
    return round(9973 * next_best / best)


def _is_about_points(position: AnyMatch) -> bool:
    """Near the goal of a race, the move that makes most points may not be the one that wins."""
    goal = position.game.goal
    return goal is None or position.state.totals[0] + BEST_TURN < goal
