"""The default build, whose hosted runtime no test can reach: its files are checked instead."""

import ast
import json
import re
import shutil
import subprocess
import sys
import urllib.request
import zipfile
from html.parser import HTMLParser

import pygame
import pytest

from scenes.platform.audio import Sound, Track
from tests.support.helpers import ROOT
from web.__main__ import main
from web.runtime.borrowed import LIBRARY, NEEDED, NOTICE, copy_runtime
from web.runtime.bundle import UNUSED_MODULES
from web.runtime.sources import CHECKSUMS
from web.shell import INSTALL_EXTRA, BuildError, files_in, write_zip
from web.site import build
from web.trim import NEVER_IMPORTED


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("default") / "site"
    build(folder, self_hosted=False)
    return folder


@pytest.fixture(scope="module")
def archive(site):
    with zipfile.ZipFile(site / "five-dice.apk") as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def web(*arguments, **options):
    command = [sys.executable, "-m", "web", *map(str, arguments)]
    return subprocess.Popen(
        command, cwd=ROOT, text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options
    )


def tags_in(page):
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append({"tag": tag, **dict(attributes)})
    parser.feed(page)
    return tags


def test_the_archive_holds_what_ships_unchanged_and_nothing_else(site, archive):
    assert all(name.startswith("assets/") for name in archive)
    names = {name.removeprefix("assets/") for name in archive}
    tops = {"main.py", "LICENSE", "game", "scenes", "assets", "font_fredoka_one", "font_manrope"}
    tops.add("qrcodegen.py")
    assert {name.partition("/")[0] for name in names} == tops
    assert {"font_manrope/files/OFL.txt", "font_fredoka_one/files/OFL.txt"} < names
    assert "MIT License" in (site / "licences" / "qrcodegen.txt").read_text(encoding="utf-8")
    later = list(site.glob("*/*.mp3"))
    assert {f"assets/{name}" for name in files_in(ROOT / "assets")} - names == {
        *(f"assets/sprites/large/{name}" for name in files_in(site / "large")),
        *(f"assets/{top}/{name}" for top in ("sprites", "tables") for name in files_in(site / top)),
        "assets/sprites/icon.png",
        "assets/languages/template.pot",
        *(f"assets/languages/{path.stem}.po" for path in site.glob("languages/*.mo")),
        *(f"assets/{path.relative_to(site).with_suffix('.ogg').as_posix()}" for path in later),
    }
    assert not [name for name in names if re.search(r"pycache|desktop|cli/", name)]
    for name in names - {name for name in names if name.startswith(("font_", "qrcodegen"))}:
        assert archive[f"assets/{name}"] == (ROOT / name).read_bytes()
    assert (site / "five-dice.apk").stat().st_size < 1_200_000
    assert (site / "tables" / "five-dice-values.bin").is_file()


def test_the_page_lists_every_sound_and_track(site):
    script = (site / "sound.js").read_text(encoding="utf-8")
    takes, loops = map(json.loads, re.findall(r"const (?:TAKES|LOOPS) = (.*);", script))
    assert (set(takes), set(loops)) == (set(Sound), set(Track))


def test_the_archive_imports_nothing_that_the_self_hosted_runtime_leaves_out(archive):
    source = b"\n".join(data for name, data in archive.items() if name.endswith(".py")).decode()
    imported = set(re.findall(r"^\s*(?:from|import) (\w+)", source, re.MULTILINE))
    assert "json" in imported
    assert not imported & {*UNUSED_MODULES, *NEVER_IMPORTED}


def test_main_py_is_as_pygbag_needs_it(archive):
    source = archive["assets/main.py"].decode()
    assert source.startswith('# /// script\n# dependencies = ["pygame-ce"]\n# ///\n')
    assert "import pygame" in [ast.unparse(node) for node in ast.parse(source).body]


def test_the_page_meets_the_loaders_rules(site):
    tags = tags_in(page := (site / "index.html").read_text(encoding="utf-8"))
    by_id = {tag.get("id"): tag for tag in tags}
    (loader,) = [tag for tag in tags if "pythons.js" in tag.get("src", "")]
    assert {"tag": "meta", "charset": "utf-8"} in tags
    assert loader.pop("src").endswith("/0.9.3/pythons.js")
    assert loader == {
        "tag": "script",
        "type": "module",
        "data-python": "python3.12",
        "data-os": "gui",
    }
    assert {"canvas", "transfer", "status", "progress"} <= by_id.keys()
    assert "hidden" in by_id["canvas3d"]
    before, python = re.fullmatch(r'(.*)data-os="gui">\n(.*?)</script>.*', page, re.DOTALL).groups()
    for needed in ("can_close: 1", "ume_block: 0", "user_canvas: 1", "user_canvas_managed: 1"):
        assert needed in before
    assert "history.replaceState" in before
    assert "stopImmediatePropagation" in before
    assert 'platform.fopen("five-dice.apk", "rb")' in python
    compile(python, "the page's Python", "exec")
    assert "cookiecutter" not in page
    assert "browserfs" not in page.lower()
    for tag in tags:
        if address := tag.get("src") or tag.get("href"):
            assert (site / address).is_file()


def test_the_zip_has_the_page_at_its_root(site):
    with zipfile.ZipFile(site.with_suffix(".zip")) as packed:
        assert {"index.html", "arcade.html", "five-dice.apk", "host.js"} < set(packed.namelist())


