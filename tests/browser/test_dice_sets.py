import json

import pygame

from scenes.platform.desktop.storage import FolderStorage
from scenes.platform.input.actions import Device
from scenes.saves import Saves
from scenes.ui.looks import DICE_SETS
from tests.support.helpers import setup_of
from tests.support.playing import play_to_the_results, press
from tests.support.remote import INSTANT
from tests.support.tour_looks import run


def test_a_game_with_dice_that_have_been_won(visit, twin, tmp_path):
    """A page loads the recoloured sheets in a way of its own."""
    saves, obsidian = Saves(FolderStorage(tmp_path / "won"), print), DICE_SETS[-1]
    list(saves.finished.add([], [run("won", 2000, 10)]))
    started = visit().taught(**INSTANT, dice_set=obsidian.id)
    for file in saves.documents.scan():
        started.with_stored(file.name, json.loads(file.data))
    tab = started.open("index.html?seed=ARCADE")
    rig = twin(tab, setup_of(), Device.MOUSE)
    press(rig, "roll")
    dark = pygame.mask.from_threshold(tab.picture(), obsidian.material.lit, (4, 4, 4))
    assert len(dark.connected_components(800)) == 5
    assert play_to_the_results(rig).match.state.finished
    assert len(tab.stored("finished")) == 1
