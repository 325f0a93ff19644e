"""Takes what the game never reads out of a site's copy of the runtime.

It is no step of the runtime's recipe, so changing these lists compiles nothing.
"""

import zipfile
from pathlib import Path

from web.shell import write_zip

# Python has these built in, and never looks for their files.
FROZEN = (
    *("_collections_abc", "_sitebuiltins", "abc", "codecs", "genericpath", "io", "ntpath", "os"),
    *("importlib/_bootstrap", "importlib/_bootstrap_external", "importlib/machinery"),
    *("importlib/util", "posixpath", "runpy", "site", "stat", "zipimport"),
)
# Tools for a prompt or a shell. A test holds the game to not importing them.
NEVER_IMPORTED = (
    *("codeop", "json/tool", "rlcompleter", "sysconfig/__main__", "tty"),
    "pyodide/console",
)
# The game has typefaces and an icon of its own, and no camera or keyboard instrument.
SPARE_IN_PYGAME = (
    *("freesansbold.ttf", "ftfont.pyc", "pygame_icon_mac.bmp"),
    *("camera.pyc", "_camera_opencv.pyc", "midi.pyc"),
)


def trim(runtime: Path) -> None:
    _remove(runtime / "python_stdlib.zip", {f"{name}.pyc" for name in FROZEN + NEVER_IMPORTED})
    _remove(runtime / "pygame.zip", {f"pygame/{name}" for name in SPARE_IN_PYGAME})


def _remove(archive: Path, names: set[str]) -> None:
    with zipfile.ZipFile(archive) as packed:
        kept = {name: packed.read(name) for name in packed.namelist() if name not in names}
    write_zip(archive, kept)
