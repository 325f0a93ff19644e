"""The lines of the statistics that set a player's average in each box beside perfect play's."""

from game.five_dice.boxes import BOXES, LOWER, UPPER
from scenes.play.board import Average

AVERAGES = (
    *(Average(box, box.title) for box in UPPER),
    Average(len(BOXES), "Upper bonus won", ".0%"),
    *(Average(box, box.title) for box in LOWER),
)
