"""One position at the table. The move that is chosen is judged, and never made."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.catalog import name_players
from game.match import HUMAN, AnyMatch
from game.sitting import SeedKind, Stamp, sitting_at
from game.tables import TableError
from game.thought import conclude
from scenes.context import Context
from scenes.dialogs.question import Answer, Question
from scenes.games.catalog import INFO
from scenes.platform.audio import Sound
from scenes.platform.input.actions import Action, Command, Device, Signal
from scenes.play.advice import Advice, advise
from scenes.play.board import Caption, ExtraButton
from scenes.play.captions import compose_lesson
from scenes.play.layout import PlayLayout
from scenes.play.scene import PlayScene
from scenes.play.why import WhyDialog
from scenes.render.area import Area
from scenes.render.dice import MascotFace
from scenes.ui.frame import Frame
from scenes.ui.key_prompts import Prompt
from scenes.ui.widgets import Link
from scenes.words import N_, _, ngettext
from scenes.words.errors import as_sentence
from scenes.words.phrases import about_points, capital

LEAVE = Prompt(N_("Leave"), N_("Esc"), Command.BACK)


class Puzzle(NamedTuple):
    position: AnyMatch
    title: str
    # Where it leads once it is answered or skipped, and where closing it does.
    onward: Link
    leave: Callable[[], None]
    # Told whether the first answer was right.
    judged: Callable[[bool], None] = lambda solved: None


class PuzzleScene(PlayScene):
    counts = False

    def __init__(self, context: Context, puzzle: Puzzle) -> None:
        self._puzzle, self._answered = puzzle, False
        match = replace(puzzle.position, players=name_players([HUMAN]))
        stamp = Stamp("puzzle", context.today().isoformat(), SeedKind.CHOSEN)
        sitting = sitting_at(match, stamp)
        # Dice that were held for the last roll are let go, or Roll would answer with them.
        loose = (sitting.tray, *sitting.tray.steps_to(match.steps[0].move))[-1]
        super().__init__(context, sitting.arranged(loose), INFO[match.game].board)
        self.controller.referee = self._judge
        self.focus.id = self.board.focus_after_throw()

    def seats_in_view(self, room: int) -> list[int]:
        return [0]

    def title(self) -> str:
        return self.board.progress()

    def extra_buttons(self) -> list[ExtraButton]:
        _key, label, press = self._puzzle.onward
        label = label if self._answered else _("Skip")
        return [*self.board.extra_buttons(), ExtraButton("onward", label, press, ready=True)]

    def key_prompts(self) -> tuple[Prompt, ...]:
        return (*self.board.prompts, LEAVE)

    def pause(self) -> None:
        self._puzzle.leave()

    def handle(self, action: Action) -> bool:
        # It waits for the player anyway, and has nothing to take back.
        return action not in (Signal.PAUSE, Command.UNDO, Command.HELP) and super().handle(action)

    def compose_caption(self, frame: Frame, area: Area, layout: PlayLayout) -> None:
        compose_lesson(frame, area, self._words(frame.device))

    def speech(self, frame: Frame) -> list[str] | None:
        speech = super().speech(frame)
        return speech and [*self._words(frame.device), *speech]

    def _words(self, device: Device) -> Caption:
        if self.board.is_asking:
            return self.board.caption(device)
        state = self.match.state
        left = self.board.roll_button().left
        task = _("What is the best move? Make it, and find out.")
        if not self.match.game.is_race:
            task = ngettext(
                "{count} roll left. Hold dice and roll, or pick a box: which is best?",
                "{count} rolls left. Hold dice and roll, or pick a box: which is best?",
                left,
            )
            task = task if left else _("No rolls left. Which box is best?")
        if self.board.suggested:
            task = _("Best: {move}", move=self.board.say(state, self.board.suggested))
        return Caption(self._puzzle.title, self.captions.refusal or task)

    def _judge(self, move: object) -> None:
        game, state = self.match.game, self.match.state
        try:
            advice = conclude(advise(game, type(self.board), state, move))
        except TableError as error:
            self.context.notices.post(as_sentence(error))
            return
        solved = advice.lost < game.slight
        if not self._answered:
            self._answered = True
            self._puzzle.judged(solved)
        self.play_sound(Sound.BONUS if solved else Sound.ZERO)
        if solved:
            title = _("That's it!") if advice.best == move else _("Just as good!")
            self._explain(advice, title, MascotFace.HAPPY)
            return
        words = _(
            "“{move}” gives up {points}. There is a better move.",
            move=capital(self.board.say(state, move)),
            points=about_points(advice.lost),
        )
        answers = [
            Answer("again", _("Try again")),
            Answer("show me", _("Show me"), lambda: self._give_up(advice)),
        ]
        self.context.stack.push(Question(self.context, _("Not the best"), words, answers))

    def _give_up(self, advice: Advice) -> None:
        self.board.suggested = advice.best
        self._explain(advice, _("The answer"), MascotFace.CURIOUS)

    def _explain(self, advice: Advice, title: str, mood: MascotFace) -> None:
        context, game, links = self.context, self.match.game, [self._puzzle.onward]
        dice = INFO[game].dice_of(self.match.state)
        context.stack.push(WhyDialog(context, game, advice, title, links, dice, mood))
