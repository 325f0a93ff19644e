"""What the players, the rivals and their levels are called."""

from game.catalog import name_players
from game.match import HUMAN, MAX_PLAYERS, AnyMatch, Player
from game.rules import LEVELS
from scenes.words import N_, _

# The level of the seat that shows a friend's ghost.
GHOST = "ghost"
_LEVEL_NAMES = {
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "perfect": N_("Perfect"),
    "master": N_("Master"),
}
_RIVAL_NAMES = {"easy": N_("Pip"), "normal": N_("Dot"), "hard": N_("Baron"), "master": N_("Rex")}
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
    if player.level == GHOST:
        return friend_name(player.name)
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
    return _("Ghost") if name.casefold() in ("", "you", _("You").casefold()) else name


def is_you(match: AnyMatch, seat: int) -> bool:
    """Whether to say "you": to the player that the game makes for a person playing alone."""
    return match.players[seat] in name_players([HUMAN])