def test_building_again_is_repeatable_and_deletes_nothing_of_anyone_elses(site, tmp_path):
    (tmp_path / "mine.txt").write_text("precious")
    with pytest.raises(BuildError, match="holds other files"):
        build(tmp_path, self_hosted=False)
    (tmp_path / "mine.txt").rename(tmp_path / "mine.zip")
    for name, cause in {"mine": "is not a build", "mine.zip": "is a file"}.items():
        with pytest.raises(BuildError, match=cause):
            build(tmp_path / name, self_hosted=False)
    before = site.with_suffix(".zip").read_bytes()
    (site / "CNAME").write_text("example.invalid")
    assert build(site, self_hosted=False).read_bytes() == before
    assert (site / "CNAME").is_file()


def test_serve_shows_the_arcade_page(tmp_path):
    with web("serve", "--port", 0, "--out", tmp_path / "site") as server:
        try:
            address = next(line.split()[1] for line in server.stdout if line.startswith("Open"))
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert address.startswith("http://127.0.0.1:")
            assert b"<iframe" in direct.open(address).read()
            worker = direct.open(address.replace("arcade.html", "service-worker.js"))
            assert b"cache" not in worker.read()
        finally:
            server.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="needs an almost empty environment")
def test_a_missing_tool_is_named_with_how_to_get_it(tmp_path):
    bare = {"PATH": "", "XDG_CACHE_HOME": str(tmp_path)}
    with web("build", "--self-hosted", "--out", tmp_path / "site", env=bare) as command:
        _, error = command.communicate()
    assert (command.returncode, error.count("\n")) == (1, 1)
    assert "npm (install Node.js" in error


def test_without_the_build_tools_it_says_how_to_install_them(tmp_path):
    hide = "import runpy, sys; sys.modules.update(pygbag=None, babel=None); "
    command = [sys.executable, "-c", f"{hide}runpy.run_module('web', run_name='__main__')"]
    done = subprocess.run(
        [*command, "build", "--out", tmp_path],
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 1
    assert f"needs pygbag ({INSTALL_EXTRA}); babel ({INSTALL_EXTRA})" in done.stderr


def test_a_publishers_choices_are_written_into_the_page_as_text(tmp_path):
    title = '</title><b>"__HOSTING__" & Zoë'
    flags = ("--title", title, "--games", "Arcade, five-dice", "--out", tmp_path / "site")
    with web("build", *flags, "--share-url", "https://example.invalid/dice/?a=1&b") as command:
        assert (command.communicate()[1], command.returncode) == ("", 0)
    pages = [
        (tmp_path / "site" / f"{name}.html").read_text("utf-8") for name in ("index", "arcade")
    ]
    previews = [
        {tag.get("property"): tag.get("content") for tag in tags_in(page)} for page in pages
    ]
    assert [each["og:title"] for each in previews] == [title, f"The arcade: {title}"]
    assert {each["og:image"] for each in previews} == {"https://example.invalid/dice/preview.jpg"}
    assert pygame.image.load(tmp_path / "site" / "preview.jpg").size == (1200, 630)
    assert "b" not in {tag["tag"] for tag in tags_in(pages[0])}
    assert json.loads(re.search(r"hosting = (.*);", pages[0])[1])["games"] == [
        "arcade",
        "five-dice",
    ]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--games", "chess"], 'unknown game "chess"'),
        (["--share-url", "javascript:1"], "must be an http or https address"),
        (["--title", " "], "one line of 1 to 80"),
        (["--portal", "poki"], "--portal needs --self-hosted"),
        (["--runtime", "old.zip"], "--runtime needs --self-hosted"),
    ],
)
def test_a_wrong_flag_is_refused_with_its_cause(flags, cause, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["web", "build", *flags])
    with pytest.raises(SystemExit):
        main()
    assert cause in capsys.readouterr().err


def test_a_runtime_is_taken_only_from_a_whole_build_that_can_run_the_game(site, tmp_path):
    def earlier(modules=("gettext.pyc",), pins=CHECKSUMS):
        """As if its folder had been zipped by hand."""
        write_zip(library := tmp_path / "library.zip", dict.fromkeys(modules, b""))
        files = dict.fromkeys((*NEEDED, "host.js", "licences/../../evil.txt"), b"")
        files |= {LIBRARY: library.read_bytes(), NOTICE: " ".join(pins.values()).encode()}
        write_zip(
            packed := tmp_path / "earlier.zip", {f"top/{n}": data for n, data in files.items()}
        )
        return packed

    def refusal(path):
        with pytest.raises(BuildError) as error:
            copy_runtime(path, out, [code])
        return str(error.value)

    (code := tmp_path / "code.py").write_text("import math, os\nfrom gettext import gettext")
    (out := tmp_path / "out").mkdir()
    assert "does not exist" in refusal(tmp_path / "nothing")
    assert "neither a folder nor a zip" in refusal(code)
    assert "it has no runtime/pyodide.asm.wasm" in refusal(site)
    assert "does not suit this version" in refusal(earlier(modules=()))
    assert "does not suit this version" in refusal(earlier(pins={}))
    copy_runtime(earlier(), out, [code])
    assert set(files_in(out)) == set(NEEDED)


def test_pygbag_run_directly_stops_and_names_the_command_that_works(tmp_path):
    for name in ("main.py", "pygbag.ini"):
        shutil.copy(ROOT / name, tmp_path)
    command = [sys.executable, "-m", "pygbag", "."]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert "python -m web serve" in done.stdout
    assert not list(tmp_path.rglob("*.apk"))
