"""The Crowns tab: the crowns held against each rival in each game, and what each one takes."""

from collections.abc import Sequence

from pygame.math import clamp

from game.catalog import GAMES
from game.trophies import CROWNS, Crown, Earnings
from game.trophies.crowns import BIG_MARGIN, RIVALS, Feat
from scenes.cabinet.crowns import compose_crown
from scenes.cabinet.words import crown_name
from scenes.cast.actor import Actor
from scenes.cast.characters import character_for
from scenes.cast.expressions import Mood
from scenes.cast.figure import ACROSS, HIGH
from scenes.render.area import Area
from scenes.render.fonts import Typeface
from scenes.ui.frame import Frame
from scenes.ui.motion import Timeline
from scenes.ui.theme import Radius, Space, Text
from scenes.words import _
from scenes.words.names import level_name, rival_name
from scenes.words.phrases import listed

# By how many of a rival's crowns the player has taken.
MOODS = (Mood.SMUG, Mood.CALM, Mood.CALM, Mood.WORRIED, Mood.WORRIED, Mood.WORRIED, Mood.SHOCKED)
# Of one game's table, upright.
TALLEST = 260


class CrownTable:
    def __init__(self, earnings: Earnings, games: Sequence[str], timeline: Timeline) -> None:
        self._games = games
        self._won = [crown for crown in earnings.crowns_won if crown.game in games]
        self.count = len(self._won), sum(crown.game in games for crown in CROWNS)
        self._rivals = {
            level: Actor(timeline, character_for(level), MOODS[len(self._won_from(level))])
            for level in RIVALS
        }

    def compose(self, frame: Frame, area: Area) -> None:
        """A column for each rival, and a row for each crown."""
        note = _("Games with hints or a chosen seed win no crowns or trophies.")
        foot, area = area.cut_bottom(frame.paragraph_height(note, Text.TINY, area.w), Space.S)
        frame.paragraph(foot, note, Text.TINY, frame.theme.text_soft)
        if frame.tall:
            faces, area = area.cut_top(area.h * 0.2, Space.S)
            self._faces(frame, faces.inset(Space.M, 0))
            area = area.cut_top(min(area.h, TALLEST * len(self._games)))[0]
        places = (area.rows if frame.tall else area.columns)(len(self._games), Space.L)
        for game, place in zip(self._games, places, strict=True):
            self._game(frame, place, game)

    def speech(self) -> str:
        said = []
        for game in self._games:
            won = listed(crown_name(crown) for crown in self._won if crown.game == game)
            said.append(
                _(
                    "{game}: each rival has a crown for a win, a win by {margin} and three wins "
                    "running. You have: {crowns}.",
                    game=GAMES[game].title,
                    margin=BIG_MARGIN[game],
                    crowns=won or _("none yet"),
                )
            )
        return " ".join(said)

    def _game(self, frame: Frame, area: Area, game: str) -> None:
        theme = frame.theme
        frame.panel(area, Radius.CARD, theme.glass)
        heading, area = area.inset(Space.M).cut_top(clamp(area.h * 0.12, 20, 30))
        frame.text(heading, GAMES[game].title, Text.LABEL, theme.gold, Typeface.DISPLAY)
        if not frame.tall:
            faces, area = area.cut_top(area.h * 0.42, Space.S)
            self._faces(frame, faces)
        takes = (_("A win"), _("Win by {margin}", margin=BIG_MARGIN[game]), _("3 in a row"))
        for feat, row in zip(Feat, area.rows(len(Feat), Space.XS), strict=True):
            frame.panel(row, Radius.MEDIUM, theme.night)
            label, cells = _columns(row)
            label = label.inset(Space.S, 0)
            size = Text.SMALL if label.w > 90 else Text.TINY
            high = frame.paragraph_height(takes[feat], size, label.w)
            frame.paragraph(label.centred(label.w, high), takes[feat], size, theme.text)
            for level, cell in zip(RIVALS, cells, strict=True):
                won = Crown(game, level, feat) in self._won
                compose_crown(frame, cell.inset(Space.S, 3).centred(40, 40), won=won)

    def _faces(self, frame: Frame, area: Area) -> None:
        for (level, rival), cell in zip(self._rivals.items(), _columns(area)[1], strict=True):
            names, cell = cell.cut_bottom(31)
            name, below = names.cut_top(17)
            width = min(cell.w / ACROSS, cell.h / HIGH)
            rival.compose(frame, (cell.centre[0], cell.bottom - width * HIGH / 2), width)
            frame.text(name, rival_name(level), Text.SMALL, frame.theme.text, Typeface.DISPLAY)
            frame.text(below, level_name(level), Text.TINY, frame.theme.text)

    def _won_from(self, level: str) -> list[Crown]:
        return [crown for crown in self._won if crown.level == level]


def _columns(row: Area) -> tuple[Area, list[Area]]:
    label, rest = row.cut_left(row.w * 0.28)
    return label, rest.columns(len(RIVALS))
