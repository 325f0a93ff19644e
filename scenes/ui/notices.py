"""Short messages that lie over whatever is on the screen, one after another."""

from scenes.ui import theme
from scenes.ui.area import Area
from scenes.ui.page import Page

SECONDS = 7.0
TEXT_SIZE = 14
MAX_WAITING = 4


class Notices:
    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._shown_for = 0.0

    @property
    def showing(self) -> str | None:
        return self._waiting[0] if self._waiting else None

    def post(self, notice: str) -> None:
        if notice not in self._waiting and len(self._waiting) < MAX_WAITING:
            self._waiting.append(notice)

    def update(self, elapsed: float) -> None:
        self._shown_for = self._shown_for + elapsed if self._waiting else 0
        if self._shown_for >= SECONDS:
            self._waiting.pop(0)
            self._shown_for = 0

    def compose(self, page: Page) -> None:
        if self.showing is None:
            return
        w = min(page.area.w - 20, 540, page.text_width(self.showing, TEXT_SIZE) + 32)
        h = page.paragraph_height(self.showing, TEXT_SIZE, w - 28) + 20
        area = Area((page.area.w - w) / 2, 8, w, h)
        page.panel(area.moved(0, 4), 14, theme.SHADOW)
        page.panel(area, 14, theme.HELD_TEXT)
        page.paragraph(area.inset(14, 10), self.showing, TEXT_SIZE, theme.INK)
