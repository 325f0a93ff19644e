# /// script
# dependencies = ["pygame-ce"]
# ///
import asyncio
import os
import sys

# pygame's greeting would spoil `--json`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame  # noqa: F401  (pygbag looks for it here, and only here)

if __package__:
    # Installed as `five_dice`: `game` and `scenes` lie beside this file.
    sys.path.insert(0, os.path.dirname(__file__))  # noqa: PTH120

if sys.platform == "emscripten":
    from scenes.platform.browser import bridge

    with bridge.reporting_failure():
        from scenes.in_browser import play

        asyncio.run(play())
else:
    from scenes.cli import main

    if __name__ == "__main__":
        sys.exit(main())
