"""The form of a game's practice turn: a seed whose dice teach, and what to say before each move."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tip:
    """Its words are marked with N_. In them, {press} and the like name a gamepad's buttons."""

    # The move that it asks for, as a record writes it.
    move: str
    heading: str
    # How to make it by mouse, finger, keys and pad. One sentence may serve all four.
    how: tuple[str, str, str, str] | str


@dataclass(frozen=True)
class Practice:
    seed: str
    tips: tuple[Tip, ...]
    # What the real game asks, said once the turn is scored.
    goal: str
