"""The people round one screen: whose pad is whose, and their tally of wins."""

from collections.abc import Mapping, Sequence

from game.match import Player
from scenes.platform.input.actions import Device
from scenes.platform.interface import Platform
from scenes.tally import Tally


class Couch:
    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self.tally = Tally()
        self._table: frozenset[Player] = frozenset()
        # By player and not by seat, as a rematch may pass the start on.
        self._joined: dict[Player, int] = {}

    @property
    def pad_in_hand(self) -> int | None:
        """The pad that made the last press, if a pad did."""
        return self._platform.pads.last_used if self._platform.device is Device.GAMEPAD else None

    @property
    def connected(self) -> set[int]:
        return self._platform.pads.connected

    @property
    def pads(self) -> dict[Player, int]:
        """A pad that is unplugged leaves its seat free."""
        connected = self.connected
        return {player: pad for player, pad in self._joined.items() if pad in connected}

    def sit(self, players: Sequence[Player], pads: Mapping[Player, int] | None = None) -> None:
        """Without `pads`, the same players as before keep theirs."""
        if pads is not None or frozenset(players) != self._table:
            self._table, self._joined = frozenset(players), dict(pads or {})

    def join(self, player: Player, pad: int) -> None:
        self._joined[player] = pad

    def may_play(self, pad: int, player: Player) -> bool:
        """Someone with no pad may borrow one: the only one in use, or any if none is spare."""
        pads = self.pads
        if player in pads:
            return pads[player] == pad
        return len(pads) < 2 or not self.connected - set(pads.values())

    def rumble(self, strength: float, player: Player | None = None) -> None:
        """Shake this player's pad, or else the one in hand."""
        pad = self.pads.get(player, self.pad_in_hand) if player else self.pad_in_hand
        if pad is not None:
            self.shake(pad, strength)

    def shake(self, pad: int, strength: float) -> None:
        self._platform.pads.rumble(pad, strength)
