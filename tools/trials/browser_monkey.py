"""Random input in Chromium, at the game in the arcade page's frame, until something breaks."""

import argparse
import random
import tempfile
from collections import Counter
from collections.abc import Callable
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from playwright.sync_api import FileChooser

from game.record import read_record
from scenes.games.catalog import INFO
from scenes.platform.desktop.catalogues import compiled
from scenes.platform.languages import ENGLISH
from tests.support.chromium import chromium, serving
from tests.support.visit import Visit
from tools.trials.audit import audit
from tools.trials.monkey import SIZES, TEXTS
from web.site import build

PLAYING_KEYS = ("Space", "Space", "Enter", "Enter", "a", "ArrowDown", "ArrowRight", "2")
KEYS = (*PLAYING_KEYS, "ArrowUp", "ArrowLeft", "Escape", "Backspace", "Tab", *"13456uhbp")
MESSAGES = ("pause", "resume", "resume", "mute", "unmute", "fail", "__proto__", None, ["pause"], 7)
FILES = (b"", b"{}", b"\xff\xfe", b"[" * 5000, b'{"kind": "five-dice-export", "format": 99}')
INPUTS_PER_MOOD = 250


class BrowserMonkey:
    """It cannot see the canvas. By turns it leans on the keys that play, and tries everything."""

    def __init__(self, visit: Visit, seed: int) -> None:
        self.inputs = Counter[str]()
        # The messages that the game has sent, by type.
        self.messages = Counter[str]()
        self._visit, self._chance = visit, random.Random(seed)
        self._tab = visit.at_instant_speed().open("arcade.html")
        self._page, self._frame = self._tab.page, self._tab.frame
        self._page.on("filechooser", self._choose_file)
        self._plugged_in = self._prying = False
        self._weights: dict[Callable[[], None], float] = {
            self._click: 22,
            self._tap: 22,
            self._key: 25,
            self._pad: 12,
            self._drag: 4,
            self._type: 4,
            self._message: 4,
            self._focus: 2,
            self._plug: 2,
            self._resize: 1,
        }

    def poke(self) -> None:
        """One input. Raises at the first sign of trouble."""
        (act,) = self._chance.choices(list(self._weights), list(self._weights.values()))
        if not self._prying and self._chance.random() < 0.9:
            act = self._play
        act()
        self.inputs[act.__name__.lstrip("_")] += 1
        if self._chance.random() < 0.7:
            self._frame.evaluate("frame()")
        assert not self._visit.errors, self._visit.errors
        if self.inputs.total() % INPUTS_PER_MOOD == 0:
            self.check()
            self._prying = not self._prying
            if self._prying:
                self.find_the_way_out()

    def check(self) -> None:
        for message in self._page.evaluate("heard.splice(0)"):
            self.messages[message["type"]] += 1
            assert message["type"] != "error", message
            assert message["type"] != "finish" or read_record(message["record"]).state.finished
        with tempfile.TemporaryDirectory() as home:
            for name, text in self._tab.documents().items():
                Path(home, f"{name}.json").write_text(text, encoding="utf-8")
            assert not list(Path(home).glob("set-aside.*")), "a save was damaged"
            audit(Path(home))

    def find_the_way_out(self) -> None:
        """From wherever it is to the title, by the keyboard and the announcements."""
        self._frame.locator("#canvas").focus()
        self._tab.settle()
        self._tab.said()
        transcript, say = [""], self._translator()
        # Only a change is announced, so P first: at the title it opens the settings.
        for key in ("p", *["Escape"] * 12):
            paused = say("Paused") in transcript[-1]
            self._tab.keys(*(["ArrowDown"] * 3 + ["Enter"] if paused else [key]))
            transcript.append(self._tab.said())
            if any(say(info.logo.motto) in transcript[-1] for info in INFO.values()):
                return
        raise AssertionError(f"no way out: {transcript}")

    def _translator(self) -> Callable[[str], str]:
        """For whichever language it has stumbled into."""
        code = self._frame.evaluate("language.code")
        return str if code == ENGLISH else GNUTranslations(BytesIO(compiled(code))).gettext

    def _place(self) -> tuple[float, float]:
        size = self._page.viewport_size
        assert size
        return self._chance.uniform(0, size["width"]), self._chance.uniform(0, size["height"])

    def _click(self) -> None:
        left = self._chance.random() < 0.8
        self._page.mouse.click(*self._place(), button="left" if left else "right")

    def _tap(self) -> None:
        self._page.touchscreen.tap(*self._place())

    def _drag(self) -> None:
        self._page.mouse.down()
        self._page.mouse.move(*self._place(), steps=2)
        self._page.mouse.up()

    def _play(self) -> None:
        self._page.keyboard.press(self._chance.choice(PLAYING_KEYS))

    def _key(self) -> None:
        self._page.keyboard.press(self._chance.choice(KEYS))

    def _type(self) -> None:
        self._page.keyboard.insert_text(self._chance.choice(TEXTS))

    def _pad(self) -> None:
        if not self._plugged_in:
            self._plug()
        axes = self._chance.choices((-1, 0, 1), (1, 12, 1), k=4)
        self._frame.evaluate(
            "([button, axes]) => (pad.axes = axes, pressPad(button).then(() => pad.axes.fill(0)))",
            [self._chance.randrange(17), axes],
        )

    def _plug(self) -> None:
        self._plugged_in = not self._plugged_in
        self._frame.evaluate("plugIn()" if self._plugged_in else "pullOut()")

    def _message(self) -> None:
        message = {"target": "five-dice", "type": self._chance.choice(MESSAGES)}
        self._page.evaluate("message => game.contentWindow.postMessage(message, '*')", message)

    def _focus(self) -> None:
        self._page.focus(self._chance.choice(("#mute", "#game", "#game")))

    def _resize(self) -> None:
        w, h = self._chance.choice(SIZES)
        # A window cannot be resized while it fills the screen.
        self._page.evaluate("document.fullscreenElement && document.exitFullscreen()")
        self._page.set_viewport_size({"width": w, "height": h})

    def _choose_file(self, chooser: FileChooser) -> None:
        content = self._chance.choice(FILES)
        chooser.set_files({"name": "<b>.json", "mimeType": "application/json", "buffer": content})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        build(site := Path(folder) / "game", self_hosted=True)
        with serving(site) as address, chromium() as browser:
            context = browser.new_context(has_touch=True, viewport={"width": 664, "height": 472})
            monkey = BrowserMonkey(Visit(context, address), arguments.seed)
            for number in range(1, arguments.inputs + 1):
                monkey.poke()
                if number % 1000 == 0:
                    print(f"{number:,} inputs, {dict(monkey.messages)}", flush=True)
            monkey.check()
    print(dict(monkey.inputs.most_common()))


if __name__ == "__main__":
    main()
