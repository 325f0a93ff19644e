"""The switch for Cinq-O's house rule, wherever a game with rivals is set up."""

from scenes.stage import Stage
from scenes.ui import widgets
from scenes.ui.area import Area
from scenes.ui.page import Page


def house_rule(page: Page, area: Area, stage: Stage) -> None:
    on = stage.settings.finish_round
    widgets.switch(
        page,
        area,
        "Finish the round",
        on,
        lambda: stage.change(finish_round=not on),
        note="Everyone gets as many turns",
    )
