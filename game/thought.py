"""Long thinking, in slices short enough to spread over frames. There are no threads."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Yields about every half millisecond of work, and returns its conclusion.
Thought = Generator[None, None, T]


def conclude(thought: Thought[T]) -> T:
    """Think it through at once."""
    while True:
        try:
            next(thought)
        except StopIteration as end:
            conclusion: T = end.value
            return conclusion
