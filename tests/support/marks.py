"""Runs a test with each device, or with each game."""

import pytest

from game.catalog import GAMES
from scenes.platform.input.actions import Device
from tests.support.games import CLASSICS

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
every_classic = pytest.mark.parametrize("game", CLASSICS.values(), ids=CLASSICS)

# The other two draw nearly the same pictures, so they are spared the painting.
PAINTED = (Device.TOUCH, Device.GAMEPAD)

every_device = pytest.mark.parametrize(
    "device",
    [
        pytest.param(
            device, id=device.name, marks=() if device in PAINTED else pytest.mark.unpainted
        )
        for device in Device
    ],
)
