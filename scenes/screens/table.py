"""The table, for a solo game, one against the computer, or any other seating."""

from collections.abc import Callable
from functools import partial

from game.errors import IllegalMoveError, as_sentence
from game.sitting import AnySitting
from scenes.host.actions import Action, Command, Phase, Pointer, Signal
from scenes.host.audio import Sound
from scenes.screens.base import Screen
from scenes.screens.pause import Pause
from scenes.screens.question import Answer, Question
from scenes.stage import Stage
from scenes.table import felt
from scenes.table.adviser import Adviser
from scenes.table.board import Caption, Extra
from scenes.table.boards import BOARDS
from scenes.table.dealer import Dealer
from scenes.table.layout import Layout, table_layout
from scenes.table.scoreboard import Scoreboard
from scenes.table.words import owns
from scenes.ui import theme, widgets
from scenes.ui.area import Area
from scenes.ui.celebration import Celebration, Cheer
from scenes.ui.fonts import Typeface
from scenes.ui.icons import Icon
from scenes.ui.page import Align, Control, Memo, Page
from scenes.ui.widgets import Prompt

# A second press this soon after the first is a bounce, not a wish.
BOUNCE_SECONDS = 0.25
# Presses meant to hurry the computer must not spend the rolls of the turn that follows.
AFTER_HURRY_SECONDS = 2.5
HINT = Prompt("Hint", "H", "Y")
SHARED_PROMPTS = (Prompt("Undo", "U", "LB"), Prompt("Pause", "Esc", "Start"))


