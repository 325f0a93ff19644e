"""Compiles the game for the self-hosted runtime, so that the browser need not as it starts.

Bytecode belongs to one version of Python, so the runtime itself does it, under Node.js.
"""

import shutil
import tempfile
import zipfile
from pathlib import Path

from web.shell import files_in, require, run, write_zip

SCRIPT = """
import {loadPyodide} from "./pyodide.mjs";
const pyodide = await loadPyodide({indexURL: process.argv[2]});
pyodide.mountNodeFS("/game", "game");
pyodide.runPython(`
import pathlib, py_compile
for path in pathlib.Path("/game").rglob("*.py"):
    py_compile.compile(str(path), str(path) + "c", doraise=True,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
`);
"""


def write_bytecode(archive: Path, runtime: Path) -> None:
    """Writes `runtime`/bytecode.zip, whose files take the place of the modules in `archive`."""
    require({"node": "install Node.js; it compiles the game"}, ())
    with tempfile.TemporaryDirectory() as name, zipfile.ZipFile(archive) as packed:
        scratch = Path(name)
        packed.extractall(scratch / "game")
        shutil.copyfile(runtime / "pyodide.js", scratch / "pyodide.mjs")
        (scratch / "compile.mjs").write_text(SCRIPT)
        run("node", "compile.mjs", f"{runtime}/", cwd=scratch)
        files = files_in(scratch / "game").items()
        compiled = {name: path.read_bytes() for name, path in files if path.suffix == ".pyc"}
    write_zip(runtime / "bytecode.zip", compiled)
