"""Playing alone: the scoreboard shows a score to beat, and the caption counts the turns."""

from collections.abc import Sequence

from game.daily import day_of
from game.events import Event
from game.medals import MEDALS, Medal
from game.thought import conclude
from scenes.play.scene import PlayScene
from scenes.play.scoreboard import Target
from scenes.progress.medals import NAMES, marks_on
from scenes.words import _


class SoloScene(PlayScene):
    def seats_in_view(self, room: int) -> list[int]:
        return [0]

    def score_to_beat(self) -> Target | None:
        if challenge := super().score_to_beat():
            return challenge
        if self.controller.sitting.setup.daily:
            return self._next_medal()
        game, own_id = self.match.game, self.controller.sitting.stamp.id
        best = self.context.saves.history().profile(game, without=own_id).best
        if best is None:
            return None
        return Target(_("Best turns") if game.is_race else _("Best"), best)

    def turn_headline(self) -> str:
        return self.board.progress()

    def on_events(self, events: Sequence[Event]) -> None:
        super().on_events(events)
        if self.controller.sitting.setup.daily:
            self.scoreboard.target = self.score_to_beat()

    def _next_medal(self) -> Target | None:
        """The next to be passed, or in a race the best that is still in reach."""
        match, day = self.match, day_of(self.match.seed)
        if day is None or self.controller.sitting.stamp.assisted:
            return None
        marks, state = conclude(marks_on(match.game, day)), match.state
        if not match.game.is_race:
            medal = MEDALS[min(marks.medal_for(state.totals[0]), Medal.SILVER)]
            return Target(_(NAMES[medal]), marks.of(medal))
        medal = marks.medal_for(state.turns[0] + (not state.finished)) or Medal.BRONZE
        return Target(_("{medal} turns", medal=_(NAMES[medal])), marks.of(medal))
