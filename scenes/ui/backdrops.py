"""What everything else lies on: the night, the felt and the card."""

from scenes.ui import theme
from scenes.ui.area import Area
from scenes.ui.art import Felt, Night
from scenes.ui.page import Page

PANEL_RADIUS = 20


def night(page: Page) -> None:
    if page.stark:
        page.block(page.area, "#000000")
    else:
        page.fill(page.area, Night)


def felt(page: Page, area: Area) -> None:
    if page.stark:
        page.outline(area, PANEL_RADIUS, "#ffffff")
        return
    _drop_shadow(page, area)
    page.fill(area, Felt, page.px(PANEL_RADIUS), page.px(5))


def card(page: Page, area: Area) -> None:
    _drop_shadow(page, area)
    page.panel(area, PANEL_RADIUS, theme.CARD)


def _drop_shadow(page: Page, area: Area) -> None:
    page.panel(area.cut_bottom(2 * PANEL_RADIUS)[0].moved(0, 5), PANEL_RADIUS, theme.SHADOW)
