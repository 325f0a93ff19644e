"""Gathers the runtime's files: trimmed, compiled to bytecode, and with their licences."""

import json
import shutil
import zipfile
from pathlib import Path

from web.runtime import sources
from web.runtime.sources import Tree
from web.shell import files_in, run, write_zip

# Neither Pyodide, pygame nor the game loads these. A test holds the game to that.
UNUSED_MODULES = frozenset(
    """
    __hello__ __phello__ _android_support _apple_support _compat_pickle _ios_support _markupbase
    _pydatetime _pyio _pyrepl _strptime antigravity argparse bdb calendar cmd code compileall
    configparser cProfile csv ctypes doctest email filecmp fileinput fractions ftplib getopt getpass
    graphlib gzip html http imaplib ipaddress mailbox mimetypes modulefinder multiprocessing
    netrc optparse pdb pickle pickletools plistlib poplib pprint profile pstats pty pyclbr pydoc
    quopri sched shelve shlex smtplib socketserver statistics stringprep symtable tabnanny tarfile
    this timeit tomllib trace tracemalloc unittest urllib uuid wave wsgiref xml xmlrpc zipapp
    zoneinfo
    """.split()  # noqa: SIM905
)
UNUSED_PARTS = (
    *("asyncio/__main__", "asyncio/proactor", "asyncio/windows", "concurrent/futures/process"),
    *("importlib/metadata/", "logging/config", "logging/handlers"),
)
ENCODINGS = ("__init__", "aliases", "ascii", "cp437", "latin_1", "unicode_escape", "utf_")
UNUSED_IN_PYGAME = (
    "__briefcase/",
    "__pyinstaller/",
    "meson.build",
    "pygame.ico",
    "pygame_icon.icns",
)

NOTICE = f"""\
The files in runtime/ are built from the sources below, whose licences are in this folder.

Pyodide {sources.PYODIDE} (MPL 2.0), with Python and Emscripten.
  Source: https://github.com/pyodide/pyodide
pygame-ce {sources.PYGAME} (LGPL 2.1), in runtime/pygame.zip. You may replace it with your own.
  Source: https://github.com/pygame-community/pygame-ce
SDL, SDL_image, SDL_mixer and SDL_ttf (zlib), and SDL_gfx, linked into pygame.
  Source: https://github.com/libsdl-org
FreeType (FreeType License), linked into pygame. Portions of this software are copyright
  The FreeType Project (www.freetype.org). All rights reserved.

The exact source archives, by SHA-256:
"""


def write(tree: Tree, pygame_module: Path, out: Path) -> None:
    runtime = out / "runtime"
    runtime.mkdir(parents=True)
    for name in ("pyodide.asm.js", "pyodide.asm.wasm"):
        shutil.copyfile(tree.pyodide / name, runtime / name)
    # Many servers do not know the ending .mjs.
    shutil.copyfile(tree.pyodide / "pyodide.mjs", runtime / "pyodide.js")
    lock = json.loads((tree.pyodide / "pyodide-lock.json").read_bytes())
    (runtime / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))
    _write_standard_library(tree, runtime / "python_stdlib.zip")
    _write_pygame(tree, pygame_module, runtime / "pygame.zip")
    _write_licences(tree, out / "licences")


def _write_standard_library(tree: Tree, target: Path) -> None:
    def used(name: str) -> bool:
        top, _, rest = name.partition("/")
        if top == "encodings":
            return rest.startswith(ENCODINGS)
        return top.removesuffix(".py") not in UNUSED_MODULES and not name.startswith(UNUSED_PARTS)

    folder = tree.root / "stdlib"
    with zipfile.ZipFile(tree.pyodide / "python_stdlib.zip") as library:
        library.extractall(folder, [name for name in library.namelist() if used(name)])
    write_zip(target, _as_bytecode(tree, folder))


def _write_pygame(tree: Tree, module: Path, target: Path) -> None:
    folder = tree.root / "site"
    shutil.copytree(tree.source("pygame_ce") / "src_py", folder / "pygame")
    shutil.copyfile(module, folder / "pygame" / module.name)
    unused = tuple(f"pygame/{name}" for name in UNUSED_IN_PYGAME)
    files = _as_bytecode(tree, folder)
    write_zip(target, {name: data for name, data in files.items() if not name.startswith(unused)})


def _as_bytecode(tree: Tree, folder: Path) -> dict[str, bytes]:
    """Compiling in the browser would take longer than all the rest of starting up."""
    flags = ("-q", "-b", "-o", "2", "--invalidation-mode", "unchecked-hash", "-s", folder)
    run(tree.toolchain / "bin" / "python", "-m", "compileall", *flags, folder, cwd=tree.root)
    return {
        name: path.read_bytes() for name, path in files_in(folder).items() if path.suffix != ".py"
    }


def _write_licences(tree: Tree, folder: Path) -> None:
    pygame = tree.source("pygame_ce") / "docs"
    libraries = ("SDL2", "SDL2_image", "SDL2_mixer", "SDL2_ttf")
    licences = {
        "pyodide": Path("/usr/share/common-licenses/MPL-2.0"),
        "python": tree.toolchain / "lib" / f"python{sources.PYTHON}" / "LICENSE.txt",
        "emscripten": tree.emscripten / "LICENSE",
        "pygame-ce": pygame / "LGPL.txt",
        "sdl_gfx": pygame / "licenses" / "LICENSE.sdl_gfx.txt",
        "freetype": tree.source("freetype") / "docs" / "FTL.TXT",
        **{name.lower(): tree.source(name) / "LICENSE.txt" for name in libraries},
    }
    folder.mkdir()
    for name, path in licences.items():
        shutil.copyfile(path, folder / f"{name}.txt")
    pins = "".join(f"{checksum}  {name}\n" for name, checksum in sources.CHECKSUMS.items())
    (folder / "README.txt").write_text(NOTICE + pins)
