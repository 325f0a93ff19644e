"""Crowns: three against each rival in each of the classic games."""

from collections.abc import Collection, Iterable
from enum import IntEnum
from typing import NamedTuple

from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.result import Result, Verdict

RIVALS = ("easy", "normal", "hard", "master")
# Between equal players, about one win in three is by this much.
BIG_MARGIN = {FIVE_DICE.id: 60, CINQ_O.id: 40}
STREAK = 3

# Whether each Feat has been done.
Crowns = tuple[bool, bool, bool]


class Feat(IntEnum):
    WIN = 0
    BIG_WIN = 1
    STREAK = 2


class Crown(NamedTuple):
    game: str
    level: str
    feat: Feat

    @property
    def id(self) -> str:
        return f"{self.game}/{self.level}/{self.feat.name.lower()}"


CROWNS = tuple(Crown(game, level, feat) for game in BIG_MARGIN for level in RIVALS for feat in Feat)


def is_fair_win(result: Result) -> bool:
    return result.verdict == Verdict.WIN and result.earns


def longest_streak(against: Collection[Result]) -> int:
    """The most wins running in these games against one rival.

    Each win also notes its own streak, so that a loss imported later cannot take a crown away.
    """
    noted = (result.streak for result in against if is_fair_win(result))
    return max([0, *_streaks(against), *noted])


def streak_after(result: Result, earlier: Iterable[Result]) -> int:
    """The wins running that `result`, the newest of all, makes."""
    if not is_fair_win(result):
        return 0
    against = [r for r in earlier if r.rival == result.rival and r.game == result.game]
    return [0, *_streaks(against)][-1] + 1


def _streaks(against: Collection[Result]) -> list[int]:
    """The wins running after each game. A win with help neither adds to them nor ends them."""
    # The oldest results have only a day. If it has a loss too, its wins are in no known order.
    spoilt = {r.day for r in against if not r.ended and r.verdict != Verdict.WIN}
    streak, streaks = 0, []
    for result in sorted(against, key=lambda r: (r.when, r.id)):
        if result.verdict != Verdict.WIN or (not result.ended and result.day in spoilt):
            streak = 0
        elif result.earns:
            streak += 1
        streaks.append(streak)
    return streaks
