"""Puts a static site together, in its default or its self-hosted form."""

import hashlib
import json
import shutil
import tempfile
import zipfile
from pathlib import Path

from scenes.platform.assets import ASSETS
from scenes.render.fonts import Typeface
from scenes.render.sprite_sheets import LARGE
from web import runtime
from web.bytecode import write_bytecode
from web.hosting import PREVIEW, Hosting, replace_in
from web.languages import add_languages
from web.pack import NAME, PAGE, later_assets, pack, qr_licence, shipped_files
from web.runtime.borrowed import copy_runtime
from web.server import WORKER
from web.shell import ROOT, BuildError, files_in, write_zip
from web.trim import trim

# Lists what a build wrote, so that the next can clear that away and nothing else.
INVENTORY = ".five-dice-build"
AUDIO, ART, PORTALS = (ROOT / "web" / name for name in ("audio", "art", "portals"))
COMMON = ("loading.js", "input.js", "pads.js", "host.js", "page.css")
EXAMPLE = "arcade.html"
PLAIN = Hosting()


def build(
    out: Path, *, self_hosted: bool, runtime_from: Path | None = None, hosting: Hosting = PLAIN
) -> Path:
    """Write the site to `out`. Returns its zip, which lies beside it."""
    archive = out.with_name(f"{out.name}.zip")
    _check_nothing_is_lost(out, archive)
    with tempfile.TemporaryDirectory() as scratch:
        site = pack(Path(scratch), "runtime/" if self_hosted else None)
        _undate(site / f"{NAME}.apk")
        _add_page(site, hosting)
        _add_later_assets(site)
        _add_sound(site)
        if self_hosted:
            _add_runtime(site, runtime_from)
        _add_licences(site / "licences")
        if self_hosted and not hosting.portal:
            _add_offline_play(site, hosting.title)
        contents = {name: path.read_bytes() for name, path in files_in(site).items()}
    _replace(out, contents)
    write_zip(archive, contents)
    return archive


def _check_nothing_is_lost(out: Path, archive: Path) -> None:
    if out.is_file():
        raise BuildError(f"{out} is a file: give --out a new or empty folder")
    if out.exists() and any(out.iterdir()) and not (out / INVENTORY).is_file():
        raise BuildError(f"{out} holds other files: give --out a new or empty folder")
    if archive.exists() and f"{NAME}.apk".encode() not in archive.read_bytes():
        raise BuildError(f"{archive} is not a build, and would be replaced: give another --out")


def _add_page(site: Path, hosting: Hosting) -> None:
    adapter = [PORTALS / name for name in hosting.scripts]
    for path in (*(PAGE / name for name in COMMON), *ART.iterdir(), *(adapter or [PAGE / EXAMPLE])):
        shutil.copyfile(path, site / path.name)
    shutil.copyfile(Typeface.DISPLAY.path, site / "display.ttf")
    shutil.copyfile(ASSETS / "sprites" / "icon.png", site / "icon.png")
    hosting.write_into(site)


def _add_later_assets(site: Path) -> None:
    assets = later_assets()
    for address, path in assets.items():
        (site / address).parent.mkdir(exist_ok=True)
        shutil.copyfile(path, site / address)
    sizes = {address: path.stat().st_size for address, path in assets.items()}
    sizes |= add_languages(site)
    _fill_in(PAGE / "assets.js", site / "assets.js", SIZES=sizes)


def _undate(archive: Path) -> None:
    """The same source then gives the same archive, and no needless update."""
    with zipfile.ZipFile(archive) as packed:
        contents = {name: packed.read(name) for name in sorted(packed.namelist())}
    write_zip(archive, contents)


def _add_sound(site: Path) -> None:
    shutil.copytree(AUDIO, site, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.json"))
    takes: dict[str, list[str]] = {}
    for name, path in files_in(site / "sounds").items():
        takes.setdefault(path.stem.partition("-")[0], []).append(name)
    loops = json.loads((AUDIO / "music" / "loops.json").read_bytes())
    _fill_in(PAGE / "sound.js", site / "sound.js", TAKES=takes, LOOPS=loops)


def _add_licences(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    shutil.copyfile(ROOT / "LICENSE", folder / "five-dice.txt")
    (folder / "qrcodegen.txt").write_text(qr_licence(), "utf-8")
    for name, typeface in {"fredoka-one": Typeface.DISPLAY, "manrope": Typeface.TEXT}.items():
        shutil.copyfile(typeface.path.with_name("OFL.txt"), folder / f"{name}.txt")


def _add_runtime(site: Path, earlier_build: Path | None) -> None:
    if earlier_build:
        code = (path for path in shipped_files().values() if path.suffix == ".py")
        copy_runtime(earlier_build, site, code)
    else:
        shutil.copytree(runtime.cached(), site, dirs_exist_ok=True)
    trim(site / "runtime")
    write_bytecode(site / f"{NAME}.apk", site / "runtime")
    downloads = {
        name: path.stat().st_size
        for name, path in files_in(site).items()
        if name.startswith("runtime/") or name.endswith(".apk")
    }
    start = (PAGE / "start.py").read_text(encoding="utf-8")
    # It takes the name of pygbag's loader, so that one page serves both forms.
    _fill_in(PAGE / "loader.js", site / "runtime" / "pythons.js", DOWNLOADS=downloads, START=start)


def _add_offline_play(site: Path, title: str) -> None:
    _fill_in(PAGE / "manifest.json", site / "manifest.json", TITLE=title)
    files = {
        name: hashlib.sha256(path.read_bytes()).hexdigest()
        for name, path in files_in(site).items()
        if not name.startswith(("licences/", EXAMPLE, PREVIEW))
    }
    version = hashlib.sha256(json.dumps(files).encode()).hexdigest()[:16]
    tops = {
        "LATER": ("sprites/", "tables/", "sounds/"),
        "MUSIC": ("music/",),
        "OPTIONAL": (LARGE, "languages/"),
    }
    lists = {kind: [name for name in files if name.startswith(top)] for kind, top in tops.items()}
    core = [name for name in files if not any(name in others for others in lists.values())]
    # Hosts may rewrite the page's text and pictures, but not these.
    exact = (".apk", ".zip", ".wasm", ".mo", *later_assets())
    sizes = {name: (site / name).stat().st_size for name in files if name.endswith(exact)}
    _fill_in(PAGE / WORKER, site / WORKER, CORE=core, **lists, SIZES=sizes, BUILD=version)


def _fill_in(template: Path, target: Path, **values: object) -> None:
    shutil.copyfile(template, target)
    replace_in(target, {f"__{name}__": json.dumps(value) for name, value in values.items()})


def _replace(out: Path, contents: dict[str, bytes]) -> None:
    if (out / INVENTORY).is_file():
        earlier = set((out / INVENTORY).read_text(encoding="utf-8").splitlines())
        for name, path in files_in(out).items():
            if name in earlier:
                path.unlink()
    out.mkdir(parents=True, exist_ok=True)
    (out / INVENTORY).write_text("\n".join(contents), encoding="utf-8")
    for name, data in contents.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)
