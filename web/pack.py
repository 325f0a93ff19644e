"""Stages what ships to browsers, and has pygbag pack it with our page."""

import shutil
import sys
from pathlib import Path

import qrcodegen

from scenes.render.fonts import Typeface
from scenes.render.sprite_sheets import LARGE
from web.shell import ROOT, files_in, require, run

# pygbag names the archive after its folder.
NAME = "five-dice"
PAGE = ROOT / "web" / "page"
QR_LIBRARY = Path(qrcodegen.__file__)
SHIPPED = {"game": "*.py", "scenes": "*.py", "assets": "*"}
DESKTOP_ONLY = ("scenes/cli/", "scenes/platform/desktop/", "assets/sounds/", "assets/music/")
# These lie beside the page instead.
FETCHED_LATER = f"assets/sprites/{LARGE}"
# pygbag reformats the folder if it can import black, even when told not to optimise.
PACKER = """
import runpy, sys
sys.modules["black"] = None
runpy.run_module("pygbag", run_name="__main__")
"""


def pack(scratch: Path, runtime: str | None) -> Path:
    """Returns a folder with the page, its icon and the archive. `runtime` is the loader's URL."""
    require({}, ("pygbag",))
    stage = scratch / NAME
    for name, source in _shipped_files().items():
        (stage / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, stage / name)
    icon = ROOT / "assets" / "sprites" / "icon.png"
    flags = ["--build", "--no_opt", "--template", PAGE / "index.tmpl", "--icon", icon]
    flags += ["--cdn", runtime] if runtime else []
    run(sys.executable, "-c", PACKER, *flags, stage, cwd=scratch)
    packed = stage / "build" / "web"
    (packed / f"{NAME}.tar.gz").unlink(missing_ok=True)
    return packed


def _shipped_files() -> dict[str, Path]:
    files = {"main.py": ROOT / "main.py", "LICENSE": ROOT / "LICENSE", QR_LIBRARY.name: QR_LIBRARY}
    for folder, pattern in SHIPPED.items():
        for name, path in files_in(ROOT / folder).items():
            wanted = path.match(pattern) and not path.name.startswith(".")
            if wanted and not f"{folder}/{name}".startswith((*DESKTOP_ONLY, FETCHED_LATER)):
                files[f"{folder}/{name}"] = path
    for typeface in Typeface:
        package = typeface.path.parent.parent
        for path in (typeface.path, typeface.path.with_name("OFL.txt"), package / "__init__.py"):
            files[path.relative_to(package.parent).as_posix()] = path
    return files
