"""What the finished games of one game add up to."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from game.document import Document, field, list_field
from game.errors import UnreadableError
from game.faces import FACES
from game.result import Result, Verdict
from game.rules import AnyGame

TOP = 10


class Profile:
    """Adding a result is all that changes it, so it never needs the games again."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        # The best scores with their dates, best first.
        self.top: list[tuple[int, str]] = []
        # The dates of the daily games attempted.
        self.dailies: set[str] = set()
        self._sums = Counter[str]()

    def add(self, result: Result) -> None:
        sums = self._sums
        sums.update(played=1, scored=int(result.score > 0), score=result.score)
        sums.update(with_parts=int(bool(result.parts)))
        if result.rival:
            sums[f"{result.rival} {result.verdict}"] += 1
        for name in ("parts", "faces", "computer_faces"):
            sums.update({f"{name} {n}": figure for n, figure in enumerate(getattr(result, name))})
        if result.daily:
            self.dailies.add(result.daily)
        if result.fair and result.score:
            order = 1 if self.game.is_race else -1
            ranked = [*self.top, (result.score, result.day)]
            self.top = sorted(ranked, key=lambda entry: (order * entry[0], entry[1]))[:TOP]

    @property
    def played(self) -> int:
        return self._sums["played"]

    @property
    def best(self) -> int | None:
        return self.top[0][0] if self.top else None

    @property
    def average(self) -> float | None:
        return self._sums["score"] / self._sums["scored"] if self._sums["scored"] else None

    def average_part(self, index: int) -> float | None:
        games = self._sums["with_parts"]
        return self._sums[f"parts {index}"] / games if games else None

    def against(self, level: str) -> dict[Verdict, int]:
        return {verdict: self._sums[f"{level} {verdict}"] for verdict in Verdict}

    def faces(self, *, computer: bool) -> list[int]:
        return [self._sums[f"{'computer_' * computer}faces {face - 1}"] for face in FACES]

    def to_json(self) -> Document:
        top = [{"score": score, "day": day} for score, day in self.top]
        return {"sums": dict(self._sums), "top": top, "dailies": sorted(self.dailies)}

    @classmethod
    def from_json(cls, game: AnyGame, document: Mapping[str, Any]) -> "Profile":
        profile = cls(game)
        sums = field(document, "sums", dict)
        profile.dailies = set(list_field(document, "dailies", str))
        if not all(type(figure) is int for figure in sums.values()):
            raise UnreadableError("its sums must be whole numbers")
        profile._sums.update(sums)
        entries = list_field(document, "top", dict)
        profile.top = [(field(entry, "score", int), field(entry, "day", str)) for entry in entries]
        return profile


def chance_of_being_so_uneven(counts: Sequence[int]) -> float:
    """How often fair dice stray this far from even: chi-squared, five degrees of freedom."""
    even = sum(counts) / len(FACES)
    x = sum((count - even) ** 2 / even for count in counts)
    return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
