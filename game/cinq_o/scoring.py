"""The Hi/Lo die, and what a Rack is worth under it."""

from enum import IntEnum

LOWEST_TOTAL, HIGHEST_TOTAL = 5, 30
# By how far the total falls short of a perfect 30 or 5. The last row takes all the rest.
ROW_POINTS = (10, 8, 7, 6, 5, 4, 3, 2, 1)


class HiLo(IntEnum):
    """Numbered as the dice formula throws them."""

    LO1 = 1
    LO2 = 2
    LO3 = 3
    HI1 = 4
    HI2 = 5
    HI3 = 6

    @property
    def id(self) -> str:
        return self.name.lower()

    @property
    def high(self) -> bool:
        return self > 3

    @property
    def times(self) -> int:
        return (self - 1) % 3 + 1

    @property
    def arrow(self) -> str:
        return "Hi" if self.high else "Lo"

    def row(self, total: int) -> int:
        short = HIGHEST_TOTAL - total if self.high else total - LOWEST_TOTAL
        return min(short, len(ROW_POINTS) - 1)

    def points(self, total: int) -> int:
        return ROW_POINTS[self.row(total)] * self.times
