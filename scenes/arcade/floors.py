"""The way up: three floors of three rivals, with their targets and this floor's twist."""

import math

from pygame.math import Vector2, clamp

from game.arcade.state import FLOORS, RIVALS, RIVALS_A_FLOOR, State
from scenes.cast.actor import Actor
from scenes.cast.characters import CAST
from scenes.cast.expressions import Mood
from scenes.cast.figure import HIGH
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.games.arcade import names, words
from scenes.games.arcade.pictures import TwistBadge
from scenes.games.arcade.track import compose_hearts, compose_verdict
from scenes.platform.input.actions import Action, Command
from scenes.render.area import Area
from scenes.render.colour import faded, mixed
from scenes.render.fonts import Typeface
from scenes.render.sprites import Align
from scenes.ui import widgets
from scenes.ui.frame import Frame
from scenes.ui.motion import Tween, ease_in_out
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _

CLIMB_SECONDS = 0.7
# The rooms' walls, from the ground up.
WALLS = ("#14555a", "#5c1f55", "#62400f")


class FloorsDialog(Dialog):
    default_focus = "go"

    def __init__(self, context: Context, state: State, *, climbing: bool = False) -> None:
        """If `climbing`, the light moves up from the last rival."""
        super().__init__(context)
        self._state, self._climbing = state, climbing
        self._climb = Tween(self.timeline, 1)
        self._actors = [Actor(self.timeline, character) for character in CAST]
        for actor, surplus in zip(self._actors, state.surpluses, strict=False):
            actor.mood = Mood.SHOCKED if surplus >= 0 else Mood.SMUG

    def enter(self) -> None:
        super().enter()
        still, here = self.context.settings.reduced_motion, self._actors[self._state.rival]
        here.react(here.character.keen, still=still)
        if self._climbing and not still:
            self._climb.play(CLIMB_SECONDS, ease_in_out, delay=0.15)

    def handle(self, action: Action) -> bool:
        if action is Command.ROLL:
            self.close()
            return True
        return super().handle(action)

    def speech(self, frame: Frame) -> list[str] | None:
        state = self._state
        ahead = (
            _("{rival}: target {points}.", rival=words.rival_name(rival), points=target)
            for rival, target in enumerate(state.balance.targets)
            if rival >= state.rival
        )
        return [self._title, words.hearts(state), words.twist(state, state.rival), " ".join(ahead)]

    @property
    def _title(self) -> str:
        if not self._state.paid:
            return _("Nine targets to beat")
        if self._climbing:
            return _("Floor {number}: a fresh card", number=self._state.floor + 1)
        return _("Floor {number} of {floors}", number=self._state.floor + 1, floors=FLOORS)

    def compose(self, frame: Frame) -> None:
        body = self.reading_panel(frame, self._title)
        if frame.tall:
            side, tower = body.cut_bottom(clamp(body.h * 0.27, 136, 170), Space.L)
        else:
            side, tower = body.cut_right(body.w * 0.3, Space.XL)
        storeys = tower.rows(FLOORS, Space.M)[::-1]
        for storey, wall in zip(storeys, WALLS, strict=True):
            frame.panel(storey, Radius.CONTROL, mixed(wall, frame.theme.night, 0.45), wall)
        rooms = [room for storey in storeys for room in storey.inset(3).columns(RIVALS_A_FLOOR, 3)]
        self._light(frame, rooms)
        for rival in range(RIVALS):
            self._room(frame, rooms[rival], rival)
        self._beside(frame, side)

    def _light(self, frame: Frame, rooms: list[Area]) -> None:
        here, share = rooms[self._state.rival], self._climb.value
        start = Vector2(rooms[max(0, self._state.rival - 1)].centre)
        x, y = start.lerp(here.centre, share)
        lit = Area.around((x, y - math.sin(math.pi * share) * 12), here.w, here.h)
        frame.panel(lit, Radius.CONTROL - 2, faded(frame.theme.gold, 0.14))
        frame.outline(lit, Radius.CONTROL - 2, frame.theme.gold, 2.6)

    def _room(self, frame: Frame, area: Area, rival: int) -> None:
        state, theme = self._state, frame.theme
        upright = area.h > area.w * 0.8
        text, stage = (
            area.inset(0, 2).cut_bottom(38)
            if upright
            else area.cut_right(area.w * 0.49, area.w * 0.03)
        )
        width = min(stage.w / 1.3, (stage.h - 2) / HIGH)
        self._actors[rival].compose(frame, stage.centre, width)
        size = Text.LABEL if upright else clamp(text.h * 0.3, Text.LABEL, Text.TITLE)
        name, target = text.centred(text.w - 4, size + 18).cut_top(16)
        # Centred beside its face, it would lie as near to the next rival's.
        align, points = Align.CENTRE if upright else Align.LEFT, state.balance.targets[rival]
        frame.text(name, words.rival_name(rival), Text.SMALL, theme.text, Typeface.BOLD, align)
        frame.text(target, str(points), size, theme.gold_pale, Typeface.DISPLAY, align)
        side = clamp(area.h * 0.26, 18, 28)
        if rival < len(state.surpluses):
            corner = (area.x + side * 0.6, area.y + side * 0.6)
            compose_verdict(frame, corner, side * 0.85, beaten=state.surpluses[rival] >= 0)
        elif twist := state.twist_of(rival):
            corner = (area.x + side * 0.7, area.y + side * 0.7)
            frame.place(TwistBadge(twist.id, frame.px(side * 1.25)), corner)

    def _beside(self, frame: Frame, area: Area) -> None:
        state, theme = self._state, frame.theme
        foot, note = area.cut_bottom(clamp(area.h * 0.2, 46, 56), Space.L)
        if frame.tall:
            hearts, foot = foot.cut_left(foot.w * 0.32, Space.XL)
        else:
            hearts, note = note.cut_top(clamp(note.h * 0.14, 22, 40), Space.L)
        compose_hearts(frame, hearts.centred(hearts.h * 3.4, hearts.h), state.hearts)
        frame.panel(note, Radius.CONTROL, theme.glass)
        note, twist = note.inset(Space.L), state.twists[state.floor]
        side = min(note.h, 72) if frame.tall else clamp(note.h - 100, 36, 96)
        if not frame.tall:
            note = note.centred(note.w, side + 104)
        badge, note = note.cut_left(side, Space.XL) if frame.tall else note.cut_top(side, Space.S)
        frame.place(TwistBadge(twist.id, frame.px(side)), badge.centre)
        name, line = note.cut_top(22, Space.XS)
        align = Align.LEFT if frame.tall else Align.CENTRE
        frame.text(name, names.name(twist), Text.BUTTON, theme.gold, Typeface.DISPLAY, align)
        frame.paragraph(line, words.twist(state, state.rival), Text.BODY, theme.text, align)
        widgets.button(frame, foot, "go", _("Play"), self.close, theme.primary_key, size=Text.TITLE)
