"""Stored times are in UTC and all written alike, so that they sort as text."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from game.document import field
from game.errors import UnreadableError


def timestamp() -> str:
    return datetime.now(UTC).isoformat()


def time_field(document: Mapping[str, Any], key: str) -> str:
    """Another program may have written it again, with an offset or a space."""
    text = field(document, key, str)
    try:
        time = datetime.fromisoformat(text)
        return time.replace(tzinfo=time.tzinfo or UTC).astimezone(UTC).isoformat()
    except (ValueError, OverflowError):
        raise UnreadableError(f'"{key}" must be a time in ISO 8601') from None
