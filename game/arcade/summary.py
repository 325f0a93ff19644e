"""A run in brief, which is all that trophies and high scores know of it."""

from typing import NamedTuple


class Summary(NamedTuple):
    """Stored as a result's `parts`, so fields may only be added at the end, with defaults."""

    cleared: int
    # The last rival met, from 1.
    reached: int
    beaten: int
    hearts: int
    best_box: int
    twists_beaten: int
    # Of the charms held at the end: how many, of how many families, and the most of one family.
    charms: int
    families: int
    most_of_a_family: int
    # 1 more than the least that any target was beaten by, or 0 if none was.
    closest: int
    zeros: int
