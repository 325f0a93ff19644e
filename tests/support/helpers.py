import os
import subprocess
import sys
from pathlib import Path

from game.catalog import name_players
from game.five_dice import FIVE_DICE
from game.match import HUMAN, Player
from game.sitting import Setup

ROOT = Path(__file__).parents[2]
# Names that cannot be typed, but that a record or an import may hold.
HOSTILE_PLAYERS = tuple(
    Player(name, HUMAN)
    for name in (
        "<img src=x onerror=alert(1)>",
        "\0\x1b[2J\a\r\n\t\x9b",
        "\ud800\u202e\u200d\u0301",
        "李🎲{0}%s",
        "",
        "W" * 5000,
    )
)


def setup_of(levels="human", seed="ARCADE", game=FIVE_DICE, options=()):
    return Setup(game, name_players(levels.split(",")), frozenset(options), seed)


def five_dice(*arguments, stdin=b"", env=None):
    """Run the command line in a process of its own, with no display."""
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "PYGAME_HIDE_SUPPORT_PROMPT")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(
        [sys.executable, ROOT / "main.py", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        env=environment | (env or {}),
        timeout=120,
    )
    out, err = (data.decode().replace(os.linesep, "\n") for data in (done.stdout, done.stderr))
    return done.returncode, out, err
