"""A cache for Thoughts. `lru_cache` would keep the spent generator, and not its conclusion."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec, TypeVar

from game.thought import Thought

P = ParamSpec("P")
T = TypeVar("T")


def remembered(size: int) -> Callable[[Callable[P, Thought[T]]], Callable[P, Thought[T]]]:
    """Keeps the `size` conclusions that were last asked for."""

    def decorate(think: Callable[P, Thought[T]]) -> Callable[P, Thought[T]]:
        known: dict[Hashable, T] = {}

        @wraps(think)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Thought[T]:
            key = (args, *kwargs.items())
            conclusion = known.pop(key, None)
            if conclusion is None:
                conclusion = yield from think(*args, **kwargs)
            known[key] = conclusion
            if len(known) > size:
                del known[next(iter(known))]
            return conclusion

        return recall

    return decorate
