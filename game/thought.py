"""A Thought is a long calculation written as a generator, so that it can be spread over frames."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Yields about every half millisecond of work, and returns its conclusion.
Thought = Generator[None, None, T]


def conclude(thought: Thought[T]) -> T:
    """Run it to its end, and return its result."""
    while True:
        try:
            next(thought)
        except StopIteration as end:
            conclusion: T = end.value
            return conclusion
