"""The switch for a game's house rule, wherever a game with rivals is set up."""

from functools import partial

from scenes.context import Context
from scenes.play.board import HouseRule
from scenes.render.area import Area
from scenes.ui import widgets
from scenes.ui.frame import Frame


def house_rule(frame: Frame, area: Area, context: Context, rule: HouseRule) -> None:
    chosen = context.settings.house_rules
    toggle = partial(context.change_settings, house_rules=chosen ^ {rule.option})
    widgets.switch(frame, area, rule.label, rule.option in chosen, toggle, rule.note)
