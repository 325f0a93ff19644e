"""Takes the place of main.py in a browser, and tells the page which screen is showing."""

import asyncio

import js

from scenes import in_browser
from tools.benchmarks.probes.watched import WatchedApp


class ReportingApp(WatchedApp):
    _reported = ""

    def step(self, elapsed: float) -> None:
        super().step(elapsed)
        if not self._reported:
            js.window.turnMusic, js.window.lastMove = self.turn_music, lambda: self.last_move
        if self.screen != self._reported:
            self._reported = js.window.screenName = self.screen


vars(in_browser)["App"] = ReportingApp
asyncio.run(in_browser.play())
