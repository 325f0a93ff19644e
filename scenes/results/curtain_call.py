"""The stage at the end of a run: its nine rivals, and over them the champion or who stopped it."""

from functools import partial

from pygame.math import clamp

from game.arcade.state import State
from scenes.cabinet.crowns import compose_crown
from scenes.cast import banter
from scenes.cast.actor import Actor
from scenes.cast.characters import CAST
from scenes.cast.cues import Cue
from scenes.cast.expressions import Mood
from scenes.cast.figure import ACROSS, HIGH
from scenes.games.arcade.track import compose_verdict
from scenes.render import dice
from scenes.render.area import Area
from scenes.render.colour import faded
from scenes.ui import bubble
from scenes.ui.frame import Frame
from scenes.ui.mascot import Mascot
from scenes.ui.motion import Timeline
from scenes.ui.theme import Space
from scenes.words import _

# The cheer runs along the row this many times, taking so long from one rival to the next.
WAVES, WAVE_SECONDS = 3, 0.09


class CurtainCall:
    def __init__(self, timeline: Timeline, state: State, *, speaks: bool) -> None:
        self._timeline, self._state = timeline, state
        self._cast = [Actor(timeline, character) for character in CAST]
        cue = Cue.TARGET_BEATEN if state.cleared else Cue.TARGET_MISSED
        last = CAST[state.rival]
        self._last = Actor(timeline, last, banter.mood_for(last, cue))
        self.line = _(banter.line(last, cue)) if speaks else ""
        self._champion = Mascot(timeline, dice.MascotFace.THRILLED)
        for actor, surplus in zip(self._cast, state.surpluses, strict=False):
            actor.mood = (
                Mood.THRILLED if state.cleared else Mood.HAPPY if surplus >= 0 else Mood.SMUG
            )

    def start(self) -> None:
        if not self._state.cleared:
            self._last.react(self._last.mood, still=False)
            return
        self._champion.hop(2 * WAVES)
        for beat, actor in enumerate(self._cast * WAVES):
            cheer = partial(actor.react, Mood.THRILLED, still=False)
            self._timeline.after(beat * WAVE_SECONDS, cheer)

    def compose(self, frame: Frame, area: Area) -> None:
        (self._triumph if self._state.cleared else self._stopped)(frame, area)

    def _triumph(self, frame: Frame, area: Area) -> None:
        """The last two rivals stand beside the champion, and the rest in a row below."""
        low, high = area.cut_bottom(area.h * 0.42)
        in_row = len(CAST) - 2
        width = min(low.w / in_row / ACROSS, low.h / HIGH)
        frame.glow(
            high.centred(high.h * 2.2, high.h).inset(0, -high.h * 0.2), faded(frame.theme.gold, 0.6)
        )
        side = min(high.h / 1.75, high.w / 4.2)
        row = high.centred(low.w, high.h)
        left, right = row.cut_left((row.w - side * 1.3) / 2, side * 1.3)
        foot = high.bottom - width * HIGH / 2
        places = [cell.centre for cell in low.centred(width * in_row * 1.4, low.h).columns(in_row)]
        places += [(left.right - width * 0.7, foot), (right.x + width * 0.7, foot)]
        for actor, place in zip(self._cast, places, strict=True):
            actor.compose(frame, place, width)
        centre = (high.centre[0], high.bottom - side * 0.62)
        top = self._champion.compose(frame, centre, side)
        compose_crown(
            frame, Area.around((top[0], top[1] - side * 0.72), side * 0.8, side * 0.8), won=True
        )
        if self.line:
            room = Area(right.x, high.y, right.w, foot - width * HIGH / 2 - high.y)
            if room.h > bubble.HEIGHT and room.w > 160:
                bubble.speech_bubble(frame, room.inset(0, Space.S), places[-1], self.line)

    def _stopped(self, frame: Frame, area: Area) -> None:
        width = min(area.w / len(CAST) / 1.15, area.h * 0.2)
        row, stage = area.cut_bottom(width * HIGH + 10, Space.S)
        for rival, cell in enumerate(row.columns(len(CAST))):
            mark, face = cell.cut_bottom(12, -2)
            self._cast[rival].compose(frame, face.centre, width)
            if rival < len(self._state.surpluses):
                beaten = self._state.surpluses[rival] >= 0
                compose_verdict(frame, mark.centre, clamp(width * 0.5, 14, 20), beaten=beaten)
        width = min(stage.h / HIGH, stage.w * 0.3)
        stage = stage.centred(width * ACROSS + 230 * bool(self.line), stage.h)
        face, room = stage.cut_left(width * ACROSS, bubble.TAIL)
        self._last.compose(frame, face.centre, width)
        if self.line:
            bubble.speech_bubble(frame, room, face.centre, self.line)
