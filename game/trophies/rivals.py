"""The trophies for beating the computer, in either of the classic games."""

from collections.abc import Iterator

from game.trophies.crowns import BIG_MARGIN, CROWNS, RIVALS, STREAK
from game.trophies.trophy import Career, Trophy

CLOSE_MARGIN = 3


def _beat(level: str) -> Trophy:
    return Trophy(f"beat_{level}", lambda career: [_games_won(career, level)])


def _games_won(career: Career, level: str) -> int:
    return sum(bool(career.wins(game, level)) for game in BIG_MARGIN)


def _close_wins(career: Career) -> Iterator[bool]:
    return (0 < r.margin <= CLOSE_MARGIN for game in BIG_MARGIN for r in career.games[game])


def _streaks(career: Career) -> Iterator[int]:
    return (career.streak(game, level) for game in BIG_MARGIN for level in RIVALS)


TROPHIES = (
    _beat("easy"),
    _beat("normal"),
    Trophy("photo_finish", _close_wins),
    Trophy("hat_trick", _streaks, STREAK),
    _beat("hard"),
    Trophy("half_the_crowns", lambda career: [len(career.crowns_won)], len(CROWNS) // 2),
    _beat("master"),
    Trophy("both_masters", lambda career: [_games_won(career, "master")], len(BIG_MARGIN)),
    Trophy("every_crown", lambda career: [len(career.crowns_won)], len(CROWNS)),
)
