"""The daily game: one seed for each date, the same for everyone."""

import re
from collections.abc import Collection
from datetime import date, timedelta

from game.errors import UnreadableError


def seed_for(day: date) -> str:
    return f"DAILY-{day.isoformat()}"


def day_of(seed: str | None) -> date | None:
    found = re.fullmatch(r"DAILY-(\d{4})-(\d\d)-(\d\d)", seed or "")
    try:
        return date(*map(int, found.groups())) if found else None
    except ValueError:
        return None


def refuse_future(seed: str | None, today: date) -> None:
    if (day := day_of(seed)) and day > today:
        raise UnreadableError(
            "the daily game of {day} cannot be played before that day", code="future_daily", day=day
        )


def streak(days: Collection[str], today: date) -> int:
    """Days in a row up to today, or up to yesterday while today's game is still to play."""
    day = today if today.isoformat() in days else today - timedelta(1)
    run = 0
    while (day - timedelta(run)).isoformat() in days:
        run += 1
    return run
