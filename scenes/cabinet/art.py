"""The pictures of trophies and crowns."""

from dataclasses import dataclass

import pygame

from game.trophies import SHELVES
from scenes.cabinet.figurines import BRONZE, FIGURINES, GOLD, SILVER, box, crown
from scenes.cast.characters import character_for
from scenes.cast.expressions import Mood
from scenes.cast.figure import Figure, Hat
from scenes.render.art import Art, paint, svg
from scenes.render.colour import Colour
from scenes.render.shapes import placed, shape, stroke

# A trophy's height, in widths.
TALL = 1.14
# Each shelf runs from easier to harder, in three metals.
_METALS = {
    trophy.id: (BRONZE, SILVER, GOLD)[3 * place // len(shelf)]
    for shelf in SHELVES.values()
    for place, trophy in enumerate(shelf)
}
# A trophy that is still to be won has its greys multiplied by the first, and lifted by the second.
_DUSK, _DUSK_LIFT = (72, 64, 104), (34, 28, 66)


@dataclass(eq=False, repr=False)
class TrophyArt(Art):
    """A figure on a plinth, `width` pixels across."""

    trophy: str
    width: int
    won: bool
    has_margin = True

    def render(self) -> pygame.Surface:
        metal, w = _METALS[self.trophy], self.width
        plinth = box(-31, 43, 62, 17, "#5a3320", 3) + box(-35, 39, 70, 8, metal.main, 3)
        plinth += shape("M-14 50.5H14V56H-14Z", metal.light)
        drawing = FIGURINES.get(self.trophy, "") + plinth
        picture = svg(w, round(w * TALL), placed(drawing, x=w / 2, y=w * 0.52, size=w / 100))
        if self.trophy not in FIGURINES:
            self._stand_rival(picture)
        if not self.won:
            picture = pygame.transform.grayscale(picture)
            picture.fill(_DUSK, special_flags=pygame.BLEND_RGB_MULT)
            picture.fill(_DUSK_LIFT, special_flags=pygame.BLEND_RGB_ADD)
        return picture

    def _stand_rival(self, picture: pygame.Surface) -> None:
        """The trophy for beating a rival is that rival, astonished."""
        costume = character_for(self.trophy.removeprefix("beat_")).costume
        die = max(1, round(self.width * 0.59))
        for art in (Figure(costume, Mood.SHOCKED, die, False), Hat(costume, Mood.SHOCKED, die)):
            part = art.render()
            picture.blit(part, part.get_rect(midbottom=(self.width / 2, self.width * 0.93)))


@dataclass(eq=False, repr=False)
class CrownArt(Art):
    """`side` pixels square. With an `outline` it is an empty place for a crown."""

    side: int
    outline: Colour | None = None

    def render(self) -> pygame.Surface:
        drawing = crown(GOLD)
        if self.outline:
            path = "M-33 36L-40 -20L-18 2L0 -32L18 2L40 -20L33 36Z"
            drawing = f'<path d="{path}" {paint("fill", "#00000040")}/>'
            drawing += stroke(path, max(4, 120 / max(self.side, 1)), self.outline, 0.6)
        return svg(
            self.side,
            self.side,
            placed(drawing, x=self.side / 2, y=self.side / 2, size=self.side / 98),
        )
