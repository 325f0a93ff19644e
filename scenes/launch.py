"""How the game was asked to open: by flags on the desktop, or by a page's address."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from game.catalog import GAMES, name_players, one_of, parse_game, parse_levels
from game.challenge import parse_challenge
from game.dice import parse_seed
from game.errors import GameError, UnreadableError, quoted
from game.ghost import find_ghost, tidy_name
from game.match import HUMAN
from game.rules import AnyGame
from game.sitting import Setup, race_against
from scenes.platform.languages import ENGLISH, best_language
from scenes.words import _
from scenes.words.errors import cause_of

T = TypeVar("T")

MAX_VALUE_LENGTH = 2000
SWITCHES = {"1": True, "true": True, "": True, "0": False, "false": False}


class Launch(NamedTuple):
    """With a `setup` the game opens in play, and otherwise on the title."""

    setup: Setup | None = None
    muted: bool = False
    fullscreen: bool = False
    # What the owner of a site may decide.
    games: tuple[AnyGame, ...] = tuple(GAMES.values())
    options: frozenset[str] = frozenset()
    hints: bool = True
    share_url: str | None = None
    # What the site calls the player, the latest last.
    names: tuple[str, ...] = ()
    # The language that was asked for, as it was written.
    lang: str = ""
    # The parameters that were ignored, and why.
    ignored: tuple[tuple[str, GameError], ...] = ()

    @property
    def language(self) -> str:
        """Its code, or "" if none was asked for."""
        return (best_language([self.lang]) or ENGLISH) if self.lang.strip() else ""

    def notices(self) -> Iterator[str]:
        """What was wrong with the request. Ask once the language is set."""
        for name, error in self.ignored:
            yield _('The link\'s "{name}" was ignored: {cause}.', name=name, cause=cause_of(error))
        if self.language and not best_language([self.lang]):
            yield _(
                "There is no language {text} here, so the game is in English.",
                text=quoted(self.lang),
            )

    @property
    def tabs(self) -> tuple[AnyGame, ...]:
        """The games on offer that have a tab on the title."""
        return tuple(game for game in self.games if not game.is_run)


def from_query(
    query: Iterable[tuple[str, str]], built_with: Sequence[str] = (), share_url: str | None = None
) -> Launch:
    """An invalid parameter is left out, with a notice. Unknown ones belong to someone else.

    A build may have its own `share_url`, and only some games, to which no link can add.
    """
    values = dict(query)
    ignored = []

    def read(name: str, parse: Callable[[str], T]) -> T | None:
        try:
            if len(values.get(name, "")) > MAX_VALUE_LENGTH:
                raise UnreadableError(
                    "it is longer than {limit} characters", limit=MAX_VALUE_LENGTH
                )
            return parse(values[name]) if name in values else None
        except GameError as error:
            ignored.append((name, error))
            return None

    built = tuple(GAMES[key] for key in built_with or GAMES)
    games = tuple(game for game in read("games", parse_games) or () if game in built) or built
    asked = read("game", lambda text: GAMES[one_of("game", text, [game.id for game in games])])
    game = asked or games[0]
    levels = read("players", lambda text: parse_levels(text, [HUMAN, *game.levels], game))
    seed = read("seed", parse_seed)
    known = [option for offered in games for option in offered.options]
    options = read(
        "option", lambda text: frozenset(one_of("option", o, known) for o in text.split(","))
    )
    options = options or frozenset()
    setup = Setup(game, name_players(levels or [HUMAN]), options & set(game.options), seed)
    name = read("name", tidy_name)
    race = read("challenge", lambda text: race_on_offer(text, games))
    return Launch(
        setup=race or (setup if asked or levels or seed else None),
        muted=bool(read("mute", _parse_switch)),
        games=games,
        options=options,
        hints=read("hints", _parse_switch) is not False,
        share_url=read("share_url", parse_address) or share_url,
        names=(name,) if name else (),
        lang=values.get("lang", ""),
        ignored=tuple(ignored),
    )


def parse_games(text: str) -> tuple[AnyGame, ...]:
    return tuple(dict.fromkeys(map(parse_game, text.split(","))))


def race_on_offer(text: str, games: tuple[AnyGame, ...]) -> Setup:
    """`text` holds a long code or a short one."""
    ghost = find_ghost(text)
    challenge = ghost.challenge if ghost else parse_challenge(text)
    if challenge.game not in games:
        raise UnreadableError("{game} is not on offer here", game=challenge.game.title)
    return race_against(challenge, ghost)


def _parse_switch(text: str) -> bool:
    if text.lower() not in SWITCHES:
        raise UnreadableError("{text} must be 1 or 0", text=quoted(text))
    return SWITCHES[text.lower()]


def parse_address(text: str) -> str:
    scheme, _mark, rest = text.partition("://")
    plain = text.isprintable() and not set(text) & set(' "<>\\')
    if scheme.lower() not in ("http", "https") or not rest[:1].isalnum() or not plain:
        raise UnreadableError("{text} must be an http or https address", text=quoted(text))
    return text
