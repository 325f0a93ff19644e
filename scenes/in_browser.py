"""Starts the game in a browser."""

import gc
import traceback

from scenes.host import bridge

FAILED = "The game has stopped unexpectedly. Try again: it goes on from your last saved move."


async def play() -> None:
    try:
        # As on the desktop, the collector is kept from looking through the modules.
        gc.disable()
        # Imported here so that a failure to load is shown like any other.
        from scenes.app import App
        from scenes.host.browser import BrowserHost
        from scenes.launch import from_query

        gc.freeze()
        gc.enable()
        host = BrowserHost()
        await App(host, from_query(host.query)).run()
    except Exception:
        traceback.print_exc()
        bridge.call("fail", FAILED)