class Table(Screen):
    home = "roll"

    def __init__(self, stage: Stage, sitting: AnySitting) -> None:
        super().__init__(stage)
        match = sitting.match
        self.dealer = Dealer(stage, sitting, self._changed)
        self.board = BOARDS[match.game](self)
        self._scoreboard = Scoreboard(self.timeline, match, _to_beat(stage, sitting))
        self._celebration = Celebration(self.timeline)
        self.adviser = Adviser(self.board, stage.notices.post)
        self._footer = Memo[None]()
        self._refusal = ""
        self._viewed: int | None = None
        self._since_roll = self._since_move = BOUNCE_SECONDS
        self._since_hurry = AFTER_HURRY_SECONDS
        self._jumped_to: str | None = None

    @property
    def moving(self) -> bool:
        thinking = self.adviser.busy or not self.dealer.persons_turn
        return super().moving or self.board.throw.in_the_air or thinking

    def update(self, elapsed: float, stretch: float) -> None:
        self._since_roll += elapsed
        self._since_move += elapsed
        self._since_hurry = 0 if self.dealer.hurried else self._since_hurry + elapsed
        super().update(elapsed, stretch)
        if elapsed:
            self.adviser.update()
        throw = self.board.throw
        if throw.in_the_air:
            if not self.dealer.persons_turn:
                stretch = min(stretch, self.dealer.stretch)
            throw.timeline.advance(elapsed, 0 if self.stage.settings.reduced_motion else stretch)
        elif elapsed:
            self.dealer.update(elapsed)

    def act(self, action: Action) -> bool:
        if isinstance(action, Pointer) and action.phase is Phase.DOWN:
            self.dealer.hurry()
        if action is Command.ROLL:
            self._roll()
        elif action is Command.UNDO:
            self._undo()
        elif action in (Command.BACK, Command.MENU, Signal.PAUSE):
            self._pause()
        elif action is Command.HINT and self.stage.launch.hints:
            self.attempt(self._hint)
        elif action is Command.HELP:
            self._help()
        elif action is Command.PRESS:
            # A doubled press must not land on whatever the focus has just jumped to.
            return self._since_move < BOUNCE_SECONDS and self.focus.id == self._jumped_to
        else:
            return self.board.act(action)
        return True

    def compose_screen(self, page: Page) -> None:
        board = self.board
        layout = table_layout(page, board.shape, self._scoreboard.chips)
        widgets.felt(page, layout.felt)
        scored_at = board.compose_side(page, layout.side, self._seats_shown())
        if felt.whose_turn(page, layout.felt, self.dealer.sitting.match):
            layout = layout._replace(caption=layout.caption.moved(0, 3))
        if not self._celebration.speaking:
            felt.caption(
                page,
                layout.caption,
                self._caption(page, layout),
                self._refusal or self.adviser.comment,
            )
        felt.buttons(page, layout.buttons, board, self._extras(), self._roll, self._undo)
        board.compose_dice(page, layout.dice)
        chips = self._header(page, layout)
        hints = (*board.prompts, *[HINT] * self.stage.launch.hints, *SHARED_PROMPTS)
        page.part(self._footer, hints, partial(widgets.prompts, page, layout.footer, hints))
        self._celebration.compose(page, layout.caption, layout.felt)
        self._scoreboard.compose_flight(page, scored_at, chips)

    def speech(self, page: Page) -> list[str] | None:
        match = self.dealer.sitting.match
        if self.board.throw.in_the_air:
            return None
        caption = self._caption(page, None)
        totals = ", ".join(
            f"{p.name} {n}" for p, n in zip(match.players, match.state.totals, strict=True)
        )
        # With the turn and throw in it, a throw that repeats the last is still news.
        turn = f"{owns(match.player, 'turn')} {match.state.turns[match.state.seat] + 1}"
        throw = f"{turn}, throw {match.state.throws}"
        dice = self.board.speech(throw) if match.state.throws else []
        remark = self._refusal or self.adviser.comment
        return [
            *dice,
            caption.headline,
            remark or caption.detail,
            *self.board.lesson(page.device),
            f"Totals: {totals}",
        ]

    def _extras(self) -> list[Extra]:
        ready = self.dealer.persons_turn and bool(self.dealer.state.throws)
        hint = Extra("hint", "Hint", self.board.attempt(self._hint), ready)
        return [*[hint] * self.stage.launch.hints, *self.board.extras()]

    def _header(self, page: Page, layout: Layout) -> list[Area]:
        match, header = self.dealer.sitting.match, layout.header
        side = min(header.h, widgets.TARGET)
        corner, header = header.cut_left(side, 8 if self._scoreboard.chips < 4 else 4)
        pause = Control("pause", corner.centred(side, side), "Pause", self._pause)
        widgets.icon_button(page, pause, Icon.PAUSE)
        if header.w > 120 * self._scoreboard.chips + side:
            corner, header = header.cut_right(side, 8)
            widgets.icon_button(page, Control("help", corner, "How to play", self._help), Icon.HELP)
        chips = self._scoreboard.places(page, header, layout.chip_rows)
        room = header.cut_left(chips[0].x - header.x - 8)[0]
        if room.w >= 100:
            page.text(room, self.board.progress(), 19, theme.LILAC, Typeface.DISPLAY, Align.LEFT)
        self._scoreboard.compose(
            page,
            chips,
            match,
            self._view if self.board.has_cards and len(match.players) > 2 else None,
        )
        return chips

    def _seats_shown(self) -> list[int]:
        """The card has two columns: at a big table, this turn's player and the one before."""
        seats, seat = len(self.dealer.sitting.match.players), self.dealer.state.seat
        if seats <= 2:
            return list(range(seats))
        return [seat, (seat - 1) % seats if self._viewed in (None, seat) else self._viewed]

    def _caption(self, page: Page, layout: Layout | None) -> Caption:
        board, match = self.board, self.dealer.sitting.match
        if board.throw.in_the_air:
            return Caption("Rolling..." if match.player.is_human else owns(match.player, "roll"))
        if match.state.throws:
            return self.adviser.hint or board.caption(page.device)
        detail = board.last_turn() if match.steps else "Roll the dice to begin."
        if match.state.finished:
            return Caption("That's the game!", detail)
        # A narrow header has no room for the turn.
        alone = len(match.players) == 1 and (layout is None or layout.header.w < 480)
        return Caption(board.progress() if alone else owns(match.player, "turn"), detail)

    def attempt(self, action: Callable[[], None]) -> None:
        if not self.dealer.persons_turn:
            self.dealer.hurry()
            return
        self._refusal = ""
        try:
            action()
        except IllegalMoveError as error:
            self._refuse(error)

    def _refuse(self, error: IllegalMoveError) -> None:
        self._refusal = as_sentence(error)
        self._celebration.stop()
        self.stage.play(Sound.REFUSE)

    def _roll(self) -> None:
        if self._since_roll < BOUNCE_SECONDS:
            return
        self._since_roll = 0
        if self.dealer.wait:
            self.dealer.cut_wait()
        elif self.dealer.persons_turn and self.board.throw.in_the_air:
            self.board.throw.timeline.skip()
        elif (
            self.dealer.persons_turn
            and self.dealer.state.throws
            and self._since_hurry < AFTER_HURRY_SECONDS
        ):
            self._refusal = "It is your turn now. Look before you roll on."
        else:
            self.attempt(lambda: self.dealer.play(self.board.roll_move()))

    def _undo(self) -> None:
        try:
            self.dealer.undo()
        except IllegalMoveError as error:
            self._refuse(error)

    def _hint(self) -> None:
        self.board.require_dice()
        self.board.throw.timeline.skip()
        self.adviser.comment = ""
        if self.dealer.sitting.stamp.assisted:
            self.adviser.give_hint()
            return
        words = "This game will be marked as assisted, and will set no best score."
        answers = [Answer("Not now", lambda: None), Answer("Show hint", self.adviser.give_hint)]
        self.stage.stack.push(Question(self.stage, "Take a hint?", words, answers))

    def _view(self, seat: int) -> None:
        self._viewed = seat

    def _pause(self) -> None:
        self.stage.stack.push(Pause(self.stage, self.dealer.sitting))

    def _help(self) -> None:
        self.stage.go.how_to_play(self.dealer.sitting.match.game)

    def _changed(self, before: AnySitting) -> None:
        self._refusal = ""
        self.board.changed(before)
        state = self.dealer.state
        moves = len(self.dealer.sitting.match.steps) - len(before.match.steps)
        self._scoreboard.show(state.totals, fly=not self.stage.settings.reduced_motion)
        self._advise(before, moves)
        if not moves and self.dealer.persons_turn:
            self._since_hurry = AFTER_HURRY_SECONDS
        if moves and before.match.player.is_human:
            self._since_move, self._jumped_to = 0, None
        if moves < 0:
            self._celebration.stop()
            self.stage.play(Sound.UNDO)
            self._refocus()
        elif moves and state.throws:
            self._thrown()
        elif moves:
            self._scored(before)

    def _advise(self, before: AnySitting, moves: int) -> None:
        """The coach's word stands until anything more is done; a hint, until the next move."""
        self.adviser.comment = ""
        if moves:
            self.adviser.forget_hint()
        coaching = self.stage.settings.coach and self.stage.launch.hints
        if coaching and moves > 0 and before.match.player.is_human and before.match.state.throws:
            self.adviser.watch(before.match.state, self.dealer.sitting.match.steps[-1].move)

    def _thrown(self) -> None:
        throw = self.board.throw
        self.stage.play(Sound.RATTLE, rumble=0.25 * self.dealer.persons_turn)
        throw.start(self.board.loose_dice(), partial(self.stage.play, Sound.CLACK))
        throw.when_settled(self._settled)

    def _settled(self) -> None:
        if self.dealer.persons_turn:
            self._refocus()
        if self.dealer.persons_turn and (cheer := self.board.cheer_for_dice()):
            self._cheer(cheer)
        else:
            self._celebration.hush()

    def _scored(self, before: AnySitting) -> None:
        self._viewed = None
        was = before.match.state
        if before.match.player.is_human:
            self._jump_focus("roll")
        cheer = self.board.cheer_for_turn(was)
        if cheer and before.match.player.is_human:
            self._cheer(cheer)
        else:
            self._celebration.hush()
            gained = self.dealer.state.totals != was.totals
            self.stage.play(Sound.SCORE if gained else Sound.ZERO)

    def _cheer(self, cheer: Cheer) -> None:
        self._celebration.start(cheer, confetti=not self.stage.settings.reduced_motion)
        self.stage.play(cheer.size.sound, rumble=0.6)

    def _refocus(self) -> None:
        if key := self.board.focus_after_throw():
            self._jump_focus(key)

    def _jump_focus(self, key: str) -> None:
        self.focus.id = self._jumped_to = key


def _to_beat(stage: Stage, sitting: AnySitting) -> tuple[str, str] | None:
    """The name and figure of the score that a game is played against, if it has one."""
    game, challenge = sitting.match.game, sitting.stamp.challenge
    if challenge:
        return f"Beat, in {challenge.turns}" if game.is_race else "To beat", str(challenge.total)
    best = stage.saves.profile(game).best if len(sitting.match.players) == 1 else None
    return None if best is None else ("Best turns" if game.is_race else "Best", str(best))
