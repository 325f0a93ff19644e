"""A game's name over its mascot and an arc of dice, which tumble in."""

from scenes.games.info import Logo
from scenes.render.area import Area
from scenes.render.art import Lettering
from scenes.render.dice import Mood
from scenes.ui.frame import Frame
from scenes.ui.mascot import Mascot
from scenes.ui.motion import Timeline
from scenes.ui.theme import Space, Text
from scenes.ui.throw import Throw
from scenes.words import _


class LogoView:
    def __init__(self, design: Logo, timeline: Timeline) -> None:
        self._design = design
        self._throw = Throw(len(design.dice), timeline)
        self._mascot = Mascot(timeline, Mood.HAPPY)

    def tumble_in(self) -> None:
        self._throw.start(range(len(self._design.dice)), lambda: None)
        self._mascot.hop(2)

    def compose(self, frame: Frame, area: Area) -> None:
        words = self._design.words
        # The words go one above another where that lets them be larger.
        lines = len(words) if area.h > area.w * 0.72 else 1
        letters = sum(len(word) for word, _colours in words) / lines
        size = min(area.w / (letters * 0.64 + 0.5), (area.h - 26) / (lines + 1.4))
        die = min(area.w / 6.4, size * 0.85)
        whole = area.centred(area.w, size * lines + die * 1.7 + 26)
        frame.glow(whole, frame.theme.felt_glow)
        name, rest = whole.cut_top(size * lines)
        side_by_side = name.centred(size * 0.64 * letters, name.h).columns(len(words))
        for (word, colours), place in zip(
            words, name.rows(lines) if lines > 1 else side_by_side, strict=True
        ):
            frame.place(Lettering(word, frame.px(size), *colours, frame.theme.night), place.centre)
        motto, row = rest.cut_bottom(18, Space.M)
        self._dice(frame, row.centred(die * 6.1, row.h), die)
        frame.text(motto, _(self._design.motto), Text.BODY, frame.theme.felt_text)

    def _dice(self, frame: Frame, area: Area, die: float) -> None:
        slots = area.columns(5)
        middle = slots.pop(2)
        for position, ((skin, face), slot) in enumerate(zip(self._design.dice, slots, strict=True)):
            centre = slot.moved(
                die * (-0.1 if position < 2 else 0.1), die * (0.2 if position in (1, 2) else 0.02)
            ).centre
            self._throw.draw(frame, position, centre, die * 0.92, face, skin)
        self._mascot.compose(frame, middle.moved(0, die * 0.06).centre, die * 1.26)
