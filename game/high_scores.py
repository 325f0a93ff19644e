"""Arcade's high-score table: the best runs that were played on fresh dice, without help."""

from collections.abc import Iterable
from typing import NamedTuple

from game.arcade import ARCADE
from game.profile import TOP
from game.result import Result
from game.trophies.arcade import summary_of


class HighScore(NamedTuple):
    id: str
    # Three characters, or "" if the run is unsigned.
    initials: str
    score: int
    day: str
    # The last rival met, from 1.
    reached: int
    cleared: bool


def high_scores(results: Iterable[Result]) -> list[HighScore]:
    """Best first. Of equal scores, the earlier stays above."""
    runs = [r for r in results if r.game == ARCADE.id and r.fair and r.score]
    runs.sort(key=lambda run: (-run.score, run.when, run.id))
    return [_entry(run) for run in runs[:TOP]]


def last_initials(results: Iterable[Result]) -> str:
    signed = [(result.when, result.initials) for result in results if result.initials]
    return max(signed)[1] if signed else ""


def _entry(run: Result) -> HighScore:
    summary = summary_of(run)
    return HighScore(run.id, run.initials, run.score, run.day, summary.reached, summary.cleared > 0)
