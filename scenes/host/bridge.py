"""Calls to `window.host`, the page's side of the game. See web/page/host.js."""

import json
from typing import Any

import js


class PageError(Exception):
    """The page could not do it. The message is the name of its JavaScript error."""


def call(name: str, *values: object) -> Any:
    reply = json.loads(js.window.host.call(json.dumps([name, *values])))
    if "error" in reply:
        raise PageError(reply["error"])
    return reply["value"]
