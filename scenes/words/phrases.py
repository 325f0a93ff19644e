"""Turns of phrase that the games and the screens share."""

from game.match import Player
from game.profile import Profile
from game.result import own_seat
from game.sitting import AnySitting, Mode

_SOLO_MODES = {Mode.DAILY: "daily game", Mode.CHOSEN: "chosen dice"}


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def owns(player: Player, thing: str) -> str:
    return f"Your {thing}" if player.name == "You" else f"{player.name}'s {thing}"


def cost_in_words(points: float) -> str:
    """A small cost gets a second decimal place, so that it never reads as nothing."""
    return f"{points:.1f}" if points >= 0.095 else f"{max(points, 0.01):.2f}"


def best_in_words(profile: Profile) -> str:
    return f"{profile.best} turns" if profile.game.is_race else str(profile.best)


def describe(sitting: AnySitting) -> str:
    """A saved game in a few words."""
    players, state, own = sitting.match.players, sitting.match.state, own_seat(sitting.match)
    turn = f"turn {min(state.turns) + (not state.finished)}"
    if len(players) == 1:
        kind = _SOLO_MODES.get(sitting.setup.mode, "solo")
        return f"{kind}, {turn}, {counted(state.totals[0], 'point')}"
    if len(players) > 2 or own is None:
        return f"{len(players)} players, {turn}"
    rival = 1 - own
    return f"against {players[rival].name}, {turn}: {state.totals[own]} to {state.totals[rival]}"
