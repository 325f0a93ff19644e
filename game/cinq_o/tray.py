"""Where the six dice lie: each on the table, in the Bank or in the Rack."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any

from game.cinq_o.moves import Move, Rack
from game.cinq_o.rules import State
from game.document import Document, list_field
from game.errors import IllegalMoveError, UnreadableError
from game.faces import DICE, Faces, in_order, pick

HI_LO = DICE


class Place(IntEnum):
    """From throw to throw a die only moves up. For the Hi/Lo die, RACK is its box: locked."""

    TABLE = 0
    BANK = 1
    RACK = 2


_ALL_LOOSE = (Place.TABLE,) * (DICE + 1)


@dataclass(frozen=True)
class Tray:
    """The Hi/Lo die comes last. `settled` is where each die was at the throw, and cannot change."""

    faces: Faces = ()
    places: tuple[Place, ...] = _ALL_LOOSE
    settled: tuple[Place, ...] = _ALL_LOOSE

    @property
    def move(self) -> Rack:
        """The move that these choices make."""
        dice = range(DICE)
        racked = [at for at in dice if self.places[at] is Place.RACK is not self.settled[at]]
        bank = [at for at in dice if self.places[at] is Place.BANK]
        full = all(place is Place.RACK for place in self.places[:DICE])
        lock = self.places[HI_LO] > self.settled[HI_LO] and not full
        return Rack(self._faces_at(racked), self._faces_at(bank), lock)

    @property
    def set_aside(self) -> int:
        return sum(self.places)

    def may_move(self, position: int, place: Place) -> bool:
        return place >= self.settled[position] and (position, place) != (HI_LO, Place.BANK)

    def moved(self, position: int, place: Place) -> "Tray":
        if (position, place) == (HI_LO, Place.BANK):
            raise IllegalMoveError("the Hi/Lo die is locked, not banked", code="hi_lo_not_banked")
        if self.settled[position] is Place.RACK and position == HI_LO:
            raise IllegalMoveError("the Hi/Lo die is locked for good", code="lock_is_final")
        if self.settled[position] is Place.RACK:
            raise IllegalMoveError("racked dice are final", code="rack_is_final")
        if place < self.settled[position]:
            raise IllegalMoveError("a banked die is never rolled again", code="bank_is_final")
        return replace(self, places=(*self.places[:position], place, *self.places[position + 1 :]))

    def as_thrown(self) -> "Tray":
        return replace(self, places=self.settled)

    def all_racked(self) -> "Tray":
        return replace(self, places=(*[Place.RACK] * DICE, self.places[HI_LO]))

    def steps_to(self, move: Move) -> list["Tray"]:
        if not isinstance(move, Rack) or move == self.move:
            return []
        # The Bank's dice are taken first, as none of them may go back to the table.
        free = [
            at
            for place in (Place.BANK, Place.TABLE)
            for at in range(DICE)
            if self.settled[at] is place
        ]
        racked = pick(self.faces, move.faces, free)
        banked = pick(self.faces, move.bank, [at for at in free if at not in racked])
        goals = dict.fromkeys(racked, Place.RACK) | dict.fromkeys(banked, Place.BANK)
        goals |= {at: Place.TABLE for at in free if at not in goals}
        goals[HI_LO] = Place.RACK if move.lock else self.settled[HI_LO]
        steps = [self]
        for position, place in goals.items():
            if place is not self.places[position]:
                steps.append(steps[-1].moved(position, place))
        return steps[1:]

    def after_throw(self, state: State) -> "Tray":
        places = self.places if state.throws > 1 else _ALL_LOOSE
        thrown = iter(state.table)
        faces = (self.faces[at] if places[at] else next(thrown) for at in range(DICE))
        return Tray((*faces, state.hi_lo.value), places, places)

    def to_json(self) -> Document:
        return {
            "faces": list(self.faces),
            "places": [place.name.lower() for place in self.places],
            "settled": [place.name.lower() for place in self.settled],
        }

    def restored(self, data: Mapping[str, Any]) -> "Tray":
        faces = tuple(list_field(data, "faces", int))
        tray = Tray(faces, _read_places(data, "places"), _read_places(data, "settled"))
        if len(faces) != len(self.faces) or tray._throw() != self._throw():
            raise UnreadableError(
                "the dice on the table are not the ones that were thrown", code="other_dice"
            )
        if not all(tray.may_move(at, place) for at, place in enumerate(tray.places)):
            raise UnreadableError("a die lies where it cannot go", code="bad_place")
        return tray if faces else self

    def _faces_at(self, positions: list[int]) -> Faces:
        return in_order(self.faces[at] for at in positions)

    def _throw(self) -> object:
        """All that the moves decide: everything but the order of the five dice."""
        dice = list(zip(self.faces, self.settled, strict=False))
        return sorted(dice[:DICE]), dice[DICE:]


def _read_places(data: Mapping[str, Any], key: str) -> tuple[Place, ...]:
    names = [name.upper() for name in list_field(data, key, str)]
    if len(names) != len(_ALL_LOOSE) or not set(names) <= Place.__members__.keys():
        raise UnreadableError(
            '"{key}" must be six of table, bank and rack', code="bad_places", key=key
        )
    return tuple(Place[name] for name in names)
