"""The self-hosted runtime: Pyodide, and pygame-ce compiled for it from pinned sources."""

import hashlib
import os
import tempfile
from pathlib import Path

from web.runtime import bundle, compiler, sources


def folder() -> Path:
    """Where the runtime is cached. Any change to its recipe gives another place."""
    recipe = b"".join(Path(str(step.__file__)).read_bytes() for step in (sources, compiler, bundle))
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "five-dice"
    return home / f"runtime-{hashlib.sha256(recipe).hexdigest()[:16]}"


def cached() -> Path:
    """A folder holding `runtime/` and `licences/`, built if it is not there yet."""
    place = folder()
    if not place.is_dir():
        sources.require_tools()
        print(f"Building the runtime, once, into {place}. It takes a few minutes.", flush=True)
        place.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=place.parent) as scratch:
            tree = sources.fetch(Path(scratch))
            bundle.write(tree, compiler.build_pygame(tree), tree.root / "out")
            # Another build may have got there first.
            if not place.is_dir():
                (tree.root / "out").rename(place)
    return place
