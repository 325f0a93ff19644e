"""Playing the game in a browser, where it is only a canvas.

A twin of the game runs beside it on the desktop, with the same seed and size. It knows where the
controls are, and everything that it does is done in the browser too.
"""

import io
import json

import pygame

from scenes.host.actions import Command, Device, Direction
from scenes.settings import Speed
from tools.rig import Rig

PATIENCE = 120_000
INSTANT = {"animation": Speed.INSTANT, "computer": Speed.INSTANT}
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

HELPERS = """
window.heard = [];
addEventListener("message", ({data}) => data?.source === "five-dice" && heard.push(data));
window.frame = () => new Promise(requestAnimationFrame);
// The game counts at most 0.1 s a frame, so this counts the same way.
window.settle = async () => {
  const canvas = document.getElementById("canvas");
  for (let waited = 0, last = await frame(); waited < 320 || canvas.ariaBusy === "true"; ) {
    const now = await frame();
    [waited, last] = [waited + Math.min(now - last, 100), now];
  }
};
window.plugIn = () => {
  const buttons = Array.from({length: 17}, () => ({pressed: false, value: 0}));
  window.pad = {id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1,
    axes: [0, 0, 0, 0], buttons};
  navigator.getGamepads = () => (pad.read = pad.timestamp, [pad]);
  dispatchEvent(Object.assign(new Event("gamepadconnected"), {gamepad: pad}));
};
// A pad is polled, so each change must last until the game has looked.
window.padChanged = async () => {
  pad.timestamp += 1;
  while (pad.read !== pad.timestamp) await frame();
};
window.pressPad = async (button) => {
  for (const pressed of [true, false]) {
    pad.buttons[button] = {pressed, value: Number(pressed)};
    await padChanged();
  }
};
"""


class Visit:
    def __init__(self, context, address):
        self.context, self.address = context, address
        self.errors, self.requests = [], []
        context.set_default_timeout(PATIENCE)
        context.add_init_script(HELPERS)
        context.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        context.on("dialog", lambda dialog: (self.errors.append(dialog.message), dialog.dismiss()))
        context.on("request", lambda request: self.requests.append(request.url))

    def at_instant_speed(self):
        settings = json.dumps(json.dumps({"format": 1, **INSTANT}))
        self.context.add_init_script(
            f"try {{ localStorage['five-dice:settings'] ??= {settings} }} catch {{}}"
        )
        return self

    def open(self, url="index.html", *, wait=True):
        page = self.context.new_page()
        page.goto(url if "://" in url.partition("?")[0] else self.address + url)
        tab = Tab(page)
        if wait:
            tab.wait_until_ready()
        return tab


class Tab:
    def __init__(self, page):
        self.page = page

    @property
    def frame(self):
        """The frame that holds the game."""
        iframe = self.page.query_selector("iframe")
        return iframe.content_frame() if iframe else self.page.main_frame

    def wait_until_ready(self):
        self.frame.wait_for_function("window.cover?.hidden || window.retry?.hidden === false")
        assert self.frame.evaluate("cover.hidden"), self.frame.inner_text("#message")
        self.settle()

    def reload(self):
        self.page.reload()
        self.wait_until_ready()

    def settle(self):
        self.frame.evaluate("settle()")

    def keys(self, *names):
        for name in names:
            self.page.keyboard.press(name)
            self.settle()

    def heard(self, kind):
        return [message for message in self.page.evaluate("heard") if message["type"] == kind]

    def stored(self, prefix):
        items = sorted(self.frame.evaluate("Object.entries(localStorage)"))
        return [json.loads(text) for key, text in items if key.startswith(f"five-dice:{prefix}")]

    def picture(self):
        return pygame.image.load(io.BytesIO(self.frame.locator("#canvas").screenshot(scale="css")))

    def shows_a_notice(self):
        """A notice is the one pale yellow band at the top of the screen."""
        picture = self.picture()
        return picture.get_at((picture.width // 2, 11))[:3] == (255, 235, 158)


class Twin(Rig):
    def __init__(self, home, tab, setup, device):
        self.tab = tab
        super().__init__(
            home, setup, tuple(tab.frame.evaluate("[innerWidth, innerHeight]")), device
        )
        self.stage.can_quit, self.host.exchange.address = False, tab.frame.url
        self.stage.override(**INSTANT)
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
        x, y = (self.page.px(value) for value in control.area.centre)
        page = self.tab.page
        tap = page.touchscreen.tap if self.device is Device.TOUCH else page.mouse.click
        tap(corner["x"] + x, corner["y"] + y)
        super().tap(control)
