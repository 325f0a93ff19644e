"""The cast in a row under the logo. They bob, blink and take turns to speak."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from game.trophies import Crowns
from scenes.cabinet.crowns import compose_crowns
from scenes.cast.actor import Actor
from scenes.cast.banter import line
from scenes.cast.characters import CAST, character_for
from scenes.cast.cues import Cue
from scenes.cast.expressions import Mood
from scenes.cast.figure import ACROSS, HIGH
from scenes.render.area import Area
from scenes.render.colour import faded
from scenes.render.fonts import Typeface
from scenes.title.entrance import Entrance
from scenes.ui.bubble import speech_bubble
from scenes.ui.frame import Control, Frame
from scenes.ui.motion import Timeline, overshoot
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _
from scenes.words.names import level_name, rival_name

FIRST_TURN, TURN_SECONDS, SPEAKING_SECONDS = 3.5, 4.5, 3.0
BLINK_EVERY, BLINK_SECONDS = 3.1, 0.14
# The room for a speech bubble, and for a name with its level.
BUBBLE, PLATE = 28, 38
CROWNS = 16


class LineUp:
    def __init__(
        self, crowns: Mapping[str, Crowns], clock: Timeline, press: Callable[[str], None]
    ) -> None:
        """`crowns` is by level. With none they are only Arcade's rivals, and have no levels."""
        self._crowns, self._clock, self._press = crowns, clock, press
        levels = crowns or [character.level for character in CAST if character.level]
        self._actors = {f"cast:{level}": Actor(clock, character_for(level)) for level in levels}
        self._hovered: str | None = None
        self._speaker: Actor | None = None
        self._saying = ""
        self._turns = 0
        self._next_turn = clock.now + FIRST_TURN
        self._quiet_at = 0.0

    @property
    def speaking(self) -> bool:
        return bool(self._saying)

    def update(self, hovered: str | None, *, banter: bool) -> None:
        """Whoever the mouse has just found speaks at once, and otherwise each in turn."""
        found, self._hovered = hovered != self._hovered, hovered
        if found and hovered in self._actors:
            self._spotlight(self._actors[hovered], banter=banter)
        elif self._clock.now >= self._next_turn:
            actors = list(self._actors.values())
            self._spotlight(actors[self._turns % len(actors)], banter=banter)
            self._turns += 1
        elif self._clock.now >= self._quiet_at:
            self.hush()

    def hush(self) -> None:
        if self._speaker:
            self._speaker.react(Mood.CALM, still=True)
        self._speaker, self._saying = None, ""

    def _spotlight(self, actor: Actor, *, banter: bool) -> None:
        self.hush()
        actor.react(actor.character.keen, still=False)
        self._speaker, self._saying = actor, line(actor.character, Cue.GREETING) if banter else ""
        self._quiet_at = self._clock.now + SPEAKING_SECONDS
        self._next_turn = self._clock.now + TURN_SECONDS

    def compose(
        self, frame: Frame, area: Area, entrance: Entrance, now: float, *, asleep: bool
    ) -> None:
        """A bubble goes in the BUBBLE units above `area`."""
        plate_height = (PLATE if area.h > 120 else 20) + CROWNS if self._crowns else 20
        width = min(area.w / len(self._actors) / ACROSS, (area.h - plate_height) / HIGH)
        cells = area.centred(len(self._actors) * width * 1.62, area.h).columns(len(self._actors))
        for order, ((key, actor), cell) in enumerate(zip(self._actors.items(), cells, strict=True)):
            character, lit = actor.character, key in frame.highlights
            name = rival_name(character.level)
            frame.controls.append(
                Control(
                    key, cell, name, partial(self._press, actor.character.level), focusable=False
                )
            )
            if not (arrived := entrance.share(0.46 + order * 0.08)):
                continue
            plate = cell.cut_bottom(plate_height)[0]
            self._plate(frame, plate.centred(min(plate.w - Space.M, 96), plate.h), actor)
            bob = 0.018 * (1 + math.sin(now * (2.6 - 0.35 * character.voice) + order * 1.7))
            lift = bob + 0.35 * (1 - overshoot(arrived))
            centre = (cell.centre[0], plate.y + 2 - width * (HIGH / 2 + lift))
            blinks = (now + order * 0.7 + 0.5) % (BLINK_EVERY + order * 0.45) < BLINK_SECONDS
            face = character.keen if lit else actor.mood
            actor.compose(
                frame, centre, width, face=face, blinking=(blinks or asleep) and face is Mood.CALM
            )
            if actor is self._speaker and self._saying:
                room = Area(area.x, area.y - BUBBLE, area.w, BUBBLE - Space.XS)
                speech_bubble(frame, room, cell.centre, _(self._saying))

    def _plate(self, frame: Frame, area: Area, actor: Actor) -> None:
        level, theme = actor.character.level, frame.theme
        frame.panel(area, Radius.MEDIUM + 2, faded(theme.night, 0.72))
        area = area.inset(Space.S, Space.XS)
        if self._crowns:
            crowns, area = area.cut_bottom(CROWNS)
            compose_crowns(frame, crowns, self._crowns[level])
        if area.h > 30:
            below, area = area.cut_bottom(16)
            frame.text(below, level_name(level), Text.TINY, theme.text)
        size = min(Text.BODY, area.h - 2)
        frame.text(area, rival_name(level), size, actor.character.colour, Typeface.DISPLAY)
