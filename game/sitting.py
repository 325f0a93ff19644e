"""A game in progress: how it is asked for (Setup), and all that is saved of it (Sitting)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Any, Generic, Self

from game.catalog import name_players, one_of
from game.challenge import Challenge, parse_challenge
from game.document import Document, check_format, field
from game.errors import UnreadableError
from game.ghost import Ghost, find_ghost
from game.match import HUMAN, Match, Player
from game.record import read_record, write_record
from game.rules import AnyGame, M, S, Tray

FORMAT = 1
# A run's save. A release from before Arcade then leaves it alone, and does not call it damaged.
RUN_FORMAT = 2


class SeedKind(StrEnum):
    RANDOM = "random"
    CHOSEN = "chosen"
    DAILY = "daily"


class Mode(StrEnum):
    """A new game replaces the unfinished one of the same game and mode."""

    SOLO = "solo"
    VERSUS = "versus"
    PARTY = "party"
    CHOSEN = "chosen"
    DAILY = "daily"


@dataclass(frozen=True)
class Setup:
    """What someone asks for when they start a game. No seed means fresh dice."""

    game: AnyGame
    players: tuple[Player, ...]
    options: frozenset[str] = frozenset()
    seed: str | None = None
    # Whether this is the attempt that counts at a daily game.
    daily: bool = False
    challenge: Challenge | None = None
    # The challenger's moves, if the code held them.
    ghost: Ghost | None = None
    # See `Match.dice_seat`.
    dice_seat: int = 0

    @property
    def mode(self) -> Mode:
        if self.seed is not None:
            return Mode.DAILY if self.daily else Mode.CHOSEN
        levels = [player.level for player in self.players]
        if levels.count(HUMAN) != 1 or len(levels) > 2:
            return Mode.PARTY
        return Mode.SOLO if len(levels) == 1 else Mode.VERSUS

    def rematch(self) -> Self:
        """The same players with fresh dice. In a race the start passes on."""
        first, *others = self.players
        players = (*others, first) if self.game.is_race else self.players
        return type(self)(self.game, players, self.options)

    def same_table(self, other: Self) -> bool:
        """Whether they differ at most in who starts."""
        orders = [self.players[n:] + self.players[:n] for n in range(len(self.players))]
        return any(replace(self, players=order) == other for order in orders)


def is_plain_id(text: str) -> bool:
    """Whether it can name a file."""
    return text.isascii() and text.isalnum() and len(text) <= 64


@dataclass(frozen=True)
class Stamp:
    """A game's id, its date, and the marks that say whether its score can be a best."""

    # No two games played share one.
    id: str
    date: str
    seed_kind: SeedKind
    assisted: bool = False
    challenge: Challenge | None = None
    ghost: Ghost | None = None

    @property
    def awaits_reply(self) -> bool:
        """Whether it was played as a challenge, and that was not itself a reply."""
        return self.challenge is not None and not (self.ghost and self.ghost.is_reply)

    def to_json(self) -> Document:
        return {
            "id": self.id,
            "date": self.date,
            "assisted": self.assisted,
            "seed_kind": self.seed_kind.value,
            **({"challenge": self.challenge.code} if self.challenge else {}),
            **({"ghost": self.ghost.code} if self.ghost else {}),
        }

    @classmethod
    def from_json(cls, record: Mapping[str, Any]) -> Self:
        stamp_id = field(record, "id", str)
        if not is_plain_id(stamp_id):
            raise UnreadableError('"id" must be up to 64 letters and digits', code="bad_id")
        kind = SeedKind(one_of("seed_kind", field(record, "seed_kind", str), SeedKind))
        started, code = field(record, "date", str), field(record, "challenge", str, "")
        try:
            date.fromisoformat(started[:10])
        except ValueError:
            raise UnreadableError('"date" must be in ISO 8601', code="bad_date") from None
        challenge = parse_challenge(code) if code else None
        ghost = find_ghost(field(record, "ghost", str, ""))
        # A save keeps its old keys, so a later challenge may have replaced the ghost's.
        ghost = ghost if ghost and ghost.challenge == challenge else None
        return cls(stamp_id, started, kind, field(record, "assisted", bool), challenge, ghost)


