"""Finds the game that answers a challenge, if the player has had those dice already."""

from collections.abc import Iterator
from contextlib import suppress

from game.challenge import Challenge
from game.errors import GameError
from game.move_number import number_of
from game.sitting import AnySitting, Setup, sitting_at
from scenes.context import Context


def own_game_against(context: Context, setup: Setup, *, typed: bool = False) -> AnySitting | None:
    """As a solo game, set against the challenge. It is only to be shown.

    A short code that is `typed` in again is a wish for another go.
    """
    if (challenge := setup.challenge) is None:
        return None
    ghost, games = setup.ghost, list(_games_on_its_dice(context, setup))
    if typed and not ghost:
        games = [game for game in games if not game.stamp.challenge]
    played = [g for g in games if (g.stamp.challenge, g.stamp.ghost) == (challenge, ghost)]
    # Any game on its dice will do: the code may be a reply, or both may have played the daily.
    others = [game for game in games if not _came_from(context, setup, game)]
    return next((game.against(challenge, ghost) for game in played + others), None)


def is_own_challenge(context: Context, setup: Setup) -> bool:
    games = _games_on_its_dice(context, setup) if setup.challenge else ()
    return any(_came_from(context, setup, game) for game in games)


def _games_on_its_dice(context: Context, setup: Setup) -> Iterator[AnySitting]:
    """The earliest first, as only then were the dice unknown."""
    for past in reversed(context.saves.history().whole_of(setup.game)):
        if past.record.get("seed") != setup.seed:
            continue
        with suppress(GameError):
            sitting = past.replayed()
            match, seat = sitting.match, setup.dice_seat - sitting.match.dice_seat
            if 0 <= seat < len(match.players) and match.players[seat].is_human:
                yield sitting_at(match.alone(seat), sitting.stamp)


def _came_from(context: Context, setup: Setup, sitting: AnySitting) -> bool:
    if (ghost := setup.ghost) is None:
        return setup.challenge == Challenge.of(sitting.match, 0)
    names = ("", context.settings.player_name, sitting.match.players[0].name)
    same_kind = ghost.is_reply == sitting.stamp.awaits_reply
    return same_kind and ghost.name in names and ghost.moves == number_of(sitting.match)
