"""Stored times only put games in order. They are in UTC and written alike, so they sort as text."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from game.document import field
from game.errors import UnreadableError


def time_after(stored: Iterable[str]) -> str:
    """Now; or, if the clock has been put back, just after the latest of the `stored` times."""
    time = datetime.now(UTC)
    if latest := max(stored, default=""):
        with suppress(OverflowError):
            time = max(time, datetime.fromisoformat(latest) + timedelta(microseconds=1))
    return time.isoformat()


def time_field(document: Mapping[str, Any], key: str) -> str:
    """Another program may have written it again, with an offset or a space."""
    text = field(document, key, str)
    try:
        time = datetime.fromisoformat(text)
        return time.replace(tzinfo=time.tzinfo or UTC).astimezone(UTC).isoformat()
    except (ValueError, OverflowError):
        raise UnreadableError('"{key}" must be a time in ISO 8601', key=key) from None
