"""Playing the game in a browser, where it is only a canvas.

A twin of the game runs beside it on the desktop, with the same seed and size. It knows where the
controls are, and everything that it does is done in the browser too.
"""

from scenes.platform.input.actions import Command, Device, Direction
from tests.support.remote import INSTANT
from tests.support.rig import Rig

PAD_BUTTONS = {
    Command.PRESS: 0,
    Command.BANK: 5,
    Direction.UP: 12,
    Direction.DOWN: 13,
    Direction.LEFT: 14,
    Direction.RIGHT: 15,
}
KEY_NAMES = {
    Command.PRESS: "Enter",
    Command.BANK: "b",
    **{way: f"Arrow{way.name.title()}" for way in Direction},
}


class Twin(Rig):
    def __init__(self, home, tab, setup, device):
        self.tab = tab
        # The desktop has its tables from the start.
        tab.wait_for_assets()
        super().__init__(
            home, setup, tuple(tab.frame.evaluate("[innerWidth, innerHeight]")), device
        )
        self.context.can_quit, self.platform.sharing.address = False, tab.frame.url
        self.context.override_settings(**INSTANT)
        if device is Device.GAMEPAD:
            tab.frame.evaluate("plugIn()")
        self.settle()

    def settle(self):
        super().settle()
        self.tab.settle()

    def send(self, step):
        super().send(step)
        if self.device is Device.GAMEPAD:
            self.tab.frame.evaluate("button => pressPad(button)", PAD_BUTTONS[step])
        else:
            self.tab.page.keyboard.press(KEY_NAMES[step])

    def tap(self, control):
        corner = self.tab.frame.locator("#canvas").bounding_box()
        x, y = (self.frame.px(value) for value in control.area.centre)
        page = self.tab.page
        tap = page.touchscreen.tap if self.device is Device.TOUCH else page.mouse.click
        tap(corner["x"] + x, corner["y"] + y)
        super().tap(control)
