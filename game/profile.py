"""A player's statistics: what their results add up to."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from operator import attrgetter
from typing import Any

from game.document import Document, field, list_field
from game.errors import UnreadableError
from game.faces import FACES
from game.result import Result, Verdict
from game.rules import AnyGame

TOP = 10


class Profile:
    """The statistics of one game. The order in which results are added does not matter."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        # The best scores with their dates, best first.
        self.top: list[tuple[int, str]] = []
        # The dates of the daily games attempted.
        self.dailies: set[str] = set()
        self._sums = Counter[str]()

    def add(self, result: Result) -> None:
        self.extend([result])

    def extend(self, results: Sequence[Result]) -> None:
        sums, scores = self._sums, [result.score for result in results if result.score]
        sums.update(played=len(results), scored=len(scores), score=sum(scores))
        sums.update(with_parts=sum(bool(result.parts) for result in results))
        sums.update(f"{result.rival} {result.verdict}" for result in results if result.rival)
        for name in ("parts", "faces", "computer_faces"):
            columns = zip_longest(*map(attrgetter(name), results), fillvalue=0)
            sums.update({f"{name} {n}": sum(column) for n, column in enumerate(columns)})
        self.dailies.update(result.daily for result in results if result.daily)
        order = 1 if self.game.is_race else -1
        fair = ((result.score, result.day) for result in results if result.fair and result.score)
        self.top = sorted([*self.top, *fair], key=lambda entry: (order * entry[0], entry[1]))[:TOP]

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
        name = "computer_faces" if computer else "faces"
        return [self._sums[f"{name} {face - 1}"] for face in FACES]

    def to_json(self) -> Document:
        """For other programs. The game itself stores no profile."""
        top = [{"score": score, "day": day} for score, day in self.top]
        return {"sums": dict(self._sums), "top": top, "dailies": sorted(self.dailies)}

    @classmethod
    def from_json(cls, game: AnyGame, document: Mapping[str, Any]) -> "Profile":
        profile = cls(game)
        sums = field(document, "sums", dict)
        profile.dailies = set(list_field(document, "dailies", str))
        if not all(type(figure) is int for figure in sums.values()):
            raise UnreadableError("its sums must be whole numbers", code="bad_sums")
        profile._sums.update(sums)
        entries = list_field(document, "top", dict)
        profile.top = [(field(entry, "score", int), field(entry, "day", str)) for entry in entries]
        return profile


def chance_of_being_so_uneven(counts: Sequence[int]) -> float:
    """How often fair dice stray this far from even: chi-squared, five degrees of freedom."""
    even = sum(counts) / len(FACES)
    x = sum((count - even) ** 2 / even for count in counts)
    return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
