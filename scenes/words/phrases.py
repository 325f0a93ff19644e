"""Phrases that several scenes share."""

from collections.abc import Iterable, Mapping

from game.arcade.state import State as Run
from game.challenge import Challenge
from game.daily import day_of
from game.faces import Faces, write_faces
from game.moments import MISSED_WIN
from game.result import Verdict, own_seat
from game.rules import NEGLIGIBLE
from game.sitting import AnySitting, Mode
from scenes.words import _, ngettext, numeral, pgettext
from scenes.words.dates import day_in_words
from scenes.words.names import friend_name, name_of

# The fractions that a chance from 3 in 10 up is rounded to.
_ROUND_ODDS = ((3, 10), (1, 3), (4, 10), (1, 2), (6, 10), (2, 3), (7, 10), (3, 4), (8, 10), (9, 10))


def tally_in_words(name: str, won: Mapping[str, int]) -> str:
    fields = {"yours": won[Verdict.WIN], "theirs": won[Verdict.LOSS]}
    return _("Races won: you {yours}, {name} {theirs}.", name=friend_name(name), **fields)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def how_far(reached: int, *, cleared: bool) -> str:
    """Of a finished run, which `reached` that rival."""
    return _("Cleared") if cleared else _("Rival {number}", number=reached)


def labelled(label: str, value: object) -> str:
    return _("{name}: {line}", name=label, line=value)


def sentences(parts: Iterable[str]) -> str:
    """For a screen reader, which pauses only at a full stop."""
    return " ".join(part if part[-1] in ".!?" else f"{part}." for part in parts if part)


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def dice_in_words(faces: Faces) -> str:
    """A lone face gets an article, as "hold 5" would read as five dice."""
    if len(faces) == 1:
        return pgettext("one die, as the object of a verb", "a {face}", face=faces[0])
    return write_faces(faces, "-")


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


def streak_in_words(days: int) -> str:
    return ngettext("Streak: {count} day", "Streak: {count} days", days)


def turns_in_words(turns: int) -> str:
    return ngettext("{count} turn", "{count} turns", turns)


def challenge_score(challenge: Challenge) -> str:
    if not challenge.game.is_race:
        return numeral(challenge.total)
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
