"""Playing against the computer. Its moves are made and paced by play/turn_controller.py."""

from scenes.play.scene import PlayScene


class VersusScene(PlayScene):
    def seats_in_view(self, room: int) -> list[int]:
        """Both, side by side, for the whole game."""
        return [0, 1]

    def turn_headline(self) -> str:
        counts_turns = self.controller.persons_turn and not self.match.game.is_race
        return self.board.progress() if counts_turns else ""
