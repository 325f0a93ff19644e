"""Whatever a name holds, it is only ever shown."""

import json

import pytest

from game.catalog import GAMES
from game.record import write_record
from scenes.render.fonts import can_draw
from scenes.saves.export import write_export
from tests.support.games import CLASSICS, played
from tests.support.helpers import HOSTILE_PLAYERS, five_dice
from tests.support.histories import checked
from tests.support.tour import tour


@pytest.mark.parametrize("size", [(320, 568), (800, 450)], ids=str)
def test_on_every_screen(launch, size):
    rig = launch(size=size)
    shown = {line.text for _ in tour(rig, HOSTILE_PLAYERS) for line in rig.frame.text_lines}
    export = checked(write_export(rig.context.saves).encode())
    assert all(map(can_draw, "".join(shown)))
    assert any(text.startswith("<img") for text in shown)
    assert HOSTILE_PLAYERS in [game.sitting.match.players for game in export.unfinished]


@pytest.mark.parametrize("game", CLASSICS)
@pytest.mark.parametrize("command", ["verify", "review", "review --json"])
def test_in_the_terminal(command, game):
    match = played(GAMES[game], HOSTILE_PLAYERS, "ARCADE", lambda _: False).match
    record = json.dumps(write_record(match)).encode()
    code, out, err = five_dice(*command.split(), "-", stdin=record)
    assert (code, err) == (0, "")
    assert "<img" in out
    assert out.replace("\r\n", "\n").replace("\n", "").isprintable()
