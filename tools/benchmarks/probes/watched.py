"""The real App, with what a benchmark needs to see of it. It also runs in a browser."""

from scenes.app import App
from scenes.play.scene import PlayScene
from scenes.settings import Settings


class WatchedApp(App):
    @property
    def screen(self) -> str:
        return type(self.context.stack.top).__name__

    @property
    def last_move(self) -> str:
        top = self.context.stack.top
        steps = top.match.steps if isinstance(top, PlayScene) else ()
        return str(steps[-1].move) if steps else ""

    def turn_music(self, on: bool) -> None:
        self.context.override_settings(music=Settings().music if on else 0)
