"""The game record: a match as JSON, and back by replaying its moves."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from game.catalog import one_of, parse_game, parse_options
from game.dice import parse_seed
from game.document import Document, check_format, field, list_field
from game.errors import GameError, NewerFormatError, Term, UnreadableError, escaped, quoted
from game.match import HUMAN, MAX_PLAYERS, AnyMatch, Match, Player, check_seats
from game.rules import LEVELS, AnyGame

FORMAT = 1
# With "dice_seat". An earlier release, which would deal other dice, then refuses it.
RACE_FORMAT = 2
# Normalizing takes time as the square of a name's length. Typed names have at most 12 letters.
MAX_NAME_LENGTH = 5000
_BAD_MOVE = Term("move {number}, {move}: {cause}")


def write_record(match: AnyMatch) -> Document:
    return {
        "format": RACE_FORMAT if match.dice_seat else FORMAT,
        "game": match.game.id,
        **({} if match.balance is None else {"balance": match.balance}),
        "seed": match.seed,
        **({"dice_seat": match.dice_seat + 1} if match.dice_seat else {}),
        "options": dict.fromkeys(sorted(match.options), True),
        "players": write_players(match.players),
        "moves": [step.text for step in match.steps],
        "totals": list(match.state.totals),
    }


def read_record(record: Mapping[str, Any]) -> AnyMatch:
    match = read_start(record)
    for number, text in enumerate(list_field(record, "moves", str), 1):
        try:
            match = match.play(match.game.parse_move(text))
        except GameError as error:
            raise type(error)(
                _BAD_MOVE, code="bad_move", number=number, move=quoted(text), cause=error
            ) from None
    if record.get("totals") is not None:
        claimed, actual = list_field(record, "totals", int), list(match.state.totals)
        if claimed != actual:
            raise UnreadableError(
                '"totals" says {claimed} but the moves give {actual}',
                code="wrong_totals",
                claimed=escaped(str(claimed)),
                actual=actual,
            )
    return match


def read_start(record: Mapping[str, Any]) -> AnyMatch:
    """The recorded match before its first move."""
    check_format(record, RACE_FORMAT)
    game = parse_game(field(record, "game", str))
    seed = parse_seed(field(record, "seed", str))
    switches = field(record, "options", dict, {})
    parse_options(game, switches)
    options = parse_options(game, [name for name in switches if field(switches, name, bool, False)])
    balance = _read_balance(record, game) if game.balances else None
    players = read_players(record, "players")
    return Match.start(game, seed, players, options, balance, _read_dice_seat(record, len(players)))


def _read_dice_seat(record: Mapping[str, Any], players: int) -> int:
    # Format 1 ignores unknown keys, and so this one.
    seat = field(record, "dice_seat", int, 1) if record["format"] == RACE_FORMAT else 1
    most = MAX_PLAYERS + 1 - players
    if not 1 <= seat <= most:
        raise UnreadableError('"dice_seat" must be from 1 to {most}', code="bad_seat", most=most)
    return seat - 1


def _read_balance(record: Mapping[str, Any], game: AnyGame) -> int:
    balance, newest = field(record, "balance", int), max(game.balances)
    if balance > newest:
        raise NewerFormatError(
            "its balance is newer than balance {newest}: update Five Dice",
            code="newer_balance",
            newest=newest,
        )
    if balance not in game.balances:
        raise UnreadableError('"balance" must be 1 or more', code="bad_balance")
    return balance


def outcome(match: AnyMatch) -> Document:
    """How the match stands, with seats counted from 1."""
    return {
        "finished": match.state.finished,
        "totals": list(match.state.totals),
        "turns": list(match.state.turns),
        "winners": [seat + 1 for seat in match.winners],
    }


def write_players(players: Iterable[Player]) -> list[Document]:
    return [{"name": player.name, "level": player.level} for player in players]


def read_players(document: Mapping[str, Any], key: str) -> tuple[Player, ...]:
    entries = list_field(document, key, dict)
    check_seats(len(entries))
    players = []
    for number, entry in enumerate(entries, 1):
        try:
            level = one_of("level", field(entry, "level", str), (HUMAN, *LEVELS))
            if len(name := field(entry, "name", str)) > MAX_NAME_LENGTH:
                raise UnreadableError(
                    "the name is longer than the limit of {limit} characters",
                    code="long_name",
                    limit=MAX_NAME_LENGTH,
                )
            # Some systems store an accent apart from its letter.
            players.append(Player(unicodedata.normalize("NFC", name), level))
        except UnreadableError as error:
            raise UnreadableError(
                "player {number}: {cause}", code="bad_player", number=number, cause=error
            ) from None
    return tuple(players)
