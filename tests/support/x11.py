"""A virtual X screen with a real mouse and keyboard, for programs that run in their own process."""

import os
import re
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar

T = TypeVar("T")

PATIENCE_SECONDS = 120
PLAIN_COLOURS = 2000
# What the tests and the rig set, and a real window must not have.
HEADLESS = ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY")


def wait_for(found: Callable[[], T | None], what: str) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := found()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting for {what}")
        time.sleep(0.02)
    return result


class XScreen:
    def __init__(self, display: str) -> None:
        self.display = display

    def environment(self, **settings: object) -> dict[str, str]:
        """An empty setting is left out."""
        inherited = {name: value for name, value in os.environ.items() if name not in HEADLESS}
        wanted = inherited | {"DISPLAY": self.display, "SDL_AUDIODRIVER": "dummy"} | settings
        return {name: str(value) for name, value in wanted.items() if value}

    def run(self, *command: object) -> str:
        words, env = list(map(str, command)), self.environment()
        done = subprocess.run(words, env=env, capture_output=True, timeout=PATIENCE_SECONDS)
        return done.stdout.decode()

    @contextmanager
    def running(self, *command: object, **settings: object) -> Iterator[subprocess.Popen[bytes]]:
        """The program, and all that it starts, is stopped afterwards."""
        words, env = list(map(str, command)), self.environment(**settings)
        with subprocess.Popen(words, env=env, start_new_session=True) as program:
            try:
                yield program
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(program.pid, signal.SIGKILL)

    def window(self, title: str) -> tuple[int, int, int, int]:
        """Waits for it to open. Returns its left, top, width and height."""
        listed = re.compile(rf'"{title}[^"]*": \(.*\) +(\d+)x(\d+)\S+ +\+(-?\d+)\+(-?\d+)')
        tree = partial(self.run, "xwininfo", "-root", "-tree")
        found = wait_for(lambda: listed.search(tree()), f"a window named {title}")
        width, height, left, top = map(int, found.groups())
        return left, top, width, height

    def wait_for_picture(self) -> None:
        """Until the screen has more colours than an empty desktop or window has."""
        count = ("import", "-window", "root", "-format", "%k", "info:")
        wait_for(lambda: int(self.run(*count) or 0) > PLAIN_COLOURS, "a picture")

    def move(self, x: float, y: float) -> None:
        self.run("xdotool", "mousemove", round(x), round(y))

    def click(self, x: float, y: float) -> None:
        self.run("xdotool", "mousemove", round(x), round(y), "click", "--delay", 20, 1)

    def copy(self, text: str) -> None:
        """xclip stays behind to hand it over, until the screen closes."""
        command, quiet = ["xclip", "-selection", "clipboard"], subprocess.DEVNULL
        env = self.environment()
        subprocess.run(
            command, input=text.encode(), env=env, stdout=quiet, stderr=quiet, check=True
        )

    def pasted(self) -> str:
        return self.run("xclip", "-out", "-selection", "clipboard")

    def keys(self, *names: object) -> None:
        """A number is a key's code, and so its place on the keyboard."""
        self.run("xdotool", "key", *names)


@contextmanager
def virtual_screen(width: int = 1400, height: int = 900) -> Iterator[XScreen]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{width}x{height}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield XScreen(f":{server.stdout.readline().strip()}")
        finally:
            server.terminate()
