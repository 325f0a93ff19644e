"""How far a run has come, in small: the nine rivals as a track, and the hearts."""

from game.arcade.state import HEARTS, RIVALS, RIVALS_A_FLOOR, State
from scenes.games.arcade.pictures import Heart
from scenes.render.area import Area, Point
from scenes.render.colour import faded
from scenes.render.icons import Icon
from scenes.ui.frame import Frame

HEART = "#ff5470"


def compose_track(frame: Frame, area: Area, state: State) -> None:
    cells, theme = area.columns(RIVALS), frame.theme
    line = area.inset(cells[0].w / 2, area.h / 2 - 1.5)
    frame.block(line, theme.text_soft, 0.35)
    if state.rival:
        frame.block(line.cut_left(cells[0].w * state.rival)[0], theme.positive)
    for rival, cell in enumerate(cells):
        boss = rival % RIVALS_A_FLOOR == RIVALS_A_FLOOR - 1
        side = min(cell.w * (1.1 if boss else 0.8), 24 if boss else 16)
        if rival < len(state.surpluses):
            compose_verdict(frame, cell.centre, side, beaten=state.surpluses[rival] >= 0)
            continue
        dot = Area.around(cell.centre, side, side)
        frame.panel(dot, side, theme.gold if rival == state.rival else theme.night)
        ring = theme.text if rival == state.rival else faded(theme.text_soft, 0.7)
        frame.outline(dot, side, ring, 1.6)


def compose_verdict(frame: Frame, centre: Point, side: float, *, beaten: bool) -> None:
    """A tick or a cross, on a disc."""
    frame.panel(Area.around(centre, side, side), side, frame.theme.positive if beaten else HEART)
    frame.icon(Icon.TICK if beaten else Icon.CLOSE, centre, side * 0.72, frame.theme.night)


def compose_hearts(frame: Frame, area: Area, hearts: int) -> None:
    for number, cell in enumerate(area.columns(HEARTS)):
        compose_heart(frame, cell.centre, min(cell.w * 0.96, cell.h), lost=number >= hearts)


def compose_heart(frame: Frame, centre: Point, side: float, *, lost: bool) -> None:
    art = Heart(frame.px(side), frame.theme.text_soft if lost else HEART, lost)
    frame.place(art, centre, 0.45 if lost else 1)
