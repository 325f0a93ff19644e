# /// script
# dependencies = ["pygame-ce"]
# ///
import gc
import os
import sys

# pygame's greeting would spoil `--json`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame  # noqa: F401  (pygbag looks for it here, and only here)

if __package__:
    # Installed as `five_dice`: `game` and `scenes` lie beside this file.
    sys.path.insert(0, os.path.dirname(__file__))  # noqa: PTH120


def main() -> int:
    # Importing makes no garbage, so neither now nor later need the collector look through it.
    gc.disable()
    from scenes.commands import run

    gc.freeze()
    gc.enable()
    return run(sys.argv[1:])


if __name__ == "__main__":
    if sys.platform == "emscripten":
        import asyncio

        from scenes.in_browser import play

        asyncio.run(play())
    else:
        sys.exit(main())
