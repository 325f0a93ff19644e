"""A long list, shown a page at a time."""

import math

from scenes.render.area import Area
from scenes.ui import widgets
from scenes.ui.frame import Frame


class Paging:
    def __init__(self) -> None:
        # An item on the open page. A page number would not survive a resize.
        self.anchor = 0

    def compose(
        self, frame: Frame, arrows: Area, area: Area, row_height: float, items: int
    ) -> list[tuple[int, Area]]:
        """Draws the `arrows`. Returns the number of each item on this page, and its row."""
        per_page = max(1, int(area.h // row_height))
        here, pages = self.anchor // per_page, max(1, math.ceil(items / per_page))

        def turn(by: int) -> None:
            self.anchor = (here + by) % pages * per_page

        widgets.pager(frame, arrows, here, pages, turn)
        return list(zip(range(here * per_page, items), area.rows(per_page), strict=False))
