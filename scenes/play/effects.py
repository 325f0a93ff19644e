"""Listens to the game's events, and answers with the throw, the count-up and celebrations."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.events import Event, Held, Released, Scored, Thrown, Undone
from scenes.platform.audio import Sound
from scenes.play.board import Board
from scenes.play.count_up import CountedScore
from scenes.play.scoreboard import Scoreboard
from scenes.ui.celebration import Celebration, Cheer, CheerSize
from scenes.ui.motion import Timeline
from scenes.ui.throw import Toss

# A computer's dice roll this much quicker than a person's.
COMPUTERS_THROW = 0.64


class Effects:
    def __init__(self, board: Board[Any, Any], scoreboard: Scoreboard, show: Timeline) -> None:
        """`show` is the timeline of all that the next press ends."""
        self.celebration = Celebration(show)
        self._board, self._scoreboard, self._show = board, scoreboard, show
        self._controller, self._play = board.controller, board.scene.play_sound

    @property
    def holds_stage(self) -> bool:
        """Whether the computer should let the show finish before it plays on."""
        dice = self._board.dice
        return dice.throw.in_the_air or dice.count_up.counting or self.celebration.covers_screen

    def update(self, elapsed: float, stretch: float) -> None:
        self._show.advance(elapsed, stretch)
        if self._controller.computers_turn:
            stretch = min(stretch, self._controller.stretch) * COMPUTERS_THROW
        if stretch:
            self._board.throw.timeline.advance(elapsed, stretch)
        else:
            self._board.throw.settle()

    def end_show(self) -> None:
        self._show.cut_short()

    def on_events(self, events: Sequence[Event]) -> None:
        match events[0]:
            case Held():
                self._play(Sound.HOLD)
            case Released():
                self._play(Sound.RELEASE)
            case Undone():
                self._board.throw.abandon()
                self.end_show()
                self._scoreboard.show(self._controller.state.totals)
                self._play(Sound.UNDO)
            case Thrown(number=number) if not self._controller.skipping:
                self._throw(number, events)
            case Scored() as scored:
                self._count(scored, events)
            case event if not isinstance(event, Thrown) and self._controller.state.throws:
                # The dice have been changed where they lie.
                self._greet_roll(events)

    @property
    def _animated(self) -> bool:
        settings = self._board.context.settings
        return bool(settings.animation.stretch) and not settings.reduced_motion

    def _throw(self, number: int, events: Sequence[Event]) -> None:
        board, match = self._board, self._controller.sitting.match
        self._play(Sound.RATTLE)
        self._rumble(events[0], 0.25)
        if self._animated and (match.player.is_human or self._controller.stretch):
            # People throw from the right, and the rival from its own side of the table.
            toss = Toss(
                board.loose_dice(), number == 1, not match.player.is_human, len(match.steps)
            )
            board.throw.start(toss._replace(deciding=board.deciding_die()), self._play)
        else:
            self._play(Sound.CLACK)
        # Only once the dice are in place, so as not to reveal the result.
        board.throw.when_settled(partial(self._greet_roll, events))

    def _greet_roll(self, events: Sequence[Event]) -> None:
        board = self._board
        if cheer := self._best_cheer(events):
            self._celebrate(cheer, events[0])
        if cheer or not (hand := board.new_hand()):
            return
        self._play(Sound.HAND)
        if self._animated:
            board.dice.hop(hand.positions, hand.hops if self._controller.persons_turn else 1)

    def _count(self, event: Scored, events: Sequence[Event]) -> None:
        count_up, totals = self._board.dice.count_up, self._controller.state.totals
        step, cheer = self._controller.sitting.match.steps[-1], self._best_cheer(events)
        self.end_show()
        if not self._animated:
            self._scoreboard.show(totals)
            if cheer:
                self._celebrate(cheer, event)
            else:
                self._play(Sound.SCORE if event.points else Sound.ZERO)
            return
        pops = self._board.pops(step.before, step.move)
        count_up.start(CountedScore(event.seat, pops, pops[-1].figure if pops else 0, event.points))
        self._scoreboard.show(totals, delay=count_up.to_total)
        # The smallest goes with the count. The rest come just before the box, so that the computer
        # never gets a move in between.
        if cheer and cheer.size is CheerSize.SMALL and count_up.leaves_room:
            self._celebrate(cheer, event)
        elif cheer:
            self._show.after(count_up.to_box - 0.01, partial(self._celebrate, cheer, event))

    def _best_cheer(self, events: Sequence[Event]) -> Cheer | None:
        """The biggest celebration that a person has earned."""
        own = filter(self._controller.is_persons, events)
        cheers = filter(None, map(self._board.cheer_for, own))
        return max(cheers, key=lambda cheer: cheer.size.pieces, default=None)

    def _celebrate(self, cheer: Cheer, event: Event) -> None:
        self.celebration.start(cheer, confetti=self._animated)
        self._play(cheer.size.sound)
        self._rumble(event, 0.3 + cheer.size.shake / 15)

    def _rumble(self, event: Event, strength: float) -> None:
        player = self._controller.sitting.match.players[event.seat]
        if player.is_human:
            self._board.context.couch.rumble(strength, player)
