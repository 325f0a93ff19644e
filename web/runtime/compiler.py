"""Compiles pygame-ce, SDL and FreeType into one WebAssembly module that Pyodide can load."""

import ast
import os
import re
import shutil
import sys
import zipfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, groupby
from pathlib import Path

from web.runtime.sources import PYGAME, PYTHON, Tree
from web.shell import run

PYODIDE_ABI = ("-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")
SDL_PORTABLE = (
    *(".", "atomic", "audio", "cpuinfo", "dynapi", "events", "file", "haptic", "hidapi"),
    *("joystick", "locale", "misc", "power", "render", "sensor", "stdlib", "thread", "timer"),
    *("video", "video/yuv2rgb", "render/software", "render/opengles2"),
)
SDL_BACKENDS = {
    "emscripten": ("audio", "filesystem", "joystick", "locale", "misc", "power", "video"),
    "dummy": ("audio", "haptic", "sensor", "video"),
    "disk": ("audio",),
    "dlopen": ("loadso",),
    "generic": ("thread",),
    "unix": ("timer",),
}
FREETYPE_BASE = (
    "base",
    "bbox",
    "bitmap",
    "debug",
    "glyph",
    "init",
    "mm",
    "stroke",
    "synth",
    "system",
)
FREETYPE_MODULES = (
    *("autofit/autofit", "bdf/bdf", "cache/ftcache", "cff/cff", "cid/type1cid", "gzip/ftgzip"),
    *("lzw/ftlzw", "pcf/pcf", "pfr/pfr", "psaux/psaux", "pshinter/pshinter", "psnames/psnames"),
    *("raster/raster", "sdf/sdf", "sfnt/sfnt", "smooth/smooth", "svg/svg", "truetype/truetype"),
    *("type1/type1", "type42/type42", "winfonts/winfnt"),
)

# Some C files, and the flags that they need.
Group = tuple[list[Path], list[str]]


def build_pygame(tree: Tree) -> Path:
    emcc = ["micromamba", "run", "-p", tree.toolchain, "emcc", *PYODIDE_ABI]
    includes = [f"-I{tree.source(name)}/include" for name in ("SDL2", "freetype")]
    common = ["-O2", "-fPIC", "-w", "-sUSE_SDL=0", "-fwrapv-pointer", *includes]
    # Otherwise this machine's paths end up in the module's assertions.
    common.append(f"-ffile-prefix-map={tree.root}=.")

    def compile_batch(batch: Group) -> list[Path]:
        files, flags = batch
        run(*emcc, "-c", *files, *common, *flags, cwd=files[0].parent)
        return [file.with_suffix(".o") for file in files]

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(chain(*pool.map(compile_batch, _batches(_pygame(tree), *_libraries(tree)))))
    module = tree.root / f"base.cpython-{PYTHON.replace('.', '')}-wasm32-emscripten.so"
    run(*emcc, *objects, "-O1", "-sSIDE_MODULE=1", "-sWASM_BIGINT", "-o", module, cwd=tree.root)
    return module


def _batches(*groups: Group) -> Iterator[Group]:
    """A folder at a time: the compiler takes longer to start than to compile most files."""
    for files, flags in groups:
        for _, in_a_folder in groupby(files, key=lambda file: file.parent):
            yield list(in_a_folder), flags


def _pygame(tree: Tree) -> Group:
    c = tree.source("pygame_ce") / "src_c"
    # base.c includes nearly all the rest.
    files = [
        c / f"{name}.c" for name in ("base", "bitmask", "rotozoom", "SDL_gfx/SDL_gfxPrimitives")
    ]
    for name in ("audio", "mixer", "sdl2", "video"):
        files.append(c / "_sdl2" / f"cy_{name}.c")
        pyx = c / "cython" / "pygame" / "_sdl2" / f"{name}.pyx"
        run(sys.executable, "-m", "cython", "-3", pyx, "-o", files[-1], cwd=tree.root)
    parts = zip(("MAJOR", "MINOR", "PATCH"), PYGAME.split("."), strict=True)
    version = [f"-DPG_{part}_VERSION={number}" for part, number in parts]
    headers = [_python_headers(tree), c, tree.source("SDL2_image"), tree.source("SDL2_ttf")]
    headers.append(tree.source("SDL2_mixer") / "include")
    return files, [
        "-DBUILD_STATIC=1",
        '-DPG_VERSION_TAG=""',
        *version,
        *(f"-I{h}" for h in headers),
    ]


def _libraries(tree: Tree) -> list[Group]:
    sdl, mixer, freetype = (tree.source(name) for name in ("SDL2", "SDL2_mixer", "freetype"))
    config = '#include "SDL_platform.h"\n#include "SDL_config_emscripten.h"\n'
    (sdl / "include" / "SDL_config.h").write_text(config)
    backends = [f"{part}/{backend}" for backend, parts in SDL_BACKENDS.items() for part in parts]
    font_files = [*(f"base/ft{name}" for name in FREETYPE_BASE), *FREETYPE_MODULES]
    mixer_headers = [f"-I{mixer / folder}" for folder in ("include", "src", "src/codecs")]
    return [
        (_c_files(sdl / "src", *SDL_PORTABLE, *backends), []),
        (
            sorted(tree.source("SDL2_image").glob("IMG*.c")),
            ["-DLOAD_PNG", "-DLOAD_BMP", "-DLOAD_SVG", "-DUSE_STBIMAGE"],
        ),
        (
            _c_files(mixer / "src", ".", "codecs"),
            ["-DMUSIC_WAV", "-DMUSIC_OGG", "-DOGG_USE_STB", *mixer_headers],
        ),
        ([tree.source("SDL2_ttf") / "SDL_ttf.c"], []),
        ([freetype / "src" / f"{name}.c" for name in font_files], ["-DFT2_BUILD_LIBRARY"]),
        # Every key press needs this, and Pyodide does not export it.
        ([tree.emscripten / "system" / "lib" / "html5" / "dom_pk_codes.c"], []),
    ]


def _c_files(root: Path, *folders: str) -> list[Path]:
    return [file for folder in folders for file in sorted((root / folder).glob("*.c"))]


def _python_headers(tree: Tree) -> Path:
    """The desktop's headers, with pyconfig.h changed to say what Pyodide was built with."""
    headers = tree.root / "python-headers"
    shutil.copytree(tree.toolchain / "include" / f"python{PYTHON}", headers)
    with zipfile.ZipFile(tree.pyodide / "python_stdlib.zip") as library:
        source = library.read("_sysconfigdata__emscripten_wasm32-emscripten.py")
    table = next(node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Dict))
    built_with = {
        key.value: value.value
        for key, value in zip(table.keys, table.values, strict=True)
        if isinstance(key, ast.Constant) and isinstance(value, ast.Constant)
    }

    def as_pyodide_has_it(line: re.Match[str]) -> str:
        name = line["set"] or line["unset"]
        value = built_with.get(name)
        if not isinstance(value, int):
            return line[0]
        return f"#define {name} {value}" if value else f"/* #undef {name} */"

    config = headers / "pyconfig.h"
    setting = r"#define (?P<set>\w+) .*|/\* #undef (?P<unset>\w+) \*/"
    config.write_text(re.sub(setting, as_pyodide_has_it, config.read_text()))
    return headers
