"""Finds the game that answers a challenge, if the player has had those dice already."""

from collections.abc import Iterator
from contextlib import suppress

from game.errors import GameError
from game.ghost import Ghost
from game.move_number import number_of
from game.sitting import AnySitting, Setup, sitting_at
from scenes.context import Context


def own_game_against(context: Context, setup: Setup) -> AnySitting | None:
    """As a solo game, set against the challenge. It is only to be shown."""
    if (challenge := setup.challenge) is None:
        return None
    ghost, games = setup.ghost, list(_games_on_its_dice(context, setup))
    played = [g for g in games if (g.stamp.challenge, g.stamp.ghost) == (challenge, ghost)]
    # A ghost is met by any game on its dice: it may be a reply, or both may have played the daily.
    others = [
        g for g in games if ghost and not _is_ghost_of(ghost, g, context.settings.player_name)
    ]
    return next((game.against(challenge, ghost) for game in played + others), None)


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


def _is_ghost_of(ghost: Ghost, sitting: AnySitting, own_name: str) -> bool:
    """People try their own links, and then they race themselves."""
    same_kind = ghost.is_reply == sitting.stamp.awaits_reply
    same_name = ghost.name in ("", own_name, sitting.match.players[0].name)
    return same_kind and same_name and ghost.moves == number_of(sitting.match)
