"""Stages what ships to browsers, and has pygbag pack it with our page."""

import shutil
import sys
from itertools import takewhile
from pathlib import Path

import qrcodegen

from scenes.platform.assets import ASSETS, address_of
from scenes.render.fonts import Typeface
from web.shell import ROOT, files_in, require, run

# pygbag names the archive after its folder.
NAME = "five-dice"
PAGE = ROOT / "web" / "page"
QR_LIBRARY = Path(qrcodegen.__file__)
SHIPPED = {"game": "*.py", "scenes": "*.py", "assets": "*"}
DESKTOP_ONLY = (
    *("scenes/cli/", "scenes/platform/desktop/"),
    *("assets/sounds/", "assets/music/", "assets/sprites/icon.png"),
)
# The title needs none of these, so they lie beside the page and come afterwards.
LATER = ("sprites/*-tumbling.png", "tables/*.bin", "sprites/large/*.png")
# A smaller file costs less than a request does.
SMALLEST_LATER = 1000
ICON = ROOT / "web" / "art" / "favicon.png"
# pygbag reformats the folder if it can import black, even when told not to optimise.
PACKER = """
import runpy, sys
sys.modules["black"] = None
runpy.run_module("pygbag", run_name="__main__")
"""


def pack(scratch: Path, runtime: str | None) -> Path:
    """Returns a folder with the page, its icon and the archive. `runtime` is the loader's URL."""
    require({}, ("pygbag", "babel"))
    stage = scratch / NAME
    for name, source in shipped_files().items():
        (stage / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, stage / name)
    flags = ["--build", "--no_opt", "--template", PAGE / "index.tmpl", "--icon", ICON]
    flags += ["--cdn", runtime] if runtime else []
    run(sys.executable, "-c", PACKER, *flags, stage, cwd=scratch)
    packed = stage / "build" / "web"
    (packed / f"{NAME}.tar.gz").unlink(missing_ok=True)
    return packed


def qr_licence() -> str:
    """It is the comment at the top of the library's one file."""
    lines = QR_LIBRARY.read_text("utf-8").splitlines()
    return "\n".join(line[2:] for line in takewhile(lambda it: it.startswith("#"), lines)).lstrip()


def later_assets() -> dict[str, Path]:
    """By their addresses, those that are needed soonest first."""
    paths = (path for pattern in LATER for path in sorted(ASSETS.glob(pattern), reverse=True))
    return {address_of(path): path for path in paths if path.stat().st_size >= SMALLEST_LATER}


def shipped_files() -> dict[str, Path]:
    """What the archive holds, by its name there."""
    later = set(later_assets().values())
    files = {"main.py": ROOT / "main.py", "LICENSE": ROOT / "LICENSE", QR_LIBRARY.name: QR_LIBRARY}
    for folder, pattern in SHIPPED.items():
        for name, path in files_in(ROOT / folder).items():
            wanted = path.match(pattern) and not path.name.startswith(".") and path not in later
            # A site has its catalogues compiled, and beside the page.
            wanted = wanted and path.suffix not in (".po", ".pot")
            if wanted and not f"{folder}/{name}".startswith(DESKTOP_ONLY):
                files[f"{folder}/{name}"] = path
    for typeface in Typeface:
        package = typeface.path.parent.parent
        for path in (typeface.path, typeface.path.with_name("OFL.txt"), package / "__init__.py"):
            files[path.relative_to(package.parent).as_posix()] = path
    return files
