"""The steps that every part of the tour takes."""

from collections.abc import Iterator
from typing import cast

from game.trophies import CROWNS, TROPHIES
from scenes.help.dialog import HelpDialog
from tests.support.rig import Rig


def choose(rig: Rig, key: str) -> None:
    rig.look()
    rig.press(key)


def hush_banners(rig: Rig) -> None:
    """They hide words for a moment, so they have stops of their own."""
    rig.context.saves.announced.remember([*(t.id for t in TROPHIES), *(c.id for c in CROWNS)])


def overlay(rig: Rig, control: str, name: str) -> Iterator[str]:
    choose(rig, control)
    yield name
    choose(rig, "close")


def guide(rig: Rig, name: str) -> Iterator[str]:
    choose(rig, "how to play")
    rig.settle()
    for number in range(1, cast(HelpDialog, rig.scene).pages + 1):
        yield f"guide-{name}-{number}"
        choose(rig, "next")
    choose(rig, "close")
