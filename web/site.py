"""Puts a static site together, in its default or its self-hosted form."""

import hashlib
import json
import shutil
import tempfile
import zipfile
from pathlib import Path

from scenes.render.fonts import Typeface
from scenes.render.sprite_sheets import LARGE
from web import runtime
from web.bytecode import write_bytecode
from web.pack import FETCHED_LATER, NAME, PAGE, QR_LIBRARY, pack
from web.shell import ROOT, BuildError, files_in, write_zip
from web.trim import trim

# Lists what a build wrote, so that the next can clear that away and nothing else.
INVENTORY = ".five-dice-build"
AUDIO = ROOT / "web" / "audio"
COMMON = ("loading.js", "input.js", "pads.js", "host.js", "page.css", "arcade.html")


def build(out: Path, *, self_hosted: bool) -> Path:
    """Write the site to `out`. Returns its zip, which lies beside it."""
    if out.exists() and any(out.iterdir()) and not (out / INVENTORY).is_file():
        raise BuildError(f"{out} holds other files: give --out a new or empty folder")
    with tempfile.TemporaryDirectory() as scratch:
        site = pack(Path(scratch), "runtime/" if self_hosted else None)
        _undate(site / f"{NAME}.apk")
        for name in COMMON:
            shutil.copyfile(PAGE / name, site / name)
        shutil.copyfile(Typeface.DISPLAY.path, site / "display.ttf")
        shutil.copytree(ROOT / FETCHED_LATER, site / LARGE)
        _add_sound(site)
        _add_licences(site / "licences")
        if self_hosted:
            _add_runtime(site)
        contents = {name: path.read_bytes() for name, path in files_in(site).items()}
    _replace(out, contents)
    archive = out.with_name(f"{out.name}.zip")
    write_zip(archive, contents)
    return archive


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
    folder.mkdir()
    shutil.copyfile(ROOT / "LICENSE", folder / "five-dice.txt")
    # Its licence is the comment at the head of its one file.
    licence = QR_LIBRARY.read_bytes().partition(b"from __future__")[0]
    (folder / "qrcodegen.txt").write_bytes(licence)
    for name, typeface in {"fredoka-one": Typeface.DISPLAY, "manrope": Typeface.TEXT}.items():
        shutil.copyfile(typeface.path.with_name("OFL.txt"), folder / f"{name}.txt")


def _add_runtime(site: Path) -> None:
    shutil.copytree(runtime.cached(), site, dirs_exist_ok=True)
    trim(site / "runtime")
    write_bytecode(site / f"{NAME}.apk", site / "runtime")
    shutil.copyfile(PAGE / "manifest.json", site / "manifest.json")
    downloads = {
        name: path.stat().st_size
        for name, path in files_in(site).items()
        if name.startswith("runtime/") or name.endswith(".apk")
    }
    # It takes the name of pygbag's loader, so that one page serves both forms.
    _fill_in(PAGE / "loader.js", site / "runtime" / "pythons.js", DOWNLOADS=downloads)
    files = {
        name: hashlib.sha256(path.read_bytes()).hexdigest()
        for name, path in files_in(site).items()
        if not name.startswith(("licences/", LARGE))
    }
    version = hashlib.sha256(json.dumps(files).encode()).hexdigest()[:16]
    music = [name for name in files if name.startswith("music/")]
    kept = [name for name in files if name not in music]
    worker = "service-worker.js"
    _fill_in(PAGE / worker, site / worker, FILES=kept, MUSIC=music, BUILD=version)


def _fill_in(template: Path, target: Path, **values: object) -> None:
    text = template.read_text(encoding="utf-8")
    for name, value in values.items():
        text = text.replace(f"__{name}__", json.dumps(value))
    target.write_text(text, encoding="utf-8")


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
