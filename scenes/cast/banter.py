"""How a rival takes each moment of a game: with what face, and in what words."""

import random

from scenes.cast.characters import Character
from scenes.cast.cues import Cue
from scenes.cast.expressions import Mood
from scenes.cast.lines import SCRIPTS


class Bag:
    """Deals every line once before any comes again, and never the same twice running."""

    def __init__(self, lines: tuple[str, ...]) -> None:
        self._lines = lines
        self._left: list[str] = []
        self._last = ""

    def deal(self) -> str:
        if not self._left:
            self._left = random.sample(self._lines, len(self._lines))
            if self._left[-1] == self._last:
                self._left.reverse()
        self._last = self._left.pop()
        return self._last


_BAGS = {
    (character, cue): Bag(reaction.lines)
    for character, script in SCRIPTS.items()
    for cue, reaction in script.items()
}


def mood_for(character: Character, cue: Cue) -> Mood:
    return SCRIPTS[character][cue].mood


def line(character: Character, cue: Cue) -> str:
    """The next line from the bag, so call it once for each thing said, and not while drawing.

    Pass it to `_` when it is shown, as the language may change meanwhile.
    """
    return _BAGS[character, cue].deal()
