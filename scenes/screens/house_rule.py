"""The switch for a game's house rule, wherever a game with rivals is set up."""

from functools import partial

from scenes.stage import Stage
from scenes.table.board import HouseRule
from scenes.ui import widgets
from scenes.ui.area import Area
from scenes.ui.page import Page


def house_rule(page: Page, area: Area, stage: Stage, rule: HouseRule) -> None:
    chosen = stage.settings.house_rules
    toggle = partial(stage.change, house_rules=chosen ^ {rule.option})
    widgets.switch(page, area, rule.label, rule.option in chosen, toggle, rule.note)
