"""Rectangles in layout units, and the ways to cut them up."""

from typing import NamedTuple

Point = tuple[float, float]


class Area(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Area":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Area") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Area":
        x, y, w, h = self
        down = across if down is None else down
        return Area(x + across, y + down, w - 2 * across, h - 2 * down)

    def moved(self, across: float, down: float) -> "Area":
        x, y, w, h = self
        return Area(x + across, y + down, w, h)

    def centred(self, w: float, h: float) -> "Area":
        """The middle of this area, no larger than `w` by `h`."""
        return Area.around(self.centre, min(w, self.w), min(h, self.h))

    def cut_top(self, cut: float, gap: float = 0) -> tuple["Area", "Area"]:
        """Returns the piece cut off and the rest, as all the cuts do."""
        x, y, w, h = self
        return Area(x, y, w, cut), Area(x, y + cut + gap, w, h - cut - gap)

    def cut_bottom(self, cut: float, gap: float = 0) -> tuple["Area", "Area"]:
        x, y, w, h = self
        return Area(x, y + h - cut, w, cut), Area(x, y, w, h - cut - gap)

    def cut_left(self, cut: float, gap: float = 0) -> tuple["Area", "Area"]:
        x, y, w, h = self
        return Area(x, y, cut, h), Area(x + cut + gap, y, w - cut - gap, h)

    def cut_right(self, cut: float, gap: float = 0) -> tuple["Area", "Area"]:
        x, y, w, h = self
        return Area(x + w - cut, y, cut, h), Area(x, y, w - cut - gap, h)

    def rows(self, count: int, gap: float = 0) -> list["Area"]:
        h = (self.h - gap * (count - 1)) / count
        return [Area(self.x, self.y + n * (h + gap), self.w, h) for n in range(count)]

    def columns(self, count: int, gap: float = 0) -> list["Area"]:
        w = (self.w - gap * (count - 1)) / count
        return [Area(self.x + n * (w + gap), self.y, w, self.h) for n in range(count)]

    def grid(self, rows: int, columns: int, gap: float = 0) -> list["Area"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]
