"""The three small crowns that stand under a rival."""

from game.trophies import Crowns
from scenes.cabinet.art import CrownArt
from scenes.render.area import Area
from scenes.ui.frame import Frame

# From one crown to the next, in crowns.
PITCH = 1.06


def compose_crowns(frame: Frame, area: Area, crowns: Crowns) -> None:
    """As large as fits, in the middle of `area`. One that is still to be won is an outline."""
    side = min(area.h, area.w / (PITCH * len(crowns)))
    places = area.centred(side * PITCH * len(crowns), side).columns(len(crowns))
    for won, place in zip(crowns, places, strict=True):
        compose_crown(frame, place, won=won)


def compose_crown(frame: Frame, area: Area, *, won: bool) -> None:
    side = frame.px(min(area.w, area.h))
    frame.place(CrownArt(side, None if won else frame.theme.text_soft), area.centre)
