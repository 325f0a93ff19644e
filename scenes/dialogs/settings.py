"""The settings. Each takes effect, and is saved, as it is changed."""

import math
from collections.abc import Callable
from functools import partial

from pygame.math import clamp

from scenes.dialogs.dialog import Dialog
from scenes.dialogs.languages import language_row
from scenes.platform.assets import Download
from scenes.render.area import Area
from scenes.settings import MAX_VOLUME, Speed
from scenes.ui import widgets
from scenes.ui.frame import Frame
from scenes.ui.theme import Space
from scenes.words import N_, NP_, _

ROW, GAP = 48, Space.M
SPEED_NAMES = {
    Speed.SLOW: N_("Slow"),
    Speed.NORMAL: NP_("a speed", "Normal"),
    Speed.FAST: N_("Fast"),
    Speed.INSTANT: N_("Instant"),
}
NO_MUSIC = {
    Download.COMING: N_("The music is still downloading."),
    Download.FAILED: N_("The music could not be downloaded. Check your connection."),
}


class SettingsDialog(Dialog):
    default_focus = "sound"

    def enter(self) -> None:
        super().enter()
        # This is where someone who hears no music comes to look.
        if download := self.context.music_download:
            self.context.notices.post(_(NO_MUSIC[download]))

    def compose(self, frame: Frame) -> None:
        rows = self._rows(frame)
        columns = 1 if frame.area.h > len(rows) * (ROW + GAP) + 110 or frame.tall else 2
        down = math.ceil(len(rows) / columns)
        link = widgets.Link("credits", _("Credits"), self.context.go.credits)
        body = self.panel(frame, _("Settings"), 360 * columns, down * (ROW + GAP) - GAP, link)
        # In a small window the gaps give way before the targets do.
        gap = clamp((body.h - down * widgets.TARGET) / (down - 1), Space.XS, GAP)
        cells = [
            cell for column in body.columns(columns, Space.XL) for cell in column.rows(down, gap)
        ]
        for row, cell in zip(rows, cells, strict=False):
            row(cell)

    def _rows(self, frame: Frame) -> list[Callable[[Area], None]]:
        context, now = self.context, self.context.settings

        def switch(
            key: str, label: str, name: str, *, inverted: bool = False, note: str = ""
        ) -> Callable[[Area], None]:
            on = getattr(now, name)
            toggle = partial(context.change_settings, **{name: not on})
            return lambda area: widgets.switch(
                frame, area, key, label, on != inverted, toggle, note
            )

        def speed(name: str, label: str) -> Callable[[Area], None]:
            speeds, current = list(Speed), getattr(now, name)

            def step(by: int) -> None:
                context.change_settings(
                    **{name: speeds[(speeds.index(current) + by) % len(speeds)]}
                )

            return lambda area: widgets.stepper(
                frame, area, name, label, _(SPEED_NAMES[current]), step
            )

        def volume(name: str, label: str) -> Callable[[Area], None]:
            current = getattr(now, name)

            def step(by: int) -> None:
                context.change_settings(**{name: int(clamp(current + by, 0, MAX_VOLUME))})

            return lambda area: widgets.stepper(frame, area, name, label, str(current), step)

        def full_screen(area: Area) -> None:
            toggle = context.toggle_fullscreen
            widgets.switch(frame, area, "full screen", _("Full screen"), now.fullscreen, toggle)

        return [
            lambda area: language_row(frame, area, context),
            switch("sound", _("Sound"), "muted", inverted=True),
            volume("volume", _("Effects")),
            volume("music", _("Music")),
            switch("banter", _("Rivals talk"), "banter"),
            switch(
                "confirm each box",
                _("Confirm each box"),
                "confirm_boxes",
                note=_("Press a box twice to score"),
            ),
            *(
                [switch("coach", _("Coach"), "coach", note=_("Tips, but no new best score"))]
                if context.launch.hints
                else []
            ),
            switch("reduce motion", _("Reduce motion"), "reduced_motion"),
            switch("high contrast", _("High contrast"), "high_contrast"),
            speed("animation", _("Animation speed")),
            speed("computer", _("Rivals' speed")),
            *([full_screen] if context.can_fill_screen else []),
        ]
