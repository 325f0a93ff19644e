"""Runs a test with each device."""

import pytest

from scenes.platform.input.actions import Device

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
