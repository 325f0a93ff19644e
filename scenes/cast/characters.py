"""Who the rivals are. Each has an entry here, a Costume in `looks` and a script in `lines`."""

from dataclasses import dataclass

from scenes.cast.costume import Costume
from scenes.cast.costumes import baron, bones, dot, gusto, hocus, lola, pip, rex, widget
from scenes.cast.expressions import Mood
from scenes.render.colour import Colour
from scenes.words import N_


@dataclass(frozen=True, eq=False)
class Character:
    # These two are in English: show them through `_`.
    name: str
    about: str
    # From 0, the highest, to 3.
    voice: int
    costume: Costume
    # How it takes being noticed in a menu.
    keen: Mood
    # The computer player that it stands for. Those that appear only in Arcade have none.
    level: str = ""

    @property
    def colour(self) -> Colour:
        """Bright enough for text on a dark background."""
        return self.costume.skin.main


PIP = Character(N_("Pip"), N_("A keen kid in a lucky cap"), 0, pip.COSTUME, Mood.THRILLED, "easy")
GUSTO = Character(N_("Gusto"), N_("A chef who loves a good roll"), 2, gusto.COSTUME, Mood.HAPPY)
BONES = Character(N_("Bones"), N_("A pirate who gets seasick"), 3, bones.COSTUME, Mood.SMUG)
DOT = Character(N_("Dot"), N_("A sweet old lady with a past"), 1, dot.COSTUME, Mood.HAPPY, "normal")
WIDGET = Character(
    N_("Widget"), N_("A robot trying out feelings"), 0, widget.COSTUME, Mood.THRILLED
)
HOCUS = Character(N_("Hocus"), N_("A wizard with a leaky wand"), 2, hocus.COSTUME, Mood.SMUG)
LOLA = Character(N_("Lola"), N_("The queen of rock and roll"), 1, lola.COSTUME, Mood.THRILLED)
BARON = Character(N_("Baron"), N_("His own greatest admirer"), 2, baron.COSTUME, Mood.SMUG, "hard")
REX = Character(N_("Rex"), N_("A king of few words"), 3, rex.COSTUME, Mood.SMUG, "master")
# In the order that an Arcade run meets them. Every third ends a floor.
CAST = (PIP, GUSTO, BONES, DOT, WIDGET, HOCUS, LOLA, BARON, REX)

_BY_LEVEL = {character.level: character for character in CAST if character.level} | {"perfect": REX}


def character_for(level: str) -> Character:
    return _BY_LEVEL[level]
