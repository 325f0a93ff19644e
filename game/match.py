"""A match is its seed, players, options and moves. Everything else follows from those."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple, Self

from game.dice import throw_values
from game.errors import IllegalMoveError, UnreadableError
from game.events import Event, Finished, LeadChanged, Scored, Thrown
from game.faces import Faces
from game.rules import AnyGame, Game, M, S, leaders
from game.tables import Tables
from game.thought import Thought, conclude

HUMAN = "human"
MAX_PLAYERS = 6


class Player(NamedTuple):
    name: str
    level: str

    @property
    def is_human(self) -> bool:
        return self.level == HUMAN

    @property
    def takes_risks(self) -> bool:
        """Master gives up points on purpose, for a better chance of winning."""
        return self.level == "master"


@dataclass(frozen=True)
class Step(Generic[S, M]):
    """A move, and the state in which it was made."""

    before: S
    move: M

    @cached_property
    def text(self) -> str:
        """The move as a record has it. Every save writes all the moves again."""
        return str(self.move)


@dataclass(frozen=True)
class Match(Generic[S, M]):
    """Playing a move gives a new match and leaves this one as it was."""

    game: Game[S, M]
    seed: str
    players: tuple[Player, ...]
    options: frozenset[str]
    state: S
    steps: tuple[Step[S, M], ...] = ()
    # The version of the game's balance, if it has any.
    balance: int | None = None
    # The first player has this seat's dice, from 0. A race deals the challenger's.
    dice_seat: int = 0

    @classmethod
    def start(
        cls,
        game: Game[S, M],
        seed: str,
        players: tuple[Player, ...],
        options: frozenset[str] = frozenset(),
        balance: int | None = None,
        dice_seat: int = 0,
    ) -> Self:
        """With no `balance` it is played under the latest."""
        check_seats(len(players), game)
        balance = max(game.balances, default=None) if balance is None else balance
        start = game.start if balance is None else game.balances[balance]
        state = start(len(players), options)
        match = cls(game, seed, players, options, state, balance=balance, dice_seat=dice_seat)
        return replace(match, state=game.deal(match.state, match._throw))

    @property
    def player(self) -> Player:
        """The player whose turn it is."""
        return self.players[self.state.seat]

    @property
    def winners(self) -> tuple[int, ...]:
        return self.game.winners(self.state) if self.state.finished else ()

    @property
    def can_undo(self) -> bool:
        """Whether the last move was a person's, and revealed nothing: a score does not."""
        if not self.steps:
            return False
        last = self.steps[-1]
        revealed = self.game.reveals(last.before, last.move, self.state)
        return self.players[last.before.seat].is_human and not revealed

    @property
    def can_take_back(self) -> bool:
        """Whether the last move by a person ended a turn, and only computers have played since.

        Not once a computer has ended the game.
        """
        at = self._last_by_a_person()
        if at is None or at == len(self.steps) - 1:
            return self.can_undo
        return not (self.steps[at + 1].before.throws or self.state.finished)

    @property
    def events(self) -> list[Event]:
        """What the last move brought about. Any Thrown or Scored comes first."""
        if not self.steps:
            return []
        step, after = self.steps[-1], self.state
        before, seat = step.before, step.before.seat
        own = self.game.events(before, step.move, after)
        if after.throws > before.throws:
            return [Thrown(seat, after.throws, after.thrown), *own]
        if after.turns == before.turns:
            return list(own)
        events = [Scored(seat, after.totals[seat] - before.totals[seat]), *own]
        if leaders(after.totals) == (seat,) != leaders(before.totals):
            events.append(LeadChanged(seat))
        if after.finished:
            events.append(Finished(seat, self.winners))
        return events

    def states_after(self) -> list[S]:
        """The state that each step led to."""
        return [*(step.before for step in self.steps), self.state][1:]

    def alone(self, seat: int, turns: int | None = None) -> Self:
        """One seat's game, or its first `turns`, as a person's solo game on the same dice."""
        person, dice_seat = Player(self.players[seat].name, HUMAN), self.dice_seat + seat
        solo = self.start(self.game, self.seed, (person,), frozenset(), self.balance, dice_seat)
        for step in self.steps:
            if step.before.seat == seat and solo.state.turns[0] != turns:
                solo = solo.play(step.move)
        return solo

    def up_to(self, step: int) -> Self:
        """The match as it stood before that step."""
        return replace(self, state=self.steps[step].before, steps=self.steps[:step])

    def play(self, move: M) -> Self:
        state = self.game.apply(self.state, move, self._throw)
        return replace(self, state=state, steps=(*self.steps, Step(self.state, move)))

    def undo(self) -> Self:
        if not self.can_undo:
            raise IllegalMoveError(
                "only your own score can be undone, and only until a throw", code="cannot_undo"
            )
        return self.up_to(-1)

    def take_back(self) -> Self:
        """Like `undo`, but any computers' moves since go too. Their dice will be the same."""
        at = self._last_by_a_person()
        if self.state.finished and not self.can_undo:
            raise IllegalMoveError("the game is over", code="game_over")
        if at is None or not self.can_take_back:
            raise IllegalMoveError(
                "only your own score can be undone, and only until the next roll",
                code="cannot_undo",
            )
        return self.up_to(at)

    def think(self, tables: Tables, level: str | None = None) -> Thought[M]:
        """What this level, or else the computer on turn, would do. It is not shown the seed."""
        return self.game.levels[level or self.player.level](self.state, tables)

    def computer_move(self, tables: Tables, level: str | None = None) -> M:
        return conclude(self.think(tables, level))

    def _last_by_a_person(self) -> int | None:
        latest_first = reversed(range(len(self.steps)))
        people = (at for at in latest_first if self.players[self.steps[at].before.seat].is_human)
        return next(people, None)

    def _throw(self, seat: int, turn: int, throw: int) -> Faces:
        return throw_values(self.game.id, self.seed, self.dice_seat + seat + 1, turn, throw)


AnyMatch = Match[Any, Any]


def check_seats(count: int, game: AnyGame | None = None) -> None:
    if game and game.is_run and count != 1:
        raise UnreadableError(
            "{game} takes 1 player, not {count}", code="bad_seats", game=game.title, count=count
        )
    if not 1 <= count <= MAX_PLAYERS:
        raise UnreadableError(
            "a game takes 1 to {limit} players, not {count}",
            code="bad_seats",
            limit=MAX_PLAYERS,
            count=count,
        )
