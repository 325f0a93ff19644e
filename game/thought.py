"""Long thinking, in slices short enough to spread over frames. There are no threads."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
A = TypeVar("A")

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


def at_once(decide: Callable[[A], T]) -> Callable[[A], Thought[T]]:
    """A decision so quick that it needs no slicing."""

    def think(question: A) -> Thought[T]:
        yield from ()
        return decide(question)

    return think