@dataclass(frozen=True)
class Sitting(Generic[S, M]):
    """A game in progress: the match so far, where the dice lie, and its Stamp."""

    match: Match[S, M]
    tray: Tray[S, M]
    stamp: Stamp

    @property
    def setup(self) -> Setup:
        match = self.match
        seed = None if self.stamp.seed_kind is SeedKind.RANDOM else match.seed
        daily = self.stamp.seed_kind is SeedKind.DAILY
        race = self.stamp.challenge, self.stamp.ghost, match.dice_seat
        return Setup(match.game, match.players, match.options, seed, daily, *race)

    def arranged(self, tray: Tray[S, M]) -> Self:
        return replace(self, tray=tray)

    def play(self, move: M) -> Self:
        match = self.match.play(move)
        return replace(self, match=match, tray=_tray_after(self.tray, move, match.state))

    def undo(self) -> Self:
        return self._back_to(self.match.undo())

    def take_back(self) -> Self:
        """See `Match.take_back`."""
        return self._back_to(self.match.take_back())

    def assisted(self) -> Self:
        return replace(self, stamp=replace(self.stamp, assisted=True))

    def against(self, challenge: Challenge, ghost: Ghost | None) -> Self:
        """The same game, as the answer to a challenge on its dice."""
        return replace(self, stamp=replace(self.stamp, challenge=challenge, ghost=ghost))

    def record(self) -> Document:
        return write_record(self.match) | self.stamp.to_json()

    def to_json(self) -> Document:
        version = RUN_FORMAT if self.match.game.is_run else FORMAT
        return {"format": version, "record": self.record(), "tray": self.tray.to_json()}

    def _back_to(self, match: Match[S, M]) -> Self:
        """Dice that have been thrown or changed since are laid out afresh."""
        same_dice = self.match.can_undo and not self.match.state.throws
        return replace(self, match=match, tray=self.tray if same_dice else _laid(match))


AnySitting = Sitting[Any, Any]


def race_against(challenge: Challenge, ghost: Ghost | None = None) -> Setup:
    """A person alone, with the challenger's dice."""
    race = Setup(challenge.game, name_players([HUMAN]), seed=challenge.seed)
    return replace(race, challenge=challenge, ghost=ghost, dice_seat=challenge.seat)


def setup_for(challenge: Challenge) -> Setup:
    """The challenger's dice by way of `Challenge.players`. The game uses `race_against`."""
    return Setup(challenge.game, challenge.players, seed=challenge.seed, challenge=challenge)


def sit_down(setup: Setup, fresh_seed: str, stamp_id: str, started: str) -> AnySitting:
    seed = setup.seed or fresh_seed
    match = Match.start(setup.game, seed, setup.players, setup.options, dice_seat=setup.dice_seat)
    kind = SeedKind.RANDOM if setup.seed is None else SeedKind(setup.mode)
    stamp = Stamp(stamp_id, started, kind, challenge=setup.challenge, ghost=setup.ghost)
    return Sitting(match, setup.game.empty_tray, stamp)


def sitting_at(match: Match[S, M], stamp: Stamp) -> Sitting[S, M]:
    """With the dice lying as the moves alone have left them."""
    return Sitting(match, _laid(match), stamp)


def record_in(document: Mapping[str, Any]) -> Document:
    check_format(document, RUN_FORMAT)
    return field(document, "record", dict)


def read_sitting(document: Mapping[str, Any]) -> AnySitting:
    record = record_in(document)
    match = read_record(record)
    for player in match.players:
        one_of("level", player.level, (HUMAN, *match.game.levels))
    tray = _laid(match).restored(field(document, "tray", dict))
    return Sitting(match, tray, Stamp.from_json(record))


def _laid(match: Match[S, M]) -> Tray[S, M]:
    """The tray that the moves alone lead to."""
    tray = match.game.empty_tray
    for step, state in zip(match.steps, match.states_after(), strict=True):
        tray = _tray_after(tray, step.move, state)
    return tray


def _tray_after(tray: Tray[S, M], move: M, state: S) -> Tray[S, M]:
    ready = (tray, *tray.steps_to(move))[-1]
    return ready.after_throw(state) if state.throws else ready
