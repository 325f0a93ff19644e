"""Playing alone: the scoreboard shows the best score, and the caption counts the turns."""

from scenes.play.scene import PlayScene
from scenes.play.scoreboard import Target
from scenes.words import _


class SoloScene(PlayScene):
    def seats_in_view(self, room: int) -> list[int]:
        return [0]

    def score_to_beat(self) -> Target | None:
        if challenge := super().score_to_beat():
            return challenge
        game, own_id = self.match.game, self.controller.sitting.stamp.id
        best = self.context.saves.history().profile(game, without=own_id).best
        if best is None:
            return None
        return Target(_("Best turns") if game.is_race else _("Best"), best)

    def turn_headline(self) -> str:
        return self.board.progress()
