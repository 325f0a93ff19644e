"""What ships: its imports, its wheel, and the game once installed."""

import ast
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import urllib.request
import zipfile

import pytest

from tests.engine.test_record import RECORD
from tests.support.helpers import ROOT

SHIPPED_FOLDERS = ("game", "scenes", "assets")
# Opens the real window, rolls, and quits. It runs in the installed game's interpreter.
PLAY_A_ROLL = """
import os, sys, threading, time
from five_dice.main import main, pygame
from pathlib import Path

def player():
    while not list(Path(os.environ["FIVE_DICE_HOME"]).glob("*.json")):
        time.sleep(0.1)
        if pygame.display.get_init():
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE))
    pygame.event.post(pygame.Event(pygame.QUIT))

threading.Thread(target=player, daemon=True).start()
sys.argv = ["five-dice", "play", "--seed", "ARCADE"]
sys.exit(main())
"""


def shipped_files():
    files = [path for folder in SHIPPED_FOLDERS for path in (ROOT / folder).rglob("*")]
    return [ROOT / "main.py", *(f for f in files if f.is_file() and "__pycache__" not in f.parts)]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_shipped_code_imports_only_what_the_browser_has():
    allowed = {*(ROOT / "tests" / "browser_stdlib.txt").read_text().splitlines()}
    imported = set()
    # A site has its catalogues compiled, so polib is the desktop's alone.
    for path in set(shipped_files()) - {ROOT / "scenes/platform/desktop/catalogues.py"}:
        for node in ast.walk(ast.parse(path.read_bytes())) if path.suffix == ".py" else ():
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.split(".")[0])
    assert imported - allowed == {"game", "scenes", "pygame", "js", "qrcodegen"}


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A repository of the project as it stands, committed or not."""
    copy = tmp_path_factory.mktemp("source") / "five-dice"
    litter = shutil.ignore_patterns(".*", "build", "dist", "*.egg-info", "__pycache__")
    shutil.copytree(ROOT, copy, ignore=litter)
    return copy


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_the_game_runs(source, checkout, tmp_path, home):
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, checkout)
        (target,) = tmp_path.glob("*.whl")
        packed = {name for name in zipfile.ZipFile(target).namelist() if ".dist-info/" not in name}
        assert packed == {f"five_dice/{p.relative_to(ROOT).as_posix()}" for p in shipped_files()}
    else:
        if not shutil.which("git"):
            pytest.skip("install git to test installing from a git URL")
        identity = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
        for step in (("init",), ("add", "."), (*identity, "commit", "--no-gpg-sign", "-m", "All")):
            run("git", *step, cwd=checkout)
        target = f"git+{checkout.as_uri()}"

    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        tmp_path / "venv",
        "install",
        "--no-compile",
        target,
    )
    (site,) = (tmp_path / "venv").glob("[lL]ib/**/site-packages")
    assert (site / "five_dice").is_dir()
    assert not {path.stem for path in site.iterdir()} & {*SHIPPED_FOLDERS, "main", "tools", "tests"}

    out = run(
        scripts / "five-dice", "verify", "-", "--json", input=json.dumps(RECORD), cwd=tmp_path
    )
    assert json.loads(out)["totals"] == [22, 0]
    run(scripts / "python", "-c", PLAY_A_ROLL, cwd=tmp_path)
    (save,) = home.glob("*.json")
    assert json.loads(save.read_text())["tray"]["faces"] == [2, 4, 6, 5, 2]


@pytest.mark.skipif(os.name != "posix", reason="the line is for a POSIX shell")
def test_the_readmes_line_shows_the_game_in_a_browser_from_a_fresh_clone(checkout, tmp_path):
    (line,) = re.findall(r"^python3 .* web serve.*$", (ROOT / "README.md").read_text(), re.M)
    clone = shutil.copytree(checkout, tmp_path / "clone")
    with subprocess.Popen(
        ["bash", "-c", f"{line} --port 0"],
        cwd=clone,
        env=os.environ | {"BROWSER": "echo Shown %s"},
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as shell:
        try:
            address = next(said.split()[1] for said in shell.stdout if said.startswith("Shown"))
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"<iframe" in direct.open(address).read()
        finally:
            os.killpg(shell.pid, signal.SIGKILL)
