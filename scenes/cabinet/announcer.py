"""Announces each new crown and trophy once, on a banner that takes no press."""

from game.trophies import TROPHIES, Earnings
from scenes.cabinet.banner import (
    Banner,
    compose_banner,
    crown_banner,
    roll_call_banner,
    summary_banner,
    trophy_banner,
)
from scenes.context import Context
from scenes.platform.audio import Sound
from scenes.render.area import Area
from scenes.ui.frame import Frame
from scenes.ui.motion import ease_out

# The screen has its own say first.
LEAD_IN_SECONDS, HURRIED_SECONDS = 1.6, 0.6
SLIDE_SECONDS, BANNER_SECONDS = 0.25, 3.8
# Any more than one good game brings are a backlog, and share a banner.
MOST_BANNERS = 8


class Announcer:
    """A screen makes one once its game is final, and calls it from its own methods."""

    def __init__(
        self, context: Context, earnings: Earnings | None = None, *, hurried: bool = False
    ) -> None:
        """Pass `earnings` if they are at hand: a long history is slow to read.

        If `hurried`, the player is about to leave, so one banner says it all at once.
        """
        self._context = context
        earnings, told = (
            earnings or context.saves.history().earnings(),
            set(context.saves.announced.entries()),
        )
        trophies = [t.id for t in TROPHIES if t.id not in told and earnings.progress(t.id).done]
        crowns = [crown for crown in earnings.crowns_won if crown.id not in told]
        self._waiting = [*map(crown_banner, crowns), *map(trophy_banner, trophies)]
        if len(self._waiting) > MOST_BANNERS:
            self._waiting = [summary_banner(trophies, crowns)]
        elif hurried and len(self._waiting) > 1:
            self._waiting = [roll_call_banner(trophies, crowns)]
        self._showing: Banner | None = None
        # Until the next banner is due. Reading takes as long whatever the animation setting.
        self._left = HURRIED_SECONDS if hurried else LEAD_IN_SECONDS

    @property
    def moving(self) -> bool:
        """Only as a banner comes and goes, so that nothing waits while it is read."""
        at_rest = 2 * SLIDE_SECONDS < self._left < BANNER_SECONDS - SLIDE_SECONDS
        return self._showing is not None and not at_rest

    def update(self, elapsed: float) -> None:
        self._left -= elapsed
        if self._left > 0:
            return
        self._showing = None
        while self._waiting and not self._showing and not self._context.unwatched:
            banner = self._waiting.pop(0)
            # It is recorded only now, so that whatever the player leaves behind is announced later.
            if self._context.saves.announced.remember(banner.ids):
                self._showing, self._left = banner, BANNER_SECONDS
                self._context.play_sound(Sound.BONUS)

    def hand_over(self) -> None:
        """For a screen that is being left: a notice on the next one says what is still to come."""
        for banner in self._waiting:
            if self._context.saves.announced.remember(banner.ids):
                self._context.notices.post(banner.speech)

    def compose(self, frame: Frame, within: Area | None = None) -> None:
        """Call it last. The banner lies at the foot of `within`, or else at the window's top."""
        if self._showing:
            coming, going = (
                ease_out(min(1, seconds / SLIDE_SECONDS))
                for seconds in (BANNER_SECONDS - self._left, self._left)
            )
            aside = 0 if self._context.settings.reduced_motion else going - coming
            compose_banner(frame, self._showing, aside, within, len(self._waiting))

    def speech(self) -> list[str]:
        """To add to the screen's own."""
        return [self._showing.speech] if self._showing else []
