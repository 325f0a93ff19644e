"""When the game loop may skip frames, because the game only waits for the player."""

import time

# Longer than a held key takes to start repeating.
AWAKE_SECONDS = 0.5
# Frames still come this often, for notices. With one frame more it is within App's longest.
NAP_SECONDS = 0.08
# A frame as long as a Job's slice has been thinking or preloading, and there may be more to do.
WORKING_SECONDS = 0.003


class Doze:
    def __init__(self) -> None:
        self._stirred = self._frame_began = time.perf_counter()
        self._nap_until = 0.0

    @property
    def napping(self) -> bool:
        """Whether the frame that is due may be skipped. Input must be watched all the same."""
        return time.perf_counter() < self._nap_until

    def stir(self) -> None:
        """Something has happened."""
        self._stirred, self._nap_until = time.perf_counter(), 0.0

    def end_frame(self, *, moving: bool) -> None:
        now = time.perf_counter()
        if moving:
            self.stir()
        if now - self._stirred > AWAKE_SECONDS and now - self._frame_began < WORKING_SECONDS:
            self._nap_until = now + NAP_SECONDS

    def begin_frame(self) -> float:
        """Returns the seconds since the last one began."""
        before, self._frame_began = self._frame_began, time.perf_counter()
        return self._frame_began - before
