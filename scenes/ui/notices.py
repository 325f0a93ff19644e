"""Short messages that lie over the screen, wherever they cover no control."""

import math
from dataclasses import dataclass

from scenes.render.area import Area
from scenes.render.fonts import ELLIPSIS
from scenes.ui.frame import LINE_HEIGHT, Frame
from scenes.ui.theme import Radius, Space

SECONDS = 7.0
# A notice that gave way to a newer one sooner than this comes back afterwards.
READ_SECONDS = 1.5
MAX_WAITING = 4
TEXT_SIZES = (14, 12)
WIDEST, NARROWEST, LOWEST = 540, 110, 24
# Between the panel's edge and its text, across and down; and between the panel and a control.
PADDING, CLEARANCE = (10, 4), 3


@dataclass
class Notice:
    text: str
    shown_for: float = 0
    # Where it does not all fit at once, it is shown in parts.
    parts: int = 1
    # Where it is on the screen. It moves only if it would cover a control.
    room: Area | None = None

    @property
    def part(self) -> int:
        return int(self.shown_for / self._seconds_a_part)

    @property
    def _seconds_a_part(self) -> float:
        return max(SECONDS / self.parts, SECONDS / 2)


class Notices:
    def __init__(self) -> None:
        # The last is the newest, and is the one that shows.
        self._waiting: list[Notice] = []
        self._frame_area: Area | None = None

    @property
    def showing(self) -> str | None:
        return self._waiting[-1].text if self._waiting else None

    def post(self, text: str) -> None:
        unread = [n for n in self._waiting if n.shown_for < READ_SECONDS and n.text != text]
        self._waiting = [*unread, Notice(text)][-MAX_WAITING:]

    def withdraw(self, text: str) -> None:
        self._waiting = [notice for notice in self._waiting if notice.text != text]

    def clear(self) -> None:
        self._waiting = []

    def update(self, elapsed: float) -> bool:
        """Returns whether there is something else to show."""
        if not self._waiting:
            return False
        notice = self._waiting[-1]
        part = notice.part
        notice.shown_for += elapsed
        if notice.part >= notice.parts:
            self._waiting.pop()
        return notice.part != part

    def compose(self, frame: Frame) -> None:
        if not self._waiting:
            return
        notice = self._waiting[-1]
        taken = [control.area for control in frame.controls]
        taken += filter(None, [frame.field_area])
        room = notice.room if frame.area == self._frame_area else None
        if room is None or any(map(room.overlaps, taken)):
            room = _best_room(frame, notice.text, taken)
        notice.room, self._frame_area = room, frame.area
        size, lines, fitting = _set(frame, notice.text, room)
        notice.parts = math.ceil(len(lines) / fitting)
        rest = lines[min(notice.part, notice.parts - 1) * fitting :]
        shown = list(rest[:fitting])
        if len(rest) > fitting:
            shown[-1] += ELLIPSIS
        w = max(frame.text_width(line, size) for line in shown) + 2 * PADDING[0] + 6
        h = len(shown) * size * LINE_HEIGHT
        area = room.cut_top(min(room.h, h + 18))[0].centred(w, room.h)
        frame.panel(area.inset(-2), Radius.CONTROL, frame.theme.shadow)
        frame.panel(area, Radius.CONTROL, frame.theme.gold_pale)
        for line, row in zip(shown, area.centred(area.w, h).rows(len(shown)), strict=True):
            frame.text(row, line, size, frame.theme.ink)
        notice.room = room.cut_top(area.h)[0]


def _set(frame: Frame, text: str, room: Area) -> tuple[float, tuple[str, ...], int]:
    """The size of `text` in `room`, its lines, and how many of them fit at a time."""
    inner = room.centred(WIDEST, room.h).inset(*PADDING)
    for size in TEXT_SIZES:
        lines, fitting = frame.lines(text, size, inner.w), int(inner.h / (size * LINE_HEIGHT))
        if len(lines) <= fitting:
            break
    return size, lines, max(1, fitting)


def _best_room(frame: Frame, text: str, taken: list[Area]) -> Area:
    """The place that shows most at once. Of equals: one wide enough to read, then the highest."""

    def drawbacks(room: Area) -> tuple[int, bool, float, float]:
        _, lines, fitting = _set(frame, text, room)
        return math.ceil(len(lines) / fitting), len(lines) > 4, room.y, -room.w

    whole = frame.area.inset(Space.M)
    return min(_free_rooms(whole, taken), key=drawbacks, default=whole)


def _free_rooms(whole: Area, taken: list[Area]) -> set[Area]:
    """Every rectangle that is clear of what is `taken`, and large enough for a line of text."""
    rooms = {whole}
    for area in (each.inset(-CLEARANCE) for each in taken):
        for room in [room for room in rooms if room.overlaps(area)]:
            rooms.remove(room)
            around = (
                room.cut_top(area.y - room.y)[0],
                room.cut_bottom(room.bottom - area.bottom)[0],
                room.cut_left(area.x - room.x)[0],
                room.cut_right(room.right - area.right)[0],
            )
            rooms.update(part for part in around if part.w >= NARROWEST and part.h >= LOWEST)
    return rooms
