"""Fetches the runtime's sources and compiler, through each registry's own client."""

import hashlib
import sys
from dataclasses import dataclass
from pathlib import Path

from web.shell import BuildError, require, run

PYODIDE = "0.29.5"
PYGAME = "2.5.7"
# These two must be the ones that this Pyodide was built with.
EMSCRIPTEN = "4.0.9"
PYTHON = "3.13"
DEBIAN_SUITE = "bookworm"
DEBIAN_SOURCES = ("libsdl2", "libsdl2-image", "libsdl2-mixer", "libsdl2-ttf", "freetype")
CHECKSUMS = {
    f"pyodide-{PYODIDE}.tgz": "6749b10ee515a1458ecea36d860c8ce2a48366e85b3f92d749ad1840e4aff181",
    f"pygame_ce-{PYGAME}.tar.gz": (
        "86beb797cd73c141299a29b56f7df2b0543fbdc81d428022458329ff694aaa51"
    ),
    "libsdl2_2.26.5+dfsg.orig.tar.gz": (
        "b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3"
    ),
    "libsdl2-image_2.6.3+dfsg.orig.tar.gz": (
        "6ab05c624f6c7a5d2701e36d6b16079be8c6445fca29f6f0a85eb8e746b4b3d6"
    ),
    "libsdl2-mixer_2.6.2+dfsg.orig.tar.xz": (
        "648d9545a92a4839b5edecc775d54608516bc8963d609a8d2193df94518ca072"
    ),
    "libsdl2-ttf_2.20.1+dfsg.orig.tar.xz": (
        "89a5712f569ef3444b3388561eaa3cfa2ddfe2551c3146efac774a88c2e2e8af"
    ),
    "freetype_2.12.1+dfsg.orig.tar.xz": (
        "7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1"
    ),
}
PROGRAMS = {
    "micromamba": "see mamba.readthedocs.io; it fetches the Emscripten compiler",
    "npm": "install Node.js; it fetches Pyodide",
    "apt-get": "build on Debian, or in a debian:12 container; it fetches SDL's sources",
    "tar": "apt-get install tar",
    "xz": "apt-get install xz-utils",
}


@dataclass(frozen=True)
class Tree:
    """Where everything lies once it is unpacked."""

    root: Path

    @property
    def toolchain(self) -> Path:
        return self.root / "toolchain"

    @property
    def emscripten(self) -> Path:
        return self.toolchain / "lib" / f"emscripten-{EMSCRIPTEN}"

    @property
    def pyodide(self) -> Path:
        return self.root / "package"

    def source(self, name: str) -> Path:
        return next(path for path in self.root.glob(f"{name}-[0-9]*") if path.is_dir())


def require_tools() -> None:
    require(PROGRAMS, ("Cython", "unearth"))


def fetch(root: Path) -> Tree:
    tree = Tree(root)
    _fetch_debian_sources(root)
    run("npm", "pack", "--silent", f"pyodide@{PYODIDE}", cwd=root)
    # `pip download` would compile pygame for this machine, just to read its metadata.
    wanted = f"pygame-ce=={PYGAME}"
    run(sys.executable, "-m", "unearth", "--no-binary", "--download", ".", wanted, cwd=root)
    for name, checksum in CHECKSUMS.items():
        path = root / name
        if not path.is_file() or hashlib.sha256(path.read_bytes()).hexdigest() != checksum:
            raise BuildError(f"{name} was not served, or does not match its pinned checksum")
        run("tar", "xf", name, cwd=root)
    packages = (f"emscripten={EMSCRIPTEN}", f"python={PYTHON}")
    run(
        "micromamba",
        "create",
        "-qy",
        "-p",
        tree.toolchain,
        "-c",
        "conda-forge",
        *packages,
        cwd=root,
    )
    return tree


def _fetch_debian_sources(root: Path) -> None:
    """From the machine's own mirror, with private lists that leave its apt alone."""
    fields = "$(REPO_URI) $(RELEASE)"
    targets = run("apt-get", "indextargets", "--no-release-info", "--format", fields, cwd=root)
    mirrors = [
        line.split()[0] for line in targets.splitlines() if line.split()[0].endswith("/debian/")
    ]
    if not mirrors:
        raise BuildError("apt has no Debian mirror: build on Debian, or in a debian:12 container")
    apt = root / "apt"
    (apt / "lists" / "partial").mkdir(parents=True)
    keys = "[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]"
    (apt / "sources.list").write_text(f"deb-src {keys} {mirrors[0]} {DEBIAN_SUITE} main\n")
    settings = {
        "Dir::Etc::SourceList": apt / "sources.list",
        "Dir::Etc::SourceParts": "/dev/null",
        "Dir::State::Lists": apt / "lists",
        "Dir::Cache::pkgcache": "",
        "Dir::Cache::srcpkgcache": "",
    }
    apt_get = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items())]
    run(*apt_get, "update", cwd=root)
    run(*apt_get, "source", "--download-only", *DEBIAN_SOURCES, cwd=root)
