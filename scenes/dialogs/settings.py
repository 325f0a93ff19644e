"""The settings. Each takes effect, and is saved, as it is changed."""

import math
from collections.abc import Callable
from functools import partial

from scenes.render.area import Area, clamp
from scenes.screen import Dialog
from scenes.settings import MAX_VOLUME, Speed
from scenes.ui import widgets
from scenes.ui.frame import Frame

ROW, GAP = 48, 7


class SettingsDialog(Dialog):
    default_focus = "sound"

    def compose(self, frame: Frame) -> None:
        rows = self._rows(frame)
        columns = 1 if frame.area.h > len(rows) * (ROW + GAP) + 110 or frame.tall else 2
        down = math.ceil(len(rows) / columns)
        body = self.panel(frame, "Settings", 360 * columns, down * (ROW + GAP) - GAP)
        cells = [cell for column in body.columns(columns, 12) for cell in column.rows(down, GAP)]
        for row, cell in zip(rows, cells, strict=False):
            row(cell)

    def _rows(self, frame: Frame) -> list[Callable[[Area], None]]:
        context, now = self.context, self.context.settings

        def switch(
            label: str, name: str, *, inverted: bool = False, note: str = ""
        ) -> Callable[[Area], None]:
            on = getattr(now, name)
            toggle = partial(context.change_settings, **{name: not on})
            return lambda area: widgets.switch(frame, area, label, on != inverted, toggle, note)

        def speed(label: str, name: str) -> Callable[[Area], None]:
            speeds, current = list(Speed), getattr(now, name)

            def step(by: int) -> None:
                context.change_settings(
                    **{name: speeds[(speeds.index(current) + by) % len(speeds)]}
                )

            return lambda area: widgets.stepper(frame, area, label, current.title(), step)

        def louder(by: int) -> None:
            context.change_settings(volume=int(clamp(now.volume + by, 0, MAX_VOLUME)))

        return [
            switch("Sound", "muted", inverted=True),
            lambda area: widgets.stepper(frame, area, "Volume", str(now.volume), louder),
            switch("Confirm each box", "confirm_boxes"),
            *(
                [switch("Coach", "coach", note="Coached games set no best")]
                if context.launch.hints
                else []
            ),
            switch("Reduce motion", "reduced_motion"),
            switch("High contrast", "high_contrast"),
            speed("Animation", "animation"),
            speed("Computer", "computer"),
            *([switch("Full screen", "fullscreen")] if context.can_quit else []),
        ]
