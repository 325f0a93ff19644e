"""The credits: the way there and back, what they say, and that a browser's longer list fits."""

import pytest

from game.arcade import ARCADE
from game.five_dice import FIVE_DICE
from game.version import VERSION
from scenes.credits.software import EVERYWHERE, FREETYPE, IN_A_BROWSER
from scenes.dialogs.settings import SettingsDialog
from scenes.platform.input.actions import Device
from tests.screens.test_layout import faults
from tests.support.helpers import ROOT
from tests.support.marks import every_device
from tests.support.playing import press

pytestmark = pytest.mark.unpainted


def open_credits(rig):
    rig.settle()
    for key in ("settings", "credits"):
        press(rig, key)


def spoken(rig):
    return " ".join(rig.scene.speech(rig.frame))


@every_device
def test_any_device_reads_both_pages_and_returns_to_the_settings(launch, device):
    rig = launch(device=device)
    open_credits(rig)
    for words in (f"Version {VERSION}", "MIT licence", "Mattel's game. We are not affiliated"):
        assert words in rig.text
        assert words in spoken(rig)
    press(rig, "tab:software")
    assert FREETYPE in rig.text
    assert "pygame-ce: LGPL 2.1" in spoken(rig)
    assert "Pyodide" not in rig.text
    press(rig, "close")
    assert isinstance(rig.scene, SettingsDialog)


@pytest.mark.parametrize("size", [(320, 568), (568, 320)], ids=str)
def test_a_web_build_without_cinq_o_names_its_runtime_and_not_that_game(launch, size):
    rig = launch(size=size, device=Device.KEYBOARD)
    rig.context.launch = rig.context.launch._replace(games=(FIVE_DICE, ARCADE))
    rig.context.can_quit = False
    open_credits(rig)
    assert (VERSION in rig.text, "Cinq-O" in rig.text, "Mattel" in rig.text) == (True, False, False)
    press(rig, "tab:software")
    assert "Pyodide MPL 2.0" in rig.text
    assert list(faults(rig, size)) == []


def test_each_licence_is_the_one_in_the_manual():
    manual = (ROOT / "docs" / "third-party.md").read_text(encoding="utf-8")
    rows = [line.split("|")[1:3] for line in manual.splitlines() if line.startswith("| ")]
    for name, licence in EVERYWHERE + IN_A_BROWSER:
        assert any(name in names and licence in terms for names, terms in rows), name
    assert FREETYPE in " ".join(manual.split())
