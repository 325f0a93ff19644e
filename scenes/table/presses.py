"""Tells a press that is meant from one that is merely doubled, or left over from hurrying."""

# A second press this soon after the first is a bounce, not a wish.
BOUNCE_SECONDS = 0.25
# Presses meant to hurry the computer must not spend the rolls of the turn that follows.
AFTER_HURRY_SECONDS = 2.5


class Presses:
    def __init__(self) -> None:
        # The control that the focus has been sent to since the last move.
        self.jumped_to: str | None = None
        self._since_roll = self._since_move = BOUNCE_SECONDS
        self._since_hurry = AFTER_HURRY_SECONDS

    @property
    def still_hurrying(self) -> bool:
        return self._since_hurry < AFTER_HURRY_SECONDS

    def update(self, elapsed: float, *, hurried: bool) -> None:
        self._since_roll += elapsed
        self._since_move += elapsed
        self._since_hurry = 0 if hurried else self._since_hurry + elapsed

    def take_roll(self) -> bool:
        """Whether this press of Roll counts."""
        if self._since_roll < BOUNCE_SECONDS:
            return False
        self._since_roll = 0
        return True

    def bounces_onto(self, focused: str | None) -> bool:
        """A doubled press must not land on whatever the focus has just jumped to."""
        return self._since_move < BOUNCE_SECONDS and focused == self.jumped_to

    def moved(self) -> None:
        self._since_move, self.jumped_to = 0, None

    def arranged(self) -> None:
        """Whoever moves a die has seen that it is their turn."""
        self._since_hurry = AFTER_HURRY_SECONDS
