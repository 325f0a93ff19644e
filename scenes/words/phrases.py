"""Names and phrases that several scenes share."""

from collections.abc import Iterable, Mapping
from datetime import date

from game.arcade.state import State as Run
from game.catalog import name_players
from game.challenge import Challenge
from game.daily import day_of
from game.match import HUMAN, MAX_PLAYERS, AnyMatch, Player
from game.moments import MISSED_WIN
from game.result import Verdict, own_seat
from game.rules import LEVELS, NEGLIGIBLE
from game.sitting import AnySitting, Mode
from scenes.words import N_, _, figure, ngettext

_LEVEL_NAMES = {
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "perfect": N_("Perfect"),
    "master": N_("Master"),
}
_RIVAL_NAMES = {"easy": N_("Pip"), "normal": N_("Dot"), "hard": N_("Baron"), "master": N_("Rex")}
# Whole messages, as in many languages a month's name changes after a day.
_MONTHS = (
    (N_("{day} January"), N_("January {year}")),
    (N_("{day} February"), N_("February {year}")),
    (N_("{day} March"), N_("March {year}")),
    (N_("{day} April"), N_("April {year}")),
    (N_("{day} May"), N_("May {year}")),
    (N_("{day} June"), N_("June {year}")),
    (N_("{day} July"), N_("July {year}")),
    (N_("{day} August"), N_("August {year}")),
    (N_("{day} September"), N_("September {year}")),
    (N_("{day} October"), N_("October {year}")),
    (N_("{day} November"), N_("November {year}")),
    (N_("{day} December"), N_("December {year}")),
)
# The fractions that a chance from 3 in 10 up is rounded to.
_ROUND_ODDS = ((3, 10), (1, 3), (4, 10), (1, 2), (6, 10), (2, 3), (7, 10), (3, 4), (8, 10), (9, 10))
# The players that the game names itself, with the number in each name or else 0. Saves hold these
# names in English, whatever the language.
_UNNAMED = {
    player: number if count > 1 else 0
    for level in (HUMAN, *LEVELS)
    for count in (1, MAX_PLAYERS)
    for number, player in enumerate(name_players([level] * count), 1)
}


def level_name(level: str) -> str:
    return _(_LEVEL_NAMES[level])


def rival_name(level: str) -> str:
    """The name of the character who plays at this level."""
    return _(_RIVAL_NAMES.get(level) or _LEVEL_NAMES[level])


def name_of(player: Player) -> str:
    """A typed name as it is, and any other in the player's language."""
    if (number := _UNNAMED.get(player)) is None:
        return player.name
    if player.is_human:
        return _("Player {number}", number=number) if number else _("You")
    name = rival_name(player.level)
    return _("{name} {number}", name=name, number=number) if number else name


def typed_name(player: Player) -> str:
    """Empty if the game has named them."""
    return "" if player in _UNNAMED else player.name


def friend_name(name: str) -> str:
    """Of whoever sent a race."""
    return _("Ghost") if name.casefold() in ("", _("You").casefold()) else name


def tally_in_words(name: str, won: Mapping[str, int]) -> str:
    fields = {"yours": won[Verdict.WIN], "theirs": won[Verdict.LOSS]}
    return _("Races won: you {yours}, {name} {theirs}.", name=friend_name(name), **fields)


def is_you(match: AnyMatch, seat: int) -> bool:
    """Whether to say "you": to the player that the game makes for a person playing alone."""
    return match.players[seat] in name_players([HUMAN])


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def how_far(reached: int, *, cleared: bool) -> str:
    """Of a finished run, which `reached` that rival."""
    return _("Cleared") if cleared else _("Rival {number}", number=reached)


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def about_points(points: float) -> str:
    """What a move gave up."""
    if points == MISSED_WIN:
        return _("a sure finish")
    if points < 0.75:
        return _("less than a point")
    return ngettext("about {count} point", "about {count} points", round(points))


def how_often(chance: float) -> str:
    """A chance as a child would say it."""
    if chance >= 0.95:
        return _("every time") if chance > 1 - NEGLIGIBLE else _("nearly every time")
    times, tries = min(_ROUND_ODDS, key=lambda odds: abs(odds[0] / odds[1] - chance))
    if chance < 0.28:
        times, tries = 1, round(1 / max(chance, NEGLIGIBLE))
    if abs(times / tries - chance) < NEGLIGIBLE:
        return ngettext("{count} time in {tries}", "{count} times in {tries}", times, tries=tries)
    return ngettext(
        "about {count} time in {tries}", "about {count} times in {tries}", times, tries=tries
    )


def day_in_words(day: date) -> str:
    return _(_MONTHS[day.month - 1][0], day=day.day)


def month_in_words(day: date) -> str:
    return _(_MONTHS[day.month - 1][1], year=day.year)


def streak_in_words(days: int) -> str:
    return ngettext("Streak: {count} day", "Streak: {count} days", days)


def turns_in_words(turns: int) -> str:
    return ngettext("{count} turn", "{count} turns", turns)


def challenge_score(challenge: Challenge) -> str:
    if not challenge.game.is_race:
        return figure(challenge.total)
    return ngettext(
        "{total} in {count} turn",
        "{total} in {count} turns",
        challenge.turns,
        total=challenge.total,
    )


def describe(sitting: AnySitting) -> str:
    """A saved game in a few words."""
    players, state, own = sitting.match.players, sitting.match.state, own_seat(sitting.match)
    turn = min(state.turns) + (not state.finished)
    if isinstance(state, Run):
        return ngettext(
            "Arcade, rival {rival}, {count} point",
            "Arcade, rival {rival}, {count} points",
            state.totals[0],
            rival=state.rival + 1,
        )
    if len(players) == 1:
        return _describe_solo(sitting, turn, state.totals[0])
    if len(players) > 2 or own is None:
        return ngettext(
            "{count} player, turn {turn}", "{count} players, turn {turn}", len(players), turn=turn
        )
    return _(
        "against {rival}, turn {turn}, score {ours}-{theirs}",
        rival=name_of(players[1 - own]),
        turn=turn,
        ours=state.totals[own],
        theirs=state.totals[1 - own],
    )


def _describe_solo(sitting: AnySitting, turn: int, points: int) -> str:
    mode, ghost = sitting.setup.mode, sitting.stamp.ghost
    if mode is Mode.DAILY and (day := day_of(sitting.match.seed)):
        return _("daily of {day}, turn {turn}", day=day_in_words(day), turn=turn)
    if ghost:
        return _("racing {name}, turn {turn}", name=friend_name(ghost.name), turn=turn)
    if mode is Mode.CHOSEN:
        return ngettext(
            "chosen dice, turn {turn}, {count} point",
            "chosen dice, turn {turn}, {count} points",
            points,
            turn=turn,
        )
    return ngettext(
        "solo, turn {turn}, {count} point", "solo, turn {turn}, {count} points", points, turn=turn
    )
