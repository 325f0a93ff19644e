"""The built game in a browser profile: what it says, stores, shows and asks for."""

import io
import json
from typing import Any, Self

import pygame
from playwright.sync_api import BrowserContext, Dialog, Frame, Page

from game.catalog import GAMES
from game.document import Document
from scenes.ui import theme
from tests.support.remote import INSTANT
from tests.support.x11 import wait_for

PATIENCE = 120_000
NOTICE_PIXELS = 2000
STORAGE_PREFIX = "five-dice:"
KEPT = "async (names) => (await Promise.all(names.map((n) => caches.match(n)))).every(Boolean)"
HANDED_OVER = """(more) => !assets.news.length && assets.addresses
  .filter((name) => /^(tables|sprites)/.test(name)).concat(more)
  .every((name) => answered.has(name))"""

HELPERS = """
window.heard = [];
addEventListener("message", ({data}) => data?.source === "five-dice" && heard.push(data));
window.said = [];
new MutationObserver((changes) => {
  for (const {target, addedNodes} of changes) {
    if (target.ariaLive === "polite") said.push(...[...addedNodes].map((node) => node.textContent));
  }
}).observe(document, {childList: true, subtree: true});
window.frame = () => new Promise(requestAnimationFrame);
// The game counts at most 0.1 s a frame, so this counts the same way.
window.settle = async () => {
  const canvas = document.getElementById("canvas");
  for (let waited = 0, last = await frame(); waited < 320 || canvas.ariaBusy === "true"; ) {
    const now = await frame();
    [waited, last] = [waited + Math.min(now - last, 100), now];
  }
};
// The assets that have come, or have failed.
window.answered = new Set();
addEventListener("DOMContentLoaded", () => {
  const news = window.assets?.news ?? [];
  news.push = (item) => (answered.add(item.asset), [].push.call(news, item));
});
window.plugIn = (make = {}) => {
  const buttons = Array.from({length: 17}, () => ({pressed: false, value: 0}));
  window.pad = {id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1,
    axes: [0, 0, 0, 0], buttons, ...make};
  window.rumbles = [];
  pad.vibrationActuator = {playEffect: async (kind, effect) => rumbles.push({kind, ...effect})};
  navigator.getGamepads = () => (pad.read = pad.timestamp, [pad]);
  dispatchEvent(Object.assign(new Event("gamepadconnected"), {gamepad: pad}));
};
window.pullOut = () => {
  pad.connected = false;
  navigator.getGamepads = () => [null];
  dispatchEvent(Object.assign(new Event("gamepaddisconnected"), {gamepad: pad}));
};
// A pad is polled, so each change must last until the game has looked.
window.padChanged = async () => {
  pad.timestamp += 1;
  while (pad.read !== pad.timestamp) await frame();
};
// In one call, as a stick that is held for long repeats.
window.flickStick = async (lean) => {
  for (pad.axes[0] of [lean, 0]) await padChanged();
};
window.pressPad = async (button) => {
  for (const pressed of [true, false]) {
    pad.buttons[button] = {pressed, value: Number(pressed)};
    await padChanged();
  }
};
"""


class Visit:
    def __init__(self, context: BrowserContext, address: str) -> None:
        self.context, self.address = context, address
        self.errors: list[str] = []
        # Words that mark an error as one that the test brings about, whenever it comes.
        self.expected: list[str] = []
        self.requests: list[str] = []
        # How the address of each request may begin.
        self.allowed = ["http://127.0.0.1:"]
        context.set_default_timeout(PATIENCE)
        context.add_init_script(HELPERS)
        context.on(
            "console", lambda line: self.errors.append(line.text) if line.type == "error" else None
        )
        context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        context.on("dialog", self._dismiss)
        context.on("request", lambda request: self.requests.append(request.url))

    def at_instant_speed(self) -> Self:
        return self.taught(**INSTANT)

    def taught(self, **settings: object) -> Self:
        """As someone who needs no practice turn."""
        return self.with_stored("settings", {"format": 1, "taught": list(GAMES), **settings})

    def with_stored(self, name: str, document: Document) -> Self:
        text = json.dumps(json.dumps(document))
        self.context.add_init_script(
            f"try {{ localStorage['{STORAGE_PREFIX}{name}'] ??= {text} }} catch {{}}"
        )
        return self

    def open(self, url: str = "index.html", *, wait: bool = True) -> "BrowserTab":
        page = self.context.new_page()
        page.goto(url if "://" in url.partition("?")[0] else self.address + url)
        tab = BrowserTab(page)
        if wait:
            tab.wait_until_ready()
        return tab

    def _dismiss(self, dialog: Dialog) -> None:
        self.errors.append(dialog.message)
        dialog.dismiss()


class BrowserTab:
    def __init__(self, page: Page) -> None:
        self.page = page

    @property
    def frame(self) -> Frame:
        """The frame that holds the game."""
        iframe = self.page.query_selector("iframe")
        return (iframe and iframe.content_frame()) or self.page.main_frame

    def wait_until_ready(self) -> None:
        self.frame.wait_for_function("window.cover?.hidden || window.retry?.hidden === false")
        assert self.frame.evaluate("cover.hidden"), self.frame.inner_text("#message")
        self.settle()

    def wait_for_assets(self, *more: str) -> None:
        """Until the game has had an answer for each that follows the title."""
        self.frame.wait_for_function(HANDED_OVER, arg=more)

    def reload(self) -> None:
        self.page.reload()
        self.wait_until_ready()

    def settle(self) -> None:
        self.frame.evaluate("settle()")

    def keys(self, *names: str) -> None:
        for name in names:
            self.page.keyboard.press(name)
            self.settle()

    def heard(self, kind: str) -> list[Document]:
        """The messages of this type that the game has sent."""
        return [message for message in self.page.evaluate("heard") if message["type"] == kind]

    def said(self) -> str:
        """What a screen reader has been told since the last call."""
        return " ".join(self.frame.evaluate("said.splice(0)"))

    def documents(self) -> dict[str, str]:
        items = sorted(self.frame.evaluate("Object.entries(localStorage)"))
        return {key.removeprefix(STORAGE_PREFIX): text for key, text in items}

    def stored(self, prefix: str) -> list[Any]:
        documents = self.documents().items()
        return [json.loads(text) for name, text in documents if name.startswith(prefix)]

    def wait_until_kept(self, names: list[str]) -> None:
        """For offline play."""
        wait_for(lambda: self.page.evaluate(KEPT, names), f"{names} to be kept")

    def picture(self) -> pygame.Surface:
        return pygame.image.load(io.BytesIO(self.frame.locator("#canvas").screenshot(scale="css")))

    def shows_a_notice(self) -> bool:
        """A notice is the one large patch of pale yellow."""
        patches = pygame.mask.from_threshold(self.picture(), theme.DEFAULT.gold_pale, (1, 1, 1))
        return bool(patches.connected_components(NOTICE_PIXELS))
