"""The settings. Each takes effect, and is saved, as it is changed."""

import math
from collections.abc import Callable
from functools import partial

from scenes.screens.base import Overlay
from scenes.settings import MAX_VOLUME, Speed
from scenes.ui import widgets
from scenes.ui.area import Area, clamp
from scenes.ui.page import Page

ROW, GAP = 48, 7


class SettingsSheet(Overlay):
    home = "sound"

    def compose(self, page: Page) -> None:
        rows = self._rows(page)
        columns = 1 if page.area.h > len(rows) * (ROW + GAP) + 110 or page.tall else 2
        down = math.ceil(len(rows) / columns)
        body = self.sheet(page, "Settings", 360 * columns, down * (ROW + GAP) - GAP)
        cells = [cell for column in body.columns(columns, 12) for cell in column.rows(down, GAP)]
        for row, cell in zip(rows, cells, strict=False):
            row(cell)

    def _rows(self, page: Page) -> list[Callable[[Area], None]]:
        stage, now = self.stage, self.stage.settings

        def switch(
            label: str, name: str, *, inverted: bool = False, note: str = ""
        ) -> Callable[[Area], None]:
            on = getattr(now, name)
            toggle = partial(stage.change, **{name: not on})
            return lambda area: widgets.switch(page, area, label, on != inverted, toggle, note)

        def speed(label: str, name: str) -> Callable[[Area], None]:
            speeds, current = list(Speed), getattr(now, name)

            def step(by: int) -> None:
                stage.change(**{name: speeds[(speeds.index(current) + by) % len(speeds)]})

            return lambda area: widgets.stepper(page, area, label, current.title(), step)

        def louder(by: int) -> None:
            stage.change(volume=int(clamp(now.volume + by, 0, MAX_VOLUME)))

        return [
            switch("Sound", "muted", inverted=True),
            lambda area: widgets.stepper(page, area, "Volume", str(now.volume), louder),
            switch("Confirm each box", "confirm_boxes"),
            *(
                [switch("Coach", "coach", note="Coached games set no best")]
                if stage.launch.hints
                else []
            ),
            switch("Reduce motion", "reduced_motion"),
            switch("High contrast", "high_contrast"),
            speed("Animation", "animation"),
            speed("Computer", "computer"),
            *([switch("Full screen", "fullscreen")] if stage.can_quit else []),
        ]
