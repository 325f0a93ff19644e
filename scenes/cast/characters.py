"""Who the rivals are. Another one needs a Look, an entry here and a script in `lines`."""

from dataclasses import dataclass

from scenes.cast import looks
from scenes.cast.expressions import Mood
from scenes.render.colour import Colour


@dataclass(frozen=True, eq=False)
class Character:
    level: str
    # From 0, the highest, to 3.
    voice: int
    look: looks.Look
    # How it takes being noticed in a menu.
    keen: Mood

    @property
    def colour(self) -> Colour:
        """Bright enough for text on a dark background."""
        return self.look.skin.main


PIP = Character("easy", 0, looks.PIP, Mood.THRILLED)
DOT = Character("normal", 1, looks.DOT, Mood.HAPPY)
BARON = Character("hard", 2, looks.BARON, Mood.SMUG)
REX = Character("master", 3, looks.REX, Mood.SMUG)
CAST = (PIP, DOT, BARON, REX)

_BY_LEVEL = {character.level: character for character in CAST} | {"perfect": REX}


def character_for(level: str) -> Character:
    return _BY_LEVEL[level]
