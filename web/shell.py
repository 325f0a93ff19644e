"""Running other programs, and saying plainly when one is missing or fails."""

import importlib.util
import shutil
import subprocess
import zipfile
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).parent.parent
INSTALL_EXTRA = 'run: pip install -e ".[web]"'


class BuildError(Exception):
    pass


def run(*command: object, cwd: Path, env: Mapping[str, str] | None = None) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=cwd, env=env, capture_output=True, text=True)
    if done.returncode:
        output = (done.stdout + done.stderr).strip()[-1500:]
        raise BuildError(f"`{' '.join(words)[:200]}` failed:\n{output}")
    return done.stdout


def require(programs: Mapping[str, str], modules: tuple[str, ...]) -> None:
    """`programs` maps each to how it is got. Every missing tool is named at once."""
    missing = [f"{name} ({how})" for name, how in programs.items() if not shutil.which(name)]
    missing += [
        f"{name} ({INSTALL_EXTRA})" for name in modules if not importlib.util.find_spec(name)
    ]
    if missing:
        raise BuildError(f"this build needs {'; '.join(missing)}")


def files_in(folder: Path) -> dict[str, Path]:
    """Every file under `folder`, by its relative name, in order."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path for path in paths}


def write_zip(target: Path, contents: Mapping[str, bytes]) -> None:
    """With no dates in it, so that the same contents give the same bytes."""
    with zipfile.ZipFile(target, "w") as archive:
        for name, data in contents.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, compresslevel=9)
