"""Shows how far a long job has come, and lets the player stop it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.thought import Thought
from scenes.context import Context
from scenes.dialogs.dialog import Dialog
from scenes.job import Job
from scenes.ui import widgets
from scenes.ui.frame import Frame
from scenes.ui.theme import Space
from scenes.words import _

T = TypeVar("T")

# A job that is done within this time needs no dialog.
UNNOTICED_SECONDS = 0.2
# Only the bar moves, so the job can have most of a slow frame.
SECONDS_PER_FRAME = 0.04


def run_with_progress(
    context: Context, title: str, work: Thought[T], steps: int, then: Callable[[T | None], None]
) -> None:
    """`work` yields about `steps` times. `then` gets its result, or None if it was stopped."""
    job = Job(work)
    if job.run(UNNOTICED_SECONDS):
        then(job.result)
    else:
        context.stack.push(ProgressDialog(context, title, job, steps, then))


class ProgressDialog(Dialog, Generic[T]):
    def __init__(
        self,
        context: Context,
        title: str,
        job: Job[T],
        steps: int,
        then: Callable[[T | None], None],
    ) -> None:
        super().__init__(context)
        self._title, self._job, self._steps, self._then = title, job, max(1, steps), then

    @property
    def moving(self) -> bool:
        return True

    def update(self, elapsed: float, stretch: float) -> None:
        super().update(elapsed, stretch)
        if self._job.run(SECONDS_PER_FRAME):
            self.close()

    def close(self) -> None:
        super().close()
        self._then(self._job.result if self._job.done else None)

    def speech(self, frame: Frame) -> list[str]:
        return [self._title]

    def compose(self, frame: Frame) -> None:
        stop, bar = self.panel(frame, self._title, 340, 86).cut_bottom(widgets.TARGET, Space.XXL)
        widgets.button(frame, stop, "stop", _("Stop"), self.close)
        bar = bar.inset(Space.S, Space.M)
        widgets.meter(
            frame, bar, self._job.steps / self._steps, frame.theme.positive, frame.theme.night
        )
