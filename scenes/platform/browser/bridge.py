"""Calls to `window.host`, the page's side of the game. See web/page/host.js."""

import json
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import js


class PageError(Exception):
    """The page could not do it. The message is the name of its JavaScript error."""


def call(name: str, *values: object) -> Any:
    reply = json.loads(js.window.host.call(json.dumps([name, *values])))
    if "error" in reply:
        raise PageError(reply["error"])
    return reply["value"]


@contextmanager
def reporting_failure() -> Iterator[None]:
    """Otherwise an exception would only freeze the picture."""
    try:
        yield
    except Exception:
        traceback.print_exc()
        call("crashed")


def is_there() -> bool:
    return getattr(js.window, "host", None) is not None


def is_own_page() -> bool:
    """The page that pygbag writes when it is run directly is not."""
    return getattr(js.window, "hosting", None) is not None


def alert(words: str) -> None:
    js.window.alert(words)


def on_gesture(method: Callable[[], None]) -> None:
    """Have the page call `method` inside each tap, click and key press.

    pygbag's runtime takes only a plain function or method, and does not keep it alive.
    """
    # A runtime that cannot take one still reads every press, on the next frame.
    with suppress(Exception):
        js.window.host.onGesture = method
