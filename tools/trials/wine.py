"""Windows' Python, under Wine: the engine, command, save and web build tests, and a real window.

It needs Debian's wine, wine64, xvfb, xdotool, x11-utils and imagemagick, and micromamba.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen

from tests.support.remote import Remote, documents_in, play_and_quit, prepare_home
from tests.support.x11 import XScreen, virtual_screen
from web.shell import ROOT, require, run

PYTHON = "3.11"
# NumPy 2 calls a function that Wine 8 lacks.
TEST_TOOLS = ("pytest", "pytest-xdist", "hypothesis", "numpy<2", "playwright", "colorama")
TESTS = (
    *("tests/engine", "tests/commands", "tests/test_released_formats.py"),
    *("tests/screens/test_saving.py", "tests/screens/test_statistics.py"),
    "tests/test_web_build.py",
)
# A crash would otherwise wait in the debugger, and a first start offer downloads.
OVERRIDES = "winedbg.exe=d;mscoree=d;mshtml=d"
# Wine's XInput crashes if it is unloaded just after it is loaded, as the tests' short games do.
NO_XINPUT = "xinput1_4,xinput1_3,xinput9_1_0=d"
# A common laptop: 1920 by 1080 at 150%, which Windows calls 144 dots an inch.
DESKTOP, SCALE = (1920, 1080), 1.5
# Of that desktop, 85%.
WINDOW = (1632, 918)


class Windows:
    def __init__(self, folder: Path, screen: XScreen) -> None:
        self.python = folder / "python" / "python.exe"
        self.settings = {
            "WINEPREFIX": folder / "prefix",
            "WINEPATH": as_windows_path(self.python.parent / "Library" / "bin"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": OVERRIDES,
        }
        self._screen = screen

    def run(self, *command: object) -> int:
        """Windows' Python fails on a standard stream that is not a pipe."""
        words, env = ["wine", *map(str, command)], self._screen.environment(**self.settings)
        with Popen(words, cwd=ROOT, env=env, stdin=PIPE, stdout=PIPE, stderr=STDOUT) as program:
            for line in program.stdout or ():
                print(line.decode(errors="replace").rstrip(), flush=True)
        return program.returncode

    def stop(self) -> None:
        subprocess.run(["wineserver", "--kill"], env=self._screen.environment(**self.settings))


def as_windows_path(path: Path) -> str:
    return f"Z:{path}".replace("/", "\\")


def install(folder: Path) -> None:
    """Windows' Python, with the game's package and the test tools."""
    python, wheels, pip = folder / "python", folder / "wheels", (sys.executable, "-m", "pip")
    conda = ("--platform", "win-64", "-c", "conda-forge", f"python={PYTHON}")
    run("micromamba", "create", "-qy", "-p", python, *conda, cwd=folder)
    # The typefaces' packages come as source, and pip installs only wheels for another system.
    run(*pip, "wheel", "--wheel-dir", wheels, ROOT, cwd=folder)
    target = ("--target", python / "Lib" / "site-packages", "--platform", "win_amd64")
    only_wheels = ("--python-version", PYTHON, "--only-binary", ":all:", "--find-links", wheels)
    (game,) = wheels.glob("five_dice-*.whl")
    run(*pip, "install", *target, *only_wheels, f"{game}[web]", *TEST_TOOLS, cwd=folder)


def play_in_a_window(windows: Windows, screen: XScreen, folder: Path) -> None:
    """The installed game, and not the checkout."""
    home = folder / "saves"
    prepare_home(home)
    start = "import sys; from five_dice.main import main; sys.exit(main())"
    piped = ("bash", "-c", 'set -o pipefail; cd /; : | wine "$0" -c "$1" 2>&1 | cat')
    settings = windows.settings | {"FIVE_DICE_HOME": as_windows_path(home)}
    with screen.running(*piped, windows.python, start, **settings) as game:
        screen.wait_for_picture()
        place = screen.window("Five Dice")
        assert place[2:] == WINDOW, f"the window is {place[2:]}"
        remote = Remote(folder / "twin", screen, place, SCALE, lambda: documents_in(home))
        sitting = play_and_quit(remote)
        remote.close()
        assert game.wait(60) == 0, "the game did not quit cleanly"
    print(f"A whole game by mouse at {SCALE:.0%}, in {place[2:]}: {sitting.match.state.totals[0]}")


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    require({"wine": "apt-get install wine wine64", "micromamba": "see its manual"}, ())
    with tempfile.TemporaryDirectory() as name, virtual_screen(*DESKTOP) as screen:
        folder = Path(name)
        install(folder)
        windows = Windows(folder, screen)
        try:
            windows.run("winecfg", "-v", "win10")
            dots = ("/v", "LogPixels", "/t", "REG_DWORD", "/d", round(96 * SCALE), "/f")
            windows.run("reg", "add", r"HKCU\Control Panel\Desktop", *dots)
            windows.stop()
            play_in_a_window(windows, screen, folder)
            windows.settings["WINEDLLOVERRIDES"] = f"{OVERRIDES};{NO_XINPUT}"
            return windows.run(windows.python, "-m", "pytest", "-p", "no:cacheprovider", *TESTS)
        finally:
            windows.stop()


if __name__ == "__main__":
    raise SystemExit(main())
