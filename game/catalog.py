"""The games on offer, and the names by which people ask for them, their levels and options."""

from collections.abc import Iterable, Sequence
from itertools import count

from game.arcade import ARCADE
from game.cinq_o import CINQ_O
from game.errors import Term, UnreadableError, quoted
from game.five_dice import FIVE_DICE
from game.match import HUMAN, Player, check_seats
from game.rules import AnyGame, normal_id

GAMES: dict[str, AnyGame] = {game.id: game for game in (FIVE_DICE, CINQ_O, ARCADE)}
DEFAULT_GAME = FIVE_DICE


def one_of(kind: str, text: str, choices: Iterable[str]) -> str:
    """The choice that `text` names, or an error that lists them all."""
    known = {normal_id(choice): choice for choice in choices}
    if not known:
        raise UnreadableError(
            "unknown {kind} {text}: this game has none",
            code="no_choices",
            kind=Term(kind),
            text=quoted(text),
        )
    if normal_id(text) not in known:
        raise UnreadableError(
            "unknown {kind} {text}: choose from {choices}",
            code="unknown_choice",
            kind=Term(kind),
            text=quoted(text),
            choices=", ".join(known.values()),
        )
    return known[normal_id(text)]


def parse_game(text: str) -> AnyGame:
    return GAMES[one_of("game", text, GAMES)]


def parse_options(game: AnyGame, names: Iterable[str]) -> frozenset[str]:
    return frozenset(one_of("option", name, game.options) for name in names)


def parse_levels(text: str, choices: Sequence[str], game: AnyGame | None = None) -> tuple[str, ...]:
    """Read a list such as `human,hard`, of as many as `game` can seat."""
    words = text.split(",")
    check_seats(len(words), game)
    return tuple(one_of("level", word, choices) for word in words)


def name_players(levels: Sequence[str]) -> tuple[Player, ...]:
    """Players for `levels`, numbered where two would share a name."""
    players = []
    for seat, level in enumerate(levels):
        if levels.count(level) == 1:
            name = "You" if level == HUMAN else level.title()
        else:
            number = levels[: seat + 1].count(level)
            name = f"{'Player' if level == HUMAN else level.title()} {number}"
        players.append(Player(name, level))
    return tuple(players)


def told_apart(players: Sequence[Player]) -> tuple[Player, ...]:
    """The same players, with a number after each name that two of them share.

    A computer keeps its name if only people share it.
    """
    names = [player.name.casefold() for player in players]
    taken, distinct = set(names), []
    for player, name in zip(players, names, strict=True):
        sharing = [p for p, other in zip(players, names, strict=True) if other == name]
        if sum(player.is_human or not p.is_human for p in sharing) > 1:
            numbered = (f"{player.name} {number}" for number in count(1))
            player = player._replace(name=next(n for n in numbered if n.casefold() not in taken))
            taken.add(player.name.casefold())
        distinct.append(player)
    return tuple(distinct)
