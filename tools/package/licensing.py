"""The licences of all that a download holds.

pygame-ce's wheels carry no texts for their libraries, so `licences/` has copies from their sources.
"""

import re
import shutil
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from scenes.render.fonts import Typeface
from web.pack import qr_licence
from web.shell import ROOT, BuildError, files_in

TEXTS = Path(__file__).parent / "licences"
# pygame-ce holds code from SDL_gfx and sse2neon. Python's text covers what is built into it.
ALWAYS = ("README", "python", "lgpl-2.1", "sdl_gfx", "sse2neon")
# A library's name, without "lib" or a version, and the texts that cover it.
LIBRARIES = {
    "python|mpdec|expat": ("python",),
    "asound|fluidsynth|mpg123|sndfile": ("lgpl-2.1",),
    "brotlicommon|brotlidec": ("brotli",),
    "ogg|vorbis|vorbisenc|vorbisfile": ("ogg-vorbis",),
    "webp|webpdemux|sharpyuv": ("webp",),
    "z|zlib": ("zlib",),
    "vcruntime": ("microsoft",),
    # On Windows the other two are built into it.
    "sdl2_ttf": ("sdl2_ttf", "freetype", "harfbuzz"),
    **{name: (name,) for name in ("sdl2", "sdl2_image", "sdl2_mixer", "freetype", "harfbuzz")},
    **{name: (name,) for name in ("flac", "jpeg", "opus", "opusfile", "png", "tiff")},
    **{name: (name,) for name in ("wavpack", "xmp")},
}
# A module of Python's or of pygame's ends in .pyd, or in .so with no "lib" before it.
LIBRARY_FILE = re.compile(r"lib.*\.so(\.[\d.]+)?|.*\.(dll|dylib)")


def needed_by(folder: Path) -> set[str]:
    """Raises BuildError for a library that is not known, rather than ship it with no licence."""
    needed = set(ALWAYS)
    for path in files_in(folder).values():
        if LIBRARY_FILE.fullmatch(name := path.name.lower()):
            needed.update(_texts_for(name))
    return needed


def write(folder: Path, texts: Iterable[str]) -> None:
    sources = {name: TEXTS / f"{name}.txt" for name in texts} | {"five-dice": ROOT / "LICENSE"}
    for typeface in Typeface:
        name = typeface.value[0].removeprefix("font_").replace("_", "-")
        sources[name] = typeface.path.with_name("OFL.txt")
    sources["pyinstaller"] = _installed("pyinstaller", "COPYING.txt")
    sources["polib"] = _installed("polib", "LICENSE")
    folder.mkdir()
    for name, source in sources.items():
        shutil.copyfile(source, folder / f"{name}.txt")
    (folder / "qrcodegen.txt").write_text(qr_licence(), "utf-8")


def _texts_for(file: str) -> tuple[str, ...]:
    for names, texts in LIBRARIES.items():
        if re.match(rf"(lib)?({names})(\d[\d_]*)?[-.]", file):
            return texts
    raise BuildError(f"no licence is known for {file}: add it to tools/package/licensing.py")


def _installed(package: str, name: str) -> Path:
    return next(Path(file.locate()) for file in metadata.files(package) or () if file.name == name)
