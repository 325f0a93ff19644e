"""What perfect play averages in each box, from `python -m tools.benchmarks.boxes`."""

from game.five_dice.boxes import BOXES, LOWER, UPPER
from scenes.table.board import Average

_PERFECT = (1.9, 5.3, 8.6, 12.2, 15.6, 19.1, 21.6, 13.1, 22.6, 29.5, 33.0, 17.0, 22.0)

AVERAGES = (
    *(Average(box, box.title, _PERFECT[box]) for box in UPPER),
    Average(len(BOXES), "Upper bonus won", 0.68, ".0%"),
    *(Average(box, box.title, _PERFECT[box]) for box in LOWER),
)
